import { checkKeys, checkNumber, clamp, type Keys } from '@hillock/core/internal';
import { quat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import type { Pose } from '../poses/pose';
import { checkCoordinates, placeJoint, toLocalPoint, translationOf } from '../rig/model-space';
import { checkPosedRig } from '../rig/rest';
import { findJoint, type Joint, type JointRig } from '../rig/rig';
import { rotateJoint } from '../rig/turns';
import {
  checkLimb,
  createLimbSolver,
  type Limb,
  type LimbSolver,
  reachLimb,
  readLimb,
} from './limb';

/** Options of `solveTwoBone`. Points are in the model's space. */
export interface TwoBoneOptions {
  /** A hand or a foot. Its parent and its grandparent turn. */
  readonly tip: Joint;
  /** Other joints to turn, where twist joints lie within the limb. Each is the next one's parent by default. */
  readonly middle?: Joint;
  readonly upper?: Joint;
  readonly target: ReadonlyVec3;
  /** A point for the elbow or knee to turn towards. By default it keeps to the side that it is on. */
  readonly pole?: ReadonlyVec3;
  /** How much of the way to go, from 0 to 1. 1 by default. */
  readonly weight?: number;
}

const FN = 'solveTwoBone';
const KEYS: Keys<TwoBoneOptions> = { tip: 0, middle: 0, upper: 0, target: 0, pole: 0, weight: 0 };
const OTHER_NAMES = { effector: 'tip', end: 'tip', hint: 'pole', goal: 'target' };

/** Bends an arm or a leg of `pose` so that its tip is at the target, or as near as it reaches. */
export function solveTwoBone(rig: JointRig, pose: Pose, options: TwoBoneOptions): void {
  const posed = checkPosedRig(FN, rig, pose);
  checkKeys(FN, 'options', options, KEYS, OTHER_NAMES);
  const { target, pole } = options;
  const limb = findLimb(rig, options);
  checkCoordinates(FN, 'target', target);
  if (pole !== undefined) checkCoordinates(FN, 'pole', pole);
  const weight = clamp(checkNumber(FN, 'weight', options.weight ?? 1), 0, 1);
  if (weight === 0) return;

  const parent = placeJoint(rig, pose, rig.parents[limb.upper]);
  const fromUpper = (point: ReadonlyVec3): vec3 => {
    const local = toLocalPoint([0, 0, 0], parent, point);
    return vec3.subtract(local, local, translationOf(pose, limb.upper));
  };
  const solver = readLimb(createLimbSolver(), posed, limb);
  const goal = vec3.add([0, 0, 0], solver.upperBone, solver.lowerBone);
  vec3.lerp(goal, goal, fromUpper(target), weight);
  reachLimb(solver, pose, limb, goal);
  if (pole === undefined) return;

  const axis = vec3.normalize(goal, goal);
  const roll = findRoll(solver, axis, fromUpper(pole));
  rotateJoint(pose, limb.upper, quat.setAxisAngle([0, 0, 0, 1], axis, roll * weight));
}

function findLimb(rig: JointRig, options: TwoBoneOptions): Limb {
  const find = (key: keyof Limb, child: number): number =>
    options[key] === undefined ? rig.parents[child] : findJoint(FN, key, rig, options[key]);
  const tip = findJoint(FN, 'tip', rig, options.tip);
  const middle = find('middle', tip);
  return checkLimb(FN, 'tip', rig, { upper: find('upper', middle), middle, tip });
}

/** The angle about `axis`, the line of the limb, that turns its middle joint towards the pole. */
function findRoll({ upperBone, fold, swing }: LimbSolver, axis: vec3, pole: vec3): number {
  // Taken from the hinge, the middle joint's side is known even when the limb is straight.
  const hinge = vec3.transformQuat([0, 0, 0], vec3.cross([0, 0, 0], upperBone, fold), swing);
  const across = vec3.dot(hinge, pole);
  const along = vec3.dot(vec3.cross([0, 0, 0], axis, hinge), pole);
  const isOnTheLine =
    Math.abs(across) + Math.abs(along) <= 1e-6 * vec3.length(hinge) * vec3.length(pole);
  return isOnTheLine || vec3.squaredLength(axis) === 0 ? 0 : Math.atan2(-across, along);
}
