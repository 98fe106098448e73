import {
  createAnimator,
  createBlendSpace,
  createClip,
  createPose,
  createTrack,
  extractRootMotion,
  getBlendSpaceDuration,
  sampleBlendSpace,
  stepAnimator,
} from '@hillock/animation';
import { expectClose } from '@hillock/test-kit/expect-close';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

function move(from, to, duration) {
  const track = createTrack({ type: 'vec3', times: [0, duration], values: [...from, ...to] });
  return createClip({ channels: [{ joint: 0, property: 'translation', track }] });
}

describe('on a plane', () => {
  // Each clip stands at its own place, at a height that no plane fits.
  const spaceOf = (places) =>
    createBlendSpace({
      points: places.map(([x, y], i) => ({
        at: [x, y],
        clip: move([x, y, (i * i) % 5], [x, y, (i * i) % 5], 1),
      })),
    });
  const sample = (space, value) => {
    const pose = createPose(1);
    sampleBlendSpace(space, value, 0, pose);
    return [...pose.subarray(0, 3)];
  };
  const GRID = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));
  const RING = Array.from({ length: 8 }, (_, i) => [
    1.5 * Math.cos((i * Math.PI) / 4),
    1.5 * Math.sin((i * Math.PI) / 4),
  ]);

  test.each([
    ['grid', GRID],
    ['ring', RING],
    ['wheel', [[0, 0], ...RING]],
  ])('a %s blends to the value itself, with no jump', (_, places) => {
    const space = spaceOf(places);
    for (const [i, place] of places.entries())
      expectClose(sample(space, place), [...place, (i * i) % 5], 1e-6);
    for (const radius of [0.3, 0.95, 3]) {
      let last;
      for (let angle = 0; angle < 6.3; angle += Math.PI / 400) {
        const value = [radius * Math.cos(angle), radius * Math.sin(angle)];
        const blend = sample(space, value);
        if (radius < 1) expectClose(blend.slice(0, 2), value, 1e-6);
        if (last) expectClose(blend, last, 0.15);
        last = blend;
      }
    }
  });

  test('any places are covered without a gap', () => {
    const place = fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 }));
    const isCovered = (places) => {
      const mean = [0, 1].map(
        (axis) => places.reduce((sum, p) => sum + p[axis], 0) / places.length,
      );
      expectClose(sample(spaceOf(places), mean).slice(0, 2), mean, 1e-5);
    };
    fc.assert(fc.property(fc.uniqueArray(place, { minLength: 1, selector: String }), isCovered), {
      seed: 1,
    });
  });

  test('beyond its edge, the nearest blend plays', () => {
    expectClose(sample(spaceOf(GRID), [7, 0.25]).slice(0, 2), [1, 0.25]);
  });

  test('two points in one place, a number among pairs, and one parameter for two are refused', () => {
    expect(() =>
      spaceOf([
        [0, 1],
        [0, 1],
      ]),
    ).toThrow('points[1].at');
    const blendSpace = spaceOf(GRID);
    expect(() =>
      createBlendSpace({ points: [...blendSpace.points, { ...blendSpace.points[0], at: 4 }] }),
    ).toThrow('points[9].at');
    expect(() => sample(blendSpace, 1)).toThrow('value');
    const states = { move: { blendSpace, parameter: 'x' } };
    expect(() => createAnimator({ restPose: createPose(1), parameters: { x: 0 }, states })).toThrow(
      'parameter',
    );
  });
});

describe('with matchPace, the stride covers the ground', () => {
  const gait = (x, z, seconds) =>
    extractRootMotion(move([0, 0, 0], [x * seconds, 0, z * seconds], seconds));
  const velocityOf = (blendSpace, parameters) => {
    const states = { move: { blendSpace, parameter: Object.keys(parameters) } };
    const animator = createAnimator({ restPose: createPose(1), parameters, states });
    stepAnimator(animator, 1);
    return [animator.rootMotion.translation[0], animator.rootMotion.translation[2]];
  };
  const points = [
    [0, 4],
    [1.5, 1],
    [4, 0.7],
  ].map(([at, seconds]) => ({ at, clip: gait(at, 0, seconds) }));
  const line = createBlendSpace({ points, matchPace: true });

  test.each([0, 0.2, 0.86, 1.5, 2.5, 4, 7])('at %d m/s', (speed) => {
    expectClose(velocityOf(line, { speed }), [speed, 0], 1e-6);
  });

  test.each([
    [0.5, -0.5],
    [1, 1],
    [-3, -2],
    [0, 0.4],
  ])('at %d, %d on a plane', (x, z) => {
    const gaits = [
      [0, 0, 3],
      [0, -2, 1],
      [0, 1, 1.4],
      [1.2, 0, 0.6],
      [-1.2, 0, 0.6],
    ];
    const plane = createBlendSpace({
      matchPace: true,
      points: gaits.map((g) => ({ at: g.slice(0, 2), clip: gait(...g) })),
    });
    expectClose(velocityOf(plane, { x, z }), [x, z], 1e-6);
  });

  test('and an idle keeps its own pace near a stop', () => {
    expectClose(
      [0, 1e-6].map((speed) => getBlendSpaceDuration(line, speed)),
      [4, 4],
      1e-3,
    );
  });

  test('and a walk with no idle beside it stops', () => {
    expect(
      velocityOf(createBlendSpace({ points: points.slice(1), matchPace: true }), { speed: 0 }),
    ).toEqual([0, 0]);
  });
});
