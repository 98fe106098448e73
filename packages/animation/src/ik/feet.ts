import type { Quat, Vec3 } from '@hillock/core';
import {
  checkKeys,
  checkList,
  checkNumber,
  checkSlips,
  checkVector,
  clamp,
  type Keys,
  type PassedKeys,
  reject,
} from '@hillock/core/internal';
import { quat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import { cachePer } from '../cache';
import { POSE_STRIDE, type Pose } from '../poses/pose';
import {
  type ModelSpace,
  placeJoint,
  readRotation,
  rotateJoint,
  toLocalTurn,
  toLocalVector,
} from '../rig/model-space';
import { findJoint, type Joint, type JointRig } from '../rig/rig';
import { limitTurn, turnBetween } from '../rig/turns';
import { openSpace } from '../rig/workspace';
import { findLimb, type Limb, reachLimb, readLimb, toLimbAxes } from './limb';
import { MAX_COORDINATE } from './two-bone';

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
  /** The ankles. Each is the tip of a two-bone limb. */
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

interface Scratch {
  readonly keys: PassedKeys;
  readonly groundKeys: PassedKeys;
  readonly legs: Limb[];
  readonly shift: Vec3;
  readonly tilt: Quat;
  readonly rotation: Quat;
}

const FN = 'plantFeet';
const KEYS: Keys<PlantFeetOptions> = { feet: 0, ground: 0, hips: 0, maxTilt: 0, weight: 0 };
const GROUND_KEYS: Keys<FootGround> = { height: 0, normal: 0, offset: 0 };
const OTHER_NAMES = { pelvis: 'hips' };
const UP = [0, 1, 0];
const STILL = [0, 0, 0];

const scratchOf = /* @__PURE__ */ cachePer(
  (_: JointRig): Scratch => ({
    keys: [],
    groundKeys: [],
    legs: [],
    shift: [0, 0, 0],
    tilt: [0, 0, 0, 1],
    rotation: [0, 0, 0, 1],
  }),
);

/**
 * Puts a pose that was made on a level floor onto uneven ground. Each foot moves up or down by the
 * height under it and tilts with the slope. The hips go with the lowest, so every leg can reach.
 */
export function plantFeet(rig: JointRig, pose: Pose, options: PlantFeetOptions): void {
  const space = openSpace(FN, rig, pose);
  const scratch = scratchOf(space.rig);
  checkKeys(FN, 'options', options, KEYS, OTHER_NAMES, scratch.keys);
  const { feet, ground } = options;
  const { legs, shift } = scratch;
  checkList(FN, 'feet', feet, 1);
  checkList(FN, 'ground', ground, feet.length, feet.length);
  const maxTilt = checkNumber(FN, 'maxTilt', options.maxTilt ?? Math.PI / 4, 0, Math.PI / 2);
  const weight = clamp(checkNumber(FN, 'weight', options.weight ?? 1), 0, 1);
  let lowest = Infinity;
  for (let i = 0; i < feet.length; i++) {
    legs[i] = findLimb(FN, 'feet', space.rig, feet[i]);
    if (ground[i] !== null)
      lowest = Math.min(
        lowest,
        checkGround(ground[i] as FootGround | number, i, scratch.groundKeys),
      );
  }
  const hips = findHips(FN, space.rig, legs, feet.length, options.hips);
  if (weight === 0 || lowest === Infinity) return;

  for (let i = 0; i < feet.length; i++) {
    if (i === 0 || legs[i].parent !== legs[i - 1].parent) placeJoint(space, pose, legs[i].parent);
    const under = ground[i];
    if (under === null) continue;
    const isLevel = typeof under === 'number';
    limitTurn(turnBetween(scratch.tilt, UP, isLevel ? UP : (under.normal ?? UP)), maxTilt, weight);
    vec3.scale(shift, isLevel ? STILL : (under.offset ?? STILL), weight);
    shift[1] += ((isLevel ? under : under.height) - lowest) * weight;
    plantFoot(space, pose, legs[i], scratch);
  }
  toLocalVector(shift, space, space.parents[hips], vec3.set(shift, 0, lowest * weight, 0));
  for (let axis = 0; axis < 3; axis++) pose[hips * POSE_STRIDE + axis] += shift[axis];
}

/** The given joint, which must be above the first `count` legs, or else the nearest that is. */
export function findHips(
  fn: string,
  rig: JointRig,
  legs: readonly Limb[],
  count: number,
  given: Joint | undefined,
): number {
  const { parents } = rig;
  const wanted = given === undefined ? legs[0].parent : findJoint(fn, 'hips', rig, given);
  let hips = wanted;
  for (let i = 0; i < count; i++) {
    // Parents have lower numbers, so the higher of the two climbs until they meet.
    for (let other = legs[i].parent; other !== hips; ) {
      if (other > hips) other = parents[other];
      else hips = parents[hips];
    }
  }
  if (given !== undefined && hips !== wanted)
    reject(fn, 'hips', 'a joint above every leg', given, typeof given);
  if (hips < (rig.rootIsModel ? 1 : 0))
    reject(fn, 'feet', 'of legs that hang from one joint', legs.slice(0, count), 'object');
  return hips;
}

/** Moves a foot by `shift` against the hips, and gives it its old heading with `tilt`. */
function plantFoot(
  space: ModelSpace,
  pose: Pose,
  leg: Limb,
  { shift, tilt, rotation }: Scratch,
): void {
  // An ankle keeps its distance from the sole, which on a slope is further straight up.
  const upright = Math.max(2 * tilt[3] * tilt[3] - 1, 0.5);
  shift[1] += clamp(leg.tipHeight, 0, leg.length / 2) * (1 / upright - 1);
  if (vec3.squaredLength(shift) === 0 && tilt[3] === 1) return;

  readLimb(leg, pose);
  toLocalVector(shift, space, leg.parent, shift);
  toLimbAxes(shift, leg);
  reachLimb(leg, pose, vec3.add(shift, shift, leg.span), null, 0);

  // The foot takes the leg's old rotations and the tilt, and gives back the leg's new ones.
  toLocalTurn(tilt, space, leg.parent, tilt);
  quat.multiply(tilt, quat.multiply(tilt, tilt, leg.upperRotation), leg.middleRotation);
  quat.multiply(tilt, quat.conjugate(rotation, readRotation(rotation, pose, leg.upper)), tilt);
  quat.multiply(tilt, quat.conjugate(rotation, readRotation(rotation, pose, leg.middle)), tilt);
  rotateJoint(pose, leg.tip, quat.normalize(tilt, tilt));
}

/** Gives its height. */
function checkGround(ground: FootGround | number, index: number, keys: PassedKeys): number {
  const isNumber = typeof ground === 'number';
  if (!isNumber) checkSlips(FN, 'ground', ground, GROUND_KEYS, undefined, keys);
  const height = isNumber ? ground : ground.height;
  if (!(typeof height === 'number' && Math.abs(height) <= MAX_COORDINATE)) {
    checkNumber(FN, `ground[${index}].height`, height, -MAX_COORDINATE, MAX_COORDINATE);
  }
  if (isNumber) return height;
  const { normal, offset } = ground;
  if (normal !== undefined) checkVector(FN, 'normal', normal, 3, -MAX_COORDINATE, MAX_COORDINATE);
  if (offset !== undefined) checkVector(FN, 'offset', offset, 3, -MAX_COORDINATE, MAX_COORDINATE);
  return height;
}
