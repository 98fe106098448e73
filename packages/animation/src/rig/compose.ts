// The inner loops of IK and of crowds: a joint's T × R × S, applied to a matrix and to a point.
import type { vec3 } from 'gl-matrix';
import { POSE_STRIDE, type Pose, ROTATION, SCALE } from '../poses/pose';
import { modelJointOf, type RigLayout } from './rig';

/** 16 numbers, column by column. It is always a plain array, as in three.js, which keeps these fast. */
export type Matrix = number[];

/** Where a matrix's translation starts. */
export const ORIGIN = 12;

export function createMatrix(): Matrix {
  return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
}

/** `parent` × the joint's transform. `out` may be `parent`, and keeps its bottom row of 0 0 0 1. */
export function composeJoint(
  out: Matrix,
  parent: Readonly<Matrix>,
  pose: Pose,
  joint: number,
): Matrix {
  const at = joint * POSE_STRIDE;
  const x = pose[at + ROTATION];
  const y = pose[at + ROTATION + 1];
  const z = pose[at + ROTATION + 2];
  const w = pose[at + ROTATION + 3];
  const sx = pose[at + SCALE];
  const sy = pose[at + SCALE + 1];
  const sz = pose[at + SCALE + 2];
  const xx = (1 - 2 * (y * y + z * z)) * sx;
  const xy = 2 * (x * y + w * z) * sx;
  const xz = 2 * (x * z - w * y) * sx;
  const yx = 2 * (x * y - w * z) * sy;
  const yy = (1 - 2 * (x * x + z * z)) * sy;
  const yz = 2 * (y * z + w * x) * sy;
  const zx = 2 * (x * z + w * y) * sz;
  const zy = 2 * (y * z - w * x) * sz;
  const zz = (1 - 2 * (x * x + y * y)) * sz;
  const tx = pose[at];
  const ty = pose[at + 1];
  const tz = pose[at + 2];
  for (let row = 0; row < 3; row++) {
    const a = parent[row];
    const b = parent[row + 4];
    const c = parent[row + 8];
    out[row] = a * xx + b * xy + c * xz;
    out[row + 4] = a * yx + b * yy + c * yz;
    out[row + 8] = a * zx + b * zy + c * zz;
    out[row + 12] = a * tx + b * ty + c * tz + parent[row + 12];
  }
  return out;
}

/** Where a joint is in the model's space: its origin, carried up through each of its ancestors. */
export function locateJoint<Out extends vec3>(
  out: Out,
  rig: RigLayout,
  pose: Pose,
  joint: number,
): Out {
  let x = 0;
  let y = 0;
  let z = 0;
  for (let above = joint; above > modelJointOf(rig); above = rig.parents[above]) {
    const at = above * POSE_STRIDE;
    x *= pose[at + SCALE];
    y *= pose[at + SCALE + 1];
    z *= pose[at + SCALE + 2];
    const qx = pose[at + ROTATION];
    const qy = pose[at + ROTATION + 1];
    const qz = pose[at + ROTATION + 2];
    const qw = pose[at + ROTATION + 3];
    const crossX = 2 * (qy * z - qz * y);
    const crossY = 2 * (qz * x - qx * z);
    const crossZ = 2 * (qx * y - qy * x);
    x += qw * crossX + qy * crossZ - qz * crossY + pose[at];
    y += qw * crossY + qz * crossX - qx * crossZ + pose[at + 1];
    z += qw * crossZ + qx * crossY - qy * crossX + pose[at + 2];
  }
  out[0] = x;
  out[1] = y;
  out[2] = z;
  return out;
}
