import { checkList, reject } from '@hillock/core/internal';
import type { Bone, Mesh, Object3D, Skeleton, SkinnedMesh } from 'three';
import { checkRoom, POSE_STRIDE, type Pose, ROTATION, SCALE, TRANSLATION } from '../poses/pose';
import { layOutMorphs, type Rig, type RigSkin } from '../rig/rig';

/** A three.js model as joints. */
export interface ThreeRig extends Rig {
  /** The object for each joint. */
  readonly objects: Object3D[];
  /** One for each skeleton of the model's skinned meshes whose bones are in the rig. */
  readonly skins: RigSkin[];
}

const LAST_POSE = /* @__PURE__ */ Symbol('last pose');

/** The root of a rig keeps the ten numbers that the last pose had for it, or at first the rest pose. */
type Root = Object3D & { [LAST_POSE]?: Pose };

/**
 * Makes a joint of `root` and of every object under it, depth first, resting as it stands now.
 * If `root` is a skinned mesh, its bones are taken too where they lie beside it.
 */
export function readThreeRig(root: Object3D): ThreeRig {
  if (!root?.isObject3D) reject('readThreeRig', 'root', 'an Object3D', root, 'Object3D');
  const joints = new Map<Object3D | null, number>();
  const add = (object: Object3D): unknown => joints.set(object, joints.get(object) ?? joints.size);
  root.traverse(add);
  for (let bone of (root as SkinnedMesh).skeleton?.bones ?? []) {
    if (!bone || joints.has(bone)) continue;
    while (isBone(bone.parent)) bone = bone.parent;
    bone.traverse(add);
  }

  const objects = [...joints.keys()] as Object3D[];
  const meshes = listSkinnedMeshes(objects).filter(({ skeleton }) =>
    skeleton.bones.every((bone) => !bone || joints.has(bone)),
  );
  const parents = objects.map(({ parent }, joint) =>
    joint === 0 ? -1 : (joints.get(parent) ?? -1),
  );
  const restPose = Float32Array.from(
    objects.flatMap(({ position, quaternion, scale }) => [...position, ...quaternion, ...scale]),
  );
  Object.defineProperty(root, LAST_POSE, {
    value: restPose.slice(0, POSE_STRIDE),
    configurable: true,
  });
  const readSkin = ([{ bones, boneInverses }, name]: [Skeleton, string]): RigSkin => ({
    name,
    parents: [...parents],
    skinJoints: bones.map((bone) => joints.get(bone) ?? 0),
    inverseBindMatrices: Float32Array.from(boneInverses.flatMap(({ elements }) => elements)),
  });
  return {
    objects,
    names: objects.map(({ name }) => name),
    parents,
    restPose,
    rootIsModel: !isBone(root),
    skins: Array.from(new Map(meshes.map(({ skeleton, name }) => [skeleton, name])), readSkin),
    ...layOutMorphs(objects.map((object) => (object as Mesh).morphTargetInfluences ?? [])),
  };
}

/**
 * Gives `objects[i]`, usually a bone, the transform of joint i. A `null` skips its joint. The root of
 * a rig is written only as far as a clip moves it, so the model stays where you put it.
 */
export function writeThreePose(pose: Pose, objects: readonly (Object3D | null)[]): void {
  checkList('writeThreePose', 'objects', objects);
  checkRoom('writeThreePose', 'pose', pose, objects.length * POSE_STRIDE);
  const root: Root | null = objects[0];
  const last = root?.[LAST_POSE];
  if (root && last) writeChanges(pose, 0, root, last);
  for (let joint = last ? 1 : 0; joint < objects.length; joint++) {
    const object = objects[joint];
    if (object !== null) writeJoint(pose, joint, object);
  }
}

/** Gives each mesh of the rig its morph weights. */
export function writeThreeMorphWeights(weights: ArrayLike<number>, rig: ThreeRig): void {
  checkRoom('writeThreeMorphWeights', 'weights', weights, rig.restMorphWeights.length);
  for (let i = 0; i < rig.morphs.length; i++) {
    const { joint, offset, count } = rig.morphs[i];
    const influences = (rig.objects[joint] as Mesh).morphTargetInfluences as number[];
    for (let target = 0; target < count; target++) influences[target] = weights[offset + target];
  }
}

export function isBone(object: Object3D | null): object is Bone {
  return (object as Bone | null)?.isBone === true;
}

export function listSkinnedMeshes(objects: Object3D[]): SkinnedMesh[] {
  return (objects as SkinnedMesh[]).filter((mesh) => mesh.isSkinnedMesh && mesh.skeleton);
}

export function writeJoint(pose: Pose, joint: number, object: Object3D): void {
  const at = joint * POSE_STRIDE;
  object.position.fromArray(pose, at + TRANSLATION);
  object.quaternion.fromArray(pose, at + ROTATION);
  object.scale.fromArray(pose, at + SCALE);
}

/** Writes only the parts of a joint that differ from `last`, as the mixer does, and updates `last`. */
export function writeChanges(pose: Pose, joint: number, object: Object3D, last: Pose): void {
  const at = joint * POSE_STRIDE;
  if (takeChange(pose, last, at + TRANSLATION, 3))
    object.position.fromArray(pose, at + TRANSLATION);
  if (takeChange(pose, last, at + ROTATION, 4)) object.quaternion.fromArray(pose, at + ROTATION);
  if (takeChange(pose, last, at + SCALE, 3)) object.scale.fromArray(pose, at + SCALE);
}

/** Blending and exporting both round, so less than a millionth is no change. */
export function takeChange(
  now: Float32Array,
  last: Float32Array,
  at: number,
  count: number,
): boolean {
  let change = 0;
  let size = 0;
  for (let i = at; i < at + count; i++) {
    change += Math.abs(now[i] - last[i]);
    size += Math.abs(last[i]);
  }
  if (change <= 1e-6 * size) return false;
  for (let i = at; i < at + count; i++) last[i] = now[i];
  return true;
}
