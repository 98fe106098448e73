// Questions about the level, for a host and for the game itself.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { checkInteger, checkNumber } from '@hillock/core/internal';
import { type Body, castBox, moveBody, type RayHit, raycast } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import { type Arena, type ArenaState, DT, stateOf } from '../state';
import { above, thawed, turnedLeft } from '../vectors';
import { OPAQUE } from './layers';
import { progressAt } from './movers';
import { clampToWorld } from './stage';

/** Where to draw a part: turn its triangles about the world's y axis by `yaw`, then add `position`. */
export interface ArenaPartPose {
  position: Vec3;
  yaw: number;
}

const SIGHT = { mask: OPAQUE };

/** The nearest wall, cover or floor along a ray: what stops a shot. */
export function raycastArena(
  arena: Arena,
  origin: ReadonlyVec3,
  direction: ReadonlyVec3,
  maxDistance: number,
  out?: RayHit,
): RayHit | null {
  const { level } = stateOf('raycastArena', arena).internal.stage;
  return raycast(level, origin, direction, maxDistance, SIGHT, out);
}

/** The same for a box that is swept along the ray: what should stop a camera. */
export function castArenaBox(
  arena: Arena,
  box: { readonly center: ReadonlyVec3; readonly size: ReadonlyVec3 },
  direction: ReadonlyVec3,
  maxDistance: number,
  out?: RayHit,
): RayHit | null {
  const { level } = stateOf('castArenaBox', arena).internal.stage;
  return castBox(level, box, direction, maxDistance, SIGHT, out);
}

/** The pose of `arena.map.parts[part]`, from before the last tick at `alpha` 0 to after it at 1. */
export function getPartPose(
  arena: Arena,
  part: number,
  alpha = 1,
  out: ArenaPartPose = { position: [0, 0, 0], yaw: 0 },
): ArenaPartPose {
  const { map, phase, countdown, internal } = stateOf('getPartPose', arena);
  const { motion } = map.parts[checkInteger('getPartPose', 'part', part, 0, map.parts.length - 1)];
  checkNumber('getPartPose', 'alpha', alpha, 0, 1);
  vec3.zero(out.position);
  out.yaw = 0;
  if (!motion) return out;

  const lag = phase === 'playing' && countdown === 0 ? 1 - alpha : 0;
  const time = Math.max(internal.playedTicks - lag, 0) * DT;
  const progress = progressAt(motion, time);
  out.yaw = (motion.spin * time) % (2 * Math.PI);
  const turnedPivot = turnedLeft(thawed(motion.pivot), out.yaw);
  for (let axis = 0; axis < 3; axis++) {
    out.position[axis] = motion.pivot[axis] - turnedPivot[axis] + motion.travel[axis] * progress;
  }
  return out;
}

/** Stops a body where it is, so that it is drawn still between ticks. */
export function holdStill({ internal }: ArenaState, body: Body): void {
  moveBody(internal.stage.level, body, body.velocity.fill(0));
}

/** As `lookAlong`, from the middle of a body. */
export function lookFrom(
  arena: ArenaState,
  body: Body,
  direction: Vec3,
  reach: number,
): RayHit | null {
  return lookAlong(arena, above(body.position, body.size[1] / 2), direction, reach);
}

/** What would stop a shot within `reach`. A host may have put `origin` beyond what physics allows. */
export function lookAlong(
  { internal }: ArenaState,
  origin: ReadonlyVec3,
  direction: Vec3,
  reach: number,
): RayHit | null {
  const from = [clampToWorld(origin[0]), clampToWorld(origin[1]), clampToWorld(origin[2])];
  return raycast(internal.stage.level, from, direction, reach, SIGHT);
}
