import { atan2, cos, sin, type Vec3 } from '@hillock/core';

/** Turns a vector to the left, about the upright. */
export function turnLeft(vector: Vec3, angle: number): Vec3 {
  const x = vector[0];
  const z = vector[2];
  if (x === 0 && z === 0) return vector;
  const sine = sin(angle);
  const cosine = cos(angle);
  vector[0] = x * cosine + z * sine;
  vector[2] = z * cosine - x * sine;
  return vector;
}

/** The yaw that faces along `offset`. */
export function yawAlong(offset: Vec3): number {
  return atan2(0 - offset[0], 0 - offset[2]);
}

export function pitchAlong(offset: Vec3): number {
  return atan2(offset[1], Math.sqrt(offset[0] * offset[0] + offset[2] * offset[2]));
}
