import { createHill, drainEvents, setHillScale, stepHill } from '@hillock/koth-hill';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

function tour(options, moves) {
  const hill = createHill({ players: 1, ...options });
  const places = [[...hill.center]];
  for (let i = 0; i < moves; i++) {
    stepHill(hill, [], 15);
    places.push([...hill.center]);
  }
  return places;
}

const overlap = (a, b) =>
  [0, 1, 2].every((i) => Math.abs(a.center[i] - b.center[i]) < (a.size[i] + b.size[i]) / 2);
const hillAt = (center) => ({ center, size: [5, 0.5, 5] });

describe('the move', () => {
  test('goes to the place that was announced, on time', () => {
    const hill = createHill({ players: 1 });
    const announced = [...hill.nextCenter];
    stepHill(hill, [], 14.5);
    expect(hill).toMatchObject({ center: [0, 0.5, 0], timeToMove: 0.5 });
    stepHill(hill, [], 0.5);
    expect(hill).toMatchObject({ center: announced, timeToMove: 15 });
    expect(drainEvents(hill)).toEqual([
      { type: 'moved', from: [0, 0.5, 0], center: announced, nextCenter: hill.nextCenter },
    ]);
  });

  test('comes after a point due at that instant, and leaves the rest of the step empty', () => {
    const hill = createHill({ players: 2, winningScore: 99 });
    stepHill(hill, [0], 20);
    expect(hill).toMatchObject({ scores: [15, 0], holder: null, timeToMove: 10 });
    const last = drainEvents(hill).slice(-3);
    expect(last.map(({ type }) => type)).toEqual(['scored', 'moved', 'lost']);
  });

  test('does not come after a win at that instant', () => {
    const hill = createHill({ players: 2, winningScore: 15 });
    stepHill(hill, [0], 15);
    expect(hill).toMatchObject({ winner: 0, center: [0, 0.5, 0] });
  });

  test('loses the progress toward a point', () => {
    const hill = createHill({ players: 1, moveEvery: 0.75 });
    stepHill(hill, [0], 0.75);
    stepHill(hill, [0], 0.5);
    expect(hill).toMatchObject({ scores: [0], progress: [0.5] });
  });

  test('never comes with Infinity, which needs no room', () => {
    const bounds = { minX: 0, maxX: 1, minZ: 0, maxZ: 1 };
    const hill = createHill({ players: 1, moveEvery: Infinity, bounds });
    stepHill(hill, [], 3600);
    expect(hill).toMatchObject({ center: [0, 0.5, 0], nextCenter: [0, 0.5, 0] });
    expect(hill.timeToMove).toBe(Infinity);
  });
});

describe('a random place', () => {
  test('is inside the bounds, at the same height, and clear of boxes and of the last', () => {
    const coordinate = fc.integer({ min: -25, max: 25 });
    const extent = fc.integer({ min: 1, max: 10 });
    const box = fc.record({
      center: fc.tuple(coordinate, fc.constant(1), coordinate),
      size: fc.tuple(extent, fc.constant(2), extent),
    });
    const property = fc.property(fc.array(box, { maxLength: 12 }), fc.nat(), (avoid, seed) => {
      const places = tour({ avoid, seed }, 20);
      for (let i = 1; i < places.length; i++) {
        const [x, y, z] = places[i];
        expect(Math.abs(x) <= 22.5 && y === 0.5 && Math.abs(z) <= 17.5).toBe(true);
        const taken = [...avoid, hillAt(places[i - 1])];
        expect(taken.some((other) => overlap(other, hillAt(places[i])))).toBe(false);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });

  test('is spread by area, not by piece', () => {
    const avoid = [{ center: [-10, 0.5, 0], size: [5, 1, 40] }];
    const places = tour({ avoid, size: [0.01, 1, 0.01] }, 4000);
    const share = places.filter(([x]) => x < -10).length / places.length;
    expect(Math.abs(share - 12.5 / 45)).toBeLessThan(0.025);
  });

  test('may lie under a box that is above the hill', () => {
    const roof = { center: [0, 1.25, 0], size: [100, 1, 100] };
    expect(tour({ avoid: [roof] }, 1)[1]).not.toEqual([0, 0.5, 0]);
  });

  test('is found when only two exact fits are left', () => {
    const bounds = { minX: -25, maxX: 25, minZ: -2.5, maxZ: 2.5 };
    const avoid = [{ center: [0, 0.5, 0], size: [40, 1, 5] }];
    const xs = tour({ bounds, avoid, center: [-22.5, 0.5, 0] }, 4).map(([x]) => x);
    expect(xs).toEqual([-22.5, 22.5, -22.5, 22.5, -22.5]);
  });

  test.each([0, 2])('finds exact fits along axis %i whose decimals do not add up', (axis) => {
    const turn = ([a, y, b]) => (axis === 0 ? [a, y, b] : [b, y, a]).map((part) => part / 100);
    for (let side = 10; side <= 1000; side += 10) {
      for (const wall of [0, 70]) {
        const [minX, , minZ] = turn([-330, 0, 10]);
        const [maxX, , maxZ] = turn([-330 + 2 * side + wall, 0, 10 + side]);
        const ends = [0.5 * side, 1.5 * side + wall].map((a) => turn([a - 330, 0, 10 + side / 2]));
        const between = {
          center: turn([side + wall / 2 - 330, 0, 0]),
          size: turn([wall, 9, 9999]),
        };
        const options = {
          bounds: { minX, maxX, minZ, maxZ },
          size: turn([side, 50, side]),
          center: ends[0],
          avoid: wall > 0 ? [between] : [],
        };
        for (const [i, place] of tour(options, 3).entries()) {
          expect(place).toEqual(ends[i % 2].map((part) => expect.closeTo(part, 9)));
        }
      }
    }
  });

  test('may rest on a floor whose top rounds a hair too high', () => {
    const floor = { center: [0, 0.1, 0], size: [100, 0.2, 100] };
    const [start, next] = tour({ avoid: [floor], center: [0, 0.35, 0], size: [5, 0.3, 5] }, 1);
    expect(next).not.toEqual(start);
  });

  test('is never a dead end from which the hill could not move again', () => {
    const bounds = { minX: 0, maxX: 11, minZ: 0, maxZ: 5 };
    for (let seed = 0; seed < 50; seed++) {
      const [, first, second] = tour({ bounds, seed, center: [100, 0.5, 0] }, 2);
      expect(Math.abs(first[0] - second[0])).toBeGreaterThanOrEqual(5);
    }
  });

  test('depends on the seed and not on the scale', () => {
    expect(tour({ seed: 1 }, 3)).not.toEqual(tour({ seed: 2 }, 3));
    const hill = createHill({ players: 1, seed: 1 });
    setHillScale(hill, 100);
    stepHill(hill, [], 45);
    expect(hill.center).toEqual(tour({ seed: 1 }, 3)[3]);
  });

  test.each([
    ['bounds smaller than the hill', { bounds: { minX: -2, maxX: 2, minZ: -20, maxZ: 20 } }],
    ['no place clear of the start', { bounds: { minX: -6, maxX: 6, minZ: -6, maxZ: 6 } }],
    ['a box over everything', { avoid: [{ center: [0, 0, 0], size: [100, 5, 100] }] }],
    ['a single fixed spot', { spots: [[0, 0, 0]] }],
  ])('with %s, createHill throws', (_, options) => {
    expect(() => createHill({ players: 1, ...options })).toThrow(/createHill: .*moveEvery/);
  });
});

describe('fixed spots', () => {
  const spots = [
    [1, 0, 0],
    [2, 5, 0],
    [3, 0, 90],
  ];
  const visits = (options, moves) => tour({ spots, ...options }, moves).map(([x]) => x);

  test('are visited in order, at their own heights, starting on the first', () => {
    expect(tour({ spots }, 4)).toEqual([...spots, spots[0], spots[1]]);
  });

  test('go on from the one that the hill starts on, or from the first', () => {
    expect(visits({ center: spots[1] }, 2)).toEqual([2, 3, 1]);
    expect(visits({ center: [9, 0, 0] }, 2)).toEqual([9, 1, 2]);
  });

  test('in random order take every hop but never stay', () => {
    const xs = visits({ spotOrder: 'random' }, 100);
    const hops = new Set(xs.slice(1).map((x, i) => `${xs[i]}${x}`));
    expect([...hops].sort()).toEqual(['12', '13', '21', '23', '31', '32']);
  });
});

test('finds the cells of a lattice of as many strips as are allowed', () => {
  const avoid = Array.from({ length: 512 }, (_, i) => [
    { center: [i * 20, 0.5, 0], size: [1, 1, 1e5] },
    { center: [0, 0.5, i * 20], size: [1e5, 1, 1] },
  ]).flat();
  const bounds = { minX: 0, maxX: 10_220, minZ: 0, maxZ: 10_220 };
  for (const place of tour({ avoid, bounds }, 20).slice(1)) {
    expect(avoid.filter((strip) => overlap(strip, hillAt(place)))).toEqual([]);
  }
});
