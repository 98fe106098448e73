import { type FormatError, isFormatError } from '@hillock/core';
import { show } from '@hillock/core/internal';
import { getOrCreate } from '../../lists';
import { type Outline, outlineOf, type Point, rectangle } from '../geometry/outline';
import {
  childOf,
  childrenOf,
  classOf,
  type Element,
  isFields,
  numberOf,
  textOf,
  wholeOf,
} from './element';
import { loadFile, type ReadFile, resolvePath } from './files';
import { propertiesOf, type TiledProperties } from './properties';

export interface Tile {
  readonly tileset: Element;
  readonly class: string;
  readonly properties: TiledProperties;
  /** Of its picture, in pixels. */
  readonly size: Point;
  /** Its own collision shapes, in the pixels of its picture, or else the whole picture. */
  readonly shapes: readonly (Outline & { readonly class: string })[];
}

export interface Tileset {
  /** Those that have an entry, by their ids. */
  readonly tiles: ReadonlyMap<number, Tile>;
  /** Any other. */
  readonly plain: Tile;
}

/**
 * A tileset as a map or template uses it. One that could not be read is its error, which is thrown
 * only if one of its tiles would collide.
 */
export interface TilesetUse {
  readonly firstGid: number;
  readonly tileset: Tileset | FormatError;
}

type ApplyTemplate = (object: Element) => Promise<Element>;

/** The top four bits of a global tile id. The fourth is for hexagonal maps. */
export const FLIPPED_ACROSS = 0x80000000;
export const FLIPPED_DOWN = 0x40000000;
export const FLIPPED_DIAGONALLY = 0x20000000;
export const ID_BITS = 0x0fffffff;

/** Gives a function that reads a `tileset` entry, and each file only once. */
export function createTilesetReader(
  read: ReadFile | undefined,
  grid: Point,
  applyTemplate: ApplyTemplate,
): (entry: Element) => Promise<TilesetUse> {
  const files = new Map<string, Promise<Tileset | FormatError>>();

  async function load(path: string): Promise<Tileset | FormatError> {
    try {
      return await readTileset(await loadFile(read, 'tileset', path), grid, applyTemplate);
    } catch (error) {
      if (isFormatError(error)) return error;
      throw error;
    }
  }

  return async (entry) => {
    const firstGid = wholeOf(entry, 'firstgid', 1);
    if (!textOf(entry, 'source')) {
      const key = textOf(entry, 'name');
      const embedded = { ...entry, label: `tileset ${show(key)}`, place: { ...entry.place, key } };
      return { firstGid, tileset: await readTileset(embedded, grid, applyTemplate) };
    }
    const path = resolvePath(entry, textOf(entry, 'source'));
    return { firstGid, tileset: await getOrCreate(files, path, load) };
  };
}

/** The tile with a global id, or the error of its tileset. `uses` are in order of `firstGid`. */
export function findTile(uses: readonly TilesetUse[], gid: number): Tile | FormatError | undefined {
  const id = gid & ID_BITS;
  for (let i = uses.length - 1; i >= 0; i--) {
    const { firstGid, tileset } = uses[i];
    if (firstGid > id) continue;
    return isFormatError(tileset) ? tileset : (tileset.tiles.get(id - firstGid) ?? tileset.plain);
  }
  return undefined;
}

/** A tile with no entry in its tileset. */
export function createPlainTile(tileset: Element, size: Point): Tile {
  return readTile(tileset, { ...tileset, fields: {} }, [], size);
}

async function readTileset(
  tileset: Element,
  grid: Point,
  applyTemplate: ApplyTemplate,
): Promise<Tileset> {
  // A collection of images that is still empty has a tile size of 0.
  const size: Point = [
    numberOf(tileset, 'tilewidth', 0, 0) || grid[0],
    numberOf(tileset, 'tileheight', 0, 0) || grid[1],
  ];
  const tiles = new Map<number, Tile>();
  for (const entry of listTiles(tileset)) {
    const id = wholeOf(entry, 'id');
    const tile = { ...entry, label: `tile ${id} of ${tileset.label}` };
    const objects: Element[] = [];
    for (const object of childrenOf(childOf(tile, 'objectgroup'), 'objects')) {
      objects.push(await applyTemplate(object));
    }
    tiles.set(id, readTile(tileset, tile, objects, size));
  }
  return { tiles, plain: createPlainTile(tileset, size) };
}

function listTiles(tileset: Element): Element[] {
  const { tiles, tileproperties } = tileset.fields;
  if (!isFields(tiles) && !isFields(tileproperties)) return childrenOf(tileset, 'tiles');
  // Before Tiled 1.2, JSON had the tiles by id, and their properties apart.
  const [byId, properties] = [childOf(tileset, 'tiles'), childOf(tileset, 'tileproperties')];
  return Object.keys({ ...byId.fields, ...properties.fields }).map((id) => ({
    ...tileset,
    fields: { ...childOf(byId, id).fields, id, properties: properties.fields[id] },
  }));
}

function readTile(
  tileset: Element,
  tile: Element,
  objects: Element[],
  [width, height]: Point,
): Tile {
  const size: Point = [
    numberOf(tile, 'width', 0, 0) || numberOf(tile, 'imagewidth', 0, 0) || width,
    numberOf(tile, 'height', 0, 0) || numberOf(tile, 'imageheight', 0, 0) || height,
  ];
  const drawn = objects
    .map((object) => ({ ...outlineOf(object), class: classOf(object) }))
    .filter((shape) => shape.points.length > 1);
  const shapes =
    drawn.length > 0 ? drawn : [{ points: rectangle(...size), isClosed: true, class: '' }];
  return { tileset, class: classOf(tile), properties: propertiesOf(tile), size, shapes };
}
