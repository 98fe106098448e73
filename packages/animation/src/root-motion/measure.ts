import type { Vec3 } from '@hillock/core';
import { checkNumber } from '@hillock/core/internal';
import { type Clip, checkClip, type RootPath } from '../clips/clip';
import { indexOfValue, samplePart } from '../tracks/track';
import { HALF_FLICK, wrapTime } from '../wrap';

/** A move of the whole character. Turn `translation` by its old yaw and add it, then add `yaw`. */
export interface RootMotion {
  translation: Vec3;
  yaw: number;
}

/** How far a clip's `rootPath` moves the character between two times, over any number of loops. */
export function getRootMotion(
  clip: Clip,
  from: number,
  to: number,
  out: RootMotion = createRootMotion(),
): RootMotion {
  checkClip('getRootMotion', 'clip', clip);
  const { duration, wrap } = clip;
  const start = wrapTime(checkNumber('getRootMotion', 'from', from, -1e15, 1e15), duration, wrap);
  const end = wrapTime(checkNumber('getRootMotion', 'to', to, -1e15, 1e15), duration, wrap);
  const repeats = wrap === 'repeat' && duration > HALF_FLICK;
  const loops = repeats ? Math.round((to - end - (from - start)) / duration) : 0;
  measureTravel(clip, start, end, loops, out);
  return out;
}

export function createRootMotion(): RootMotion {
  return { translation: [0, 0, 0], yaw: 0 };
}

export function clearMotion(motion: RootMotion): void {
  motion.translation[0] = motion.translation[1] = motion.translation[2] = motion.yaw = 0;
}

/** Follows `motion` with a move and a turn that start from where and how it ends. */
export function appendMotion(
  motion: RootMotion,
  x: number,
  y: number,
  z: number,
  yaw: number,
): void {
  const sine = Math.sin(motion.yaw);
  const cosine = Math.cos(motion.yaw);
  motion.translation[0] += cosine * x + sine * z;
  motion.translation[1] += y;
  motion.translation[2] += cosine * z - sine * x;
  motion.yaw += yaw;
}

/** The motion from one time of a clip to another, over `loops` ends (negative backwards). */
export function measureTravel(
  clip: Clip,
  from: number,
  to: number,
  loops: number,
  out: RootMotion,
): void {
  const path = clip.rootPath;
  clearMotion(out);
  if (!path) return;

  // The way leads back from `from` to the clip's start, on by whole loops, and then to `to`.
  if (loops !== 0) {
    appendPath(out, path, clip.duration);
    repeatMotion(out, loops);
  }
  appendPath(out, path, to);
  const { translation, yaw } = out;
  const x = translation[0];
  const y = translation[1];
  const z = translation[2];

  clearMotion(out);
  appendPath(out, path, from);
  const dx = x - translation[0];
  const dy = y - translation[1];
  const dz = z - translation[2];
  const startYaw = out.yaw;
  clearMotion(out);
  out.yaw -= startYaw;
  appendMotion(out, dx, dy, dz, yaw);
}

/** Follows `motion` with that of a path from its start to `time`. */
function appendPath(motion: RootMotion, { position, yaw }: RootPath, time: number): void {
  const turn = samplePart(yaw, time, 0) - yaw.values[indexOfValue(yaw, 0)];
  // The character turns about the path's first point, which need not be its origin.
  const first = indexOfValue(position, 0);
  const x = position.values[first];
  const z = position.values[first + 2];
  appendMotion(
    motion,
    samplePart(position, time, 0) - (Math.cos(turn) * x + Math.sin(turn) * z),
    samplePart(position, time, 1) - position.values[first + 1],
    samplePart(position, time, 2) - (Math.cos(turn) * z - Math.sin(turn) * x),
    turn,
  );
}

/** Equal moves with equal turns are chords of one circle, so their sum has a closed form. */
function repeatMotion(motion: RootMotion, loops: number): void {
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
