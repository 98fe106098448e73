import {
  checkBoolean,
  checkKeys,
  checkList,
  checkNumber,
  checkSlips,
  checkVector,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { type Clip, checkClip, checkPoseFits } from '../clips/clip';
import { sampleCurves } from '../clips/curves';
import { largest } from '../lists';
import { mixPoses } from '../poses/mix';
import { countJoints, type Pose } from '../poses/pose';
import { checkWrap, type WrapMode, wrapTime } from '../wrap';
import { type Point, triangulate } from './triangulate';
import { type Blend, type BlendLayout, createBlend, findBlend } from './weights';

/** A place in a blend space: one number on a line, or `[x, y]` on a plane. */
export type BlendValue = number | readonly number[];

/** A clip, and the value at which a blend space plays it alone. */
export interface BlendPoint<Value extends BlendValue = number> {
  readonly at: Value;
  readonly clip: Clip;
}

/** What `createBlendSpace` takes. */
export interface BlendSpaceOptions<Value extends BlendValue = number> {
  /** At least one. On a line `at` is strictly increasing, and on a plane no two are the same. */
  readonly points: readonly BlendPoint<Value>[];
  /** `'repeat'` by default. It replaces that of the clips. */
  readonly wrap?: WrapMode;
  /**
   * Says that each `at` is the velocity which its clip was made for. The blend then plays at the
   * pace at which its stride covers the value, so that feet do not slide. `false` by default.
   */
  readonly matchPace?: boolean;
}

/** Clips placed by speed or by velocity. They stay in step whatever their lengths. */
export interface BlendSpace<Value extends BlendValue = number>
  extends Required<BlendSpaceOptions<Value>> {
  /** The fewest joints that a pose for it can have. */
  readonly jointCount: number;
  /** Not API: it may change in any release. */
  readonly internal: BlendLayout;
}

const KEYS: Keys<BlendSpace> = { points: 0, wrap: 0, matchPace: 0, jointCount: 0, internal: 0 };
const MAX_PLANE_POINTS = 128;

/** Areas and squared distances are still finite between places this far out. */
const MAX_PLACE = 1e100;

/** Creates a blend space along one value, such as speed, or over two, as for strafing. */
export function createBlendSpace(options: BlendSpaceOptions): BlendSpace;
/** Creates a blend space over two values. */
export function createBlendSpace(options: BlendSpaceOptions<BlendValue>): BlendSpace<BlendValue>;
export function createBlendSpace(options: BlendSpaceOptions<BlendValue>): BlendSpace<BlendValue> {
  const fn = 'createBlendSpace';
  checkKeys(fn, 'options', options, KEYS, { loop: 'wrap' });
  const { wrap = 'repeat', matchPace = false } = options;
  checkWrap(fn, wrap);
  checkBoolean(fn, 'matchPace', matchPace);
  checkList(fn, 'points', options.points, 1);
  const isPlane = typeof options.points[0]?.at === 'object';
  if (isPlane) checkList(fn, 'points', options.points, 1, MAX_PLANE_POINTS);

  const places: Point[] = [];
  const points = Array.from(options.points, (point, i) => {
    checkSlips(fn, `points[${i}]`, point, { at: 0, clip: 0 }, { threshold: 'at' });
    checkClip(fn, `points[${i}].clip`, point.clip);
    const place = checkPlace(`points[${i}].at`, point.at, isPlane, places);
    places.push(place);
    return { at: isPlane ? place : place[0], clip: point.clip };
  });
  return {
    points,
    wrap,
    matchPace,
    jointCount: largest(points, ({ clip }) => clip.jointCount),
    internal: {
      places,
      durations: points.map(({ clip }) => clip.duration),
      plane: isPlane ? triangulate(places) : null,
      matchPace,
    },
  };
}

/** Seconds that one pass takes at `value`. To play, add `dt` over this to the phase. */
export function getBlendSpaceDuration<Value extends BlendValue>(
  space: BlendSpace<Value>,
  value: Value,
): number {
  return weigh('getBlendSpaceDuration', space, value).duration;
}

/**
 * Writes the blend at `value` into `pose`, with every clip `phase` passes from its start. It keeps
 * its working poses in `scratch`: give the same list each frame, and none is made anew.
 */
export function sampleBlendSpace<Value extends BlendValue>(
  space: BlendSpace<Value>,
  value: Value,
  phase: number,
  pose: Pose,
  scratch: Pose[] = [],
): void {
  const fn = 'sampleBlendSpace';
  const { count, points, weights } = weigh(fn, space, value);
  const wrapped = wrapTime(checkNumber(fn, 'phase', phase), 1, space.wrap);
  countJoints(fn, 'pose', pose);
  checkList(fn, 'scratch', scratch);
  for (const { clip } of space.points) checkPoseFits(fn, 'pose', pose, clip);

  // Each clip starts from the pose as it was, which shows wherever that clip has no channel.
  for (let i = 0; i < count - 1; i++) {
    if (scratch[i]?.length === pose.length) scratch[i].set(pose);
    else scratch[i] = pose.slice();
  }
  let total = 0;
  for (let i = 0; i < count; i++) {
    const { clip } = space.points[points[i]];
    const sampled = i === 0 ? pose : scratch[i - 1];
    sampleCurves(clip.internal.jointCurves, wrapped * clip.duration, sampled);
    total += weights[i];
    if (i > 0) mixPoses(pose, sampled, weights[i] / total, null, pose);
  }
}

export function checkBlendSpace(fn: string, name: string, space: BlendSpace<BlendValue>): void {
  if (!space?.internal?.places) reject(fn, name, 'a blend space', space, 'space');
}

function checkPlace(name: string, at: BlendValue, isPlane: boolean, earlier: Point[]): Point {
  const fn = 'createBlendSpace';
  if (!isPlane) {
    const x = checkNumber(fn, name, at as number, -1e300, 1e300);
    if (x <= (earlier.at(-1)?.[0] ?? -Infinity))
      reject(fn, name, 'above that of the point before it', x);
    return [x, 0];
  }
  checkVector(fn, name, at as number[], 2, -MAX_PLACE, MAX_PLACE);
  const [x, y] = at as number[];
  if (earlier.some((place) => place[0] === x && place[1] === y)) {
    reject(fn, name, 'a place that no other point has', `${x}, ${y}`, 'string');
  }
  return [x, y];
}

function weigh(fn: string, space: BlendSpace<BlendValue>, value: BlendValue): Blend {
  checkBlendSpace(fn, 'space', space);
  const blend = createBlend();
  if (space.internal.plane) {
    const place = value as number[];
    checkVector(fn, 'value', place, 2);
    findBlend(space.internal, place[0], place[1], blend);
  } else {
    findBlend(space.internal, checkNumber(fn, 'value', value as number), 0, blend);
  }
  return blend;
}
