import {
  checkKeys,
  checkList,
  checkNumber,
  checkSlips,
  clamp,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { quat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import type { Pose } from '../poses/pose';
import { createMatrix, type Matrix, ORIGIN } from '../rig/compose';
import {
  checkCoordinates,
  MAX_COORDINATE,
  moveJoint,
  placeJoint,
  toLocalNormal,
  toLocalTurn,
  toLocalVector,
} from '../rig/model-space';
import { checkPosedRig, type PosedRig } from '../rig/rest';
import { findJoint, isUnder, type Joint, type JointRig, modelJointOf } from '../rig/rig';
import { limitTurn, rotateJoint, turnBetween } from '../rig/turns';
import {
  checkLimb,
  createLimbSolver,
  type Limb,
  type LimbSolver,
  reachLimb,
  readLimb,
} from './limb';
import { borrow, type IkScratch } from './scratch';

/** The ground straight under a foot, in the model's space. */
export interface FootGround {
  /** How far it is above the floor that the clips were made on, which is y = 0. */
  readonly height: number;
  /** Up by default. */
  readonly normal?: ReadonlyVec3;
  /** Moves the foot as well, as to keep it from sliding. */
  readonly offset?: ReadonlyVec3;
}

/** Options of `plantFeet`. */
export interface PlantFeetOptions {
  /** The ankles. Each one's knee and thigh are the next joints up, but for twist joints. */
  readonly feet: readonly Joint[];
  /** One for each foot. A number is a height of level ground, and `null` leaves that leg as it is. */
  readonly ground: readonly (FootGround | number | null)[];
  /** The joint that carries the body up and down. By default the nearest that is above every leg. */
  readonly hips?: Joint;
  /** The most radians that a foot tilts to lie on a slope. π/4 by default. */
  readonly maxTilt?: number;
  /** How much of the change to make, from 0 to 1. 1 by default. */
  readonly weight?: number;
}

interface Work {
  readonly solver: LimbSolver;
  /** The matrix of a leg's parent, or of the hips'. */
  readonly parent: Matrix;
  /** How a foot moves and which way its sole faces, and that sole's normal before, in the parent's space. */
  readonly shift: vec3;
  readonly normal: vec3;
  readonly level: vec3;
  readonly ankleTurn: quat;
}

const FN = 'plantFeet';
const KEYS: Keys<PlantFeetOptions> = { feet: 0, ground: 0, hips: 0, maxTilt: 0, weight: 0 };
const GROUND_KEYS: Keys<FootGround> = { height: 0, normal: 0, offset: 0 };
const OTHER_NAMES = { pelvis: 'hips' };
const UP: ReadonlyVec3 = [0, 1, 0];

/**
 * Puts a pose that was made on a level floor onto uneven ground. Each foot moves up or down by the
 * height under it and tilts with the slope. The hips go with the lowest, so every leg can reach.
 */
export function plantFeet(
  rig: JointRig,
  pose: Pose,
  options: PlantFeetOptions,
  scratch?: IkScratch,
): void {
  const posed = checkPosedRig(FN, rig, pose);
  checkKeys(FN, 'options', options, KEYS, OTHER_NAMES);
  const legs = findLegs(FN, posed, options.feet);
  const hips = findHips(FN, rig, legs, options.hips);
  checkList(FN, 'ground', options.ground, legs.length, legs.length);
  const grounds = options.ground.map(readGround);
  const maxTilt = checkNumber(FN, 'maxTilt', options.maxTilt ?? Math.PI / 4, 0, Math.PI / 2);
  const weight = clamp(checkNumber(FN, 'weight', options.weight ?? 1), 0, 1);
  let lowest = Infinity;
  for (const ground of grounds) if (ground) lowest = Math.min(lowest, ground.height);
  if (weight === 0 || lowest === Infinity) return;

  const work = borrow(FN, scratch, createWork);
  const { parent, shift, normal } = work;
  for (let i = 0; i < legs.length; i++) {
    const above = rig.parents[legs[i].upper];
    if (i === 0 || above !== rig.parents[legs[i - 1].upper]) placeJoint(rig, pose, above, parent);
    const ground = grounds[i];
    if (!ground) continue;
    limitSlope(normal, ground.normal ?? UP, maxTilt, weight);
    vec3.zero(shift)[1] = (ground.height - lowest) * weight;
    if (ground.offset) vec3.scaleAndAdd(shift, shift, ground.offset, weight);
    if (vec3.squaredLength(shift) > 0 || normal[1] < 1) plantFoot(posed, legs[i], work);
  }
  vec3.zero(shift)[1] = lowest * weight;
  placeJoint(rig, pose, rig.parents[hips], parent);
  moveJoint(pose, hips, toLocalVector(shift, parent, shift));
}

function createWork(): Work {
  return {
    solver: createLimbSolver(),
    parent: createMatrix(),
    shift: [0, 0, 0],
    normal: [0, 0, 0],
    level: [0, 0, 0],
    ankleTurn: [0, 0, 0, 1],
  };
}

export function findLegs(
  fn: string,
  { rig, rest: { boneParents } }: PosedRig,
  feet: readonly Joint[],
): Limb[] {
  checkList(fn, 'feet', feet, 1);
  const legs = new Array<Limb>(feet.length);
  for (let i = 0; i < feet.length; i++) {
    const tip = findJoint(fn, 'feet', rig, feet[i]);
    const middle = boneParents[tip];
    legs[i] = checkLimb(fn, 'each of feet', rig, { upper: boneParents[middle], middle, tip });
  }
  return legs;
}

/** The given joint, which must be above every leg, or else the nearest that is. */
export function findHips(
  fn: string,
  rig: JointRig,
  legs: readonly Limb[],
  given: Joint | undefined,
): number {
  let hips = given === undefined ? rig.parents[legs[0].upper] : findJoint(fn, 'hips', rig, given);
  for (const { upper } of legs) {
    while (!isUnder(rig, upper, hips)) {
      if (given !== undefined) reject(fn, 'hips', 'a joint above every leg', given, typeof given);
      hips = rig.parents[hips];
    }
  }
  if (hips <= modelJointOf(rig))
    reject(fn, 'feet', 'of legs that hang from one joint', legs, 'object');
  return hips;
}

function readGround(given: FootGround | number | null, index: number): FootGround | null {
  if (given === null) return null;
  const ground = typeof given === 'number' ? { height: given } : given;
  checkSlips(FN, 'ground', ground, GROUND_KEYS);
  const { height, normal, offset } = ground;
  if (!(typeof height === 'number' && Math.abs(height) <= MAX_COORDINATE)) {
    checkNumber(FN, `ground[${index}].height`, height, -MAX_COORDINATE, MAX_COORDINATE);
  }
  if (normal !== undefined) checkCoordinates(FN, 'normal', normal);
  if (offset !== undefined) checkCoordinates(FN, 'offset', offset);
  return ground;
}

/** The unit normal that a sole takes on. */
function limitSlope(out: vec3, normal: ReadonlyVec3, maxTilt: number, weight: number): vec3 {
  if (weight === 1 && vec3.normalize(out, normal)[1] > Math.cos(maxTilt)) return out;
  const tilt = limitTurn(turnBetween([0, 0, 0, 1], UP, normal), maxTilt, weight);
  return vec3.transformQuat(out, UP, tilt);
}

/** Moves a foot by `shift` against the hips, and tilts it to `normal` with its old heading. */
function plantFoot(posed: PosedRig, leg: Limb, work: Work): void {
  const { solver, parent, shift, normal, level, ankleTurn } = work;
  const { upperBone, lowerBone, lowerMatrix, bend, swing } = readLimb(solver, posed, leg);

  // An ankle keeps its distance from the sole, which on a slope is further straight up.
  const ankleHeight = posed.rest.matrices[leg.tip][ORIGIN + 1];
  const shinLength = vec3.length(lowerBone) * vec3.length(toLocalNormal(level, parent, UP));
  shift[1] += clamp(ankleHeight, 0, shinLength) * (1 / Math.max(normal[1], 0.5) - 1);
  const goal = toLocalVector(shift, parent, shift);
  reachLimb(solver, posed.pose, leg, vec3.add(goal, vec3.add(goal, goal, upperBone), lowerBone));

  // The ankle undoes what the leg has done to the foot, and adds the tilt.
  turnBetween(ankleTurn, level, toLocalNormal(normal, parent, normal));
  quat.multiply(ankleTurn, quat.conjugate(swing, swing), ankleTurn);
  quat.multiply(ankleTurn, quat.conjugate(bend, bend), ankleTurn);
  rotateJoint(posed.pose, leg.tip, toLocalTurn(ankleTurn, lowerMatrix, ankleTurn));
}
