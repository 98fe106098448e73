import type { Vec3 } from '@hillock/core';

/** The distance on the ground, with heights left out. */
export function levelDistance(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const x = a[0] - b[0];
  const z = a[2] - b[2];
  return Math.sqrt(x * x + z * z);
}

/** Zeros. It starts as fractions so that engines store every vector alike. */
export function vector(): Vec3 {
  const made: Vec3 = [0.5, 0.5, 0.5];
  return made.fill(0);
}

/** A copy of a frozen vector, such as a map's. Given one, gl-matrix slows for every caller. */
export function thawed(frozen: ArrayLike<number>, out: Vec3 = vector()): Vec3 {
  for (let axis = 0; axis < 3; axis++) out[axis] = frozen[axis] + 0;
  return out;
}
