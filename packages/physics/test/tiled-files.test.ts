import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import {
  createBody,
  createLevel,
  isFormatError,
  platformerTuning,
  stepCharacter,
} from '@hillock/physics';
import { readTiledMap } from '@hillock/physics/tiled';
import { fuzz } from '@hillock/test-kit/fuzz';
import {
  dataPath,
  describeWith,
  describeWithData,
  findProgram,
} from '@hillock/test-kit/requirements';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { mapOf, objectLayer, readFrom, tileLayer, YARD_FOLDER, YARD_LAYERS } from './tiled-maps';

const read = readFrom(YARD_FOLDER);
const packed = (bytes, compression = 'zlib') =>
  tileLayer([0], { encoding: 'base64', compression, data: bytes.toString('base64') });

describeWith(findProgram('tiled'), 'install Tiled', 'a map that Tiled has converted', () => {
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'hillock-tiled-'));
    cpSync(YARD_FOLDER, folder, { recursive: true });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  const blank = Buffer.alloc(4);
  const DATA = {
    csv: '<data encoding="csv">0</data>',
    '<tile gid': '<data><tile/></data>',
    base64: `<data encoding="base64">${blank.toString('base64')}</data>`,
    zlib: `<data encoding="base64" compression="zlib">${deflateSync(blank).toString('base64')}</data>`,
    gzip: `<data encoding="base64" compression="gzip">${gzipSync(blank).toString('base64')}</data>`,
  };

  test.each([
    ['tmx', '<tile gid', 0],
    ['tmx', 'base64', 0],
    ['tmx', 'gzip', 0],
    ['tmx', 'csv', 1],
    ['tmx', 'zlib', 1],
    ['json', 'csv', 0, '--embed-tilesets', '--detach-templates'],
    ['json', 'zlib', 0],
    ['json', 'csv', 1],
    ['json', 'gzip', 1],
  ])('to %s with %s, infinite: %i, is the same', async (format, encoding, infinite, ...flags) => {
    // Tiled writes every layer in the encoding of the last one that it read.
    const last = `<layer name="Last" width="1" height="1">${DATA[encoding]}</layer></map>`;
    writeFileSync(
      join(folder, 'in.tmx'),
      read('yard.tmx').replace('</map>', last).replace('infinite="0"', `infinite="${infinite}"`),
    );
    const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: folder };
    execFileSync('tiled', [...flags, '--export-map', format, 'in.tmx', 'out'], {
      cwd: folder,
      env,
      stdio: 'pipe',
    });

    const text = readFrom(folder)('out');
    expect([text.includes('chunk'), text.includes(encoding)]).toEqual([
      infinite === 1,
      format === 'tmx' || encoding !== 'csv',
    ]);
    const options = { layers: YARD_LAYERS, read };
    expect(await readTiledMap(text, options)).toEqual(
      await readTiledMap(read('yard.tmx'), options),
    );
  });
});

describeWithData('tiles', "other people's maps", () => {
  const readData = readFrom(dataPath('tiles'));

  function play({ scenery }, position) {
    const level = createLevel({ scenery });
    const hero = createBody({ position, size: [0.5, 0.9, 0.5], plane: 'xy' });
    return (input, ticks) => {
      for (let i = 0; i < ticks; i++) stepCharacter(level, hero, input, 1 / 60, platformerTuning);
      return hero.position.map((part) => Number(part.toFixed(3)));
    };
  }

  test('collision as objects needs no tileset', async () => {
    const map = await readTiledMap(readData('map1.json'), {
      layers: { Collision: 'solid', platform: 'platform' },
      read: readData,
    });
    const start = map.objects.find((object) => object.name === 'mainPlayer').position;
    expect(play(map, start)({ moveX: 1 }, 120)).toEqual([11.75, 2, 0]);
    expect(play(map, [38, 2, 0])({ moveX: 1 }, 200)).toEqual([53.75, 4, 0]);
  });

  test('slopes are walked up, and the ladder is climbed', async () => {
    const map = await readTiledMap(readData('map_with_ladders.json'), {
      layers: { Platforms: 'solid', Ladders: 'ladder' },
      read: readData,
    });
    expect(play(map, [1, 1, 0])({ moveX: 1 }, 90)[1]).toBe(5);
    expect(play(map, [13.5, 10, 0])({ climb: 1 }, 200)).toEqual([13.5, 16, 0]);
  });
});

test('a tileset that a map lists twice is read once', async () => {
  const paths = [];
  const read = (path) => paths.push(path) && '{ "type": "tileset" }';
  const tilesets = [1, 9].map((firstgid) => ({ firstgid, source: 'tiles.tsj' }));
  await readTiledMap(mapOf([], { tilesets }), { layers: {}, read });
  expect(paths).toEqual(['tiles.tsj']);
});

describe('what cannot be read', () => {
  const refusalOf = (text, options) =>
    readTiledMap(text, { layers: { A: 'solid' }, ...options }).then(
      () => 'read',
      (error) => (isFormatError(error) ? error : 'crashed'),
    );
  const external = { tilesets: [{ firstgid: 1, source: 'gone.tsx' }] };
  const bowTie = [
    [0, 0],
    [9, 9],
    [9, 0],
    [0, 7],
  ].map(([x, y]) => ({ x, y }));
  const damaged = deflateSync(Buffer.from([1, 0, 0, 0]), { level: 0 });
  damaged[7] = 2;

  test.each([
    ['a missing layer', 'missing-layer', mapOf([{ ...objectLayer(), name: 'a' }])],
    ['an image layer', 'unsupported', mapOf([{ type: 'imagelayer', name: 'A' }])],
    ['zstd', 'unsupported', mapOf([packed(Buffer.alloc(9), 'zstd')])],
    ['a missing tileset', 'missing-file', mapOf([tileLayer([1])], external)],
    ['too few tiles', 'inconsistent', mapOf([tileLayer([1], { width: 2 })])],
    ['a tile that is no number', 'invalid-value', mapOf([tileLayer(['x'])])],
    ['a failed checksum', 'invalid-value', mapOf([packed(damaged)])],
    ['a huge layer', 'too-large', mapOf([{ ...packed(damaged), width: 1e5, height: 1e5 }])],
    [
      'data that inflates past its layer',
      'too-large',
      mapOf([packed(gzipSync(Buffer.alloc(1e6)), 'gzip')]),
    ],
    ['a polygon that crosses itself', 'unsupported', mapOf([objectLayer({ polygon: bowTie })])],
    ['an object at no place', 'invalid-value', mapOf([objectLayer({ x: 'left' })])],
  ])('%s is %s, and names the layer', async (_, code, text) => {
    expect(await refusalOf(text)).toMatchObject({
      code,
      key: 'A',
      message: expect.stringContaining('"A"'),
    });
  });

  test.each([
    ['truncated', '', {}],
    ['invalid-value', '<map><layer></map>', {}],
    ['bad-magic', read('parts/tiles.tsx'), {}],
    ['bad-magic', '{"levels": []}', {}],
    ['unsupported', mapOf([], { orientation: 'isometric' }), {}],
    ['missing-file', mapOf([objectLayer({ template: 'gone.tx' })]), { read }],
    ['missing-property', mapOf([tileLayer([1])]), { tileProperty: 'colides' }],
  ])('%s: %#', async (code, text, options) => {
    expect(await refusalOf(text, options)).toMatchObject({ code });
  });

  test('is no matter if it would not collide', async () => {
    const art = [packed(Buffer.alloc(9), 'zstd'), objectLayer({ gid: 1 }, { polygon: bowTie })].map(
      (layer) => ({ ...layer, name: 'Art' }),
    );
    expect(await refusalOf(mapOf([...art, objectLayer()], external), { read })).toBe('read');
  });

  test('fuzz: a damaged map is refused, or makes a level', async () => {
    const tiles = [
      { id: 0, objectgroup: { objects: [{ width: 5, height: 7, ellipse: true, rotation: 5 }] } },
    ];
    const layers = [
      { ...packed(deflateSync(Buffer.from([1, 0, 0, 0]))), name: 'Ground' },
      objectLayer({ gid: 1, type: 'ledge' }),
    ];
    const samples = [read('yard.tmx'), mapOf(layers, { tilesets: [{ firstgid: 1, tiles }] })].map(
      (text) => Buffer.from(text),
    );
    const texts = [];
    fuzz({
      samples,
      text: true,
      runs: 600,
      read: (bytes) => texts.push(Buffer.from(bytes).toString()),
    });
    let levels = 0;
    for (const text of texts) {
      const map = await readTiledMap(text, {
        layers: { Ground: 'solid', ledge: 'solid' },
        read,
      }).catch((error) => {
        expect(isFormatError(error), `${error.stack}\n${text}`).toBe(true);
      });
      if (map && createLevel({ scenery: map.scenery })) levels++;
    }
    expect(Math.min(levels, texts.length - levels)).toBeGreaterThan(0);
  });
});
