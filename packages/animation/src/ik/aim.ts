import {
  checkKeys,
  checkList,
  checkNumber,
  clamp,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { quat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import type { Pose } from '../poses/pose';
import { composeJoint, type Matrix } from '../rig/compose';
import {
  descend,
  isEvenlyScaled,
  originOf,
  placeJoint,
  swingJoint,
  toLocalVector,
  toModelVector,
  turnJoint,
} from '../rig/model-space';
import { checkPosedRig } from '../rig/rest';
import { findJoint, isUnder, type Joint, type JointRig, modelJointOf } from '../rig/rig';
import { limitTurn, turnBetween } from '../rig/turns';
import { checkCoordinates } from './coordinates';

/** Options of `aimJoint`. Points and directions are in the model's space. */
export interface AimJointOptions {
  /** The joints that share the turn, each under the one before it. The last one aims. */
  readonly joints: readonly Joint[];
  readonly target: ReadonlyVec3;
  /** The way that the last joint faces in the rest pose. `guessForward(rig)` by default. */
  readonly forward?: ReadonlyVec3;
  /** The most radians that the last joint turns from the pose, in all. There is none by default. */
  readonly limit?: number;
  /** How much of the turn to make, from 0 to 1. 1 by default. */
  readonly weight?: number;
}

const FN = 'aimJoint';
const KEYS: Keys<AimJointOptions> = { joints: 0, target: 0, forward: 0, limit: 0, weight: 0 };
const OTHER_NAMES = { chain: 'joints', bones: 'joints', maxangle: 'limit' };

/** Within this sine of straight up or down, a direction's heading counts for less and less. */
const NEAR_VERTICAL = 0.25;

/** Turns the last of `joints` to face a point, sharing the turn evenly, as along a spine and neck. */
export function aimJoint(rig: JointRig, pose: Pose, options: AimJointOptions): void {
  const rest = checkPosedRig(FN, rig, pose);
  checkKeys(FN, 'options', options, KEYS, OTHER_NAMES);
  const { target, forward = rest.forward } = options;
  const joints = findChain(rig, options.joints);
  checkCoordinates(FN, 'target', target);
  checkCoordinates(FN, 'forward', forward);
  if (vec3.squaredLength(forward) === 0) reject(FN, 'the length of forward', 'above 0', 0);
  const limit = checkNumber(FN, 'limit', options.limit ?? Infinity, 0, Infinity);
  const weight = clamp(checkNumber(FN, 'weight', options.weight ?? 1), 0, 1);
  if (weight === 0) return;

  const { parents } = rig;
  const last = joints[joints.length - 1];
  const ownForward = toLocalVector([0, 0, 0], rest.matrices[last], forward);
  const parent = placeJoint(rig, pose, parents[joints[0]]);
  const aimer = descend(parent.slice(), rig, pose, parents[joints[0]], last);
  const facing = toModelVector([0, 0, 0], aimer, ownForward);
  const share = limitTurn(findTurn(facing, aimer, target), limit, weight / joints.length);
  const made: quat = [0, 0, 0, 1];
  for (let i = 0; i < joints.length - 1; i++) {
    turnJoint(pose, joints[i], parent, share);
    descend(parent, rig, pose, parents[joints[i]], parents[joints[i + 1]]);
    quat.multiply(made, share, made);
  }

  // That has moved the last joint, which aims from its new place and takes all that is left.
  composeJoint(aimer, parent, pose, last);
  const whole = limitTurn(findTurn(facing, aimer, target), limit, weight);
  turnJoint(pose, last, parent, quat.multiply(made, whole, quat.conjugate(made, made)));
  if (isEvenlyScaled(parent)) return;

  // Uneven scale skews each of those turns a little.
  const reached = toModelVector(ownForward, composeJoint(aimer, parent, pose, last), ownForward);
  swingJoint(pose, last, parent, reached, vec3.transformQuat(facing, facing, whole));
}

function findChain(rig: JointRig, given: readonly Joint[]): number[] {
  checkList(FN, 'joints', given, 1);
  const joints = given.map((joint) => findJoint(FN, 'joints', rig, joint));
  for (let i = 0; i < joints.length; i++) {
    if (i === 0 ? joints[0] > modelJointOf(rig) : isUnder(rig, joints[i], joints[i - 1])) continue;
    reject(
      FN,
      `joints[${i}]`,
      i > 0 ? 'under the joint before it' : 'under the model',
      given[i],
      typeof given[i],
    );
  }
  return joints;
}

/** It goes about the upright and then up or down: the shortest turn would tip a head on its side. */
function findTurn(facing: vec3, aimer: Matrix, target: ReadonlyVec3): quat {
  const sight = originOf(aimer);
  vec3.subtract(sight, target, sight);
  const from = [facing[0], 0, facing[2]];
  const to = [sight[0], 0, sight[2]];
  const level =
    (vec3.length(from) * vec3.length(to)) / (vec3.length(facing) * vec3.length(sight)) || 0;
  const yaw = limitTurn(
    turnBetween([0, 0, 0, 1], from, to),
    Math.PI,
    Math.min(level / NEAR_VERTICAL, 1),
  );
  const pitch = turnBetween([0, 0, 0, 1], vec3.transformQuat(from, facing, yaw), sight);
  return quat.multiply(pitch, pitch, yaw);
}
