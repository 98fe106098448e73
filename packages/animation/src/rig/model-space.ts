// Between the model's space and each joint's own. It all goes through the joints' matrices, and so
// holds for any axes and scale of the armature, mirrored too. Each `out` may be the input.
import { checkVector } from '@hillock/core/internal';
import { mat4, type quat, type ReadonlyQuat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import { POSE_STRIDE, type Pose, ROTATION } from '../poses/pose';
import { composeJoint, createMatrix, type Matrix, ORIGIN } from './compose';
import { modelJointOf, type RigLayout } from './rig';
import { rotateJoint, turnBetween } from './turns';

/** Products of coordinates this large are still finite. */
export const MAX_COORDINATE = 1e15;

export function checkCoordinates(fn: string, name: string, vector: ReadonlyVec3): void {
  checkVector(fn, name, vector, 3, -MAX_COORDINATE, MAX_COORDINATE);
}

/** A joint's matrix in the model's space. That of −1, the parent of the roots, is the identity. */
export function placeJoint(
  rig: RigLayout,
  pose: Pose,
  joint: number,
  out = createMatrix(),
): Matrix {
  mat4.identity(out);
  return descend(out, rig, pose, modelJointOf(rig), joint);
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
  for (let joint = modelJointOf(rig) + 1; joint < matrices.length; joint++) {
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

/** Whether a matrix scales its three axes alike, and so keeps angles. */
export function isEvenlyScaled(m: Matrix): boolean {
  const x = m[0] * m[0] + m[1] * m[1] + m[2] * m[2];
  const y = m[4] * m[4] + m[5] * m[5] + m[6] * m[6];
  const z = m[8] * m[8] + m[9] * m[9] + m[10] * m[10];
  return Math.abs(x - y) + Math.abs(x - z) <= 1e-4 * x;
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

/** The reverse. A space that is scaled to nothing gives zero. */
export function toLocalVector(out: vec3, m: Matrix, v: ReadonlyVec3): vec3 {
  const volume = determinant(m);
  return vec3.scale(out, applyAdjugate(out, m, v), volume === 0 ? 0 : 1 / volume);
}

export function toLocalPoint(out: vec3, m: Matrix, point: ReadonlyVec3): vec3 {
  return toLocalVector(out, m, vec3.subtract(out, point, originOf(m)));
}

/** A plane's normal goes by the transpose, which keeps it square to the plane under uneven scale. */
export function toLocalNormal(out: vec3, m: Matrix, normal: ReadonlyVec3): vec3 {
  const x = normal[0];
  const y = normal[1];
  const z = normal[2];
  out[0] = m[0] * x + m[1] * y + m[2] * z;
  out[1] = m[4] * x + m[5] * y + m[6] * z;
  out[2] = m[8] * x + m[9] * y + m[10] * z;
  return out;
}

/** A turn in a joint's space, as the same turn in the model's. In a mirror it goes the other way. */
export function toModelTurn(out: quat, m: Matrix, turn: ReadonlyQuat): quat {
  const sine = vec3.length(turn);
  out[3] = turn[3];
  return withSine(toModelVector(out, m, turn), determinant(m) < 0 ? -sine : sine);
}

/** The reverse. The adjugate has the sign of a mirror in it already. */
export function toLocalTurn(out: quat, m: Matrix, turn: ReadonlyQuat): quat {
  const sine = vec3.length(turn);
  out[3] = turn[3];
  return withSine(applyAdjugate(out, m, turn), sine);
}

/** Turns a joint from one direction of the model's space to another, exactly under any scale. */
export function swingJoint(
  pose: Pose,
  joint: number,
  parent: Matrix,
  from: ReadonlyVec3,
  to: ReadonlyVec3,
): void {
  const start = toLocalVector([0, 0, 0], parent, from);
  const end = toLocalVector([0, 0, 0], parent, to);
  rotateJoint(pose, joint, turnBetween([0, 0, 0, 1], start, end));
}

/** Moves a joint by a vector of its parent's space. */
export function moveJoint(pose: Pose, joint: number, shift: ReadonlyVec3): void {
  for (let axis = 0; axis < 3; axis++) pose[joint * POSE_STRIDE + axis] += shift[axis];
}

export function translationOf(pose: Pose, joint: number): vec3 {
  const at = joint * POSE_STRIDE;
  return [pose[at], pose[at + 1], pose[at + 2]];
}

export function rotationOf(pose: Pose, joint: number): quat {
  const at = joint * POSE_STRIDE + ROTATION;
  return [pose[at], pose[at + 1], pose[at + 2], pose[at + 3]];
}

/** Gives a turn's axis its right length again. One that has been scaled to nothing is no turn. */
function withSine(turn: quat, sine: number): quat {
  const length = vec3.length(turn);
  if (length === 0 && sine !== 0) turn[3] = 1;
  return vec3.scale(turn, turn, length === 0 ? 0 : sine / length);
}

/** The inverse of the matrix's axes, times its determinant. */
function applyAdjugate(out: vec3, m: Matrix, v: ReadonlyVec3): vec3 {
  const x = v[0];
  const y = v[1];
  const z = v[2];
  out[0] =
    x * (m[5] * m[10] - m[6] * m[9]) +
    y * (m[6] * m[8] - m[4] * m[10]) +
    z * (m[4] * m[9] - m[5] * m[8]);
  out[1] =
    x * (m[9] * m[2] - m[10] * m[1]) +
    y * (m[10] * m[0] - m[8] * m[2]) +
    z * (m[8] * m[1] - m[9] * m[0]);
  out[2] =
    x * (m[1] * m[6] - m[2] * m[5]) +
    y * (m[2] * m[4] - m[0] * m[6]) +
    z * (m[0] * m[5] - m[1] * m[4]);
  return out;
}

function determinant(m: Matrix): number {
  return (
    m[0] * (m[5] * m[10] - m[6] * m[9]) +
    m[1] * (m[6] * m[8] - m[4] * m[10]) +
    m[2] * (m[4] * m[9] - m[5] * m[8])
  );
}
