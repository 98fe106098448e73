// Between the model's space and each joint's own. It all goes through the joints' matrices, and so
// holds for any axes and scale of the armature, mirrored too. Each `out` may be the input.
import { quat, type ReadonlyQuat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import { POSE_STRIDE, type Pose, ROTATION } from '../poses/pose';
import { composeJoint, createMatrix, type Matrix, ORIGIN } from './compose';
import { firstJointOf, type RigLayout } from './rig';
import { turnBetween } from './turns';

/** A joint's matrix in the model's space. That of −1, the parent of the roots, is the identity. */
export function placeJoint(rig: RigLayout, pose: Pose, joint: number): Matrix {
  return descend(createMatrix(), rig, pose, firstJointOf(rig) - 1, joint);
}

/** Takes `matrix` from being that of `ancestor` to being that of `joint`. */
export function descend(
  matrix: Matrix,
  rig: RigLayout,
  pose: Pose,
  ancestor: number,
  joint: number,
): Matrix {
  if (joint <= ancestor) return matrix;
  descend(matrix, rig, pose, ancestor, rig.parents[joint]);
  return composeJoint(matrix, matrix, pose, joint);
}

/** Every joint's matrix in the model's space. */
export function placeJoints(rig: RigLayout, pose: Pose): Matrix[] {
  const matrices = rig.names.map(createMatrix);
  for (let joint = firstJointOf(rig); joint < matrices.length; joint++) {
    composeJoint(matrices[joint], parentMatrixOf(rig, matrices, joint), pose, joint);
  }
  return matrices;
}

export function parentMatrixOf(rig: RigLayout, matrices: Matrix[], joint: number): Matrix {
  return matrices[rig.parents[joint]] ?? createMatrix();
}

export function originOf(m: Matrix): vec3 {
  return [m[ORIGIN], m[ORIGIN + 1], m[ORIGIN + 2]];
}

export function toModelVector(out: vec3, m: Matrix, v: ReadonlyVec3): vec3 {
  const x = v[0];
  const y = v[1];
  const z = v[2];
  out[0] = m[0] * x + m[4] * y + m[8] * z;
  out[1] = m[1] * x + m[5] * y + m[9] * z;
  out[2] = m[2] * x + m[6] * y + m[10] * z;
  return out;
}

/** The reverse, by Cramer's rule. A space that is scaled to nothing gives zero. */
export function toLocalVector(out: vec3, m: Matrix, v: ReadonlyVec3): vec3 {
  const volume = tripleProduct(m, m, 4, 8);
  const scale = volume === 0 ? 0 : 1 / volume;
  const x = tripleProduct(v, m, 4, 8);
  const y = tripleProduct(v, m, 8, 0);
  out[2] = tripleProduct(v, m, 0, 4) * scale;
  out[1] = y * scale;
  out[0] = x * scale;
  return out;
}

export function toLocalPoint(out: vec3, m: Matrix, point: ReadonlyVec3): vec3 {
  for (let axis = 0; axis < 3; axis++) out[axis] = point[axis] - m[ORIGIN + axis];
  return toLocalVector(out, m, out);
}

/** A plane's normal goes by the transpose, which keeps it square to the plane under uneven scale. */
export function toLocalNormal(out: vec3, m: Matrix, normal: ReadonlyVec3): vec3 {
  const x = normal[0];
  const y = normal[1];
  const z = normal[2];
  for (let axis = 0; axis < 3; axis++)
    out[axis] = m[axis * 4] * x + m[axis * 4 + 1] * y + m[axis * 4 + 2] * z;
  return out;
}

/** The same turn in another space, to which `convert` takes its axis. */
export function convertTurn(m: Matrix, turn: ReadonlyQuat, convert: typeof toLocalVector): quat {
  const out: quat = [0, 0, 0, turn[3]];
  const length = vec3.length(convert(out, m, turn));
  if (length === 0) return quat.identity(out);
  // In a mirror, a turn goes the other way.
  const sine = tripleProduct(m, m, 4, 8) < 0 ? -vec3.length(turn) : vec3.length(turn);
  vec3.scale(out, out, sine / length);
  return out;
}

/** Turns a joint about its own position, by a turn in the space that its parent's matrix leads to. */
export function turnJoint(pose: Pose, joint: number, parent: Matrix, turn: ReadonlyQuat): void {
  rotateJoint(pose, joint, convertTurn(parent, turn, toLocalVector));
}

/** The same by the shortest turn between two directions. It is exact under uneven scale too. */
export function swingJoint(
  pose: Pose,
  joint: number,
  parent: Matrix,
  from: ReadonlyVec3,
  to: ReadonlyVec3,
): void {
  const turn = turnBetween(
    toLocalVector([0, 0, 0], parent, from),
    toLocalVector([0, 0, 0], parent, to),
  );
  rotateJoint(pose, joint, turn);
}

/** The same by a turn in its parent's own space. */
export function rotateJoint(pose: Pose, joint: number, turn: ReadonlyQuat): void {
  const rotation = rotationOf(pose, joint);
  quat.multiply(rotation, turn, rotation);
  for (let i = 0; i < 4; i++) pose[joint * POSE_STRIDE + ROTATION + i] = rotation[i];
}

/** Moves a joint by a vector of the space that its parent's matrix leads to. */
export function moveJoint(pose: Pose, joint: number, parent: Matrix, shift: ReadonlyVec3): void {
  const local = toLocalVector([0, 0, 0], parent, shift);
  for (let axis = 0; axis < 3; axis++) pose[joint * POSE_STRIDE + axis] += local[axis];
}

export function translationOf(pose: Pose, joint: number): vec3 {
  const at = joint * POSE_STRIDE;
  return [pose[at], pose[at + 1], pose[at + 2]];
}

export function rotationOf(pose: Pose, joint: number): quat {
  const at = joint * POSE_STRIDE + ROTATION;
  return [pose[at], pose[at + 1], pose[at + 2], pose[at + 3]];
}

/** `v · (a × b)`, for the axes that start at `a` and `b`. With `m` for `v`, that is its first axis. */
function tripleProduct(v: ArrayLike<number>, m: Matrix, a: number, b: number): number {
  return (
    v[0] * (m[a + 1] * m[b + 2] - m[a + 2] * m[b + 1]) +
    v[1] * (m[a + 2] * m[b] - m[a] * m[b + 2]) +
    v[2] * (m[a] * m[b + 1] - m[a + 1] * m[b])
  );
}
