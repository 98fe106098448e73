// What holds of a mesh whether it is made from boxes or baked from their triangles.
import {
  createNavMeshFromBoxes,
  createRandom,
  extractRegion,
  findNearestPoint,
  findRandomPoint,
  findRoute,
  setOpen,
} from '@hillock/navigation';
import { bakeNavMesh } from '@hillock/navigation/bake';
import {
  createLevel,
  createTuning,
  defaultTuning,
  getLevelGeometry,
  overlapBox,
  platformerTuning,
  shooterTuning,
} from '@hillock/physics';
import { describe, expect, test } from 'vitest';
import { follow, listFailures, randomRoutes, routesOfLinks } from './drive';
import { randomYard, span, spiralTower, turnedBy } from './levels';

const SEEDS = Number(process.env.HILLOCK_FUZZ ?? 1);
const floor = span([-6, -1, -3], [6, 0, 3]);
const [west, east] = [
  [-4.5, 0, 0],
  [4.5, 0, 0],
];

describe.each([
  ['from boxes', async (boxes, options) => createNavMeshFromBoxes(boxes, options)],
  [
    'baked',
    (boxes, options) => bakeNavMesh(getLevelGeometry(createLevel({ scenery: boxes })), options),
  ],
])('a mesh %s', (_, make) => {
  /** The kinds of link on the way, once the controller has followed it, or null if there is none. */
  async function travel(boxes, start, goal, options = {}) {
    const route = findRoute(await make(boxes, options), start, goal);
    if (!route.ok) return null;
    expect(listFailures(createLevel({ scenery: boxes }), [route], options)).toEqual([]);
    return route.links.filter((kind) => kind !== null);
  }

  const wallWith = (door, at = 0) => [
    floor,
    span([-0.2, 0, -3], [0.2, 4, at - door / 2]),
    span([-0.2, 0, at + door / 2], [0.2, 4, 3]),
  ];

  test.each([0.03, 0.77])('takes a 1 m body through a 1.5 m door at z = %d', async (at) => {
    expect(await travel(wallWith(1.5, at), [-3, 0, 2], [3, 0, -2])).toEqual([]);
  });

  test('keeps a body out of what is too narrow or too low for it', async () => {
    expect(await travel(wallWith(0.98), west, east)).toBe(null);
    const lintel = (y) => [floor, span([-1, y, -3], [1, 5, 3])];
    expect(await travel(lintel(1.75), west, east, { size: [0.6, 1.8, 0.6] })).toBe(null);
    expect(await travel(lintel(1.85), west, east, { size: [0.6, 1.8, 0.6] })).toEqual([]);
  });

  test("leaves room for a body's corners by a turned wall", async () => {
    const scenery = [floor, span([-2, 0, -0.2], [2, 4, 0.2], { rotation: turnedBy(0.7) })];
    const [mesh, level, random] = [await make(scenery), createLevel({ scenery }), createRandom(1)];
    const overlapping = Array.from({ length: 500 }, () => findRandomPoint(mesh, random)).filter(
      ([x, y, z]) => overlapBox(level, { center: [x, y + 0.55, z], size: [1, 0.9, 1] }).length > 0,
    );
    expect(overlapping).toEqual([]);
  });

  test('walks up a step, jumps a ledge, and only drops from a cliff', async () => {
    const up = (y) => travel([floor, span([1, 0, -3], [6, y, 3])], west, [4, y, 0]);
    expect(await Promise.all([0.5, 0.6, 2, 2.6].map(up))).toEqual([[], ['jump'], ['jump'], null]);
    const cliff = [floor, span([1, 0, -3], [6, 6, 3])];
    expect(await travel(cliff, [4, 6, 0], west)).toEqual(['drop']);
    expect(await travel(cliff, [4, 6, 0], west, { maxDrop: 5 })).toBe(null);
    expect(await travel(cliff, [4, 6, 0], west, { jumps: false })).toBe(null);
  });

  test('walks up steep stairs and a ramp, but not one over maxSlope', async () => {
    const stairs = [1, 2, 3, 4, 5, 6].map((step) => span([step * 0.3, 0, -3], [6, step * 0.4, 3]));
    const options = { size: [1, 1.8, 1], jumps: false };
    expect(await travel([floor, ...stairs], west, [4, 2.4, 0], options)).toEqual([]);
    const ramp = (y) => [
      floor,
      span([-2, 0, -3], [2, y, 3], { ramp: '+x' }),
      span([2, 0, -3], [6, y, 3]),
    ];
    expect(await travel(ramp(3.9), west, [4, 3.9, 0], options)).toEqual([]);
    expect(await travel(ramp(4.2), west, [4, 4.2, 0], options)).toBe(null);
  });

  test("jumps the gaps that the tuning's arc clears, unless something is in the way", async () => {
    const banks = (gap) => [
      span([-9, -1, -3], [-gap / 2, 0, 3]),
      span([gap / 2, -1, -3], [9, 0, 3]),
    ];
    const across = (boxes, options) => travel(boxes, [-7, 0, 0], [7, 0, 0], options);
    expect(await across(banks(4))).toEqual(['jump']);
    expect(await across(banks(6.5))).toBe(null);
    expect(await across(banks(6.5), { tuning: createTuning({ maxSpeed: 8 }) })).toEqual(['jump']);
    expect(await across(banks(4), { tuning: createTuning({ airControl: 0 }) })).toEqual(['jump']);
    expect(await across([...banks(4), span([-0.01, -1, -9], [0.01, 9, 9])])).toBe(null);
    expect(await across([...banks(4), span([-9, 1.5, -9], [9, 1.6, 9])])).toBe(null);
  });

  test('jumps and drops through a platform, and walks through a low one', async () => {
    const platform = (y) => [floor, span([-6, y - 0.2, -3], [6, y, 3], { kind: 'platform' })];
    expect(await travel(platform(2), west, [0, 2, 0])).toEqual(['jump']);
    expect(await travel(platform(2), [0, 2, 0], west)).toEqual(['drop']);
    expect(await travel(platform(1.2), west, east, { size: [0.6, 1.8, 0.6] })).toEqual([]);
  });

  test('shuts a door with room for the body to stop at it', async () => {
    const areas = [{ name: 'door', center: [0, 1, 0], size: [0.2, 2, 2] }];
    const mesh = await make(wallWith(2), { areas });
    setOpen(mesh, 'door', false);
    const { points, partial } = findRoute(mesh, west, east, { partial: true });
    expect(partial).toBe(true);
    expect(points.at(-1)[0]).toBeCloseTo(-0.6, 6);
  });

  test('has no floor inside a block', async () => {
    const mesh = await make([span([-9, -4, -9], [9, 0, 9]), span([-4, 0, -4], [4, 5, 4])]);
    expect([findNearestPoint(mesh, [0, 0, 0]), findNearestPoint(mesh, [7, -4, 7])]).toEqual([
      null,
      null,
    ]);
    expect(findRandomPoint(extractRegion(mesh), createRandom(1))[1]).toBeCloseTo(0, 1);
  });

  test('winds up a spiral stair', async () => {
    const scenery = spiralTower(8);
    const top = scenery.at(-2).center;
    const route = findRoute(
      await make(scenery, { jumps: false }),
      [8, 0, 8],
      [top[0], 7.8, top[2]],
    );
    expect(follow(createLevel({ scenery }), route).isThere).toBe(true);
  });

  test.each([
    ['the default', { tuning: defaultTuning }],
    ['a platformer', { size: [0.6, 1.8, 0.6], tuning: platformerTuning }],
    ['a shooter, at 30 Hz', { size: [0.8, 1.6, 0.8], tuning: shooterTuning, dt: 1 / 30 }],
  ])(
    'has only links and routes that %s character can follow',
    async (name, { dt, ...character }) => {
      for (let seed = 0; seed < SEEDS; seed++) {
        const scenery = randomYard(`${name} ${seed}`, { turned: true, things: SEEDS > 1 ? 14 : 8 });
        const mesh = await make(scenery, character);
        const routes = [...routesOfLinks(mesh), ...randomRoutes(mesh, 10)];
        expect(routes.length).toBeGreaterThan(30);
        expect(listFailures(createLevel({ scenery }), routes, { ...character, dt })).toEqual([]);
      }
    },
  );

  test('says what it saw when there is nowhere to stand', async () => {
    const zUp = [span([0, 0, 0], [3, 7, 0.01])];
    await expect(make(zUp, { size: [0.6, 1.8, 0.6] })).rejects.toThrow(
      /3 × 7 × 0.01.*0.6 × 1.8 × 0.6/,
    );
  });
});

describe('a ladder box', () => {
  test.each([
    [
      'against a wall',
      [span([2, 0, -3], [6, 5, 3]), span([1.8, 0, -0.5], [2, 5, 0.5], { kind: 'ladder' })],
    ],
    [
      'through a platform',
      [
        span([0, 4.8, -3], [6, 5, 3], { kind: 'platform' }),
        span([1, 0, -0.5], [2, 5, 0.5], { kind: 'ladder' }),
      ],
    ],
  ])('%s is climbed up and down', (_, boxes) => {
    const scenery = [floor, ...boxes];
    const mesh = createNavMeshFromBoxes(scenery, { jumps: false });
    const routes = [findRoute(mesh, west, [5, 5, 2]), findRoute(mesh, [5, 5, 2], west)];
    for (const { links } of routes) expect(links).toContain('ladder');
    expect(listFailures(createLevel({ scenery }), routes)).toEqual([]);
  });
});

test('a platform that is a hair above a ledge is jumped onto, and a platform ramp walked up', () => {
  const scenery = [
    floor,
    span([-6, 0, -3], [0, 2, 3]),
    span([-1, 1.8, -3], [6, 2.02, 3], { kind: 'platform' }),
  ];
  const route = findRoute(createNavMeshFromBoxes(scenery), [-4, 2, 0], [4, 2.02, 0]);
  expect(route.links).toContain('jump');
  const ramp = [floor, span([0, 0, -3], [6, 3, 3], { kind: 'platform', ramp: '+x' })];
  const up = findRoute(createNavMeshFromBoxes(ramp, { jumps: false }), west, [5, 2.7, 0]);
  expect(listFailures(createLevel({ scenery }), [route])).toEqual([]);
  expect(listFailures(createLevel({ scenery: ramp }), [up])).toEqual([]);
});

test.each([
  [2.699, {}],
  [3.2, { landingTolerance: 0.8 }],
])('no jump is made under a platform at %d m that would catch the body', (y, overrides) => {
  const tuning = createTuning(overrides);
  const scenery = [
    span([-9, -1, -3], [-1, 0, 3]),
    span([1, -1, -3], [9, 0, 3]),
    span([-9, y - 0.1, -9], [9, y, 9], { kind: 'platform' }),
  ];
  const routes = routesOfLinks(createNavMeshFromBoxes(scenery, { tuning }));
  expect(listFailures(createLevel({ scenery }), routes, { tuning })).toEqual([]);
});

test('a floor of tiles is one polygon, and a sensor on it is ignored', () => {
  const tiles = Array.from({ length: 100 }, (_, i) => ({
    center: [i % 10, -0.5, Math.floor(i / 10)],
    size: [1, 1, 1],
  }));
  const mesh = createNavMeshFromBoxes([...tiles, span([3, 0, 3], [9, 3, 9], { kind: 'sensor' })]);
  expect(mesh.surfaceArea).toBeCloseTo((10 - 2 * 0.08) ** 2, 6);
  expect(mesh.polygonCount).toBe(1);
});
