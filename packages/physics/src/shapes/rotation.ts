// Rotations, in only the arithmetic that every engine does alike.
import { cos, type Quat, type ReadonlyQuat, sin, type Vec3 } from '@hillock/core';
import { checkVector, reject } from '@hillock/core/internal';
import { set } from '../vectors';
import type { Corners } from './bounds';

/** A column-major 3 × 3 matrix: where a shape's own x, y and z axes point in the world. */
export type Basis = number[];

export function createBasis(): Basis {
  return [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
}

/** Checks and copies a quaternion of any length. No rotation at all gives `null`. */
export function readRotation(fn: string, rotation: ReadonlyQuat | null | undefined): Quat | null {
  if (rotation === undefined || rotation === null) return null;
  checkVector(fn, 'rotation', rotation, 4, -1e8, 1e8);
  const quat: Quat = [rotation[0] + 0, rotation[1] + 0, rotation[2] + 0, rotation[3] + 0];
  if (squaredLength(quat) < 1e-16) reject(fn, "rotation's length", 'above 0', 0);
  return quat[0] === 0 && quat[1] === 0 && quat[2] === 0 ? null : normalizeQuat(quat);
}

export function isUnitQuat(quat: ArrayLike<number>): boolean {
  return Math.abs(squaredLength(quat) - 1) < 1e-12;
}

/** Turns a rotation further about the upright. A positive angle turns left. */
export function turnQuat(quat: Quat, angle: number): void {
  const x = quat[0];
  const y = quat[1];
  const z = quat[2];
  const w = quat[3];
  const s = sin(angle / 2);
  const c = cos(angle / 2);
  quat[0] = c * x + s * z;
  quat[1] = c * y + s * w;
  quat[2] = c * z - s * x;
  quat[3] = c * w - s * y;
  normalizeQuat(quat);
}

/** Turns a vector about the upright. A positive angle turns left. */
export function turnVector(out: Vec3, angle: number): Vec3 {
  if (angle === 0) return out;
  const s = sin(angle);
  const c = cos(angle);
  return set(out, c * out[0] + s * out[2], out[1], c * out[2] - s * out[0]);
}

export function setBasis(basis: Basis, rotation: Quat | null): Basis {
  const x = rotation ? rotation[0] : 0;
  const y = rotation ? rotation[1] : 0;
  const z = rotation ? rotation[2] : 0;
  const w = rotation ? rotation[3] : 1;
  basis[0] = 1 - 2 * (y * y + z * z);
  basis[1] = 2 * (x * y + w * z);
  basis[2] = 2 * (x * z - w * y);
  basis[3] = 2 * (x * y - w * z);
  basis[4] = 1 - 2 * (x * x + z * z);
  basis[5] = 2 * (y * z + w * x);
  basis[6] = 2 * (x * z + w * y);
  basis[7] = 2 * (y * z - w * x);
  basis[8] = 1 - 2 * (x * x + y * y);
  // A quarter turn comes out exact, so that a floor which is turned by one is still level.
  for (let i = 0; i < 9; i++) {
    const whole = Math.round(basis[i]);
    if (Math.abs(basis[i] - whole) < 2e-15) basis[i] = whole + 0;
  }
  return basis;
}

/** Takes corners from a shape's own space to the world's. */
export function placeCorners(corners: Corners, basis: Basis, center: Vec3): Corners {
  for (let at = 0; at < corners.length; at += 3) {
    const x = corners[at];
    const y = corners[at + 1];
    const z = corners[at + 2];
    for (let axis = 0; axis < 3; axis++) {
      corners[at + axis] =
        basis[axis] * x + basis[3 + axis] * y + basis[6 + axis] * z + center[axis];
    }
  }
  return corners;
}

/** One that is of unit length already is left alone, so a rotation handed back keeps its bits. */
function normalizeQuat(quat: Quat): Quat {
  const squared = squaredLength(quat);
  if (Math.abs(squared - 1) < 1e-15) return quat;
  for (let i = 0; i < 4; i++) quat[i] /= Math.sqrt(squared);
  return quat;
}

function squaredLength(quat: ArrayLike<number>): number {
  return quat[0] * quat[0] + quat[1] * quat[1] + quat[2] * quat[2] + quat[3] * quat[3];
}
