// What IK needs to know of a rig at rest. It is worked out when the rig is first used.
import { reject } from '@hillock/core/internal';
import type { ReadonlyVec3 } from 'gl-matrix';
import { memoize } from '../memoize';
import type { Pose } from '../poses/pose';
import type { Matrix } from './compose';
import { guessForward } from './forward';
import { placeJoints } from './model-space';
import { checkRig, type JointRig } from './rig';

/** A rig, what is known of it at rest, and a pose for it. */
export interface PosedRig {
  readonly rig: JointRig;
  readonly rest: Rest;
  readonly pose: Pose;
}

interface Rest {
  /** Each joint's matrix in the model's space. */
  readonly matrices: readonly Matrix[];
  readonly forward: ReadonlyVec3;
  /** Each joint's nearest ancestor that is no twist joint, or −1. */
  readonly boneParents: readonly number[];
}

/** As Daz, Character Creator, MotionBuilder and Rigify name the second half of a leg's bone. */
const TWIST_JOINT = /([Tt]wist|Roll)(?![a-z])|^DEF-(thigh|shin).*001$/;

/** Checks a rig, the first time, and a pose for it. */
export function checkPosedRig(fn: string, rig: JointRig, pose: Pose): PosedRig {
  const rest = measureRest(rig, fn);
  if (pose?.length !== rig.restPose.length) {
    reject(fn, 'pose.length', `${rig.restPose.length}, as for the rig`, pose?.length);
  }
  return { rig, rest, pose };
}

const measureRest = /* @__PURE__ */ memoize((rig: JointRig, fn): Rest => {
  checkRig(fn, 'rig', rig);
  const boneParents: number[] = [];
  for (const parent of rig.parents) {
    const isTwist = parent >= 0 && TWIST_JOINT.test(rig.names[parent]);
    boneParents.push(isTwist ? boneParents[parent] : parent);
  }
  return { matrices: placeJoints(rig, rig.restPose), forward: guessForward(rig), boneParents };
});
