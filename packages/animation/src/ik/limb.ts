// Two bones and a hinge, solved in closed form in the space of the upper joint's parent. First the
// middle joint bends until the limb is as long as the way to its goal, and then the upper joint
// swings it there.
import { clamp, reject } from '@hillock/core/internal';
import { type quat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import type { Pose } from '../poses/pose';
import { createMatrix, locateJoint, type Matrix } from '../rig/compose';
import { forwardOf } from '../rig/forward';
import {
  descend,
  placeJoint,
  rotateJoint,
  swingJoint,
  toLocalVector,
  toModelVector,
  translationOf,
} from '../rig/model-space';
import { firstJointOf, isUnder, type JointRig } from '../rig/rig';
import { turnBetween } from '../rig/turns';

/** Each joint is under the one before it. Any others between them, such as twist joints, stay rigid. */
export interface Limb {
  readonly upper: number;
  readonly middle: number;
  readonly tip: number;
}

/** A limb as one pose has it, in the space of the upper joint's parent. */
export interface PosedLimb {
  readonly upperBone: vec3;
  readonly lowerBone: vec3;
  /** The unit vector, square to the upper bone, towards which the lower one folds. */
  readonly fold: vec3;
  /** The matrices of the middle joint's parent and of the tip's. */
  readonly upperMatrix: Matrix;
  readonly lowerMatrix: Matrix;
}

// These are sines of the angle between the bones.
/** A rest pose that is bent by less than this does not say which way the limb folds. */
const STRAIGHT_AT_REST = 0.003;
/** Recorded knees overshoot the straight by up to this, and must not then bend backwards. */
const OVERSHOOT = 0.17;
/** Where the way to fold is a guess, any bend of more than this wins over it. */
const OVERSHOOT_OF_GUESS = 0.02;
/** A limb that is nearly straight is taken to be bent by at least this, the right way. */
const LEAST_BEND = 0.03;

export function checkLimb(
  fn: string,
  name: string,
  rig: JointRig,
  { upper, middle, tip }: Limb,
): void {
  if (!(upper >= firstJointOf(rig) && isUnder(rig, middle, upper) && isUnder(rig, tip, middle))) {
    const given = rig.names[tip] || tip;
    reject(fn, name, 'under a middle joint that is under an upper one', given, typeof given);
  }
}

export function poseLimb(rig: JointRig, pose: Pose, limb: Limb): PosedLimb {
  const posed = measureLimb(rig, pose, limb);
  if (vec3.length(posed.fold) < OVERSHOOT) keepFromOvershooting(posed, rig, limb);
  vec3.normalize(posed.fold, posed.fold);
  return posed;
}

/**
 * Brings the tip as near to `goal`, which is from the upper joint, as the bones allow. It gives the
 * swing of the upper joint, and the lower bone as it was between the bend and that swing.
 */
export function reachLimb(
  pose: Pose,
  limb: Limb,
  posed: PosedLimb,
  goal: ReadonlyVec3,
): { swing: quat; bent: vec3 } {
  const { upperBone, lowerBone, upperMatrix } = posed;
  const bent = findBend(posed, vec3.squaredLength(goal));
  swingJoint(pose, limb.middle, upperMatrix, lowerBone, bent);
  const swing = turnBetween(vec3.add([0, 0, 0], upperBone, bent), goal);
  rotateJoint(pose, limb.upper, swing);
  return { swing, bent };
}

/** Here `fold` is as long as the sine of the bend. */
function measureLimb(rig: JointRig, pose: Pose, { upper, middle, tip }: Limb): PosedLimb {
  const { parents } = rig;
  const upperMatrix = descend(createMatrix(), rig, pose, parents[upper], parents[middle]);
  const lowerMatrix = descend(upperMatrix.slice(), rig, pose, parents[middle], parents[tip]);
  const upperBone = translationOf(pose, middle);
  const lowerBone = translationOf(pose, tip);
  vec3.transformMat4(upperBone, upperBone, upperMatrix);
  vec3.subtract(lowerBone, vec3.transformMat4(lowerBone, lowerBone, lowerMatrix), upperBone);
  vec3.subtract(upperBone, upperBone, translationOf(pose, upper));
  const fold = removePartAlong(vec3.normalize([0, 0, 0], lowerBone), upperBone);
  return { upperBone, lowerBone, fold, upperMatrix, lowerMatrix };
}

/** Makes a limb that is nearly straight fold as it does at rest. */
function keepFromOvershooting(posed: PosedLimb, rig: JointRig, limb: Limb): void {
  const { fold, upperBone, upperMatrix } = posed;
  const rest = measureLimb(rig, rig.restPose, limb);
  const isGuess = vec3.length(rest.fold) < STRAIGHT_AT_REST;
  if (isGuess && vec3.length(fold) >= OVERSHOOT_OF_GUESS) return;

  const way = isGuess ? guessFold(rig, limb) : rest.fold;
  toModelVector(way, upperMatrix, toLocalVector(way, rest.upperMatrix, way));
  vec3.normalize(way, removePartAlong(way, upperBone));
  vec3.scaleAndAdd(fold, fold, way, Math.max(0, LEAST_BEND - vec3.dot(fold, way)));
}

/** A shin folds backwards and a forearm forwards. A limb that points forwards folds upwards. */
function guessFold(rig: JointRig, { upper, tip }: Limb): vec3 {
  const [top, end] = [upper, tip].map((joint) => locateJoint([0, 0, 0], rig, rig.restPose, joint));
  const isLeg = end[1] < top[1] && end[1] < top[1] / 3;
  const level = vec3.scale([0, 0, 0], forwardOf(rig), isLeg ? -1 : 1);
  const line = vec3.normalize(end, vec3.subtract(end, end, top));
  const way = Math.abs(vec3.dot(line, level)) < 0.9 ? level : [0, 1, 0];
  return toLocalVector(way, placeJoint(rig, rig.restPose, rig.parents[upper]), way);
}

/** The lower bone, once it is bent to put the tip at this squared distance from the upper joint. */
function findBend(posed: PosedLimb, wanted: number): vec3 {
  const { upperBone, lowerBone, fold, upperMatrix } = posed;
  const upperLength = vec3.length(upperBone);
  const lowerLength = vec3.length(lowerBone);
  const ownLength = vec3.length(toLocalVector([0, 0, 0], upperMatrix, lowerBone));
  if (upperLength === 0 || ownLength === 0) return lowerBone;
  const bendBy = (cosine: number): vec3 => {
    const bone = vec3.scale([0, 0, 0], upperBone, cosine / upperLength);
    vec3.scaleAndAdd(bone, bone, fold, Math.sqrt(1 - cosine * cosine));
    return vec3.scale(
      bone,
      bone,
      ownLength / vec3.length(toLocalVector([0, 0, 0], upperMatrix, bone)) || 0,
    );
  };

  // The law of cosines.
  const excess = wanted - upperLength * upperLength - lowerLength * lowerLength;
  const bent = bendBy(clamp(excess / (2 * upperLength * lowerLength), -1, 1));
  if (Math.abs(vec3.length(bent) - lowerLength) < 1e-5 * lowerLength) return bent;

  // Under an upper bone that is scaled unevenly, the lower one changes its length as it turns.
  let cosine = 0;
  for (let step = 0.5; step > 1e-9; step /= 2) {
    cosine += vec3.squaredLength(vec3.add(bent, upperBone, bendBy(cosine))) < wanted ? step : -step;
  }
  return bendBy(cosine);
}

function removePartAlong(vector: vec3, axis: ReadonlyVec3): vec3 {
  const square = vec3.squaredLength(axis);
  return vec3.scaleAndAdd(vector, vector, axis, square > 0 ? -vec3.dot(vector, axis) / square : 0);
}
