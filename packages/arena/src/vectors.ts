import type { Vec3 } from '@hillock/core';

export function copyOf(vector: ArrayLike<number>): Vec3 {
  return [vector[0] + 0, vector[1] + 0, vector[2] + 0];
}

export function setVector(target: Vec3, source: ArrayLike<number>): Vec3 {
  target[0] = source[0];
  target[1] = source[1];
  target[2] = source[2];
  return target;
}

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

/** A copy of a frozen vector. One frozen list would slow the functions above for every caller. */
export function thawed(frozen: ArrayLike<number>, out: Vec3 = vector()): Vec3 {
  for (let axis = 0; axis < 3; axis++) out[axis] = frozen[axis] + 0;
  return out;
}
