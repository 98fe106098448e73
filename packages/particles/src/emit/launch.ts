import type { ReadonlyVec3 } from 'gl-matrix';
import type { CompiledEffect } from '../effect/compile';

/** Where and how an emitter or a burst sends its particles off. */
export interface Launch {
  effect: CompiledEffect;
  readonly origin: Float64Array;
  /** What each particle takes from a moving emitter. */
  readonly carriedVelocity: Float64Array;
  /** The shape's x, y and z axes in the world, as the columns of a matrix. */
  readonly axes: Float64Array;
  readonly tint: Float64Array;
  scale: number;
}

export function createLaunch(effect: CompiledEffect): Launch {
  const axes = new Float64Array(9);
  setAxes(axes, effect.direction);
  return {
    effect,
    origin: new Float64Array(3),
    carriedVelocity: new Float64Array(3),
    axes,
    tint: effect.tint.slice(),
    scale: effect.scale,
  };
}

/** Turns the shape's y axis to `direction` by the shortest way. Zero leaves it, and gives false. */
export function setAxes(axes: Float64Array, direction: ReadonlyVec3): boolean {
  // Dividing by this first keeps the squares of a tiny direction from rounding to zero.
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
  axes[0] = 1 - x * x * fold;
  axes[1] = -x;
  axes[2] = -x * z * fold;
  axes[3] = x;
  axes[4] = y;
  axes[5] = z;
  axes[6] = -x * z * fold;
  axes[7] = -z;
  axes[8] = isVertical ? y : 1 - z * z * fold;
  return true;
}
