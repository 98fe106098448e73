// Two bones and a hinge, solved in closed form in the space of the upper joint's parent. First the
// middle joint bends until the limb is as long as the way to its goal, and then the upper joint
// swings it there.
import { clamp, reject } from '@hillock/core/internal';
import { mat4, type quat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import { POSE_STRIDE, type Pose } from '../poses/pose';
import { createMatrix, type Matrix, ORIGIN } from '../rig/compose';
import {
  descend,
  isEvenlyScaled,
  originOf,
  swingJoint,
  toLocalTurn,
  toLocalVector,
  toModelVector,
} from '../rig/model-space';
import type { PosedRig } from '../rig/rest';
import { isUnder, type JointRig, modelJointOf } from '../rig/rig';
import { rotateJoint, turnBetween } from '../rig/turns';

/** Each joint is under the one before it. Any others between them, such as twist joints, stay rigid. */
export interface Limb {
  readonly upper: number;
  readonly middle: number;
  readonly tip: number;
}

/** Solves one limb at a time. Its vectors are in the space of the upper joint's parent. */
export interface LimbSolver {
  /** What `readLimb` finds: the bones, and the matrices of the middle joint's parent and the tip's. */
  readonly upperBone: vec3;
  readonly lowerBone: vec3;
  readonly upperMatrix: Matrix;
  readonly lowerMatrix: Matrix;
  /** The unit vector, square to the upper bone, towards which the lower one folds. */
  readonly fold: vec3;
  /** What `reachLimb` does: it turns the middle joint by `bend`, and then the upper one by `swing`. */
  readonly bend: quat;
  readonly swing: quat;
  /** The lower bone after the bend, and the bend in the space of the middle joint's parent. */
  readonly bent: vec3;
  readonly localBend: quat;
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

export function checkLimb(fn: string, name: string, rig: JointRig, limb: Limb): Limb {
  const { upper, middle, tip } = limb;
  if (upper > modelJointOf(rig) && isUnder(rig, middle, upper) && isUnder(rig, tip, middle))
    return limb;
  const given = rig.names[tip] || tip;
  return reject(fn, name, 'under a middle joint that is under an upper one', given, typeof given);
}

export function createLimbSolver(): LimbSolver {
  return {
    upperBone: [0, 0, 0],
    lowerBone: [0, 0, 0],
    upperMatrix: createMatrix(),
    lowerMatrix: createMatrix(),
    fold: [0, 0, 0],
    bend: [0, 0, 0, 1],
    swing: [0, 0, 0, 1],
    bent: [0, 0, 0],
    localBend: [0, 0, 0, 1],
  };
}

export function readLimb(solver: LimbSolver, posed: PosedRig, limb: Limb): LimbSolver {
  const { upperBone, lowerBone, fold } = solver;
  measureBones(solver, posed, limb);
  // Until it is normalised, this is as long as the sine of the bend.
  removePartAlong(vec3.normalize(fold, lowerBone), upperBone);
  if (vec3.length(fold) < OVERSHOOT) keepFromOvershooting(solver, posed, limb);
  vec3.normalize(fold, fold);
  return solver;
}

/** Brings the tip as near to `goal`, which is from the upper joint, as the bones allow. */
export function reachLimb(solver: LimbSolver, pose: Pose, limb: Limb, goal: ReadonlyVec3): void {
  const { upperBone, lowerBone, upperMatrix, bend, swing, bent, localBend } = solver;
  const isEven = isEvenlyScaled(upperMatrix);
  turnBetween(bend, lowerBone, isEven ? findBend(solver, goal) : searchBend(solver, goal));
  if (isEven) rotateJoint(pose, limb.middle, toLocalTurn(localBend, upperMatrix, bend));
  else swingJoint(pose, limb.middle, upperMatrix, lowerBone, bent);
  rotateJoint(pose, limb.upper, turnBetween(swing, vec3.add(bent, upperBone, bent), goal));
}

function measureBones(solver: LimbSolver, { rig, pose }: PosedRig, limb: Limb): void {
  const { upperBone, lowerBone, upperMatrix, lowerMatrix } = solver;
  const { upper, middle, tip } = limb;
  const { parents } = rig;
  mat4.identity(upperMatrix);
  descend(upperMatrix, rig, pose, parents[upper], parents[middle]);
  mat4.copy(lowerMatrix, upperMatrix);
  descend(lowerMatrix, rig, pose, parents[middle], parents[tip]);
  for (let axis = 0; axis < 3; axis++) {
    const middleAt = locateChild(upperMatrix, pose, middle, axis);
    upperBone[axis] = middleAt - pose[upper * POSE_STRIDE + axis];
    lowerBone[axis] = locateChild(lowerMatrix, pose, tip, axis) - middleAt;
  }
}

/** One coordinate of a joint, given its parent's matrix. */
function locateChild(m: Matrix, pose: Pose, joint: number, axis: number): number {
  const at = joint * POSE_STRIDE;
  return (
    m[axis] * pose[at] + m[4 + axis] * pose[at + 1] + m[8 + axis] * pose[at + 2] + m[ORIGIN + axis]
  );
}

/** Makes a limb that is nearly straight fold as it does at rest. */
function keepFromOvershooting(solver: LimbSolver, { rig, rest }: PosedRig, limb: Limb): void {
  const { fold, upperBone, upperMatrix } = solver;
  const [top, middle, end] = [limb.upper, limb.middle, limb.tip].map((joint) =>
    originOf(rest.matrices[joint]),
  );
  const lower = vec3.normalize([0, 0, 0], vec3.subtract([0, 0, 0], end, middle));
  const restFold = removePartAlong(lower, vec3.subtract([0, 0, 0], middle, top));
  const isGuess = vec3.length(restFold) < STRAIGHT_AT_REST;
  if (isGuess && vec3.length(fold) >= OVERSHOOT_OF_GUESS) return;

  const way = isGuess ? guessFold(top, end, rest.forward) : restFold;
  toModelVector(way, upperMatrix, toLocalVector(way, rest.matrices[rig.parents[limb.middle]], way));
  vec3.normalize(way, removePartAlong(way, upperBone));
  vec3.scaleAndAdd(fold, fold, way, Math.max(0, LEAST_BEND - vec3.dot(fold, way)));
}

/** A shin folds backwards and a forearm forwards. A limb that points forwards folds upwards. */
function guessFold(top: vec3, end: vec3, forward: ReadonlyVec3): vec3 {
  const isLeg = end[1] < top[1] && end[1] < top[1] / 3;
  const line = vec3.normalize([0, 0, 0], vec3.subtract([0, 0, 0], end, top));
  return Math.abs(vec3.dot(line, forward)) < 0.9
    ? vec3.scale([0, 0, 0], forward, isLeg ? -1 : 1)
    : [0, 1, 0];
}

/** The lower bone, once it is bent to put the tip as far away as the goal: the law of cosines. */
function findBend(solver: LimbSolver, goal: ReadonlyVec3): vec3 {
  const upper = vec3.length(solver.upperBone);
  const lower = vec3.length(solver.lowerBone);
  const cosine = (vec3.squaredLength(goal) - upper * upper - lower * lower) / (2 * upper * lower);
  const bone = pointLowerBone(solver, clamp(cosine || 0, -1, 1));
  return vec3.scale(bone, bone, lower);
}

/** The same by bisection, since under uneven scale the bone changes its length as it turns. */
function searchBend(solver: LimbSolver, goal: ReadonlyVec3): vec3 {
  const { upperBone, lowerBone, upperMatrix } = solver;
  const ownLengthOf = (bone: vec3): number =>
    vec3.length(toLocalVector([0, 0, 0], upperMatrix, bone));
  const bendBy = (cosine: number): vec3 => {
    const bone = pointLowerBone(solver, cosine);
    return vec3.scale(bone, bone, ownLengthOf(lowerBone) / ownLengthOf(bone) || 0);
  };
  let cosine = 0;
  for (let step = 0.5; step > 1e-9; step /= 2) {
    const span = vec3.add([0, 0, 0], upperBone, bendBy(cosine));
    cosine += vec3.length(span) < vec3.length(goal) ? step : -step;
  }
  return bendBy(cosine);
}

/** The way that the lower bone points when its angle to the upper one has this cosine. */
function pointLowerBone({ upperBone, fold, bent }: LimbSolver, cosine: number): vec3 {
  const way = vec3.normalize(bent, upperBone);
  return vec3.scaleAndAdd(way, vec3.scale(way, way, cosine), fold, Math.sqrt(1 - cosine * cosine));
}

function removePartAlong(vector: vec3, axis: ReadonlyVec3): vec3 {
  const square = vec3.squaredLength(axis);
  return vec3.scaleAndAdd(vector, vector, axis, square > 0 ? -vec3.dot(vector, axis) / square : 0);
}
