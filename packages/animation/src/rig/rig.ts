import {
  checkInteger,
  checkList,
  checkObject,
  checkSlips,
  checkString,
  checkVector,
  describeNearest,
  type Keys,
  reject,
  show,
} from '@hillock/core/internal';
import { quat, type ReadonlyQuat, type ReadonlyVec3 } from 'gl-matrix';
import { cachePer } from '../cache';
import { MAX_JOINTS, POSE_STRIDE, type Pose } from '../poses/pose';

/** A joint's name, or its index in the rig. */
export type Joint = string | number;

/** Which joint and which morph target each number stands for. */
export interface RigLayout {
  readonly names: readonly string[];
  /** Each joint's parent, which comes before it, or −1. */
  readonly parents: readonly number[];
  /** Which joint owns each run of morph weights. */
  readonly morphs?: readonly RigMorph[];
  /** Joint 0 is the model itself, so its transform is no part of the model's space. */
  readonly rootIsModel?: boolean;
}

/** The joints of a model, and how they rest. It never changes, so characters can share it. */
export interface JointRig extends RigLayout {
  readonly restPose: Pose;
  readonly restMorphWeights?: Float32Array;
}

/** A rig as `createRig`, `readGltf` and `readThreeRig` give it, with its morph targets. */
export interface Rig extends JointRig {
  readonly names: string[];
  readonly parents: number[];
  readonly morphs: RigMorph[];
  readonly restMorphWeights: Float32Array;
}

/** One joint for `createRig`. Its rest transform is in its parent's space, and the identity by default. */
export interface JointOptions {
  readonly name: string;
  /** An earlier joint. A root has none. */
  readonly parent?: Joint | null;
  readonly translation?: ReadonlyVec3;
  readonly rotation?: ReadonlyQuat;
  readonly scale?: ReadonlyVec3;
}

/** One skin of a model, in the form that `createSkeleton` of `@hillock/scene` takes. */
export interface RigSkin {
  readonly name: string;
  readonly parents: number[];
  /** The joint for each index that the vertex data uses. */
  readonly skinJoints: number[];
  readonly inverseBindMatrices: Float32Array;
}

/** The morph targets of the mesh on one joint: `count` weights from index `offset` on. */
export interface RigMorph {
  readonly joint: number;
  readonly offset: number;
  readonly count: number;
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

/** The index of a joint. A name that the rig lacks throws, with the nearest that it has. */
export function getJointIndex(rig: RigLayout, joint: Joint): number {
  checkLayout('getJointIndex', 'rig', rig);
  return findJoint('getJointIndex', 'joint', rig, joint);
}

export function findJoint(fn: string, name: string, rig: RigLayout, joint: Joint): number {
  if (typeof joint !== 'string') return checkInteger(fn, name, joint, 0, rig.names.length - 1);
  const indices = indexNames(rig.names);
  const index = indices.get(joint) ?? indices.get(plainName(joint));
  if (index !== undefined) return index;
  const hint = describeNearest(joint, rig.names.filter(Boolean));
  throw new RangeError(`${fn}: ${name}: the rig has no joint named ${show(joint)}. ${hint}`);
}

/** The loaders of three.js turn `mixamorig:Hips` into `mixamorigHips`. Both name one joint. */
export function plainName(name: string): string {
  return name.replace(/\s/g, '_').replace(/[[\].:/]/g, '');
}

/** The first joint of each name. A name as it is written wins over a plain one. */
const indexNames = /* @__PURE__ */ cachePer((names: readonly string[]) => {
  const indices = new Map<string, number>();
  for (const spelling of [names, names.map(plainName)]) {
    for (const [joint, name] of spelling.entries()) {
      if (name !== '' && !indices.has(name)) indices.set(name, joint);
    }
  }
  return indices;
});

export function checkLayout(fn: string, name: string, rig: RigLayout): void {
  checkObject(fn, name, rig);
  checkList(fn, `${name}.names`, rig.names, 0, MAX_JOINTS);
  const count = rig.names.length;
  if (rig.parents?.length !== count)
    reject(fn, `${name}.parents`, `${count} numbers`, rig.parents, 'object');
  for (let joint = 0; joint < count; joint++) {
    const parent = rig.parents[joint];
    if (typeof rig.names[joint] === 'string' && parent >= -1 && parent < joint && parent % 1 === 0)
      continue;
    checkString(fn, `${name}.names[${joint}]`, rig.names[joint]);
    checkInteger(fn, `${name}.parents[${joint}]`, parent, -1, joint - 1);
  }
}

export function checkRig(fn: string, name: string, rig: JointRig): void {
  checkLayout(fn, name, rig);
  checkVector(fn, `${name}.restPose`, rig.restPose, rig.names.length * POSE_STRIDE);
}

/** Lays the joints' rest weights end to end. A joint with none has an empty list. */
export function layOutMorphs(weights: number[][]): Pick<Rig, 'morphs' | 'restMorphWeights'> {
  const morphs: RigMorph[] = [];
  let offset = 0;
  for (const [joint, { length: count }] of weights.entries()) {
    if (count > 0) morphs.push({ joint, offset, count });
    offset += count;
  }
  return { morphs, restMorphWeights: Float32Array.from(weights.flat()) };
}

/** One target's values, out of keys that hold `count` weights each. */
export function pickTarget(values: ArrayLike<number>, target: number, count: number): number[] {
  return Array.from({ length: values.length / count }, (_, row) => values[row * count + target]);
}
