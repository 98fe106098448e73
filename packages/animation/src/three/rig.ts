import { checkList, reject } from '@hillock/core/internal';
import type { Mesh, Object3D } from 'three';
import { checkRoom } from '../clip';
import { POSE_STRIDE, type Pose } from '../pose';
import { layOutMorphs, type Rig } from '../rig';

/** A three.js model as joints. */
export interface ThreeRig extends Rig {
  /** The object for each joint. */
  readonly objects: Object3D[];
}

/**
 * Makes a joint of `root` and of every object under it, depth first, resting as it stands now.
 * Copies of one model get the same numbers, so they can share clips.
 */
export function readThreeRig(root: Object3D): ThreeRig {
  if (!root?.isObject3D) reject('readThreeRig', 'root', 'an Object3D', root, 'Object3D');
  const joints = new Map<Object3D | null, number>();
  root.traverse((object) => joints.set(object, joints.size));
  const objects = [...joints.keys()] as Object3D[];
  const transforms = objects.flatMap(({ position, quaternion, scale }) => [
    ...position.toArray(),
    ...quaternion.toArray(),
    ...scale.toArray(),
  ]);
  return {
    objects,
    names: objects.map(({ name }) => name),
    parents: objects.map(({ parent }) => joints.get(parent) ?? -1),
    restPose: Float32Array.from(transforms),
    ...layOutMorphs(objects.map((object) => (object as Mesh).morphTargetInfluences ?? [])),
  };
}

/** Gives `objects[i]`, usually a bone, the transform of joint i. A `null` skips its joint. */
export function writeThreePose(pose: Pose, objects: readonly (Object3D | null)[]): void {
  checkList('writeThreePose', 'objects', objects);
  checkRoom('writeThreePose', 'pose', pose, objects.length * POSE_STRIDE);
  for (let joint = 0; joint < objects.length; joint++) {
    const object = objects[joint];
    if (object === null) continue;
    object.position.fromArray(pose, joint * POSE_STRIDE);
    object.quaternion.fromArray(pose, joint * POSE_STRIDE + 3);
    object.scale.fromArray(pose, joint * POSE_STRIDE + 7);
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
