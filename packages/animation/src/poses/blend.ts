import { checkNumber, checkObject, checkVector, reject } from '@hillock/core/internal';
import { addDifference, findDifference, mixPoses } from './mix';
import { countJoints, type Pose } from './pose';

/** Goes from `a` to `b` by one weight, or one a joint, kept from 0 to 1. Turns take the shorter arc. */
export function blendPoses(
  a: Pose,
  b: Pose,
  weight: number | ArrayLike<number>,
  out: Pose = new Float32Array(a?.length),
): Pose {
  checkWeight('blendPoses', weight, checkPoses('blendPoses', a, b, out));
  if (typeof weight === 'number') mixPoses(a, b, weight, null, out);
  else mixPoses(a, b, 1, weight, out);
  return out;
}

/** The additive pose that takes `reference` to `pose`. The identity pose means no change. */
export function subtractPose(
  pose: Pose,
  reference: Pose,
  out: Pose = new Float32Array(pose?.length),
): Pose {
  checkPoses('subtractPose', pose, reference, out);
  findDifference(pose, reference, out);
  return out;
}

/** Puts an additive pose on top of `base`, by one weight, or one a joint, kept from 0 to 1. */
export function addPose(
  base: Pose,
  additive: Pose,
  weight: number | ArrayLike<number> = 1,
  out: Pose = new Float32Array(base?.length),
): Pose {
  checkWeight('addPose', weight, checkPoses('addPose', base, additive, out));
  if (typeof weight === 'number') addDifference(base, additive, weight, null, out);
  else addDifference(base, additive, 1, weight, out);
  return out;
}

/** Gives the number of joints. */
function checkPoses(fn: string, first: Pose, second: Pose, out: Pose): number {
  const jointCount = countJoints(fn, 'pose', first);
  checkObject(fn, 'the second pose', second);
  if (second.length !== first.length) {
    reject(fn, 'the length of the second pose', `${first.length}`, second.length);
  }
  if (out?.length !== first.length) reject(fn, 'out.length', `${first.length}`, out?.length);
  return jointCount;
}

function checkWeight(fn: string, weight: number | ArrayLike<number>, jointCount: number): void {
  if (typeof weight === 'object') checkVector(fn, 'weight', weight, jointCount);
  else checkNumber(fn, 'weight', weight);
}
