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
import { composeJoint, createMatrix, type Matrix, ORIGIN } from '../rig/compose';
import {
  moveJoint,
  placeJoint,
  toLocalNormal,
  toLocalVector,
  toModelVector,
  turnJoint,
} from '../rig/model-space';
import { checkPosedRig, type Rest } from '../rig/rest';
import { findJoint, isUnder, type Joint, type JointRig, modelJointOf } from '../rig/rig';
import { limitTurn, turnBetween } from '../rig/turns';
import { checkCoordinates, MAX_COORDINATE } from './coordinates';
import {
  checkLimb,
  createLimbSolver,
  type Limb,
  type LimbSolver,
  reachLimb,
  readLimb,
} from './limb';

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

const FN = 'plantFeet';
const KEYS: Keys<PlantFeetOptions> = { feet: 0, ground: 0, hips: 0, maxTilt: 0, weight: 0 };
const GROUND_KEYS: Keys<FootGround> = { height: 0, normal: 0, offset: 0 };
const OTHER_NAMES = { pelvis: 'hips' };
const UP: ReadonlyVec3 = [0, 1, 0];

/**
 * Puts a pose that was made on a level floor onto uneven ground. Each foot moves up or down by the
 * height under it and tilts with the slope. The hips go with the lowest, so every leg can reach.
 */
export function plantFeet(rig: JointRig, pose: Pose, options: PlantFeetOptions): void {
  const rest = checkPosedRig(FN, rig, pose);
  checkKeys(FN, 'options', options, KEYS, OTHER_NAMES);
  const legs = findLegs(FN, rig, rest, options.feet);
  const hips = findHips(FN, rig, legs, options.hips);
  checkList(FN, 'ground', options.ground, legs.length, legs.length);
  const grounds = options.ground.map(readGround);
  const maxTilt = checkNumber(FN, 'maxTilt', options.maxTilt ?? Math.PI / 4, 0, Math.PI / 2);
  const weight = clamp(checkNumber(FN, 'weight', options.weight ?? 1), 0, 1);
  let lowest = Infinity;
  for (const ground of grounds) if (ground) lowest = Math.min(lowest, ground.height);
  if (weight === 0 || lowest === Infinity) return;

  const solver = createLimbSolver(rig, rest, pose);
  const aboveHips = placeJoint(rig, pose, rig.parents[hips]);
  const hipsMatrix = composeJoint(createMatrix(), aboveHips, pose, hips);
  for (let i = 0; i < legs.length; i++) {
    const ground = grounds[i];
    if (!ground) continue;
    const normal = limitSlope(ground.normal ?? UP, maxTilt, weight);
    const shift: vec3 = [0, (ground.height - lowest) * weight, 0];
    if (ground.offset) vec3.scaleAndAdd(shift, shift, ground.offset, weight);
    if (vec3.squaredLength(shift) === 0 && normal[1] === 1) continue;
    const above = rig.parents[legs[i].upper];
    const parent = above === hips ? hipsMatrix : placeJoint(rig, pose, above);
    plantFoot(solver, legs[i], parent, shift, normal);
  }
  moveJoint(pose, hips, aboveHips, [0, lowest * weight, 0]);
}

export function findLegs(
  fn: string,
  rig: JointRig,
  { boneParents }: Rest,
  feet: readonly Joint[],
): Limb[] {
  checkList(fn, 'feet', feet, 1);
  return feet.map((foot) => {
    const tip = findJoint(fn, 'feet', rig, foot);
    const middle = boneParents[tip];
    const leg = { upper: boneParents[middle], middle, tip };
    checkLimb(fn, 'each of feet', rig, leg);
    return leg;
  });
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
function limitSlope(normal: ReadonlyVec3, maxTilt: number, weight: number): vec3 {
  const unit = vec3.normalize([0, 0, 0], normal);
  if (weight === 1 && unit[1] > Math.cos(maxTilt)) return unit;
  const tilt = limitTurn(turnBetween([0, 0, 0, 1], UP, normal), maxTilt, weight);
  return vec3.transformQuat(unit, UP, tilt);
}

/** Moves a foot by `shift` against the hips, and tilts it to `normal` with its old heading. */
function plantFoot(solver: LimbSolver, leg: Limb, parent: Matrix, shift: vec3, normal: vec3): void {
  const { rest, pose, upperBone, lowerBone, lowerMatrix, bend, swing } = readLimb(solver, leg);

  // An ankle keeps its distance from the sole, which on a slope is further straight up.
  const ankleHeight = rest.matrices[leg.tip][ORIGIN + 1];
  const shinLength = vec3.length(toModelVector([0, 0, 0], parent, lowerBone));
  shift[1] += clamp(ankleHeight, 0, shinLength) * (1 / Math.max(normal[1], 0.5) - 1);
  const goal = toLocalVector(shift, parent, shift);
  reachLimb(solver, leg, vec3.add(goal, vec3.add(goal, goal, upperBone), lowerBone));

  // The ankle undoes what the leg has done to the foot, and adds the tilt.
  const level = toLocalNormal([0, 0, 0], parent, UP);
  const turn = turnBetween([0, 0, 0, 1], level, toLocalNormal(normal, parent, normal));
  quat.multiply(turn, quat.conjugate(swing, swing), turn);
  quat.multiply(turn, quat.conjugate(bend, bend), turn);
  turnJoint(pose, leg.tip, lowerMatrix, turn);
}
