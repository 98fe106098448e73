import { checkList, checkNumber, checkObject, reject } from '@hillock/core/internal';
import { type Mix, mixPoses } from './blend';
import { type Clip, checkClip, checkRoom, largest, sampleAll } from './clip';
import { countJoints, POSE_STRIDE, type Pose } from './pose';
import { checkWrap, type WrapMode, wrapInstant } from './wrap';

/** A clip, and the value at which a blend space plays it alone. */
export interface BlendPoint {
  readonly at: number;
  readonly clip: Clip;
}

/** What `createBlendSpace` takes. */
export interface BlendSpaceOptions {
  /** At least one, with `at` strictly increasing. */
  readonly points: readonly BlendPoint[];
  /** `'repeat'` by default. It replaces that of the clips. */
  readonly wrap?: WrapMode;
}

/** Clips along one value, such as walk to run by speed. They stay in step whatever their lengths. */
export interface BlendSpace extends Required<BlendSpaceOptions> {
  /** The fewest joints that a pose for it can have. */
  readonly jointCount: number;
  /** Not API: it may change in any release. */
  readonly internal: { scratch: Pose; time: number; duration: number; blend: Blend };
}

/** The two clips that a value falls between, where `weight` is the share of the upper one. */
export interface Blend extends Mix {
  value: number;
  lower: number;
  upper: number;
  /** Seconds that one pass takes. */
  duration: number;
}

/** Creates a one-dimensional blend space. */
export function createBlendSpace(options: BlendSpaceOptions): BlendSpace {
  const fn = 'createBlendSpace';
  checkObject(fn, 'options', options);
  const { wrap = 'repeat' } = options;
  checkWrap(fn, wrap);
  checkList(fn, 'points', options.points, 1);
  const points = Array.from(options.points, (point, i) => {
    checkObject(fn, `points[${i}]`, point);
    checkNumber(fn, `points[${i}].at`, point.at, -1e300, 1e300);
    if (i > 0 && point.at <= options.points[i - 1].at) {
      reject(fn, `points[${i}].at`, 'above that of the point before it', point.at);
    }
    checkClip(fn, `points[${i}].clip`, point.clip);
    return { at: point.at, clip: point.clip };
  });
  const jointCount = largest(points, ({ clip }) => clip.jointCount);
  const scratch = new Float32Array(jointCount * POSE_STRIDE);
  const internal = { scratch, time: 0, duration: 1, blend: createBlend() };
  return { points, wrap, jointCount, internal };
}

/** Seconds that one pass takes at `value`. To play, add `dt` over this to the phase. */
export function getBlendSpaceDuration(space: BlendSpace, value: number): number {
  const { blend } = space.internal;
  blend.value = checkNumber('getBlendSpaceDuration', 'value', value);
  findBlend(space.points, blend);
  return blend.duration;
}

/** Writes the blend at `value` into `pose`, with every clip `phase` passes from its start. */
export function sampleBlendSpace(
  space: BlendSpace,
  value: number,
  phase: number,
  pose: Pose,
): void {
  const fn = 'sampleBlendSpace';
  const { points, jointCount, internal: state } = space;
  const { blend, scratch } = state;
  blend.value = checkNumber(fn, 'value', value);
  state.time = checkNumber(fn, 'phase', phase);
  countJoints(fn, 'pose', pose);
  checkRoom(fn, 'pose', pose, scratch.length);
  findBlend(points, blend);
  wrapInstant(state, state, space.wrap);

  const lower = points[blend.lower].clip;
  const upper = points[blend.upper].clip;
  for (let i = 0; i < scratch.length; i++) scratch[i] = pose[i];
  lower.internal.time = state.time * lower.duration;
  sampleAll(lower.internal.jointCurves, lower.internal, pose);
  if (blend.weight === 0) return;
  upper.internal.time = state.time * upper.duration;
  sampleAll(upper.internal.jointCurves, upper.internal, scratch);
  mixPoses(pose, scratch, blend, jointCount, scratch);
  pose.set(scratch);
}

export function createBlend(): Blend {
  return { weight: 0, mask: null, value: 0, lower: 0, upper: 0, duration: 0 };
}

/** Fills in the rest of `blend` from its value. Beyond the end points, one clip plays alone. */
export function findBlend(points: readonly BlendPoint[], blend: Blend): void {
  let index = 0;
  while (index + 1 < points.length && points[index + 1].at <= blend.value) index++;
  const isBetween = index + 1 < points.length && blend.value > points[index].at;
  blend.lower = index;
  blend.upper = isBetween ? index + 1 : index;
  const lower = points[blend.lower];
  const upper = points[blend.upper];
  blend.weight = isBetween ? (blend.value - lower.at) / (upper.at - lower.at) : 0;
  // A still pose has no pace of its own, so it takes its neighbour's.
  const from = lower.clip.duration || upper.clip.duration;
  const to = upper.clip.duration || from;
  blend.duration = from + (to - from) * blend.weight;
}
