// What a burst and an emitter tell `bear` about the next particle. It is an array and not a list of
// arguments because engines put fractions on the heap to pass them to a call that is not inlined.
import { checkVector } from '@hillock/core/internal';
import type { ReadonlyVec3, ReadonlyVec4 } from 'gl-matrix';
import { MAX_MAGNITUDE } from './limits';

/** Offsets in a launch. */
export const ORIGIN = 0;
export const CARRIED_VELOCITY = 3;
/** The shape's x, y and z axes in the world, three numbers each. */
export const AXES = 6;
export const TINT = 15;
export const SCALE = 19;
/** Flicks that the particle has lived already. */
export const AGE = 20;
/** With the seed, the particle's number decides everything random about it. */
export const SERIAL = 21;
/** The last particle's lifetime in flicks, written by `bear`. */
export const DRAWN_LIFETIME = 22;
/** The shape's sample, before it is turned: an offset, then a unit heading. */
export const OFFSET = 23;
export const HEADING = 26;
export const LAUNCH_LENGTH = 29;

export function checkPoint(fn: string, name: string, value: ReadonlyVec3): void {
  checkVector(fn, name, value, 3, -MAX_MAGNITUDE, MAX_MAGNITUDE);
}

/** Turns the shape's y axis to `direction` by the shortest way. Zero has no direction, and throws. */
export function setAxes(fn: string, launch: Float64Array, direction: ReadonlyVec3): void {
  checkPoint(fn, 'direction', direction);
  const largest = Math.max(Math.abs(direction[0]), Math.abs(direction[1]), Math.abs(direction[2]));
  if (largest === 0) throw new RangeError(`${fn}: direction must not be zero`);
  let x = direction[0] / largest;
  let y = direction[1] / largest;
  let z = direction[2] / largest;
  const length = Math.sqrt(x * x + y * y + z * z);
  x /= length;
  y /= length;
  z /= length;

  // Straight down has no shortest way, so it is half a turn about x.
  const flat = x * x + z * z;
  const isVertical = flat < 1e-30;
  const fold = isVertical ? 0 : (1 - y) / flat;
  launch[AXES] = 1 - x * x * fold;
  launch[AXES + 1] = -x;
  launch[AXES + 2] = -x * z * fold;
  launch[AXES + 3] = x;
  launch[AXES + 4] = y;
  launch[AXES + 5] = z;
  launch[AXES + 6] = -x * z * fold;
  launch[AXES + 7] = -z;
  launch[AXES + 8] = isVertical ? y : 1 - z * z * fold;
}

/** `tint` is RGB or RGBA. */
export function setTint(fn: string, launch: Float64Array, tint: ReadonlyVec3 | ReadonlyVec4): void {
  const channels = tint?.length === 3 ? 3 : 4;
  checkVector(fn, 'tint', tint, channels, 0, 1);
  launch[TINT + 3] = 1;
  for (let k = 0; k < channels; k++) launch[TINT + k] = tint[k];
}
