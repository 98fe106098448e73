import type { Vec3 } from '@hillock/core';
import { clamp, copyOf, setVector } from '@hillock/core/internal';
import type { Hill } from '@hillock/koth-hill';
import {
  addBox,
  type Body,
  type BoxId,
  castBox,
  createLevel,
  type Level,
  moveBody,
  type RayHit,
  raycast,
  setBox,
} from '@hillock/physics';
import type { ReadonlyVec3 } from 'gl-matrix';
import type { ArenaMap, ArenaObstacle } from './setup/map';
import { type Arena, type ArenaState, stateOf } from './state';
import { thawed } from './vectors';

// Collision layers. Bodies meet all of them, and shots only those of their mask.
/** Solids and the floor. */
const OPAQUE = 1;
/** Platforms and the barriers above the walls. */
const CLEAR = 2;
export const ENEMY_LAYER = 4;
/** The layer of team 0. Those of the other teams follow it. */
export const TEAM_LAYER = 8;

/** Metres: beyond any map, and within what physics allows. */
const FAR = 1e6;
const FATAL_FALL = 20;
const SIGHT = { mask: OPAQUE };

/** A map, built for collision. */
export interface Stage {
  readonly level: Level;
  readonly obstacles: ArenaObstacle[];
  readonly hill: { readonly id: BoxId; readonly center: Vec3; readonly size: Vec3 } | null;
  /** Whoever falls below this height dies. */
  readonly bottom: number;
}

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

export function buildStage(map: ArenaMap): Stage {
  const level = createLevel();
  const obstacles = map.obstacles.map(({ center, size, kind, role }) => ({
    center: thawed(center),
    size: thawed(size),
    kind,
    role,
  }));
  let hill: Stage['hill'] = null;
  let lowest = Infinity;
  for (const { center, size, kind, role } of obstacles) {
    const layers = kind === 'solid' || role === 'floor' ? OPAQUE : CLEAR;
    const id = addBox(level, { center, size, kind, layers });
    lowest = Math.min(lowest, center[1] - size[1] / 2);
    if (role === 'hill') hill = { id, center, size };
    if (role !== 'wall') continue;
    // It starts inside the wall, so that the two have no seam.
    addBox(level, {
      center: [center[0], center[1] + FAR / 2, center[2]],
      size: [size[0], FAR, size[2]],
      layers: CLEAR,
    });
  }
  return { level, obstacles, hill, bottom: lowest - FATAL_FALL };
}

/** Gives the hill's platform the place and size of the hill. */
export function followHill({ level, hill: platform }: Stage, hill: Hill): void {
  if (!platform) return;
  let isChanged = false;
  for (let axis = 0; axis < 3; axis++) {
    // A loaded hill can be larger or further out than a box can.
    const center = clamp(hill.center[axis], -FAR, FAR);
    const size = clamp(hill.size[axis], 1e-6, FAR);
    isChanged ||= center !== platform.center[axis] || size !== platform.size[axis];
    platform.center[axis] = center;
    platform.size[axis] = size;
  }
  if (isChanged) setBox(level, platform.id, platform);
}

/** Stops a body where it is, so that it is drawn still between ticks. */
export function holdStill({ internal }: ArenaState, body: Body): void {
  moveBody(internal.stage.level, body, body.velocity.fill(0));
}

/** Whether a shot from the middle of one body would reach the middle of another. */
export function canSee(arena: ArenaState, from: Body, to: Body): boolean {
  const { direction } = arena.internal;
  let squared = 0;
  for (let axis = 0; axis < 3; axis++) {
    direction[axis] = to.position[axis] - from.position[axis];
    squared += direction[axis] * direction[axis];
  }
  return squared < 0.01 || !lookFrom(arena, from, direction, Math.sqrt(squared));
}

/** As `lookAlong`, from the middle of a body. */
export function lookFrom(
  arena: ArenaState,
  body: Body,
  direction: Vec3,
  reach: number,
): RayHit | null {
  const origin = setVector(arena.internal.origin, body.position);
  origin[1] += body.size[1] / 2;
  return lookAlong(arena, origin, direction, reach);
}

/** What would stop a shot within `reach`. The result is scratch, and so is `origin`. */
export function lookAlong(
  { internal }: ArenaState,
  origin: Vec3,
  direction: Vec3,
  reach: number,
): RayHit | null {
  for (let axis = 0; axis < 3; axis++) origin[axis] = clamp(origin[axis], -FAR, FAR);
  return raycast(internal.stage.level, origin, direction, reach, SIGHT, internal.hit);
}

/** Where a body would come to rest if it fell straight down, or `null` over a hole. */
export function groundBelow({ internal }: ArenaState, body: Body): Vec3 | null {
  const point = copyOf(body.position);
  const hit = castBox(internal.stage.level, body, [0, -1, 0], Infinity);
  if (!hit) return null;
  point[1] -= hit.distance;
  return point;
}
