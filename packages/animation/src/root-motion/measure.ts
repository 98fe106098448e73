import type { Vec3 } from '@hillock/core';
import { checkNumber } from '@hillock/core/internal';
import { type Clip, type ClipOptions, checkClip, type RootPath } from '../clips/clip';
import type { Playhead } from '../playback/playhead';
import { indexOfValue, readValue, samplePart } from '../tracks/track';
import { HALF_FLICK, wrapTime } from '../wrap';

/** A move of the whole character. Turn `translation` by its old yaw and add it, then add `yaw`. */
export interface RootMotion {
  translation: Vec3;
  yaw: number;
}

/** A clip, or anything else that a player plays. */
type Traveller = Pick<ClipOptions, 'rootPath'> & { readonly duration: number };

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

/** Blends `share` of `other` into `motion`. */
export function addMotion(motion: RootMotion, other: RootMotion, share: number): void {
  for (let axis = 0; axis < 3; axis++) motion.translation[axis] += other.translation[axis] * share;
  motion.yaw += other.yaw * share;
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

/** The motion of a clip over a playhead's last advance. */
export function measureAdvance(clip: Traveller, head: Playhead, out: RootMotion): void {
  const { rootPath, duration } = clip;
  const { length, from, position, loops } = head;
  if (!rootPath || length === 0) clearMotion(out);
  else measureTravel(clip, (from / length) * duration, (position / length) * duration, loops, out);
}

/** Where the character is at time `to`, after `loops` ends, as seen from where it was at `from`. */
function measureTravel(
  { rootPath, duration }: Traveller,
  from: number,
  to: number,
  loops: number,
  out: RootMotion,
): void {
  if (!rootPath) {
    clearMotion(out);
    return;
  }
  const { translation } = out;
  followPath(rootPath, from, out);
  const startX = translation[0];
  const startY = translation[1];
  const startZ = translation[2];
  const startYaw = out.yaw;

  followPath(rootPath, to, out);
  if (loops !== 0) prependLaps(out, followPath(rootPath, duration, createRootMotion()), loops);
  const x = translation[0] - startX;
  const z = translation[2] - startZ;
  const sine = Math.sin(startYaw);
  const cosine = Math.cos(startYaw);
  translation[0] = cosine * x - sine * z;
  translation[1] -= startY;
  translation[2] = cosine * z + sine * x;
  out.yaw -= startYaw;
}

/** The motion from a path's start to `time`. */
function followPath({ position, yaw }: RootPath, time: number, out: RootMotion): RootMotion {
  readValue(position, time, out.translation);
  out.yaw = samplePart(yaw, time, 0) - yaw.values[indexOfValue(yaw, 0)];
  // The character turns about the path's first point, which need not be its origin.
  const sine = Math.sin(out.yaw);
  const cosine = Math.cos(out.yaw);
  const first = indexOfValue(position, 0);
  const x = position.values[first];
  const z = position.values[first + 2];
  out.translation[0] -= cosine * x + sine * z;
  out.translation[1] -= position.values[first + 1];
  out.translation[2] -= cosine * z - sine * x;
  return out;
}

/** Equal moves with equal turns are chords of one circle, so their sum has a closed form. */
function prependLaps(motion: RootMotion, lap: RootMotion, loops: number): void {
  const half = (lap.yaw - 2 * Math.PI * Math.round(lap.yaw / (2 * Math.PI))) / 2;
  const reach = half === 0 ? loops : Math.sin(loops * half) / Math.sin(half);
  const lapSine = Math.sin((loops - 1) * half) * reach;
  const lapCosine = Math.cos((loops - 1) * half) * reach;
  const sine = Math.sin(loops * lap.yaw);
  const cosine = Math.cos(loops * lap.yaw);
  const { translation } = motion;
  const x = translation[0];
  const z = translation[2];
  const lapX = lap.translation[0];
  const lapZ = lap.translation[2];
  translation[0] = lapCosine * lapX + lapSine * lapZ + (cosine * x + sine * z);
  translation[1] += loops * lap.translation[1];
  translation[2] = lapCosine * lapZ - lapSine * lapX + (cosine * z - sine * x);
  motion.yaw += loops * lap.yaw;
}
