import type { Vec3 } from '@hillock/core';
import { checkNumber } from '@hillock/core/internal';
import { type Clip, checkClip, type RootPath } from './clip';
import { evaluateTrack } from './track';
import { HALF_FLICK, wrapInstant } from './wrap';

/** A move of the whole character. Turn `translation` by its old yaw and add it, then add `yaw`. */
export interface RootMotion {
  translation: Vec3;
  yaw: number;
}

/** A stretch of play: from one time of a clip to another, over `loops` ends (negative backwards). */
export interface Travel {
  from: number;
  to: number;
  loops: number;
}

/** Scratch: the character's frame at a time, and the motion of one loop. */
const frame = /* @__PURE__ */ createRootMotion();
const loop = /* @__PURE__ */ createRootMotion();
const requested = { from: 0, to: 0, loops: 0, time: 0 };

/** How far a clip's `rootPath` moves the character between two times, over any number of loops. */
export function getRootMotion(
  clip: Clip,
  from: number,
  to: number,
  out: RootMotion = createRootMotion(),
): RootMotion {
  checkClip('getRootMotion', 'clip', clip);
  requested.time = checkNumber('getRootMotion', 'from', from, -1e15, 1e15);
  wrapInstant(requested, clip, clip.wrap);
  requested.from = requested.time;
  requested.time = checkNumber('getRootMotion', 'to', to, -1e15, 1e15);
  wrapInstant(requested, clip, clip.wrap);
  requested.to = requested.time;
  const skipped = to - requested.to - (from - requested.from);
  const repeats = clip.wrap === 'repeat' && clip.duration > HALF_FLICK;
  requested.loops = repeats ? Math.round(skipped / clip.duration) : 0;
  measureTravel(clip, requested, out);
  return out;
}

export function createRootMotion(): RootMotion {
  return { translation: [0, 0, 0], yaw: 0 };
}

export function clearMotion(motion: RootMotion): void {
  motion.translation[0] = motion.translation[1] = motion.translation[2] = motion.yaw = 0;
}

/** Follows `motion` with `next`, which starts from where and how `motion` ends. */
export function appendMotion(motion: RootMotion, next: RootMotion): void {
  const sine = Math.sin(motion.yaw);
  const cosine = Math.cos(motion.yaw);
  motion.translation[0] += cosine * next.translation[0] + sine * next.translation[2];
  motion.translation[1] += next.translation[1];
  motion.translation[2] += cosine * next.translation[2] - sine * next.translation[0];
  motion.yaw += next.yaw;
}

/** Back from `from` to the start, forward by whole loops, and on to `to`. */
export function measureTravel(clip: Clip, travel: Travel, out: RootMotion): void {
  const path = clip.rootPath;
  clearMotion(out);
  if (!path) return;

  path.position.internal.time = travel.from;
  findFrame(path, frame);
  out.yaw = 0 - frame.yaw;
  for (let axis = 0; axis < 3; axis++) frame.translation[axis] *= -1;
  frame.yaw = 0;
  appendMotion(out, frame);

  if (travel.loops !== 0) {
    path.position.internal.time = clip.duration;
    findFrame(path, loop);
    repeatMotion(loop, travel);
    appendMotion(out, loop);
  }
  path.position.internal.time = travel.to;
  findFrame(path, frame);
  appendMotion(out, frame);
}

/** The motion from the clip's start to the time in the position track's scratch. */
function findFrame({ position, yaw }: RootPath, out: RootMotion): void {
  yaw.internal.time = position.internal.time;
  out.yaw = evaluateTrack(yaw, 'clamp')[0] - yaw.values[yaw.interpolation === 'cubic' ? 1 : 0];
  const now = evaluateTrack(position, 'clamp');
  // The character turns about the path's first point, which need not be its origin.
  const first = position.interpolation === 'cubic' ? 3 : 0;
  const x = position.values[first];
  const z = position.values[first + 2];
  out.translation[0] = now[0] - (Math.cos(out.yaw) * x + Math.sin(out.yaw) * z);
  out.translation[1] = now[1] - position.values[first + 1];
  out.translation[2] = now[2] - (Math.cos(out.yaw) * z - Math.sin(out.yaw) * x);
}

/** Equal moves with equal turns are chords of one circle, so their sum has a closed form. */
function repeatMotion(motion: RootMotion, { loops }: Travel): void {
  const half = (motion.yaw - 2 * Math.PI * Math.round(motion.yaw / (2 * Math.PI))) / 2;
  const reach = half === 0 ? loops : Math.sin(loops * half) / Math.sin(half);
  const sine = Math.sin((loops - 1) * half) * reach;
  const cosine = Math.cos((loops - 1) * half) * reach;
  const x = motion.translation[0];
  const z = motion.translation[2];
  motion.translation[0] = cosine * x + sine * z;
  motion.translation[1] *= loops;
  motion.translation[2] = cosine * z - sine * x;
  motion.yaw *= loops;
}
