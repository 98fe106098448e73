import type { Vec3 } from '@hillock/core';
import { mat4, type vec3 } from 'gl-matrix';
import type { Pose } from '../poses/pose';
import { locateJoint } from './compose';
import { placeJoint } from './model-space';
import { checkPosedRig } from './rest';
import { findJoint, type Joint, type JointRig } from './rig';

/** Where a joint is in the model's space. */
export function getJointPosition<Out extends vec3 = Vec3>(
  rig: JointRig,
  pose: Pose,
  joint: Joint,
  out: Out = [0, 0, 0] as Out,
): Out {
  checkPosedRig('getJointPosition', rig, pose);
  return locateJoint(out, rig, pose, findJoint('getJointPosition', 'joint', rig, joint));
}

/** A joint's matrix in the model's space, with the armature's scale in it. */
export function getJointMatrix<Out extends mat4 = number[]>(
  rig: JointRig,
  pose: Pose,
  joint: Joint,
  out: Out = new Array(16).fill(0) as Out,
): Out {
  checkPosedRig('getJointMatrix', rig, pose);
  mat4.copy(out, placeJoint(rig, pose, findJoint('getJointMatrix', 'joint', rig, joint)));
  return out;
}
