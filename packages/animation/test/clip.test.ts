import {
  addPose,
  blendPoses,
  createBlendSpace,
  createClip,
  createJointMask,
  createPose,
  createTrack,
  getBlendSpaceDuration,
  sampleBlendSpace,
  sampleClip,
  sampleMorphWeights,
  subtractPose,
} from '@hillock/animation';
import { expectClose } from '@hillock/test-kit/expect-close';
import { describe, expect, test } from 'vitest';
import { hold, slide, turn, yaw } from './clips';

const joint = (x, rotation, scale = 1) => [x, 0, 0, ...rotation, scale, 1, 1];
const poseOf = (...joints) => Float32Array.from(joints.flat());
const expectPose = (pose, ...joints) => expectClose(pose, joints.flat(), 1e-6);

describe('clips', () => {
  const short = slide(0, 0, 1);
  const clip = createClip({
    channels: [
      { ...short, track: createTrack({ ...short.track, wrap: 'repeat' }) },
      turn(2, 0, 2, 2),
    ],
  });

  test('a clip wraps as a whole with its tracks clamped, and leaves the rest of the pose', () => {
    const pose = createPose(3);
    pose[10] = 7;
    sampleClip(clip, 3.5, pose);
    expect(clip.duration).toBe(2);
    expectPose(pose, joint(1, yaw(0)), joint(7, yaw(0)), joint(0, yaw(1.5)));
    sampleClip(clip, 3.5, pose, { wrap: 'clamp' });
    expectClose(pose.subarray(23, 27), yaw(2), 1e-6);
  });

  test('morph weights have tracks of their own, which count towards the duration', () => {
    const track = createTrack({ type: 'scalar', times: [0, 4], values: [0, 1] });
    const weights = [9, 9];
    sampleMorphWeights(
      createClip({ ...clip, duration: undefined, morphs: [{ target: 1, track }] }),
      7,
      weights,
    );
    expect(weights).toEqual([9, 0.75]);
  });

  test('a pose that is too small is refused untouched', () => {
    const pose = createPose(2);
    expect(() => sampleClip(clip, 0.5, pose)).toThrow('pose.length');
    expect(pose).toEqual(createPose(2));
  });

  test.each([
    [{ channels: [short, short] }, 'channels[1]'],
    [{ channels: [{ ...short, property: 'rotation' }] }, 'channels[0].track.type'],
    [{ channels: [{ ...short, joint: -1 }] }, 'channels[0].joint'],
    [{ channels: [{ ...short, track: {} }] }, 'channels[0].track'],
    [{ channels: [short], markers: [{ name: 'late', time: 1.1 }] }, 'markers[0].time'],
  ])('a bad clip is refused (%#)', (options, message) => {
    expect(() => createClip(options)).toThrow(message);
  });
});

describe('blending', () => {
  const a = poseOf(joint(0, yaw(0.2)), joint(0, yaw(0)));
  const b = poseOf(
    joint(
      4,
      yaw(2.2).map((n) => -n),
      3,
    ),
    joint(8, yaw(1)),
  );

  test('lerps, and slerps along the shorter arc, into either input', () => {
    const expected = [joint(1, yaw(0.7), 1.5), joint(2, yaw(0.25))];
    const [first, second] = [a.slice(), b.slice()];
    expectPose(blendPoses(a, b, 0.25), ...expected);
    expectPose(blendPoses(first, b, 0.25, first), ...expected);
    expectPose(blendPoses(a, second, 0.25, second), ...expected);
  });

  test('weights of 0 and 1 copy exactly, joint by joint', () => {
    expect([...blendPoses(a, b, [1, 0])]).toEqual([...b.subarray(0, 10), ...a.subarray(10)]);
  });

  test('a weight that overshoots counts as 0 or 1', () => {
    for (const combine of [blendPoses, addPose]) {
      expect(combine(a, b, 1.2)).toEqual(combine(a, b, 1));
      expect(combine(a, b, -1e-9)).toEqual(combine(a, b, 0));
      expect(combine(a, b, [7, -1])).toEqual(combine(a, b, [1, 0]));
    }
    expect([...createJointMask([-1], 0, 1.01)]).toEqual([1]);
  });

  test('a mask covers a joint and all under it', () => {
    expect([...createJointMask([-1, 0, 1, 0, 2], 1, 0.5)]).toEqual([0, 0.5, 0.5, 0, 0.5]);
  });

  test('a difference added to its reference gives the pose back', () => {
    const tilted = poseOf(joint(3, [0.6, 0, 0, 0.8], 2), joint(1, [0, 0, 0.6, 0.8], 4));
    expectPose(addPose(tilted, subtractPose(a, tilted)), [...a]);
  });

  test('part of an additive pose adds part of each change', () => {
    const sum = addPose(poseOf(joint(1, yaw(1), 2)), b.subarray(0, 10), 0.5);
    expectPose(sum, joint(3, yaw(2.1), 4));
  });

  test('bad weights and unequal poses are refused', () => {
    for (const weight of [NaN, Infinity, [0.5], [0, NaN], null]) {
      expect(() => blendPoses(a, b, weight)).toThrow('blendPoses: weight');
    }
    expect(() => blendPoses(a, createPose(1), 0)).toThrow(RangeError);
  });
});

describe('blend spaces', () => {
  const space = createBlendSpace({
    points: [
      { at: 1, clip: createClip({ channels: [slide(0, 0, 10, 2)] }) },
      { at: 5, clip: createClip({ channels: [slide(0, 0, 20, 1), slide(1, 4, 4)] }) },
    ],
  });

  test.each([
    [0, 2, 5, 0],
    [2, 1.75, 6.25, 1],
    [9, 1, 10, 4],
  ])('at %d the clips are mixed at the same phase', (value, duration, first, second) => {
    const pose = createPose(3);
    sampleBlendSpace(space, value, 1.5, pose);
    expect([getBlendSpaceDuration(space, value), pose[0], pose[10]]).toEqual([
      duration,
      first,
      second,
    ]);
  });

  test('a still pose takes the pace of its neighbour', () => {
    const points = [
      { at: 0, clip: hold(0, { duration: 0 }) },
      { at: 1, clip: hold(1) },
    ];
    expect(getBlendSpaceDuration(createBlendSpace({ points }), 0.01)).toBe(1);
    expect(() => createBlendSpace({ points: points.toReversed() })).toThrow('points[1].at');
  });
});
