import {
  canWalkStraight,
  createNavMesh,
  createRandom,
  extractRegion,
  findNearestPoint,
  findRandomPoint,
  findRoute,
  isOpen,
  setOpen,
} from '@hillock/navigation';
import { createNavMeshLines, updateNavMeshLines } from '@hillock/navigation/three';
import { describe, expect, test } from 'vitest';
import { rectangles } from './levels';

const corner = rectangles([0, 0, 10, 2], [8, 2, 10, 10]);
const storeys = rectangles([0, 0, 10, 10], [0, 0, 10, 10, 3]);
const banks = rectangles([0, 0, 4, 4], [8, 0, 12, 4]);
const ferry = { name: 'ferry', kind: 'boat', from: [4, 0, 2], to: [8, 0, 2] };

describe('a route', () => {
  test('turns only at the corner', () => {
    expect(findRoute(createNavMesh(corner), [0, 0, 2], [8, 0, 8])).toEqual({
      ok: true,
      points: [
        [0, 0, 2],
        [8, 0, 2],
        [8, 0, 8],
      ],
      links: [null, null],
      length: 14,
      partial: false,
    });
  });

  test('to where it starts has two points and no length', () => {
    const route = findRoute(createNavMesh(corner), [1, 0, 1], [1, 0, 1]);
    expect(route).toMatchObject({
      points: [
        [1, 0, 1],
        [1, 0, 1],
      ],
      links: [null],
      length: 0,
    });
  });

  test('is measured up a slope', () => {
    const slope = createNavMesh({
      positions: [0, 0, 0, 4, 3, 0, 4, 3, 2, 0, 0, 2],
      polygons: [[0, 1, 2, 3]],
    });
    expect(findRoute(slope, [0, 0, 1], [4, 3, 1]).length).toBeCloseTo(5, 9);
  });

  test('has its ends moved onto the mesh from up to 2 m away', () => {
    const mesh = createNavMesh(corner);
    expect(findRoute(mesh, [-1.9, 0, 1], [5, 1.9, 1]).points).toEqual([
      [0, 0, 1],
      [5, 0, 1],
    ]);
    expect(findRoute(mesh, [-2.1, 0, 1], [5, 0, 1])).toEqual({ ok: false, reason: 'off-mesh' });
    expect(findRoute(mesh, [1, 0, 1], [5, 2.1, 1])).toEqual({ ok: false, reason: 'off-mesh' });
  });

  test('ends as near as it can, if asked to', () => {
    const mesh = createNavMesh(banks);
    expect(findRoute(mesh, [1, 0, 1], [9, 0, 1])).toEqual({ ok: false, reason: 'no-path' });
    for (const goal of [
      [9, 0, 1],
      [90, 0, 1],
    ]) {
      const route = findRoute(mesh, [1, 0, 1], goal, { partial: true });
      expect(route).toMatchObject({
        ok: true,
        partial: true,
        points: [
          [1, 0, 1],
          [4, 0, 1],
        ],
      });
    }
    expect(findRoute(mesh, [1, 0, 1], [2, 0, 1], { partial: true }).partial).toBe(false);
  });

  test('is given up past maxCost', () => {
    const within = (maxCost) =>
      findRoute(createNavMesh(corner), [0, 0, 2], [8, 0, 8], { maxCost }).ok;
    expect([13.9, 14, null].map(within)).toEqual([false, true, true]);
  });
});

describe('a link', () => {
  test('is taken one way, or both, and is named by its kind', () => {
    const mesh = createNavMesh({ ...banks, links: [ferry] });
    expect(findRoute(mesh, [1, 0, 2], [9, 0, 2])).toMatchObject({
      points: [
        [1, 0, 2],
        [4, 0, 2],
        [8, 0, 2],
        [9, 0, 2],
      ],
      links: [null, 'boat', null],
      length: 8,
    });
    expect(findRoute(mesh, [9, 0, 2], [1, 0, 2]).reason).toBe('no-path');
    const both = createNavMesh({ ...banks, links: [{ ...ferry, twoWay: true }] });
    expect(findRoute(both, [8, 0, 2], [4, 0, 2]).links).toEqual(['boat']);
  });

  test('can be closed, or ruled out by kind', () => {
    const mesh = createNavMesh({ ...banks, links: [ferry] });
    const crosses = (options) => findRoute(mesh, [1, 0, 2], [9, 0, 2], options).ok;
    expect([false, ['jump'], ['boat']].map((links) => crosses({ links }))).toEqual([
      false,
      false,
      true,
    ]);
    setOpen(mesh, 'ferry', false);
    expect([crosses(), isOpen(mesh, 'ferry'), mesh.links[0].open]).toEqual([false, false, false]);
  });
});

describe('an area', () => {
  const field = rectangles([0, 0, 20, 20]);

  test('that is closed bars the way, on its own storey', () => {
    const door = { name: 'door', center: [5, 1, 5], size: [0.2, 2, 10] };
    const mesh = createNavMesh({ ...storeys, areas: [door] });
    setOpen(mesh, 'door', false);
    expect(findRoute(mesh, [1, 0, 5], [9, 0, 5]).reason).toBe('no-path');
    expect(findRoute(mesh, [1, 0, 5], [9, 0, 5], { partial: true }).length).toBeCloseTo(3.9, 9);
    expect(canWalkStraight(mesh, [1, 0, 5], [9, 0, 5])).toBe(false);
    expect(findRoute(mesh, [1, 3, 5], [9, 3, 5]).length).toBe(8);
    setOpen(mesh, 'door', true);
    expect(findRoute(mesh, [1, 0, 5], [9, 0, 5]).points).toHaveLength(2);
  });

  test('that is closed cannot be jumped through', () => {
    const areas = [{ name: 'gate', center: [6, 1, 2], size: [0.2, 2, 4] }];
    const mesh = createNavMesh({ ...banks, links: [{ ...ferry, kind: 'jump' }], areas });
    setOpen(mesh, 'gate', false);
    expect(findRoute(mesh, [1, 0, 2], [9, 0, 2]).ok).toBe(false);
  });

  test('is walked round if that is cheaper, and straight through if not', () => {
    const across = (cost) => {
      const areas = [{ name: 'mud', center: [10, 0, 10], size: [4, 1, 8], cost }];
      return findRoute(createNavMesh({ ...field, areas }), [5, 0, 10.2], [15, 0, 10.2]);
    };
    expect(across(1.1).points).toEqual([
      [5, 0, 10.2],
      [15, 0, 10.2],
    ]);
    expect(across(5).length).toBeCloseTo(4 + 2 * Math.hypot(3, 3.8), 6);
  });

  test.each([0.3, 2, 6])('of cost %d bends a route to within 1% of the cheapest', (cost) => {
    const areas = [{ name: 'half', center: [15, 0, 10], size: [10, 1, 20], cost }];
    const { points } = findRoute(createNavMesh({ ...field, areas }), [4, 0, 2], [17, 0, 18]);
    const costVia = (z) => Math.hypot(6, z - 2) + cost * Math.hypot(7, 18 - z);
    const cheapest = Math.min(...Array.from({ length: 2000 }, (_, i) => costVia(i / 100)));
    expect(points.map(([x]) => x)).toEqual([4, 10, 17]);
    expect(costVia(points[1][2]) / cheapest).toBeLessThan(1.01);
  });
});

describe('a point', () => {
  test('belongs to the storey that it stands on, though the next be nearer', () => {
    const mesh = createNavMesh(storeys);
    const heights = [-0.2, 1.8, 2.8, 4.9].map((y) => findNearestPoint(mesh, [5, y, 5])[1]);
    expect(heights).toEqual([0, 0, 3, 3]);
    expect(canWalkStraight(mesh, [1, 0, 1], [9, 3, 9])).toBe(false);
  });

  test('is found from as far as is asked, into `out`', () => {
    const mesh = createNavMesh(storeys);
    const out = [50, 0, 5];
    expect(findNearestPoint(mesh, out, out)).toBe(null);
    expect(findNearestPoint(mesh, out, out, Infinity)).toBe(out);
    expect(out).toEqual([10, 0, 5]);
  });

  test('at random is seeded, even by area, and never in a closed area', () => {
    const areas = [{ name: 'west', center: [2, 0, 1], size: [4, 1, 2] }];
    const mesh = createNavMesh({ ...corner, areas });
    const draw = (random) => Array.from({ length: 1800 }, () => findRandomPoint(mesh, random));
    const points = draw(createRandom(1));
    expect(draw(createRandom(1))).toEqual(points);
    expect(points.filter(([, , z]) => z > 6).length / 1800).toBeCloseTo(8 / 36, 1);
    setOpen(mesh, 'west', false);
    expect(draw(createRandom(2)).filter(([x]) => x < 4)).toEqual([]);
  });
});

test('a region leaves out a larger pit that has no way back, unless that is asked for', () => {
  const ground = rectangles([0, 0, 4, 4, 5], [8, 0, 12, 4, 5], [0, 6, 5, 11]);
  const links = [
    { kind: 'jump', from: [4, 5, 2], to: [8, 5, 2], twoWay: true },
    { kind: 'drop', from: [2, 5, 4], to: [2, 0, 7] },
  ];
  const mesh = createNavMesh({ ...ground, links });
  const region = extractRegion(mesh);
  expect([mesh.surfaceArea, region.surfaceArea, region.links.length]).toEqual([57, 32, 1]);
  expect(findRoute(region, [9, 5, 2], [1, 5, 2]).length).toBe(8);
  expect(findNearestPoint(region, [2, 0, 9])).toBe(null);
  expect(extractRegion(mesh, [2, 0, 9]).surfaceArea).toBe(25);
});

test('triangles join though they share no vertices, repeat or have no area', () => {
  const [a, b, c, d] = [
    [0, 0, 0],
    [4, 0, 0],
    [4, 0, 4],
    [0, 0, 4],
  ];
  const positions = Float32Array.from([a, b, c, a, d, c, a, a, b, a, b, c].flat());
  expect(findRoute(createNavMesh({ positions }), [3, 0, 1], [1, 0, 3]).points).toHaveLength(2);
});

test.each([
  [{ positions: [0, 0, 0, 1, Number.NaN, 0, 0, 0, 1], polygons: [[0, 1, 2]] }, 'positions[4]'],
  [
    {
      ...banks,
      polygons: [
        [0, 1, 2],
        [4, 5, 8],
      ],
    },
    'polygons[1][2]',
  ],
  [
    {
      ...banks,
      polygons: [
        [0, 1, 2],
        [4, 6, 5, 7],
      ],
    },
    'polygons[1]',
  ],
  [{ ...storeys, polygons: [[0, 1, 5, 4]] }, 'polygons[0]'],
  [{ positions: banks.positions, indices: [0, 1, 2, 3] }, 'indices.length'],
  [{ ...banks, links: [ferry, { ...ferry, to: [50, 0, 0] }] }, 'links[1].to'],
  [{ ...banks, links: [{ ...ferry, cost: -1 }] }, 'links[0].cost'],
  [{ ...banks, areas: [{ name: 'mud', center: [0, 0], size: [1, 1, 1] }] }, 'areas[0].center'],
])('a bad mesh is refused by its place (%#)', (options, place) => {
  expect(() => createNavMesh(options)).toThrow(place);
});

test('lines show each edge once, each link and each route, and what is closed in red', () => {
  const links = [{ name: 'lift', kind: 'lift', from: [1, 0, 1], to: [7, 0, 1] }];
  const mesh = createNavMesh({ ...rectangles([0, 0, 4, 4], [4, 0, 8, 4]), links });
  const lines = createNavMeshLines(mesh);
  const colors = () => lines.geometry.getAttribute('color');
  expect(colors().count / 2).toBe(7 + 1);

  setOpen(mesh, 'lift', false);
  updateNavMeshLines(lines, mesh, [findRoute(mesh, [1, 0, 3], [7, 0, 3])]);
  expect(colors().count / 2).toBe(7 + 1 + 1);
  expect([colors().getX(14), colors().getY(14), colors().getZ(14)].map(Math.round)).toEqual([
    1, 0, 0,
  ]);
});
