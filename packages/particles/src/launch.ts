// What a burst and an emitter tell `bear` about the next particle. It is an array and not a list of
// arguments because engines put fractions on the heap to pass them to a call that is not inlined.
import { checkVector } from '@hillock/core/internal';
import type { ReadonlyVec3 } from 'gl-matrix';
import { MAX_MAGNITUDE, MIN_COORDINATE } from './limits';

/** Offsets in a launch. */
export enum Launch {
  Origin = 0,
  CarriedVelocity = 3,
  /** The shape's x, y and z axes in the world, three numbers each. */
  Axes = 6,
  Tint = 15,
  Scale = 19,
  /** Flicks that the particle has lived already. */
  Age = 20,
  /** With the seed, the particle's number decides everything random about it. */
  Serial = 21,
  /** In flicks. This and the rest are written by `bear`. */
  Lifetime = 22,
  /** The shape's sample before it is turned. */
  Offset = 23,
  Heading = 26,
  Length = 40,
}

/** Offsets of the random numbers that end a launch, by what each is for. The shape takes three. */
export enum Draw {
  Shape = 29,
  Lifetime = 32,
  Speed,
  Size,
  Palette,
  Drag,
  Rotation,
  Spin,
  Frame,
}

/** A position, velocity or direction. */
export function checkPoint(fn: string, name: string, value: ReadonlyVec3): void {
  checkVector(fn, name, value, 3, MIN_COORDINATE, MAX_MAGNITUDE);
}

/** Turns the shape's y axis to `direction` by the shortest way. Zero leaves it, and gives false. */
export function setAxes(fn: string, launch: Float64Array, direction: ReadonlyVec3): boolean {
  checkPoint(fn, 'direction', direction);
  const largest = Math.max(Math.abs(direction[0]), Math.abs(direction[1]), Math.abs(direction[2]));
  if (largest === 0) return false;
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
  launch[Launch.Axes] = 1 - x * x * fold;
  launch[Launch.Axes + 1] = -x;
  launch[Launch.Axes + 2] = -x * z * fold;
  launch[Launch.Axes + 3] = x;
  launch[Launch.Axes + 4] = y;
  launch[Launch.Axes + 5] = z;
  launch[Launch.Axes + 6] = -x * z * fold;
  launch[Launch.Axes + 7] = -z;
  launch[Launch.Axes + 8] = isVertical ? y : 1 - z * z * fold;
  return true;
}
