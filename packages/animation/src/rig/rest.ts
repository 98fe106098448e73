// What IK needs to know of a rig at rest. It is worked out when the rig is first used.
import { reject } from '@hillock/core/internal';
import type { ReadonlyVec3 } from 'gl-matrix';
import { areEqual } from '../lists';
import { memoize } from '../memoize';
import { POSE_STRIDE, type Pose } from '../poses/pose';
import type { Matrix } from './compose';
import { guessForward } from './forward';
import { placeJoints } from './model-space';
import { checkRig, describeLayout, type JointRig, modelJointOf } from './rig';

/** A rig, what is known of it at rest, and a pose for it. */
export interface PosedRig {
  readonly rig: JointRig;
  readonly rest: Rest;
  readonly pose: Pose;
}

interface Rest {
  /** What it was worked out from. */
  readonly layout: string;
  readonly pose: Pose;
  /** Each joint's matrix in the model's space. */
  readonly matrices: readonly Matrix[];
  readonly forward: ReadonlyVec3;
  /** Each joint's nearest ancestor that is no twist joint, or −1. */
  readonly boneParents: readonly number[];
}

/** As Daz, Character Creator, MotionBuilder and Rigify name the second half of a leg's bone. */
const TWIST_JOINT = /([Tt]wist|Roll)(?![a-z])|^DEF-(thigh|shin).*001$/;

/** The latest for each list of parents. Copies of a model share that list, and so share this. */
const latest = /* @__PURE__ */ new WeakMap<readonly number[], Rest>();

/** Checks a rig, the first time, and a pose for it. */
export function checkPosedRig(fn: string, rig: JointRig, pose: Pose): PosedRig {
  const rest = restOf(rig, fn);
  const { length } = rest.pose;
  if (pose?.length !== length) reject(fn, 'pose.length', `${length}, as for the rig`, pose?.length);
  return { rig, rest, pose };
}

const restOf = /* @__PURE__ */ memoize((rig: JointRig, fn): Rest => {
  checkRig(fn, 'rig', rig);
  const known = latest.get(rig.parents);
  const rest = known && isRestOf(known, rig) ? known : measureRest(rig);
  latest.set(rig.parents, rest);
  return rest;
});

/** Copies differ in the name and the place of the model itself, which are no part of its space. */
function isRestOf({ layout, pose }: Rest, rig: JointRig): boolean {
  const from = (modelJointOf(rig) + 1) * POSE_STRIDE;
  return layout === describeLayout(rig) && areEqual(pose, rig.restPose, from);
}

function measureRest(rig: JointRig): Rest {
  const boneParents: number[] = [];
  for (const parent of rig.parents) {
    const isTwist = parent >= 0 && TWIST_JOINT.test(rig.names[parent]);
    boneParents.push(isTwist ? boneParents[parent] : parent);
  }
  return {
    layout: describeLayout(rig),
    pose: rig.restPose.slice(),
    matrices: placeJoints(rig, rig.restPose),
    forward: guessForward(rig),
    boneParents,
  };
}
