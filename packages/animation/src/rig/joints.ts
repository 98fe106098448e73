import type { Vec3 } from '@hillock/core';
import type { mat4, vec3 } from 'gl-matrix';
import type { Pose } from '../poses/pose';
import { unpackMatrix } from './compose';
import { placeJoint, positionOf } from './model-space';
import { findJoint, type Joint, type JointRig } from './rig';
import { openSpace } from './workspace';

/** Where a joint is in the model's space. */
export function getJointPosition<Out extends vec3 = Vec3>(
  rig: JointRig,
  pose: Pose,
  joint: Joint,
  out: Out = [0, 0, 0] as Out,
): Out {
  const space = openSpace('getJointPosition', rig, pose);
  const index = findJoint('getJointPosition', 'joint', rig, joint);
  placeJoint(space, pose, index);
  return positionOf(out, space, index);
}

/** A joint's matrix in the model's space, with the armature's scale in it. */
export function getJointMatrix<Out extends mat4 = number[]>(
  rig: JointRig,
  pose: Pose,
  joint: Joint,
  out: Out = new Array(16).fill(0) as Out,
): Out {
  const space = openSpace('getJointMatrix', rig, pose);
  const index = findJoint('getJointMatrix', 'joint', rig, joint);
  placeJoint(space, pose, index);
  unpackMatrix(space.matrices, index, out);
  return out;
}
