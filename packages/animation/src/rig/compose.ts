// The inner loop of IK and of crowds: a joint's matrix is its parent's × T × R × S. The bottom row
// is always 0 0 0 1, so a matrix is stored as its three axes and its origin.
import { POSE_STRIDE, type Pose, ROTATION, SCALE } from '../poses/pose';

export const MATRIX_SIZE = 12;
export const ORIGIN = 9;

/** Where a joint's matrix starts. That of joint −1, the parent of the roots, comes first. */
export function matrixOf(joint: number): number {
  return (joint + 1) * MATRIX_SIZE;
}

/** Recomputes the matrices of `joints`, from index `first` on. Parents come before their children. */
export function composeJoints(
  pose: Pose,
  parents: Int32Array,
  joints: Int32Array,
  first: number,
  matrices: Float64Array,
): void {
  for (let i = first; i < joints.length; i++) {
    const joint = joints[i];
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

    const from = matrixOf(parents[joint]);
    const to = matrixOf(joint);
    for (let row = 0; row < 3; row++) {
      const a = matrices[from + row];
      const b = matrices[from + row + 3];
      const c = matrices[from + row + 6];
      matrices[to + row] = a * xx + b * xy + c * xz;
      matrices[to + row + 3] = a * yx + b * yy + c * yz;
      matrices[to + row + 6] = a * zx + b * zy + c * zz;
      matrices[to + row + ORIGIN] = a * tx + b * ty + c * tz + matrices[from + row + ORIGIN];
    }
  }
}

/** Writes a joint's matrix as the usual 16 numbers. */
export function unpackMatrix(
  matrices: Float64Array,
  joint: number,
  out: { [index: number]: number },
): void {
  for (let column = 0; column < 4; column++) {
    for (let row = 0; row < 3; row++)
      out[column * 4 + row] = matrices[matrixOf(joint) + column * 3 + row];
    out[column * 4 + 3] = column === 3 ? 1 : 0;
  }
}

export function packMatrix(matrices: Float64Array, joint: number, source: ArrayLike<number>): void {
  for (let column = 0; column < 4; column++) {
    for (let row = 0; row < 3; row++)
      matrices[matrixOf(joint) + column * 3 + row] = source[column * 4 + row];
  }
}
