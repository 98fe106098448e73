// Between the model's space and each joint's own. Everything here holds for any axes and scale of
// the armature, mirrored too, because it goes through the joints' matrices.
import type { Quat } from '@hillock/core';
import { quat, type ReadonlyQuat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import { cachePer } from '../cache';
import { POSE_STRIDE, type Pose, ROTATION } from '../poses/pose';
import { composeJoints, MATRIX_SIZE, matrixOf, ORIGIN } from './compose';
import type { JointRig } from './rig';

/** The joints' matrices in the model's space, for one pose at a time. */
export interface ModelSpace {
  readonly rig: JointRig;
  readonly parents: Int32Array;
  /** The first joint that a pose moves: 1 if joint 0 is the model itself. */
  readonly first: number;
  readonly matrices: Float64Array;
  /** Scratch: the joints to recompute, at the end of the list, and a rotation. */
  readonly chain: Int32Array;
  readonly rotation: Quat;
}

/** Every joint of a rig, placed at rest. */
export const restSpaceOf = /* @__PURE__ */ cachePer((rig: JointRig) => {
  const space = createModelSpace(rig);
  placeAll(space, rig.restPose);
  return space;
});

export function createModelSpace(rig: JointRig): ModelSpace {
  const { parents, rootIsModel } = rig;
  const matrices = new Float64Array((parents.length + 1) * MATRIX_SIZE);
  const first = rootIsModel ? 1 : 0;
  for (let joint = -1; joint < first; joint++)
    matrices.set([1, 0, 0, 0, 1, 0, 0, 0, 1], matrixOf(joint));
  const chain = new Int32Array(parents.length);
  return { rig, parents: Int32Array.from(parents), first, matrices, chain, rotation: [0, 0, 0, 1] };
}

/** Brings the matrices of a joint and its ancestors up to date. */
export function placeJoint(
  { parents, first, matrices, chain }: ModelSpace,
  pose: Pose,
  joint: number,
): void {
  let start = chain.length;
  for (let at = joint; at >= first; at = parents[at]) chain[--start] = at;
  composeJoints(pose, parents, chain, start, matrices);
}

export function placeAll({ parents, first, matrices, chain }: ModelSpace, pose: Pose): void {
  for (let joint = 0; joint < chain.length; joint++) chain[joint] = joint;
  composeJoints(pose, parents, chain, first, matrices);
}

export function positionOf<Out extends vec3>(
  out: Out,
  { matrices }: ModelSpace,
  joint: number,
): Out {
  const at = matrixOf(joint) + ORIGIN;
  for (let axis = 0; axis < 3; axis++) out[axis] = matrices[at + axis];
  return out;
}

/** How long one unit of a joint's own space is in the model's. It is negative if mirrored. */
export function scaleOf(space: ModelSpace, joint: number): number {
  return Math.cbrt(determinant(space.matrices, matrixOf(joint)));
}

/** A vector of a joint's space, in the model's. */
export function toModelVector(
  out: vec3,
  { matrices: m }: ModelSpace,
  joint: number,
  v: ReadonlyVec3,
): vec3 {
  const at = matrixOf(joint);
  const x = v[0];
  const y = v[1];
  const z = v[2];
  for (let row = 0; row < 3; row++)
    out[row] = m[at + row] * x + m[at + 3 + row] * y + m[at + 6 + row] * z;
  return out;
}

/** The reverse, by Cramer's rule. A space that is scaled to nothing gives zero. */
export function toLocalVector(
  out: vec3,
  { matrices: m }: ModelSpace,
  joint: number,
  v: ReadonlyVec3,
): vec3 {
  const at = matrixOf(joint);
  const volume = determinant(m, at);
  const scale = volume === 0 ? 0 : 1 / volume;
  const x = tripleProduct(v, m, at + 3, at + 6);
  const y = tripleProduct(v, m, at + 6, at);
  out[2] = tripleProduct(v, m, at, at + 3) * scale;
  out[1] = y * scale;
  out[0] = x * scale;
  return out;
}

export function toLocalPoint(
  out: vec3,
  space: ModelSpace,
  joint: number,
  point: ReadonlyVec3,
): vec3 {
  const { matrices } = space;
  const at = matrixOf(joint) + ORIGIN;
  for (let axis = 0; axis < 3; axis++) out[axis] = point[axis] - matrices[at + axis];
  return toLocalVector(out, space, joint, out);
}

/** A turn in a joint's space, as the same turn in the model's. It is linear, so tangents go too. */
export function toModelTurn(out: quat, space: ModelSpace, joint: number, turn: ReadonlyQuat): quat {
  const sine = vec3.length(turn);
  // In a mirror, a turn goes the other way.
  const isMirrored = determinant(space.matrices, matrixOf(joint)) < 0;
  toModelVector(out, space, joint, turn);
  const length = vec3.length(out);
  if (length === 0 && sine > 0) return quat.identity(out);
  vec3.scale(out, out, length === 0 ? 0 : (isMirrored ? -sine : sine) / length);
  out[3] = turn[3];
  return out;
}

/** The reverse. Cramer's rule needs no determinant here: its sign and the mirror's cancel out. */
export function toLocalTurn(
  out: quat,
  { matrices: m }: ModelSpace,
  joint: number,
  turn: ReadonlyQuat,
): quat {
  const at = matrixOf(joint);
  const x = tripleProduct(turn, m, at + 3, at + 6);
  const y = tripleProduct(turn, m, at + 6, at);
  const z = tripleProduct(turn, m, at, at + 3);
  const square = x * x + y * y + z * z;
  if (square === 0) return quat.identity(out);
  const scale = Math.sqrt((turn[0] * turn[0] + turn[1] * turn[1] + turn[2] * turn[2]) / square);
  out[0] = x * scale;
  out[1] = y * scale;
  out[2] = z * scale;
  out[3] = turn[3];
  return out;
}

/** Turns a joint of `pose` about its own position, by a turn in the model's space. */
export function turnJoint(space: ModelSpace, pose: Pose, joint: number, turn: ReadonlyQuat): void {
  rotateJoint(pose, joint, toLocalTurn(space.rotation, space, space.parents[joint], turn));
}

/** The same, by a turn in its parent's space. `turn` is overwritten. */
export function rotateJoint(pose: Pose, joint: number, turn: quat): void {
  const at = joint * POSE_STRIDE + ROTATION;
  const x = turn[0];
  const y = turn[1];
  const z = turn[2];
  const w = turn[3];
  turn[0] = w * pose[at] + x * pose[at + 3] + y * pose[at + 2] - z * pose[at + 1];
  turn[1] = w * pose[at + 1] + y * pose[at + 3] + z * pose[at] - x * pose[at + 2];
  turn[2] = w * pose[at + 2] + z * pose[at + 3] + x * pose[at + 1] - y * pose[at];
  turn[3] = w * pose[at + 3] - x * pose[at] - y * pose[at + 1] - z * pose[at + 2];
  writeRotation(pose, joint, turn);
}

export function readRotation(out: quat, pose: Pose, joint: number): quat {
  const at = joint * POSE_STRIDE + ROTATION;
  for (let i = 0; i < 4; i++) out[i] = pose[at + i];
  return out;
}

export function writeRotation(pose: Pose, joint: number, rotation: ReadonlyQuat): void {
  const at = joint * POSE_STRIDE + ROTATION;
  for (let i = 0; i < 4; i++) pose[at + i] = rotation[i];
}

/** A joint's translation or scale: `part` is `TRANSLATION` or `SCALE`. */
export function readVector(out: vec3, pose: Pose, joint: number, part: number): vec3 {
  const at = joint * POSE_STRIDE + part;
  for (let axis = 0; axis < 3; axis++) out[axis] = pose[at + axis];
  return out;
}

/** `v · (a × b)`, for the axes that start at `a` and `b`. */
function tripleProduct(v: ReadonlyVec3, m: Float64Array, a: number, b: number): number {
  return (
    v[0] * (m[a + 1] * m[b + 2] - m[a + 2] * m[b + 1]) +
    v[1] * (m[a + 2] * m[b] - m[a] * m[b + 2]) +
    v[2] * (m[a] * m[b + 1] - m[a + 1] * m[b])
  );
}

function determinant(m: Float64Array, at: number): number {
  return (
    m[at] * (m[at + 4] * m[at + 8] - m[at + 5] * m[at + 7]) +
    m[at + 1] * (m[at + 5] * m[at + 6] - m[at + 3] * m[at + 8]) +
    m[at + 2] * (m[at + 3] * m[at + 7] - m[at + 4] * m[at + 6])
  );
}
