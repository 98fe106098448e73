import { checkInteger, checkNumber, checkObject, clamp, reject } from '@hillock/core/internal';

/** Ten numbers a joint: translation x y z, rotation x y z w, scale x y z. */
export type Pose = Float32Array;

export const POSE_STRIDE = 10;

// Where each part of a joint starts, among its ten numbers.
export const TRANSLATION = 0;
export const ROTATION = 3;
export const SCALE = 7;

/** The most joints in a pose, and the most morph targets in a clip. */
export const MAX_JOINTS = 65_536;

const IDENTITY = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1];

/** Creates a pose in which every joint has the identity transform. */
export function createPose(jointCount: number): Pose {
  checkInteger('createPose', 'jointCount', jointCount, 0, MAX_JOINTS);
  const pose = new Float32Array(jointCount * POSE_STRIDE);
  for (let at = 0; at < pose.length; at += POSE_STRIDE) pose.set(IDENTITY, at);
  return pose;
}

/**
 * One weight a joint: `weight` for `root` and all under it, and 0 for the rest.
 * `parents` has each joint's parent, which comes before it, or −1.
 */
export function createJointMask(
  parents: ArrayLike<number>,
  root: number,
  weight = 1,
): Float32Array {
  const fn = 'createJointMask';
  checkObject(fn, 'parents', parents);
  checkInteger(fn, 'parents.length', parents.length, 1, MAX_JOINTS);
  checkInteger(fn, 'root', root, 0, parents.length - 1);
  checkNumber(fn, 'weight', weight);
  const mask = new Float32Array(parents.length);
  for (let joint = 0; joint < parents.length; joint++) {
    const parent = checkInteger(fn, `parents[${joint}]`, parents[joint], -1, joint - 1);
    if (joint === root) mask[joint] = clamp(weight, 0, 1);
    else if (parent >= 0) mask[joint] = mask[parent];
  }
  return mask;
}

export function checkRoom(fn: string, name: string, out: ArrayLike<number>, length: number): void {
  if (!(out?.length >= length)) reject(fn, `${name}.length`, `at least ${length}`, out?.length);
}

/** Checks that `pose` is a whole number of joints, and counts them. */
export function countJoints(fn: string, name: string, pose: ArrayLike<number>): number {
  checkObject(fn, name, pose);
  if (pose.length % POSE_STRIDE !== 0) {
    reject(fn, `${name}.length`, 'ten numbers a joint', pose.length);
  }
  return pose.length / POSE_STRIDE;
}
