import type { Quat, Vec3 } from '@hillock/core';
import { checkList, checkVector, reject } from '@hillock/core/internal';
import type { quat, ReadonlyQuat, ReadonlyVec3, vec3 } from 'gl-matrix';
import { Local } from '../compose';
import { markMoved, type NodeId, type Scene, slotOf } from './scene';

/** A quaternion whose squared length is no more than this has no direction. */
export const ZERO_QUATERNION = 1e-20;

/** The largest part of a quaternion whose squared length is still finite. */
const MAX_ROTATION_PART = 1e150;
const MIN_ROTATION_PART = -1e150;

/** Sets a node's position in its parent's space. */
export function setTranslation(scene: Scene, node: NodeId, translation: ReadonlyVec3): void {
  const table = scene.internal;
  const slot = slotOf('setTranslation', table, node);
  checkTriple('setTranslation', 'translation', translation);
  writeTriple(table.locals, slot * Local.Size, translation);
  markMoved(table, slot);
}

/** Sets a node's rotation. It is stored as given, and normalised only for the matrix. */
export function setRotation(scene: Scene, node: NodeId, rotation: ReadonlyQuat): void {
  const table = scene.internal;
  const slot = slotOf('setRotation', table, node);
  checkRotation('setRotation', rotation);
  writeTriple(table.locals, slot * Local.Size + Local.Rotation, rotation);
  table.locals[slot * Local.Size + Local.Rotation + 3] = rotation[3];
  markMoved(table, slot);
}

/** Sets a node's scale. Zero and negative scales are allowed. */
export function setScale(scene: Scene, node: NodeId, scale: ReadonlyVec3): void {
  const table = scene.internal;
  const slot = slotOf('setScale', table, node);
  checkTriple('setScale', 'scale', scale);
  writeTriple(table.locals, slot * Local.Size + Local.Scale, scale);
  markMoved(table, slot);
}

/** A copy of a node's position in its parent's space. */
export function getTranslation<Out extends vec3 = Vec3>(
  scene: Scene,
  node: NodeId,
  out: Out = [0, 0, 0] as Out,
): Out {
  const at = slotOf('getTranslation', scene.internal, node) * Local.Size;
  for (let i = 0; i < 3; i++) out[i] = scene.internal.locals[at + i];
  return out;
}

/** A copy of a node's rotation, as it was given. */
export function getRotation<Out extends quat = Quat>(
  scene: Scene,
  node: NodeId,
  out: Out = [0, 0, 0, 1] as Out,
): Out {
  const at = slotOf('getRotation', scene.internal, node) * Local.Size + Local.Rotation;
  for (let i = 0; i < 4; i++) out[i] = scene.internal.locals[at + i];
  return out;
}

/** A copy of a node's scale. */
export function getScale<Out extends vec3 = Vec3>(
  scene: Scene,
  node: NodeId,
  out: Out = [1, 1, 1] as Out,
): Out {
  const at = slotOf('getScale', scene.internal, node) * Local.Size + Local.Scale;
  for (let i = 0; i < 3; i++) out[i] = scene.internal.locals[at + i];
  return out;
}

/** Gives `nodes[i]` the transform of joint i of a pose. A `null` skips its joint. */
export function applyPose(
  scene: Scene,
  nodes: readonly (NodeId | null)[],
  pose: ArrayLike<number>,
): void {
  const table = scene.internal;
  checkList('applyPose', 'nodes', nodes);
  const length = nodes.length * Local.Size;
  checkVector('applyPose', 'pose', pose, length, MIN_ROTATION_PART, MAX_ROTATION_PART);
  for (let joint = 0; joint < nodes.length; joint++) {
    const node = nodes[joint];
    if (node === null) continue;
    slotOf('applyPose', table, node);
    if (isZeroRotation(pose, joint * Local.Size + Local.Rotation)) {
      reject('applyPose', `the rotation of joint ${joint}`, 'longer than 1e-10', 0);
    }
  }
  for (let joint = 0; joint < nodes.length; joint++) {
    const node = nodes[joint];
    if (node === null) continue;
    const slot = slotOf('applyPose', table, node);
    for (let i = 0; i < Local.Size; i++)
      table.locals[slot * Local.Size + i] = pose[joint * Local.Size + i];
    markMoved(table, slot);
  }
}

/** The transforms of `nodes` as a pose: ten numbers each. */
export function capturePose(scene: Scene, nodes: readonly NodeId[]): Float32Array<ArrayBuffer> {
  checkList('capturePose', 'nodes', nodes);
  const pose = new Float32Array(nodes.length * Local.Size);
  for (const [joint, node] of nodes.entries()) {
    const at = slotOf('capturePose', scene.internal, node) * Local.Size;
    pose.set(scene.internal.locals.subarray(at, at + Local.Size), joint * Local.Size);
  }
  return pose;
}

/** Three finite numbers. The setters are hot, so the usual case needs no loop. */
export function checkTriple(fn: string, name: string, v: ReadonlyVec3): void {
  if (v?.length === 3 && Number.isFinite(v[0]) && Number.isFinite(v[1]) && Number.isFinite(v[2])) {
    return;
  }
  checkVector(fn, name, v, 3);
}

export function checkRotation(fn: string, rotation: ReadonlyQuat): void {
  checkVector(fn, 'rotation', rotation, 4, MIN_ROTATION_PART, MAX_ROTATION_PART);
  if (isZeroRotation(rotation, 0)) {
    reject(fn, 'the length of rotation', 'above 1e-10', Math.hypot(...rotation));
  }
}

function isZeroRotation(numbers: ArrayLike<number>, at: number): boolean {
  const x = numbers[at];
  const y = numbers[at + 1];
  const z = numbers[at + 2];
  const w = numbers[at + 3];
  return x * x + y * y + z * z + w * w <= ZERO_QUATERNION;
}

export function writeTriple(locals: Float64Array, at: number, v: ArrayLike<number>): void {
  locals[at] = v[0];
  locals[at + 1] = v[1];
  locals[at + 2] = v[2];
}
