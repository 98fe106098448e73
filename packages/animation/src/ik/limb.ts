// Two bones and a hinge, solved in closed form. The work is done in the upper joint's own axes, in
// which the hinge stays put: first the middle joint folds until the limb is as long as the way to
// its goal, and then the upper joint swings it there.
import type { Quat, Vec3 } from '@hillock/core';
import { clamp, show } from '@hillock/core/internal';
import { quat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import { cachePer } from '../cache';
import { type Pose, SCALE, TRANSLATION } from '../poses/pose';
import { forwardOf } from '../rig/forward';
import {
  positionOf,
  readRotation,
  readVector,
  restSpaceOf,
  rotateJoint,
  toLocalVector,
  writeRotation,
} from '../rig/model-space';
import { findJoint, type Joint, type JointRig } from '../rig/rig';
import { turnBetween } from '../rig/turns';

export interface Limb {
  /** The upper joint's parent, or −1. */
  readonly parent: number;
  readonly upper: number;
  readonly middle: number;
  readonly tip: number;
  /** In the model's units, at rest. */
  readonly length: number;
  readonly tipHeight: number;
  /** The way that the lower bone goes when it folds. */
  readonly restFold: Vec3;
  /** The sine of the bend under which the limb is taken for straight, and folds that way. */
  straightSine: number;

  // The rest is scratch, which `readLimb` fills from a pose.
  readonly upperRotation: Quat;
  readonly middleRotation: Quat;
  readonly upperScale: Vec3;
  readonly upperBone: Vec3;
  readonly lowerBone: Vec3;
  /** From the upper joint to the tip. */
  readonly span: Vec3;
  readonly fold: Vec3;
  readonly folded: Vec3;
  readonly turn: Quat;
  readonly twist: Quat;
}

/** Recorded knees overshoot the straight by a few degrees, and must not then bend backwards. */
const OVERSTRETCH_SINE = 0.17;
/** Where the rest pose is straight too, the way to fold is a guess, and almost any bend wins over it. */
const GUESSED_SINE = 0.02;

const limbsOf = /* @__PURE__ */ cachePer((_: JointRig) => new Map<Joint, Limb>());

/** The limb that ends in `tip`. */
export function findLimb(fn: string, name: string, rig: JointRig, tip: Joint): Limb {
  const limbs = limbsOf(rig);
  let limb = limbs.get(tip);
  if (limb === undefined) {
    const joint = findJoint(fn, name, rig, tip);
    if (!(rig.parents[rig.parents[joint]] >= restSpaceOf(rig).first)) {
      throw new RangeError(
        `${fn}: ${name} must have two joints above it, and ${show(tip)} has not`,
      );
    }
    limb = createLimb(rig, joint);
    limbs.set(tip, limb);
  }
  return limb;
}

export function readLimb(limb: Limb, pose: Pose): void {
  const { upperScale, upperBone, lowerBone } = limb;
  readRotation(limb.upperRotation, pose, limb.upper);
  readRotation(limb.middleRotation, pose, limb.middle);
  readVector(upperScale, pose, limb.upper, SCALE);
  vec3.multiply(upperBone, readVector(upperBone, pose, limb.middle, TRANSLATION), upperScale);
  readVector(lowerBone, pose, limb.tip, TRANSLATION);
  vec3.multiply(lowerBone, lowerBone, readVector(limb.span, pose, limb.middle, SCALE));
  vec3.multiply(
    lowerBone,
    vec3.transformQuat(lowerBone, lowerBone, limb.middleRotation),
    upperScale,
  );
  vec3.add(limb.span, upperBone, lowerBone);
}

/** Turns a vector of the parent's space into the axes that a limb is solved in. */
export function toLimbAxes(vector: Vec3, limb: Limb): void {
  vec3.transformQuat(vector, vector, quat.conjugate(limb.turn, limb.upperRotation));
}

/**
 * After `readLimb`, brings the tip as near to `goal` as the bones allow, and turns the middle joint
 * `poleWeight` of the way to `pole`. Both are from the upper joint, in the limb's axes.
 */
export function reachLimb(
  limb: Limb,
  pose: Pose,
  goal: ReadonlyVec3,
  pole: ReadonlyVec3 | null,
  poleWeight: number,
): void {
  const { upperBone, lowerBone, upperScale, span, fold, folded, turn } = limb;
  const upperLength = vec3.length(upperBone);
  const lowerLength = vec3.length(lowerBone);
  if (upperLength > 0 && lowerLength > 0) {
    findFold(limb);
    // The law of cosines.
    const excess = vec3.squaredLength(goal) - upperLength * upperLength - lowerLength * lowerLength;
    const cosine = clamp(excess / (2 * upperLength * lowerLength), -1, 1);
    vec3.scale(folded, upperBone, (cosine * lowerLength) / upperLength);
    vec3.scaleAndAdd(folded, folded, fold, Math.sqrt(1 - cosine * cosine) * lowerLength);
    vec3.add(span, upperBone, folded);
    vec3.divide(lowerBone, lowerBone, upperScale);
    vec3.divide(folded, folded, upperScale);
    if (Number.isFinite(turnBetween(turn, lowerBone, folded)[3]))
      rotateJoint(pose, limb.middle, turn);
  }
  turnBetween(turn, span, goal);
  if (pole) twistToPole(limb, goal, pole, poleWeight);
  writeRotation(pose, limb.upper, quat.multiply(turn, limb.upperRotation, turn));
}

/** The unit vector, square to the upper bone, towards which the lower one folds. */
function findFold(limb: Limb): void {
  const { fold, restFold } = limb;
  if (measureBend(limb) < limb.straightSine) {
    vec3.scaleAndAdd(
      fold,
      fold,
      restFold,
      Math.max(0, GUESSED_SINE * 1.5 - vec3.dot(fold, restFold)),
    );
    removePartAlong(fold, fold, limb.upperBone);
  }
  vec3.normalize(fold, fold);
}

/** The sine of the bend. `limb.fold` gets its direction, at that length. */
function measureBend({ fold, upperBone, lowerBone }: Limb): number {
  return vec3.length(removePartAlong(fold, vec3.normalize(fold, lowerBone), upperBone));
}

/** Adds to `limb.turn` a roll about the line to the goal. */
function twistToPole(limb: Limb, goal: ReadonlyVec3, pole: ReadonlyVec3, weight: number): void {
  const { turn, twist, fold, folded } = limb;
  // Taken from the hinge, the knee's side is known even when the limb is straight.
  const hinge = vec3.transformQuat(fold, vec3.cross(fold, limb.upperBone, fold), turn);
  const axis = vec3.normalize(limb.span, goal);
  const kneeSide = vec3.cross(folded, axis, hinge);
  const across = vec3.dot(hinge, pole);
  const along = vec3.dot(kneeSide, pole);
  const isOnTheLine =
    Math.abs(across) + Math.abs(along) <= 1e-6 * vec3.length(hinge) * vec3.length(pole);
  if (isOnTheLine || vec3.squaredLength(axis) === 0) return;
  quat.multiply(turn, quat.setAxisAngle(twist, axis, Math.atan2(-across, along) * weight), turn);
}

function removePartAlong(out: Vec3, vector: ReadonlyVec3, axis: ReadonlyVec3): vec3 {
  const square = vec3.squaredLength(axis);
  return vec3.scaleAndAdd(out, vector, axis, square > 0 ? -vec3.dot(vector, axis) / square : 0);
}

function createLimb(rig: JointRig, tip: number): Limb {
  const rest = restSpaceOf(rig);
  const middle = rig.parents[tip];
  const upper = rig.parents[middle];
  const [top, knee, end] = [upper, middle, tip].map((joint) =>
    positionOf<Vec3>([0, 0, 0], rest, joint),
  );
  const limb: Limb = {
    parent: rig.parents[upper],
    upper,
    middle,
    tip,
    length: vec3.distance(top, knee) + vec3.distance(knee, end),
    tipHeight: end[1],
    restFold: [0, 0, 0],
    straightSine: OVERSTRETCH_SINE,
    upperRotation: [0, 0, 0, 1],
    middleRotation: [0, 0, 0, 1],
    upperScale: [1, 1, 1],
    upperBone: [0, 0, 0],
    lowerBone: [0, 0, 0],
    span: [0, 0, 0],
    fold: [0, 0, 0],
    folded: [0, 0, 0],
    turn: [0, 0, 0, 1],
    twist: [0, 0, 0, 1],
  };
  readLimb(limb, rig.restPose);
  if (measureBend(limb) < 0.003) {
    // A shin folds backwards and a forearm forwards. A limb that points forwards folds upwards.
    const isLeg = end[1] < top[1] && end[1] < top[1] / 3;
    const guesses = [vec3.scale([0, 0, 0], forwardOf(rig), isLeg ? -1 : 1), [0, 1, 0]];
    const line = vec3.normalize([0, 0, 0], vec3.subtract([0, 0, 0], end, top));
    const guess = guesses[Math.abs(vec3.dot(line, guesses[0])) < 0.9 ? 0 : 1];
    toLocalVector(limb.fold, rest, limb.parent, guess);
    toLimbAxes(limb.fold, limb);
    removePartAlong(limb.fold, limb.fold, limb.upperBone);
    limb.straightSine = GUESSED_SINE;
  }
  vec3.normalize(limb.restFold, limb.fold);
  return limb;
}
