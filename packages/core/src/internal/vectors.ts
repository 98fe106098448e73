import type { Vec3 } from '../vectors';

/** A new tuple, with −0 as 0. */
export function copyOf(vector: ArrayLike<number>): Vec3 {
  return [vector[0] + 0, vector[1] + 0, vector[2] + 0];
}

export function setVector(target: Vec3, source: ArrayLike<number>): Vec3 {
  target[0] = source[0];
  target[1] = source[1];
  target[2] = source[2];
  return target;
}
