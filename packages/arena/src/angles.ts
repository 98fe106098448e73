// Engines allocate for a fraction that is passed to or from a function too large to inline. These
// run for every player on every tick, so their numbers travel in a list.
import { atan2, cos, sin, type Vec3 } from '@hillock/core';

/** Turns the x and z of `vector` to the left, by the angle that its y holds. */
export function turnLeft(vector: Vec3): void {
  const x = vector[0];
  const z = vector[2];
  if (x === 0 && z === 0) return;
  const sine = sin(vector[1]);
  const cosine = cos(vector[1]);
  vector[0] = x * cosine + z * sine;
  vector[2] = z * cosine - x * sine;
}

/** Replaces the x of `offset` with the yaw that faces along it, and its y with the pitch. */
export function toAim(offset: Vec3): void {
  const x = offset[0];
  const z = offset[2];
  offset[0] = atan2(-x, -z);
  offset[1] = atan2(offset[1], Math.sqrt(x * x + z * z));
}
