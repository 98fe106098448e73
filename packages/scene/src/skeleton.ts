import {
  checkInteger,
  checkKeys,
  checkObject,
  checkVector,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { composeWorlds, Local, uploadWorld, World } from './compose';

/** What `createSkeleton` takes. The arrays are copied. */
export interface SkeletonOptions {
  /** Each joint's parent, which comes before it, or −1 for a root. */
  readonly parents: ArrayLike<number>;
  /** 16 numbers for each palette entry. */
  readonly inverseBindMatrices: ArrayLike<number>;
  /** The joint of each palette entry. By default, entry i is joint i. */
  readonly skinJoints?: ArrayLike<number>;
  /** A rig's skin has one. It is not used. */
  readonly name?: string;
}

/** The joints and bind pose of a skinned model. Any number of characters can share one. */
export interface Skeleton {
  readonly jointCount: number;
  /** How many matrices `computeSkinPalette` gives. */
  readonly paletteSize: number;
  /** Not API: it may change in any release. */
  readonly internal: {
    /** The model's own space is an extra last joint, the parent of the roots. */
    parents: Int32Array;
    order: Int32Array;
    skinJoints: Int32Array;
    inverseBinds: Float64Array;
    /** Scratch, laid out as in a scene. Nothing in it outlives a call, and a crowd finds it cached. */
    locals: Float64Array;
    models: Float64Array;
  };
}

const KEYS: Keys<SkeletonOptions> = { parents: 0, inverseBindMatrices: 0, skinJoints: 0, name: 0 };
const MAX_JOINTS = 4096;

/** Creates a skeleton of up to 4,096 joints. */
export function createSkeleton(options: SkeletonOptions): Skeleton {
  const fn = 'createSkeleton';
  checkKeys(fn, 'options', options, KEYS, {
    joints: 'skinJoints',
    boneinverses: 'inverseBindMatrices',
  });
  const { parents, inverseBindMatrices, skinJoints } = options;
  checkObject(fn, 'parents', parents);
  const jointCount = checkInteger(fn, 'parents.length', parents.length, 0, MAX_JOINTS);
  const order = Int32Array.from({ length: jointCount }, (_, joint) => joint);
  for (const joint of order) checkInteger(fn, `parents[${joint}]`, parents[joint], -1, joint - 1);

  const entries = skinJoints === undefined ? order : skinJoints;
  checkObject(fn, 'skinJoints', entries);
  const paletteSize = checkInteger(fn, 'skinJoints.length', entries.length, 0, MAX_JOINTS);
  for (let i = 0; i < paletteSize; i++) {
    checkInteger(fn, `skinJoints[${i}]`, entries[i], 0, jointCount - 1);
  }
  checkVector(fn, 'inverseBindMatrices', inverseBindMatrices, paletteSize * 16);

  const models = new Float64Array((jointCount + 1) * World.Size);
  for (const diagonal of [0, 4, 8]) models[jointCount * World.Size + diagonal] = 1;
  return {
    jointCount,
    paletteSize,
    internal: {
      parents: Int32Array.from(parents, (parent) => (parent < 0 ? jointCount : parent)),
      order,
      skinJoints: Int32Array.from(entries),
      inverseBinds: Float64Array.from(inverseBindMatrices),
      locals: new Float64Array(jointCount * Local.Size),
      models,
    },
  };
}

/** Each joint's matrix in the model's space, 16 numbers a joint. */
export function computeModelMatrices(
  skeleton: Skeleton,
  pose: ArrayLike<number>,
  out: Float32Array = new Float32Array(skeleton?.jointCount * 16),
): Float32Array {
  const models = poseSkeleton('computeModelMatrices', skeleton, pose);
  checkRoom('computeModelMatrices', out, skeleton.jointCount);
  for (let joint = 0; joint < skeleton.jointCount; joint++) uploadWorld(models, joint, out, joint);
  return out;
}

/** The matrices for a skinning shader: each entry's joint matrix times its inverse bind matrix. */
export function computeSkinPalette(
  skeleton: Skeleton,
  pose: ArrayLike<number>,
  out: Float32Array = new Float32Array(skeleton?.paletteSize * 16),
): Float32Array {
  const models = poseSkeleton('computeSkinPalette', skeleton, pose);
  checkRoom('computeSkinPalette', out, skeleton.paletteSize);
  const { skinJoints, inverseBinds } = skeleton.internal;
  for (let entry = 0; entry < skinJoints.length; entry++) {
    const from = skinJoints[entry] * World.Size;
    const m0 = models[from];
    const m1 = models[from + 1];
    const m2 = models[from + 2];
    const m3 = models[from + 3];
    const m4 = models[from + 4];
    const m5 = models[from + 5];
    const m6 = models[from + 6];
    const m7 = models[from + 7];
    const m8 = models[from + 8];
    const m9 = models[from + 9];
    const m10 = models[from + 10];
    const m11 = models[from + 11];
    for (let at = entry * 16; at < entry * 16 + 16; at += 4) {
      const x = inverseBinds[at];
      const y = inverseBinds[at + 1];
      const z = inverseBinds[at + 2];
      const w = inverseBinds[at + 3];
      out[at] = m0 * x + m3 * y + m6 * z + m9 * w;
      out[at + 1] = m1 * x + m4 * y + m7 * z + m10 * w;
      out[at + 2] = m2 * x + m5 * y + m8 * z + m11 * w;
      out[at + 3] = w;
    }
  }
  return out;
}

function checkRoom(fn: string, out: Float32Array, matrices: number): void {
  if (!(out?.length >= matrices * 16)) {
    reject(fn, 'out.length', `at least ${matrices * 16}`, out?.length);
  }
}

function poseSkeleton(fn: string, skeleton: Skeleton, pose: ArrayLike<number>): Float64Array {
  if (!skeleton?.internal?.models) reject(fn, 'skeleton', 'a skeleton', skeleton, 'skeleton');
  const { locals, parents, order, models } = skeleton.internal;
  if (pose?.length !== locals.length) checkVector(fn, 'pose', pose, locals.length);
  locals.set(pose);
  composeWorlds(locals, parents, order, skeleton.jointCount, models);
  return models;
}
