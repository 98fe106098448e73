import {
  checkKeys,
  checkList,
  checkNumber,
  clamp,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { mat4, quat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import type { Pose } from '../poses/pose';
import { composeJoint, createMatrix, type Matrix, ORIGIN } from '../rig/compose';
import {
  checkCoordinates,
  descend,
  isEvenlyScaled,
  placeJoint,
  swingJoint,
  toLocalTurn,
  toLocalVector,
  toModelVector,
} from '../rig/model-space';
import { checkPosedRig } from '../rig/rest';
import { findJoint, isUnder, type Joint, type JointRig, modelJointOf } from '../rig/rig';
import { limitTurn, rotateJoint, turnBetween } from '../rig/turns';
import { borrow, type IkScratch } from './scratch';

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

interface Work {
  /** The matrices of the last joint, and of the parent of the one that is being turned. */
  readonly aimer: Matrix;
  readonly parent: Matrix;
  /** The way that the last joint faces in the pose as it came. */
  readonly facing: vec3;
  /** The ways that `findTurn` goes between, and its two parts. */
  readonly from: vec3;
  readonly to: vec3;
  readonly yaw: quat;
  readonly turn: quat;
  /** One joint's turn in its parent's space. */
  readonly local: quat;
  /** What the joints above the last have turned, together. */
  readonly made: quat;
}

const FN = 'aimJoint';
const KEYS: Keys<AimJointOptions> = { joints: 0, target: 0, forward: 0, limit: 0, weight: 0 };
const OTHER_NAMES = { chain: 'joints', bones: 'joints', maxangle: 'limit' };

/** Within this sine of straight up or down, a direction's heading counts for less and less. */
const NEAR_VERTICAL = 0.25;

/** Turns the last of `joints` to face a point, sharing the turn evenly, as along a spine and neck. */
export function aimJoint(
  rig: JointRig,
  pose: Pose,
  options: AimJointOptions,
  scratch?: IkScratch,
): void {
  const { rest } = checkPosedRig(FN, rig, pose);
  checkKeys(FN, 'options', options, KEYS, OTHER_NAMES);
  const { target, forward = rest.forward } = options;
  const joints = findChain(rig, options.joints);
  checkCoordinates(FN, 'target', target);
  checkCoordinates(FN, 'forward', forward);
  if (vec3.squaredLength(forward) === 0) reject(FN, 'the length of forward', 'above 0', 0);
  const limit = checkNumber(FN, 'limit', options.limit ?? Infinity, 0, Infinity);
  const weight = clamp(checkNumber(FN, 'weight', options.weight ?? 1), 0, 1);
  if (weight === 0) return;

  const work = borrow(FN, scratch, createWork);
  const { aimer, parent, facing, local, made } = work;
  const { parents } = rig;
  const last = joints[joints.length - 1];
  mat4.copy(aimer, placeJoint(rig, pose, parents[joints[0]], parent));
  descend(aimer, rig, pose, parents[joints[0]], last);
  toModelVector(facing, aimer, toLocalVector(facing, rest.matrices[last], forward));
  const share = limitTurn(findTurn(work, target), limit, weight / joints.length);
  quat.identity(made);
  for (let i = 0; i < joints.length - 1; i++) {
    rotateJoint(pose, joints[i], toLocalTurn(local, parent, share));
    descend(parent, rig, pose, parents[joints[i]], parents[joints[i + 1]]);
    quat.multiply(made, share, made);
  }

  // That has moved the last joint, which aims from its new place and takes all that is left.
  composeJoint(aimer, parent, pose, last);
  const whole = limitTurn(findTurn(work, target), limit, weight);
  quat.multiply(local, whole, quat.conjugate(local, made));
  rotateJoint(pose, last, toLocalTurn(local, parent, local));
  if (isEvenlyScaled(parent)) return;

  // Uneven scale skews each of those turns a little.
  const reached = toLocalVector([0, 0, 0], rest.matrices[last], forward);
  toModelVector(reached, composeJoint(aimer, parent, pose, last), reached);
  swingJoint(pose, last, parent, reached, vec3.transformQuat(facing, facing, whole));
}

function createWork(): Work {
  return {
    aimer: createMatrix(),
    parent: createMatrix(),
    facing: [0, 0, 0],
    from: [0, 0, 0],
    to: [0, 0, 0],
    yaw: [0, 0, 0, 1],
    turn: [0, 0, 0, 1],
    local: [0, 0, 0, 1],
    made: [0, 0, 0, 1],
  };
}

function findChain(rig: JointRig, given: readonly Joint[]): number[] {
  checkList(FN, 'joints', given, 1);
  const joints = new Array<number>(given.length);
  for (let i = 0; i < joints.length; i++) {
    joints[i] = findJoint(FN, 'joints', rig, given[i]);
    if (i === 0 ? joints[0] > modelJointOf(rig) : isUnder(rig, joints[i], joints[i - 1])) continue;
    const expected = i > 0 ? 'under the joint before it' : 'under the model';
    reject(FN, `joints[${i}]`, expected, given[i], typeof given[i]);
  }
  return joints;
}

/** It goes about the upright and then up or down: the shortest turn would tip a head on its side. */
function findTurn({ aimer, facing, from, to, yaw, turn }: Work, target: ReadonlyVec3): quat {
  for (let axis = 0; axis < 3; axis++) to[axis] = target[axis] - aimer[ORIGIN + axis];
  const rise = to[1];
  const lengths = vec3.length(facing) * vec3.length(to);
  vec3.copy(from, facing)[1] = to[1] = 0;
  const level = (vec3.length(from) * vec3.length(to)) / lengths || 0;
  turnBetween(yaw, from, to);
  if (level < NEAR_VERTICAL) limitTurn(yaw, Math.PI, level / NEAR_VERTICAL);
  to[1] = rise;
  return quat.multiply(turn, turnBetween(turn, vec3.transformQuat(from, facing, yaw), to), yaw);
}
