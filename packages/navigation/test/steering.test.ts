import { nextFloat, nextInt } from '@hillock/core';
import {
  arrive,
  createPathFollower,
  followPath,
  hasArrived,
  loadPathFollower,
  savePathFollower,
  separate,
} from '@hillock/navigation';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { describe, expect, test } from 'vitest';

describe('arrive', () => {
  test('slows inside the radius, and stops at the target', () => {
    expect(arrive([0, 0], [1, 0], 4, 2)).toEqual([2, 0]);
    expect(arrive([0, 0], [-30, 40], 5, 2)).toEqual([-3, 4]);
    expect(arrive([0, 0], [0, 0.001], 4, 0)).toEqual([0, 4]);
    expect(arrive([3, 3], [3, 3], 4, 0)).toEqual([0, 0]);
    expect(arrive([3, 3], [1, 1], 0, 1)).toEqual([0, 0]);
  });

  test.each([1 / 144, 1 / 60, 0.3])('never passes the target, given a dt of %f', (dt) => {
    const position = [0, 0];
    const velocity = [0, 0];
    for (let step = 0; step < 600; step++) {
      expect(arrive(position, [7.3, 0], 10, 0.05, dt, velocity)[0]).toBeGreaterThanOrEqual(0);
      position[0] += velocity[0] * dt;
    }
    expect(position[0]).toBeCloseTo(7.3, 12);
  });

  test('may write over an argument', () => {
    const position = Float32Array.of(0, 0);
    expect(arrive(position, [3, 4], 10, 1, position)).toBe(position);
    expect([...position]).toEqual([6, 8]);
    expect(arrive([0, 0], [3, 4], 10, 1, undefined, position)).toBe(position);
  });
});

describe('separate', () => {
  test('sums a push from each neighbour in range, up to the top speed', () => {
    const pushFrom = (...neighbors) => separate([0, 0], neighbors, 4, 8);
    expect(pushFrom([1, 0], [0, -3], [4, 0], [9, 9])).toEqual([-6, 2]);
    expect(pushFrom([1, 0], [1, 0])).toEqual([-8, 0]);
    expect(pushFrom([1, 0], [-1, 0])).toEqual([0, 0]);
    expect(pushFrom()).toEqual([0, 0]);
  });

  test('a stranger on the same spot gives a full push', () => {
    const position = [2, 2];
    expect(separate(position, [[2, 2]], 1, 3, position)).toEqual([3, 0]);
  });

  test('a unit does not push itself, given as its array or its index', () => {
    const units = [
      [2, 2],
      [9, 9],
    ];
    expect(separate(units[0], units, 1, 3)).toEqual([0, 0]);
    expect(separate(1, units, 1, 3)).toEqual([0, 0]);
    expect(() => separate(2, units, 1, 3)).toThrow(RangeError);
  });

  test.each([2, 3, 6, 11])('%i units on one spot part, and stay round it', (count) => {
    const units = Array.from({ length: count }, () => [2, 2]);
    for (let step = 0; step < 600; step++) {
      const pushes = units.map((unit) => separate(unit, units, 1, 3));
      for (const [i, unit] of units.entries())
        for (const axis of [0, 1]) unit[axis] += pushes[i][axis] / 60;
    }
    for (const [i, [x, y]] of units.entries()) {
      expect(Math.hypot(x - 2, y - 2)).toBeLessThan(count / 2 + 0.01);
      for (const other of units.slice(0, i))
        expect(Math.hypot(x - other[0], y - other[1])).toBeGreaterThan(0.9);
    }
  });
});

describe('a follower', () => {
  const corner = () =>
    createPathFollower([
      [0, 0],
      [3, 0],
      [3, 0],
      [3, 4.1],
    ]);

  test('carries what is left of a step round a corner', () => {
    const follower = corner();
    expect(followPath(follower, [0, 0], 2, 2)).toEqual([3, 1]);
    expect([follower.next, hasArrived(follower)]).toEqual([3, false]);
  });

  test.each([1 / 144, 0.3, 3600])('keeps to the path and stops on its end (dt %f)', (dt) => {
    const follower = corner();
    const position = [0, 0];
    let steps = 0;
    for (; !hasArrived(follower); steps++) {
      const [x, y] = followPath(follower, position, 7, dt, position);
      expect((y === 0 && x <= 3) || (x === 3 && y <= 4.1)).toBe(true);
    }
    expect(steps).toBe(Math.ceil(7.1 / 7 / dt));
    expect(followPath(follower, position, 7, dt)).toEqual([3, 4.1]);
  });

  test('copies its points, and with none has arrived', () => {
    const points = [[1, 0]];
    const follower = createPathFollower(points);
    points[0][0] = 9;
    expect(followPath(follower, [0, 0], 5, 1)).toEqual([1, 0]);
    expect(hasArrived(createPathFollower())).toBe(true);
  });
});

describeSaveContract({
  name: 'path-follower',
  tag: 'FOLW',
  create: (seed) => createPathFollower(Array.from({ length: 40 + seed }, (_, i) => [i, seed])),
  step(follower, random) {
    const [x, y] = follower.points[follower.next] ?? [0, 0];
    if (nextInt(random, 8) === 0) followPath(follower, [x, y], nextFloat(random), 0.5);
  },
  steps: 100,
  save: savePathFollower,
  load: loadPathFollower,
  held: (follower) => [follower.points],
  fixtures: new URL('fixtures/', import.meta.url),
});
