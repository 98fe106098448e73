import { createBody, createTuning, stepCharacter } from '@hillock/physics';
import { readTiledMap } from '@hillock/physics/tiled';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  mapOf,
  objectLayer,
  probe,
  readFrom,
  tileLayer,
  YARD_FOLDER,
  YARD_LAYERS,
} from './tiled-maps';

const read = readFrom(YARD_FOLDER);
const readYard = (options) =>
  readTiledMap(read('yard.tmx'), { layers: YARD_LAYERS, read, ...options });
const readA = (text, role = 'solid', options = {}) =>
  readTiledMap(text, { layers: { A: role }, ...options });
const [ACROSS, DOWN, DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];

describe('a map with a little of everything', () => {
  test('has slopes, ledges and shapes where Tiled draws them', async () => {
    const { topAt } = probe(await readYard());
    const tops = [
      [0.5, 3, 1],
      [2.25, 3, 1.25],
      [5.25, 3, 1.75],
      [15, 4.5, 4], // tiles
      [3, 9, 6],
      [5.25, 9, 6],
      [6, 9, 5],
      [17, 9, 5],
      [18.5, 9, 5.25], // ball, cup and rope
      [13, 9, 5 - Math.tan(Math.PI / 6)],
      [19.5, 3, 1.25], // plank and flipped wedge
    ];
    for (const [x, from, top] of tops) expect(topAt(x, from), `x = ${x}`).toBeCloseTo(top, 6);
  });

  test('takes a class before its layer, and merges tiles that collide alike', async () => {
    const { scenery } = await readYard();
    expect(scenery).toContainEqual({ center: [8.5, 3, 0], size: [1, 4, 1000], kind: 'ladder' });
    expect(scenery).toContainEqual({
      center: [16, 3.875, 0],
      size: [4, 0.25, 1000],
      kind: 'platform',
    });
    expect(scenery).toContainEqual({ center: [12.5, 0.5, 0], size: [15, 1, 1000], kind: 'solid' });
    expect(scenery).toContainEqual({
      center: [5.5, 1.5, 0],
      size: [1, 1, 1000],
      kind: 'solid',
      ramp: '-x',
    });
  });

  test('lists every object, with its template and tile applied', async () => {
    const { objects, properties, width, height } = await readYard({
      layers: {},
      pixelsPerMetre: 8,
    });
    expect([objects.length, width, height, properties.title]).toEqual([
      7,
      40,
      12,
      'A yard\n& its things',
    ]);
    expect(objects.slice(-2)).toMatchObject([
      { name: 'start', class: '', layer: 'Things', position: [1, 2, 0], size: [0, 0, 0] },
      {
        name: 'box',
        class: 'crate',
        position: [25, 2, 0],
        size: [2, 4, 2],
        properties: { coins: 9, locked: false, weight: 2.5 },
      },
    ]);
  });

  test('counts only the tiles that have `tileProperty`', async () => {
    const { fills } = probe(
      await readYard({ layers: { Ground: 'solid' }, tileProperty: 'collides' }),
    );
    expect([9.5, 10.5, 12.5].map((x) => fills(x, 0.5))).toEqual([true, false, true]);
  });

  test('leaves out what is null, and finds a layer by its path', async () => {
    const { fills } = probe(
      await readYard({ layers: { Ground: 'solid', ledge: null, 'Props/Shapes': 'sensor' } }),
    );
    expect([fills(15, 3.9), fills(3, 5.5)]).toEqual([false, true]);
  });

  test('is the same from above as from the side', async () => {
    const layers = { Ground: 'solid', Props: 'solid' };
    const [side, above] = await Promise.all(
      ['xy', 'xz'].map(async (plane) => probe(await readYard({ layers, plane }))),
    );
    for (let x = 0.013; x < 20; x += 0.23) {
      for (let y = 0.007; y < 6; y += 0.19) expect(above.fills(x, 0, 6 - y)).toBe(side.fills(x, y));
    }
  });
});

describe('tiles', () => {
  const corner = { id: 0, objectgroup: { objects: [{ x: 6, y: 0, width: 4, height: 2 }] } };

  test.each([
    [0, [0.8, 9.9]],
    [ACROSS, [0.2, 9.9]],
    [DOWN, [0.8, 9.1]],
    [ACROSS + DOWN, [0.2, 9.1]],
    [DIAGONAL, [0.1, 9.2]],
    [DIAGONAL + ACROSS, [0.9, 9.2]],
    [DIAGONAL + DOWN, [0.1, 9.8]],
    [DIAGONAL + ACROSS + DOWN, [0.9, 9.8]],
  ])('the flags %i move a shape to %j', async (flags, center) => {
    const { scenery } = await readA(
      mapOf([tileLayer([flags + 1])], { tilesets: [{ firstgid: 1, tiles: [corner] }] }),
    );
    expect(scenery).toMatchObject([{ center: [...center, 0] }]);
  });

  test.each([
    [{}, [1, 10.5, 0], [2, 3, 1000]],
    [{ tileoffset: { x: -5, y: 10 } }, [0.5, 9.5, 0], [2, 3, 1000]],
    [{ tilerendersize: 'grid' }, [0.5, 9.5, 0], [1, 1, 1000]],
  ])('a large tile with %j is where it is drawn', async (rest, center, size) => {
    const tilesets = [{ firstgid: 1, tilewidth: 20, tileheight: 30, ...rest }];
    expect((await readA(mapOf([tileLayer([1])], { tilesets }))).scenery).toMatchObject([
      { center, size },
    ]);
  });

  test('chunks may lie far apart, and on either side of the origin', async () => {
    const chunks = [-2, 0, 1e6].map((x) => ({
      x,
      y: Math.max(x, 0),
      width: 2,
      height: 1,
      data: [1, 1],
    }));
    const { scenery } = await readA(
      mapOf([{ type: 'tilelayer', name: 'A', chunks }], { infinite: true }),
    );
    expect(scenery).toMatchObject([
      { center: [0, 9.5, 0], size: [4, 1, 1000] },
      { center: [1e6 + 1, 9.5 - 1e6, 0] },
    ]);
  });

  test('the JSON of Tiled 1.0 has its properties elsewhere', async () => {
    const tilesets = [
      { firstgid: 1, tiles: { 0: corner }, tileproperties: { 1: { collides: 'true' } } },
    ];
    const { scenery } = await readA(mapOf([tileLayer([1, 2])], { tilesets }), 'solid', {
      tileProperty: 'collides',
    });
    expect(scenery).toMatchObject([{ center: [1.5, 9.5, 0] }]);
  });
});

describe('objects', () => {
  test.each([
    [{ x: 20, y: 30, width: 20, height: 10, rotation: 90 }, {}, [1.5, 5, 0], [1, 2, 1]],
    [{ x: 20, y: 30, gid: 1 }, {}, [2.5, 7, 0], [1, 1, 1]],
    [{ x: 20, y: 30, gid: 1, width: 20, height: 10, rotation: 90 }, {}, [2.5, 5, 0], [1, 2, 1]],
    [
      { x: 20, y: 30, gid: 1, width: 20, height: 10 },
      { objectalignment: 'top' },
      [2, 6, 0],
      [2, 1, 2],
    ],
  ])('%j in a tileset of %j has its feet at %j', async (object, tileset, position, size) => {
    const { objects, scenery } = await readA(
      mapOf([objectLayer(object)], { tilesets: [{ firstgid: 1, ...tileset }] }),
    );
    expect(objects).toMatchObject([{ position, size }]);
    expect(scenery).toEqual([
      {
        center: [position[0], position[1] + size[1] / 2, 0],
        size: [size[0], size[1], 1000],
        kind: 'solid',
      },
    ]);
  });

  test('points and text do not collide', async () => {
    const layer = objectLayer({ point: true }, { width: 9, height: 9, text: { text: 'Hello' } });
    expect(await readA(mapOf([layer]))).toMatchObject({ scenery: [], objects: [{}, {}] });
  });

  test('a capsule has round ends', async () => {
    const { fills } = probe(
      await readA(mapOf([objectLayer({ capsule: true, width: 40, height: 20 })])),
    );
    expect([fills(1.1, 9.99), fills(0.1, 9), fills(0.2, 9.8)]).toEqual([true, true, false]);
  });

  test('a polygon of either winding fills just its inside, as a sensor too', async () => {
    const radii = fc.array(fc.integer({ min: 10, max: 45 }), { minLength: 3, maxLength: 14 });
    const starts = fc.asyncProperty(radii, fc.boolean(), async (lengths, isReversed) => {
      const polygon = lengths.map((length, i) => {
        const angle = (isReversed ? -2 : 2) * Math.PI * (i / lengths.length);
        return { x: 50 + length * Math.cos(angle), y: 50 + length * Math.sin(angle) };
      });
      const { fills } = probe(await readA(mapOf([objectLayer({ polygon })]), 'sensor'));
      for (const [i, from] of polygon.entries()) {
        const to = polygon[(i + 1) % polygon.length];
        const at = (scale) =>
          fills(5 + scale * ((from.x + to.x) / 20 - 5), 5 - scale * ((from.y + to.y) / 20 - 5));
        expect([0.3, 0.95, 1.05].map(at)).toEqual([true, true, false]);
      }
    });
    await fc.assert(starts, { seed: 1, numRuns: 40 });
  });

  test.each([
    ['polygon', 'solid'],
    ['polyline', 'solid'],
    ['polygon', 'platform'],
    ['polyline', 'platform'],
  ])('hills drawn as a %s that is %s are walked at full speed, both ways', async (shape, kind) => {
    const tuning = createTuning({ friction: 40, stepHeight: 0.1 });
    const slopes = fc.array(
      fc.tuple(fc.integer({ min: 3, max: 30 }), fc.integer({ min: -9, max: 9 })),
      { minLength: 8, maxLength: 20 },
    );
    const walks = fc.asyncProperty(slopes, fc.constantFrom(1, -1), async (sides, way) => {
      const top = [
        { x: 0, y: 0 },
        { x: 20, y: 0 },
      ];
      for (const [run, tenths] of [...sides, [20, 0]])
        top.push({ x: top.at(-1).x + run, y: top.at(-1).y + (run * tenths) / 10 });
      const end = top.at(-1);
      const points = shape === 'polygon' ? [...top, { x: end.x, y: 900 }, { x: 0, y: 900 }] : top;
      const { level } = probe(await readA(mapOf([objectLayer({ [shape]: points })]), kind));
      const position = way > 0 ? [1, 10, 0] : [end.x / 10 - 1, 10 - end.y / 10, 0];
      const body = createBody({
        position,
        size: [0.6, 0.9, 0.6],
        velocity: [5 * way, 0, 0],
        plane: 'xy',
      });
      for (let tick = 1; tick < (end.x / 10 - 2) * 12; tick++) {
        stepCharacter(level, body, { moveX: way }, 1 / 60, tuning);
        expect([body.grounded, body.position[0]]).toEqual([
          true,
          expect.closeTo(position[0] + (way * tick) / 12, 2),
        ]);
      }
    });
    const sharpPeak = [
      [3, -9],
      [3, 9],
    ];
    await fc.assert(walks, {
      examples: [[sharpPeak, 1]],
      seed: 1,
      numRuns: 15 * Number(process.env.HILLOCK_FUZZ ?? 1),
    });
  });

  test('lists and classes are the same from XML as from JSON', async () => {
    const xml = `<map width="1" height="1" tilewidth="1" tileheight="1"><properties>
      <property name="loot" type="list"><item type="int" value="3"/><item value="key"/></property>
      <property name="door" type="class"><properties><property name="open" type="bool" value="true"/></properties></property>
    </properties></map>`;
    const properties = [
      {
        name: 'loot',
        type: 'list',
        value: [
          { type: 'int', value: 3 },
          { type: 'string', value: 'key' },
        ],
      },
      { name: 'door', type: 'class', value: { open: true } },
    ];
    for (const text of [xml, mapOf([], { properties })]) {
      expect((await readTiledMap(text, { layers: {} })).properties).toEqual({
        loot: [3, 'key'],
        door: { open: true },
      });
    }
  });
});

describe("a tile's collision shape that comes from a template", () => {
  const files = {
    'sets/ground.tsx': `<tileset tilewidth="16" tileheight="16"><tile id="0"><objectgroup>
      <object id="1" template="../shapes/half.tx" x="0" y="8"/></objectgroup></tile></tileset>`,
    'shapes/half.tx': '<template><object width="16" height="8"/></template>',
  };
  const map = `<map width="1" height="1" tilewidth="16" tileheight="16">
    <tileset firstgid="1" source="sets/ground.tsx"/>
    <layer name="A" width="1" height="1"><data encoding="csv">1</data></layer></map>`;
  const readWith = (found) =>
    readTiledMap(map, { layers: { A: 'solid' }, depth: 2, read: (path) => found[path] });

  test("has the template's size", async () => {
    const { scenery } = await readWith(files);
    expect(scenery).toMatchObject([{ center: [0.5, 0.25, 0], size: [1, 0.5, 2] }]);
  });

  test('is an error when the template is missing', async () => {
    await expect(readWith({ ...files, 'shapes/half.tx': undefined })).rejects.toMatchObject({
      code: 'missing-file',
      file: 'shapes/half.tx',
    });
  });
});
