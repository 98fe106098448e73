import type { Vec3 } from '@hillock/core';
import { checkKeys, checkNumber, checkVector, clamp, type Keys } from '@hillock/core/internal';
import { type ReadonlyVec3, vec3 } from 'gl-matrix';
import { cachePer } from '../cache';
import { POSE_STRIDE, type Pose } from '../poses/pose';
import { type ModelSpace, placeJoint, toLocalPoint } from '../rig/model-space';
import type { Joint, JointRig } from '../rig/rig';
import { openSpace } from '../rig/workspace';
import { findLimb, type Limb, reachLimb, readLimb, toLimbAxes } from './limb';

/** Options of `solveTwoBone`. Points are in the model's space. */
export interface TwoBoneOptions {
  /** A hand or a foot. Its parent and its grandparent turn. */
  readonly tip: Joint;
  readonly target: ReadonlyVec3;
  /** A point for the elbow or knee to turn towards. By default it keeps to the side that it is on. */
  readonly pole?: ReadonlyVec3;
  /** How much of the way to go, from 0 to 1. 1 by default. */
  readonly weight?: number;
}

const KEYS: Keys<TwoBoneOptions> = { tip: 0, target: 0, pole: 0, weight: 0 };
const OTHER_NAMES = { effector: 'tip', end: 'tip', hint: 'pole', goal: 'target' };

/** Products of coordinates this large are still finite. */
export const MAX_COORDINATE = 1e15;

const scratchOf = /* @__PURE__ */ cachePer(
  (_: Limb): Record<'goal' | 'pole', Vec3> => ({ goal: [0, 0, 0], pole: [0, 0, 0] }),
);

/** Bends an arm or a leg of `pose` so that its tip is at the target, or as near as it reaches. */
export function solveTwoBone(rig: JointRig, pose: Pose, options: TwoBoneOptions): void {
  const fn = 'solveTwoBone';
  const space = openSpace(fn, rig, pose);
  checkKeys(fn, 'options', options, KEYS, OTHER_NAMES);
  const limb = findLimb(fn, 'tip', space.rig, options.tip);
  checkVector(fn, 'target', options.target, 3, -MAX_COORDINATE, MAX_COORDINATE);
  if (options.pole !== undefined)
    checkVector(fn, 'pole', options.pole, 3, -MAX_COORDINATE, MAX_COORDINATE);
  const weight = clamp(checkNumber(fn, 'weight', options.weight ?? 1), 0, 1);
  if (weight === 0) return;

  const { goal, pole } = scratchOf(limb);
  placeJoint(space, pose, limb.parent);
  readLimb(limb, pose);
  vec3.lerp(goal, limb.span, toLimbPoint(goal, space, pose, limb, options.target), weight);
  reachLimb(
    limb,
    pose,
    goal,
    options.pole ? toLimbPoint(pole, space, pose, limb, options.pole) : null,
    weight,
  );
}

function toLimbPoint(
  out: Vec3,
  space: ModelSpace,
  pose: Pose,
  limb: Limb,
  point: ReadonlyVec3,
): Vec3 {
  toLocalPoint(out, space, limb.parent, point);
  for (let axis = 0; axis < 3; axis++) out[axis] -= pose[limb.upper * POSE_STRIDE + axis];
  toLimbAxes(out, limb);
  return out;
}
