import type { Quat, Vec3 } from '@hillock/core';
import {
  checkKeys,
  checkList,
  checkNumber,
  checkVector,
  clamp,
  type Keys,
  type PassedKeys,
  reject,
} from '@hillock/core/internal';
import { quat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import { cachePer } from '../cache';
import type { Pose } from '../poses/pose';
import { forwardOf } from '../rig/forward';
import {
  placeJoint,
  positionOf,
  restSpaceOf,
  toLocalVector,
  toModelVector,
  turnJoint,
} from '../rig/model-space';
import { findJoint, type Joint, type JointRig } from '../rig/rig';
import { angleOf, limitTurn, turnBetween, withAngle } from '../rig/turns';
import { openSpace } from '../rig/workspace';
import { MAX_COORDINATE } from './two-bone';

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

interface Scratch {
  readonly keys: PassedKeys;
  readonly joints: number[];
  /** The way that the last joint faces in the pose, and the way from it to the target. */
  readonly facing: Vec3;
  readonly sight: Vec3;
  readonly point: Vec3;
  readonly offset: Vec3;
  readonly turn: Quat;
  readonly share: Quat;
  readonly yaw: Quat;
}

const KEYS: Keys<AimJointOptions> = { joints: 0, target: 0, forward: 0, limit: 0, weight: 0 };
const OTHER_NAMES = { chain: 'joints', bones: 'joints', maxangle: 'limit' };

const scratchOf = /* @__PURE__ */ cachePer(
  (_: JointRig): Scratch => ({
    keys: [],
    joints: [],
    facing: [0, 0, 0],
    sight: [0, 0, 0],
    point: [0, 0, 0],
    offset: [0, 0, 0],
    turn: [0, 0, 0, 1],
    share: [0, 0, 0, 1],
    yaw: [0, 0, 0, 1],
  }),
);

/** Turns the last of `joints` to face a point, sharing the turn evenly, as along a spine and neck. */
export function aimJoint(rig: JointRig, pose: Pose, options: AimJointOptions): void {
  const fn = 'aimJoint';
  const space = openSpace(fn, rig, pose);
  const scratch = scratchOf(space.rig);
  checkKeys(fn, 'options', options, KEYS, OTHER_NAMES, scratch.keys);
  const { target, forward = forwardOf(space.rig) } = options;
  const { joints, facing, sight, point, offset, turn, share } = scratch;
  const count = findChain(space.rig, options.joints, joints);
  checkVector(fn, 'target', target, 3, -MAX_COORDINATE, MAX_COORDINATE);
  checkVector(fn, 'forward', forward, 3, -MAX_COORDINATE, MAX_COORDINATE);
  if (vec3.squaredLength(forward) === 0) reject(fn, 'the length of forward', 'above 0', 0);
  const limit = checkNumber(fn, 'limit', options.limit ?? Infinity, 0, Infinity);
  const weight = clamp(checkNumber(fn, 'weight', options.weight ?? 1), 0, 1);
  if (weight === 0) return;

  const last = joints[count - 1];
  placeJoint(space, pose, last);
  toModelVector(facing, space, last, toLocalVector(facing, restSpaceOf(space.rig), last, forward));
  vec3.subtract(sight, target, positionOf(point, space, last));
  withAngle(share, turn, (Math.min(angleOf(findTurn(scratch)), limit) * weight) / count);

  // Turns about one axis commute, so each joint can take its share in the space that it has now.
  vec3.zero(offset);
  for (let i = count - 2; i >= 0; i--) {
    vec3.add(offset, offset, point);
    vec3.subtract(offset, offset, positionOf(point, space, joints[i]));
    vec3.transformQuat(offset, offset, share);
    turnJoint(space, pose, joints[i], share);
  }

  // That has moved the last joint, which aims from its new place and takes all that is left.
  vec3.subtract(sight, target, vec3.add(point, point, offset));
  limitTurn(findTurn(scratch), limit, weight);
  quat.conjugate(share, share);
  for (let i = 1; i < count; i++) quat.multiply(turn, share, turn);
  turnJoint(space, pose, last, turn);
}

/**
 * Sets `turn` to that from `facing` to `sight`. It goes about the upright and
 * then up or down, since the shortest turn would tip a head on its side.
 */
function findTurn({ facing, sight, turn, yaw }: Scratch): quat {
  const cosine = facing[0] * sight[0] + facing[2] * sight[2];
  const sine = facing[2] * sight[0] - facing[0] * sight[2];
  // Straight up and down have no heading, so the first part fades out as either gets there.
  const level = Math.sqrt(
    (cosine * cosine + sine * sine) / (vec3.squaredLength(facing) * vec3.squaredLength(sight)),
  );
  const half = level > 0 ? (Math.atan2(sine, cosine) * Math.min(level * 4, 1)) / 2 : 0;
  quat.set(yaw, 0, Math.sin(half), 0, Math.cos(half));
  // The second part is found before the first is made, so that `facing` stays as it is.
  vec3.transformQuat(sight, sight, quat.conjugate(turn, yaw));
  return quat.multiply(turn, yaw, turnBetween(turn, facing, sight));
}

/** Writes the joints' indices to the start of `out`, and counts them. */
function findChain(rig: JointRig, joints: readonly Joint[], out: number[]): number {
  checkList('aimJoint', 'joints', joints, 1);
  for (let i = 0; i < joints.length; i++) {
    out[i] = findJoint('aimJoint', 'joints', rig, joints[i]);
    if (i === 0) continue;
    let above = rig.parents[out[i]];
    while (above > out[i - 1]) above = rig.parents[above];
    if (above !== out[i - 1])
      reject('aimJoint', `joints[${i}]`, 'under the joint before it', joints[i], typeof joints[i]);
  }
  return joints.length;
}
