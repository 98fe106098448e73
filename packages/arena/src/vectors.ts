import { atan2, cos, sin, type Vec3 } from '@hillock/core';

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

/** A vector turned to the left, about the upright. */
export function turnedLeft(vector: Readonly<Vec3>, angle: number): Vec3 {
  const x = vector[0];
  const z = vector[2];
  if (x === 0 && z === 0) return [x, vector[1], z];
  const sine = sin(angle);
  const cosine = cos(angle);
  return [x * cosine + z * sine, vector[1], z * cosine - x * sine];
}

/** The yaw that faces along `offset`. */
export function yawAlong(offset: Vec3): number {
  return atan2(0 - offset[0], 0 - offset[2]);
}

export function pitchAlong(offset: Vec3): number {
  return atan2(offset[1], Math.sqrt(offset[0] * offset[0] + offset[2] * offset[2]));
}
