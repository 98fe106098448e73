import { atan2, cos, sin, type Vec3 } from '@hillock/core';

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
