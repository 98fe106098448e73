import { readFileSync, writeFileSync } from 'node:fs';
import { createArena, getArenaRoutes, loadArenaMap, saveArena, saveArenaMap } from '@hillock/arena';
import { buildArenaMap, guessLevelUnits } from '@hillock/arena/maps';
import { findRoute } from '@hillock/navigation';
import { fuzz } from '@hillock/test-kit/fuzz';
import { LEVEL_FILES, readLevelGeometry } from '@hillock/test-kit/levels';
import { describeWithData } from '@hillock/test-kit/requirements';
import { describe, expect, test } from 'vitest';
import {
  box,
  downs,
  geometryOf,
  house,
  maze,
  skyscraper,
  slab,
  steppingStones,
  transformed,
} from './levels';
import { BRIEF, distance, ofType, run, runUntil, SCALE, started, watchBots } from './play';

const map = await buildArenaMap(house());
const near = (point) => point.map((part) => expect.closeTo(part, 0));
const storeysOf = (points) => new Set(points.map(([, y]) => Math.round(y / 4))).size;

function expectPlayable(built) {
  expect(ofType(watchBots({ map: built, rules: BRIEF }), 'won')).toHaveLength(1);
  const ends = ofType(watchBots({ map: built, rules: BRIEF, mode: 'defuse' }), 'round-won');
  expect(ends.filter(({ reason }) => reason !== 'time').length).toBeGreaterThan(0);
}

/** By default a sweep tries only its first few levels. */
const someOf = (levels, count) => (SCALE > 1 ? levels : levels.slice(0, count));

test('bots play both modes in a house of a hundred triangles', () => {
  expect(storeysOf(map.hills)).toBe(2);
  expectPlayable(map);
});

const GENERATED = [
  ['platforms with gaps', steppingStones, 1],
  ['a tower', () => skyscraper(20), 3],
  ['a maze with narrow doors', () => maze(3, 1.5), 1],
  ['terrain', () => downs(22), 2],
];

test.each(someOf(GENERATED, 2))('fuzz: bots play both modes in %s', async (_, level, storeys) => {
  const built = await buildArenaMap(level());
  expect(storeysOf(built.hills)).toBeGreaterThanOrEqual(storeys);
  expectPlayable(built);
});

describeWithData('levels', 'other people’s levels', () => {
  test.each(someOf(LEVEL_FILES, 1))('fuzz: bots play both modes in %s', async (file) => {
    const geometry = await readLevelGeometry(file);
    expect(guessLevelUnits(geometry)).toEqual({ scale: 1, up: 'y', origin: [0, 0, 0] });
    expectPlayable(await buildArenaMap(geometry));
  });
});

test('spawns are on the ground, apart, and about as far from the hill as each other', () => {
  const arena = started({ players: 8, map });
  run(arena, 30);
  expect(arena.players.map(({ body }) => body.position)).toEqual(map.spawns.map(near));
  const four = map.spawns.slice(0, 4);
  const gaps = four.flatMap((a, i) => four.slice(i + 1).map((b) => distance(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(8);
  const lengths = four.map((spawn) => findRoute(getArenaRoutes(arena), spawn, map.hills[0]).length);
  expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThan(5);
});

test('a seed settles the places, and a map can be built again from its parts', async () => {
  expect(await buildArenaMap(map.parts)).toEqual(map);
  expect((await buildArenaMap(house(), { seed: 1 })).spawns).not.toEqual(map.spawns);
});

test('one-way triangles become a part of their own, with or without indices', async () => {
  const positions = [0, 0, 0, 0, 0, 20, 20, 0, 0, 1, 2, 1, 1, 2, 2, 2, 2, 1];
  const { parts } = await buildArenaMap({ positions, platforms: [0, 1] });
  expect(parts).toMatchObject([
    { kind: 'solid', indices: [0, 1, 2] },
    { kind: 'platform', indices: [3, 4, 5] },
  ]);
});

test('progress runs up to 1, and a signal stops the work', async () => {
  const told = [];
  await buildArenaMap(geometryOf([slab(0, 0, 0, 9, 9)]), { onProgress: (done) => told.push(done) });
  expect([told.toSorted(), told.at(-1)]).toEqual([told, 1]);
  await expect(buildArenaMap(house(), { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
});

describe('markers', () => {
  const at = (name, ...position) => ({ name, position });
  const OTHER_EMPTIES = 'Camera,Hillside,Hall,Mill,Side,Pawn,Span.001,AttachPoint,Fender,ItemSpawn';

  test.each([
    ['spwan', 'spawn'],
    ['hil.002', 'hill'],
    ['SpawnPiont_3', 'spawn point'],
    ['Bomb stie B', 'bomb site'],
    ['powerupp', 'powerup'],
    ['Atacker spawn', 'attacker spawn'],
  ])('named %s is refused as a slip for %s', async (name, meant) => {
    const building = buildArenaMap(map.parts, { markers: [at(name, 0, 0, 0)] });
    await expect(building).rejects.toThrow(new RegExp(`"${name}".*"${meant}"`));
  });

  test('are known by their names, put on the ground, and made up to what a game needs', async () => {
    const markers = [
      ...OTHER_EMPTIES.split(',').map((name) => at(name, 0, 99, 0)),
      at('Spawn.002', 14, 1, -10),
      at('spawn', 14, 2, 0),
      at('hill.002', -10, 4, 0),
      at('PowerUp_1', 0, 0, -10),
      at('Bomb site A', 4, 0, 11),
    ];
    const marked = await buildArenaMap(house(), { markers });
    expect(marked.spawns.slice(0, 2)).toEqual(
      [
        [14, 0, 0],
        [14, 0, -10],
      ].map(near),
    );
    expect([marked.spawns.length, marked.sites.length]).toEqual([8, 2]);
    expect([marked.hills, marked.powerUps]).toEqual([[near([-10, 4, 0])], [near([0, 0.5, -10])]]);
    expect(marked.sites[0].center).toEqual(near([4, 0, 11]));
    expect(createArena({ players: 1, map: marked }).hill.timeToMove).toBe(Infinity);
  });

  test('choose a region that is not the largest', async () => {
    const level = geometryOf([slab(0, 0, 0, 30, 30), slab(50, 0, 0, 12, 12)]);
    const { spawns } = await buildArenaMap(level, { markers: [at('hill', 50, 0, 0)] });
    expect(spawns.every(([x]) => x > 44)).toBe(true);
  });

  test('are refused by name where nobody can get to them', async () => {
    const markers = [at('spawn', 0, 0, -10), at('hill.007', 0, 30, 0)];
    await expect(buildArenaMap(house(), { markers })).rejects.toThrow(/hill\.007/);
  });
});

describe('units', () => {
  test.each([
    [
      'centimetres',
      (x, y, z) => [x * 100, y * 100, z * 100],
      { scale: 0.01, up: 'y' },
      /scale: 0.01/,
    ],
    [
      'millimetres',
      (x, y, z) => [x * 1000, y * 1000, z * 1000],
      { scale: 0.001, up: 'y' },
      /scale: 0.001/,
    ],
    [
      'hundreds of metres',
      (x, y, z) => [x / 100, y / 100, z / 100],
      { scale: 100, up: 'y' },
      /scale: 100/,
    ],
    [
      'centimetres with z up',
      (x, y, z) => [x * 100, -z * 100, y * 100],
      { scale: 0.01, up: 'z' },
      /up: 'z'/,
    ],
    [
      'metres, far away',
      (x, y, z) => [x + 5e5, y + 2, z],
      { scale: 1, origin: [5e5, 4, 0] },
      /origin: \[500000/,
    ],
  ])('a level in %s is refused with advice, and guessed', async (_, change, units, advice) => {
    const level = transformed(house(), change);
    await expect(buildArenaMap(level)).rejects.toThrow(advice);
    expect(guessLevelUnits(level)).toMatchObject(units);
    const { bounds, hills } = await buildArenaMap(level, guessLevelUnits(level));
    expect(Object.values(bounds)).toEqual(near([-18, 18, -14, 14]));
    expect(storeysOf(hills)).toBe(2);
  });

  test('a tall tower is not taken to be lying down', () => {
    expect(guessLevelUnits(skyscraper(130))).toMatchObject({ scale: 1, up: 'y' });
  });
});

test.each([
  ['nothing', { positions: [] }, /triangles/],
  ['a wall', { positions: [0, 0, 0, 30, 0, 0, 0, 30, 0] }, /stand/],
  ['a table', geometryOf([slab(0, 0, 0, 3, 3), box([0, -5, 0], [0.1, 10, 0.1])]), /12/],
  ['a number that is none', { positions: [0, 0, 0, 9, 0, 0, 0, NaN, 9] }, /positions\[7\].*NaN/],
  [
    'a vertex that is missing',
    { positions: [0, 0, 0, 9, 0, 0, 0, 0, 9], indices: [0, 1, 3] },
    /indices\[2\]/,
  ],
  ['part of a triangle', { positions: [0, 0, 0, 9] }, /positions\.length/],
  ['another engine’s words', { vertices: [] }, /"positions"/],
  ['null', null, /level/],
])('a level of %s is refused with the reason', async (_, level, reason) => {
  await expect(buildArenaMap(level)).rejects.toThrow(reason);
  await expect(buildArenaMap(level)).rejects.toThrow(/^buildArenaMap: /);
});

test('a level with no room for two sites still has a hill', async () => {
  const small = await buildArenaMap(geometryOf([slab(0, 0, 0, 5.2, 5.2)]));
  expect(createArena({ players: 4, map: small }).players).toHaveLength(4);
  expect(() => createArena({ players: 2, map: small, mode: 'defuse' })).toThrow(/map\.sites/);
});

test('a person in a pit with no way out is taken back, and so is the bomb', async () => {
  const level = await buildArenaMap(geometryOf([slab(0, 0, 0, 24, 24), slab(16, -6, 0, 8, 8)]));
  const arena = started({ players: 2, map: level, mode: 'defuse', rules: BRIEF });
  run(arena, 60);
  arena.players[0].body.position = [16, -6, 0];
  run(arena, 1, [{ command: 1 }]);
  expect(arena.match.bomb.position).toEqual(near([11.4, 0, 0]));
  const events = runUntil(arena, (seen) => ofType(seen, 'rescued').length > 0, [], 7);
  expect(ofType(events, 'rescued')).toMatchObject([
    { player: 0, position: near(level.attackSpawns[0]) },
  ]);
});

test('a bot does not try a jump that was baked for stronger legs', async () => {
  const level = geometryOf([slab(0, 0, 0, 12, 12), slab(15, 0, 0, 12, 12)]);
  const markers = [
    { name: 'spawn', position: [0, 0, 0] },
    { name: 'hill', position: [15, 0, 0] },
  ];
  const gap = await buildArenaMap(level, { markers });
  const play = (tuning) => run(started({ players: 0, bots: 1, map: gap, rules: { tuning } }), 600);
  expect(ofType(play({}), 'captured')).toHaveLength(1);
  expect(
    play({ maxSpeed: 2 }).filter(({ type }) => type === 'died' || type === 'captured'),
  ).toEqual([]);
});

describe('a stored map', () => {
  const bytesWith = (given) =>
    Buffer.from(saveArena(createArena({ players: 2, map: given }))).toString('base64');

  test('gives the same game from bytes, from JSON and from an arena', () => {
    const copies = [
      loadArenaMap(saveArenaMap(map)),
      { $schema: 'map.schema.json', ...JSON.parse(JSON.stringify(map)) },
      createArena({ players: 2, map }).map,
    ];
    expect(copies[0]).toEqual(map);
    expect(copies.map(bytesWith)).toEqual(Array(3).fill(bytesWith(map)));
  });

  test('of every version loads and is played', () => {
    const file = new URL('fixtures/map.v1.bin', import.meta.url);
    if (process.env.HILLOCK_WRITE_FIXTURES) writeFileSync(file, saveArenaMap(map));
    const stored = loadArenaMap(readFileSync(file));
    expect(stored.parts).toEqual(map.parts);
    expect(ofType(watchBots({ map: stored, rules: BRIEF }), 'won')).toHaveLength(1);
  });

  test.each([
    [{ routes: null }, /map\.routes/],
    [{ routes: 'not base64!' }, /map\.routes/],
    [{ routes: 'AAAA' }, /map\.routes/],
    [
      {
        spawns: [
          [0, 30, 0],
          [0, 0, -9],
        ],
      },
      /map\.spawns\[0\]/,
    ],
  ])('with %j is refused', (change, cause) => {
    expect(() => createArena({ players: 2, map: { ...map, ...change } })).toThrow(cause);
  });

  test('fuzz: damaged bytes are refused, or give a map that is refused or played', () => {
    const counts = fuzz({
      samples: [saveArenaMap(map)],
      runs: 150,
      read: loadArenaMap,
      use(damaged) {
        let arena;
        try {
          arena = started({ players: 0, bots: 2, map: damaged });
        } catch (error) {
          expect(error.message).toMatch(/^createArena: /);
          return;
        }
        run(arena, 20);
      },
    });
    expect(Math.min(counts.refused, counts.read)).toBeGreaterThan(0);
  });
});
