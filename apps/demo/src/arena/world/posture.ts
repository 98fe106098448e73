// What is laid over a figure's animation: feet on the ground, and the chest turned to the aim.
import {
  aimJoint,
  getJointPosition,
  type JointRig,
  type Pose,
  plantFeet,
} from '@hillock/animation';
import { type Arena, raycastArena, type Vec3 } from '@hillock/arena';
import { vec3 } from 'gl-matrix';

const FEET = ['left-foot', 'right-foot'];
const CHEST = ['chest'];
const ORIGIN: Vec3 = [0, 0, 0];
const FORWARD: Vec3 = [0, 0, -1];
/** A body is a box, so on a slope it rides up to half its width above the ground. */
const REACH = 0.6;

const point: Vec3 = [0, 0, 0];

/** `place` and `yaw` are those of the figure's root. */
export function standOnGround(
  arena: Arena,
  rig: JointRig,
  pose: Pose,
  place: Vec3,
  yaw: number,
): void {
  const ground = FEET.map((foot) => {
    vec3.add(
      point,
      vec3.rotateY(point, getJointPosition(rig, pose, foot, point), ORIGIN, yaw),
      place,
    );
    const hit = raycastArena(arena, [point[0], place[1] + 0.3, point[2]], [0, -1, 0], 0.3 + REACH);
    return hit
      ? {
          height: hit.point[1] - place[1],
          normal: vec3.rotateY(hit.normal, hit.normal, ORIGIN, -yaw),
        }
      : 0;
  });
  plantFeet(rig, pose, { feet: FEET, ground });
}

export function turnChest(rig: JointRig, pose: Pose, yaw: number, pitch: number): void {
  vec3.rotateY(point, vec3.rotateX(point, [0, 0, -100], ORIGIN, pitch), ORIGIN, yaw);
  aimJoint(rig, pose, { joints: CHEST, target: point, forward: FORWARD });
}
