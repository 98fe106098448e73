import {
  checkInteger,
  checkList,
  checkSlips,
  checkString,
  checkVector,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { quat, type ReadonlyQuat, type ReadonlyVec3 } from 'gl-matrix';
import { MAX_JOINTS, POSE_STRIDE } from '../poses/pose';
import { type Joint, layOutMorphs, type Rig } from './rig';

/** One joint for `createRig`. Its rest transform is in its parent's space, and the identity by default. */
export interface JointOptions {
  readonly name: string;
  /** An earlier joint. A root has none. */
  readonly parent?: Joint | null;
  readonly translation?: ReadonlyVec3;
  readonly rotation?: ReadonlyQuat;
  readonly scale?: ReadonlyVec3;
}

const JOINT_KEYS: Keys<JointOptions> = {
  name: 0,
  parent: 0,
  translation: 0,
  rotation: 0,
  scale: 0,
};
const OTHER_NAMES = { position: 'translation', quaternion: 'rotation' };

/** Creates a rig from a list of joints, for a model that is made in code. */
export function createRig(joints: readonly JointOptions[]): Rig {
  const fn = 'createRig';
  checkList(fn, 'joints', joints, 0, MAX_JOINTS);
  const indexOfName = new Map<Joint, number>();
  const restPose = new Float32Array(joints.length * POSE_STRIDE);
  const parents = Array.from(joints, (joint, i) => {
    const path = `joints[${i}]`;
    checkSlips(fn, path, joint, JOINT_KEYS, OTHER_NAMES);
    const { name, translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] } = joint;
    checkVector(fn, `${path}.translation`, translation, 3, -1e30, 1e30);
    checkVector(fn, `${path}.rotation`, rotation, 4, -1e30, 1e30);
    checkVector(fn, `${path}.scale`, scale, 3, -1e30, 1e30);
    if (quat.length(rotation) === 0) reject(fn, `the length of ${path}.rotation`, 'above 0', 0);
    const unit = quat.normalize([0, 0, 0, 1], rotation);
    restPose.set([...translation, ...unit, ...scale], i * POSE_STRIDE);

    const parent =
      typeof joint.parent === 'string' ? indexOfName.get(joint.parent) : (joint.parent ?? -1);
    if (parent === undefined)
      reject(fn, `${path}.parent`, 'an earlier joint', joint.parent, 'string');
    if (!indexOfName.has(checkString(fn, `${path}.name`, name))) indexOfName.set(name, i);
    return checkInteger(fn, `${path}.parent`, parent, -1, i - 1);
  });
  return { names: joints.map(({ name }) => name), parents, restPose, ...layOutMorphs([]) };
}
