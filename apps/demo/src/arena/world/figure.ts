// One robot, posed from a body and an aim.
import {
  type Animator,
  aimJoint,
  createAnimator,
  createFooting,
  type Footing,
  type GroundCast,
  type JointRig,
  setParameter,
  stepAnimator,
  stepFooting,
} from '@hillock/animation';
import { type Arena, type ArenaPlayer, raycastArena } from '@hillock/arena';
import { wrapAngle } from '@hillock/core';
import * as nodes from '@hillock/scene';
import { quat, vec3 } from 'gl-matrix';
import { MathUtils } from 'three';
import { PAINTS, type Robot } from './rig';

export interface Figure {
  readonly scene: nodes.Scene;
  readonly rig: JointRig;
  readonly root: nodes.NodeId;
  readonly gun: nodes.NodeId;
  readonly joints: nodes.NodeId[];
  readonly parts: nodes.NodeId[];
  readonly animator: Animator;
  readonly footing: Footing;
  /** From 1 at a hit, down to 0. */
  flash: number;
  /** Radians by which its legs are turned from its aim. */
  twist: number;
}

/** Where a figure is drawn, between two ticks. */
export type Stance = Pick<ArenaPlayer, 'body' | 'yaw' | 'pitch'> & { readonly feet: nodes.Vec3 };

/** Of the aim's pitch. The gun takes the rest. */
const CHEST_SHARE = 0.4;
const MAX_TWIST = 0.9;
const FAR_AHEAD: nodes.Vec3 = [0, 0, -100];

export function addFigure(scene: nodes.Scene, { prefab, rig, animations }: Robot): Figure {
  const root = nodes.instantiate(scene, prefab);
  const find = (name: string): nodes.NodeId => nodes.findNode(scene, name, root) as nodes.NodeId;
  const isPart = (node: nodes.NodeId): boolean =>
    PAINTS.some((name) => name === nodes.getName(scene, node));
  return {
    scene,
    rig,
    root,
    gun: find('gun'),
    joints: rig.names.map(find),
    parts: nodes.listSubtree(scene, root).filter(isPart),
    animator: createAnimator(animations),
    // A body is a box, so on a slope it rides up to half its width above the ground.
    footing: createFooting(rig, { feet: ['left-foot', 'right-foot'], reach: 0.6 }),
    flash: 0,
    twist: 0,
  };
}

export function poseFigure(figure: Figure, arena: Arena, stance: Stance, elapsed: number): void {
  const { scene, root, animator } = figure;
  const { body, feet, yaw, pitch } = stance;
  const [x, , z] = body.velocity;
  const speed = Math.hypot(x, z);
  setParameter(animator, 'speed', speed);
  setParameter(animator, 'grounded', body.grounded);
  stepAnimator(animator, elapsed);

  // The legs turn part of the way to a sidestep, forwards or backwards, and the chest turns back.
  const sidestep = speed > 0.5 ? Math.atan(Math.tan(Math.atan2(-x, -z) - yaw)) : 0;
  const twist = MathUtils.clamp(sidestep, -MAX_TWIST, MAX_TWIST);
  figure.twist = MathUtils.damp(figure.twist, twist, 10, elapsed);
  nodes.setTranslation(scene, root, feet);
  nodes.setRotation(scene, root, turned(yaw + figure.twist, 0));
  const cast: GroundCast = (origin, down, reach) => raycastArena(arena, origin, down, reach);
  const matrix = nodes.getWorldMatrix(scene, root);
  stepFooting(figure.footing, animator.pose, matrix, body.grounded ? cast : null, elapsed);

  const chest = turned(-figure.twist, pitch * CHEST_SHARE);
  const target = vec3.transformQuat([0, 0, 0], FAR_AHEAD, chest);
  aimJoint(figure.rig, animator.pose, { joints: ['chest'], target, forward: [0, 0, -1] });
  nodes.applyPose(scene, figure.joints, animator.pose);
  nodes.setRotation(scene, figure.gun, turned(0, pitch * (1 - CHEST_SHARE)));
  figure.flash = Math.max(0, figure.flash - elapsed * 5);
}

/** A player's yaw between the last two ticks. */
export function yawOf({ previousYaw, yaw }: ArenaPlayer, alpha: number): number {
  return previousYaw + wrapAngle(yaw - previousYaw) * alpha;
}

function turned(yaw: number, pitch: number): quat {
  const turn = quat.setAxisAngle([0, 0, 0, 1], [0, 1, 0], yaw);
  return quat.rotateX(turn, turn, pitch);
}
