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

  test('may write over an argument', () => {
    const position = Float32Array.of(0, 0);
    expect(arrive(position, [3, 4], 10, 1, position)).toBe(position);
    expect([...position]).toEqual([6, 8]);
  });
});

describe('separate', () => {
  test('sums a push from each neighbour in range, up to the top speed', () => {
    expect(
      separate(
        [0, 0],
        [
          [1, 0],
          [0, -3],
          [4, 0],
          [9, 9],
        ],
        4,
        8,
      ),
    ).toEqual([-6, 2]);
    expect(
      separate(
        [0, 0],
        [
          [1, 0],
          [1, 0],
        ],
        4,
        8,
      ),
    ).toEqual([-8, 0]);
    expect(
      separate(
        [0, 0],
        [
          [1, 0],
          [-1, 0],
        ],
        4,
        8,
      ),
    ).toEqual([0, 0]);
    expect(separate([0, 0], [], 4, 8)).toEqual([0, 0]);
  });

  test('a neighbour on the same spot gives a full push', () => {
    const position = [2, 2];
    expect(separate(position, [position], 1, 3, position)).toEqual([3, 0]);
  });
});

test.each([
  [() => arrive([0, NaN], [0, 0], 1, 1), 'arrive: position[1] must be'],
  [() => arrive([0, 0], [0, 0, 0], 1, 1), 'arrive: target must be 2 numbers'],
  [() => arrive([0, 0], [0, 0], -1, 1), 'arrive: maxSpeed must be'],
  [() => separate([0, 0], [[0, 0], null], 1, 1), 'separate: neighbors[1] must be 2 numbers'],
  [() => followPath(createPathFollower(), [0, 0], 1, -1), 'followPath: dt must be'],
  [() => followPath({}, [0, 0], 1, 1), 'followPath: follower must be a follower'],
])('a mistake names its argument (%#)', (mistake, message) => {
  expect(mistake).toThrow(message);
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
