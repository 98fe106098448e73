// Tiled's JSON map format, in the subset that game engines load: one embedded tileset with one
// image, and uncompressed layers. The tileset has the mod's tiles and then its objects.
import type { Mod } from '../../mod/mod';
import { createBitmap, encodePng, paste, type Sprites } from '../pictures';
import { type Job, objectList, opened, type Pieces, tileList } from './job';

const LAYER = { x: 0, y: 0, opacity: 1, visible: true };

/** A map with a tile layer `tiles` and an object layer `objects`. `image` is beside it. */
export function* writeTiledMap(job: Job, size: number, image: string): Pieces {
  const { mod, options } = job;
  const { width, length: height, seed } = options;
  yield opened({
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: size,
    tileheight: size,
    nextlayerid: 3,
    properties: [{ name: 'seed', type: 'string', value: String(seed) }],
    tilesets: [describeTileset(mod, size, image)],
  });
  yield `,\n"layers":[${opened({ id: 1, name: 'tiles', type: 'tilelayer', width, height, ...LAYER })}`;
  yield ',"data":[';
  yield* tileList(job, 1);
  yield `]},\n${opened({ id: 2, name: 'objects', type: 'objectgroup', draworder: 'topdown', ...LAYER })}`;
  yield ',"objects":[';
  let lastId = 0;
  yield* objectList(job, ({ kind, x, y }) => {
    const { name } = mod.objects[kind];
    const gid = mod.tiles.length + kind + 1;
    // Tiled places a tile object by its bottom left corner.
    const box = { x: (x - 0.5) * size, y: (y + 0.5) * size, width: size, height: size };
    const id = ++lastId;
    return JSON.stringify({ id, gid, name, type: name, ...box, rotation: 0, visible: true });
  });
  yield `]}],\n"nextobjectid":${lastId + 1}}\n`;
}

export function drawTileset(mod: Mod, sprites: Sprites): Buffer {
  const { columns, rows } = layOut(mod);
  const bitmap = createBitmap(columns * sprites.size, rows * sprites.size);
  for (const [i, sprite] of [...sprites.tiles, ...sprites.objects].entries()) {
    paste(bitmap, sprite, i % columns, Math.floor(i / columns));
  }
  return encodePng(bitmap);
}

/** The tileset's grid, which is about square since graphics cards limit a texture's sides. */
export function layOut(mod: Mod): { columns: number; rows: number } {
  const kinds = mod.tiles.length + mod.objects.length;
  const columns = Math.ceil(Math.sqrt(kinds));
  return { columns, rows: Math.ceil(kinds / columns) };
}

function describeTileset(mod: Mod, size: number, image: string): object {
  const { columns, rows } = layOut(mod);
  const tiles = mod.tiles.map(({ name, forwardFriction, sidewayFriction }) =>
    describeKind(name, { forward_friction: forwardFriction, sideway_friction: sidewayFriction }),
  );
  const objects = mod.objects.map(({ name, hitbox }) =>
    describeKind(name, { hitbox_width: hitbox.width, hitbox_height: hitbox.height }),
  );
  return {
    firstgid: 1,
    name: 'slope',
    image,
    imagewidth: columns * size,
    imageheight: rows * size,
    tilewidth: size,
    tileheight: size,
    columns,
    tilecount: columns * rows,
    margin: 0,
    spacing: 0,
    tiles: [...tiles, ...objects].map((kind, id) => ({ id, ...kind })),
  };
}

function describeKind(kind: string, numbers: Record<string, number>): object {
  const floats = Object.entries(numbers).map(([name, value]) => ({ name, type: 'float', value }));
  return { type: kind, properties: [{ name: 'kind', type: 'string', value: kind }, ...floats] };
}
