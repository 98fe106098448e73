import type { Vec3 } from '@hillock/core';

/** The distance on the ground, with heights left out. */
export function groundDistance(a: ArrayLike<number>, b: ArrayLike<number>): number {
  const x = a[0] - b[0];
  const z = a[2] - b[2];
  return Math.sqrt(x * x + z * z);
}

/** The way from one point to another. */
export function offsetBetween(from: Readonly<Vec3>, to: Readonly<Vec3>): Vec3 {
  return [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
}

export function above(point: Readonly<Vec3>, rise: number): Vec3 {
  return [point[0], point[1] + rise, point[2]];
}

/** A copy of a frozen vector, such as a map's. Given one, gl-matrix or physics slows for every caller. */
export function thawed(frozen: ArrayLike<number>): Vec3 {
  return [frozen[0] + 0, frozen[1] + 0, frozen[2] + 0];
}
