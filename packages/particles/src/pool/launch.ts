import { mat3, type ReadonlyVec3 } from 'gl-matrix';
import { checkPoint } from '../limits';

/** Where and how an emitter or a burst sends its particles off. */
export interface Launch {
  readonly origin: Float64Array;
  /** What each particle takes from a moving emitter. */
  readonly carriedVelocity: Float64Array;
  /** The shape's x, y and z axes in the world, as the columns of a matrix. */
  readonly axes: Float64Array;
  readonly tint: Float64Array;
  scale: number;
}

export function createLaunch(): Launch {
  return {
    origin: new Float64Array(3),
    carriedVelocity: new Float64Array(3),
    axes: mat3.identity(new Float64Array(9)) as Float64Array,
    tint: new Float64Array(4),
    scale: 1,
  };
}

/** Turns the shape's y axis to `direction` by the shortest way. Zero leaves it, and gives false. */
export function setAxes(fn: string, axes: Float64Array, direction: ReadonlyVec3): boolean {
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
