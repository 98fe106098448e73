// A calm body remembers a clearing: a box of places where its feet can be with nothing in reach but
// the flat ground under them. A move that stays in it needs no look at the level.
import type { Vec3 } from '@hillock/core';
import type { Body } from '../bodies/body';
import type { LevelState } from '../level/level';
import { MAX_COORDINATE, SKIN } from '../limits';
import { isCurrent } from './nearby';
import { MOST_SQUARED_STRIDE } from './travel';
import type { Tuning } from './tuning';

/** Whether the body's last move left nothing to report, and the level has not changed since. */
export function isCalm(level: LevelState, { internal, grounded, velocity, mask }: Body): boolean {
  return (
    internal.isCalm &&
    internal.flags === 0 &&
    (internal.calmGround ? grounded && velocity[1] === 0 : !grounded) &&
    isCurrent(internal, level, mask) &&
    internal.restlessEdits === level.restless.edits
  );
}

/** Whether a calm body is sure to meet nothing if it moves by `way`. */
export function isClear(body: Body, way: Vec3, tuning: Tuning): boolean {
  if (way[0] * way[0] + way[2] * way[2] > MOST_SQUARED_STRIDE) return false;
  return (
    staysInClearing(body, way, tuning) || (findClearing(body) && staysInClearing(body, way, tuning))
  );
}

export function staysInClearing(
  { position, grounded, internal }: Body,
  way: Vec3,
  tuning: Tuning,
): boolean {
  const { clearing } = internal;
  const x = position[0];
  const y = position[1];
  const z = position[2];
  const reachX = Math.abs(way[0]);
  const reachY = Math.abs(way[1]);
  const reachZ = Math.abs(way[2]);
  return (
    x - reachX >= clearing[0] &&
    x + reachX <= clearing[3] &&
    z - reachZ >= clearing[2] &&
    z + reachZ <= clearing[5] &&
    y + reachY + tuning.landingTolerance <= clearing[4] &&
    (grounded ? reachY === 0 && y === clearing[1] : y - reachY >= clearing[1])
  );
}

/** False leaves the clearing half made, so a full move must follow, which empties it. */
function findClearing({ position, size, internal }: Body): boolean {
  const { clearing, region, boxes, calmGround } = internal;
  for (let axis = 0; axis < 3; axis++) {
    const below = axis === 1 ? 0 : size[axis] / 2;
    clearing[axis] = Math.max(region[axis] + below, -MAX_COORDINATE) + 2 * SKIN;
    clearing[axis + 3] = Math.min(region[axis + 3] + below - size[axis], MAX_COORDINATE) - 2 * SKIN;
  }
  for (let i = 0; i < boxes.length; i++) {
    const { bounds, motion } = boxes[i];
    if (motion) return false;
    if (boxes[i] === calmGround) continue;
    // The box is shut out on the side where it is furthest away.
    let widest = 0;
    let side = -1;
    let edge = 0;
    for (let axis = 0; axis < 3; axis++) {
      const below = axis === 1 ? 0 : size[axis] / 2;
      const after = bounds[axis + 3] + below + 2 * SKIN;
      const before = bounds[axis] + below - size[axis] - 2 * SKIN;
      const isPast = position[axis] > after;
      const gap = isPast ? position[axis] - after : before - position[axis];
      if (gap <= widest) continue;
      widest = gap;
      side = isPast ? axis : axis + 3;
      edge = isPast ? after : before;
    }
    if (side < 0) return false;
    clearing[side] = side < 3 ? Math.max(clearing[side], edge) : Math.min(clearing[side], edge);
  }
  if (!calmGround) return true;
  const { bounds } = calmGround;
  if (calmGround.slope || clearing[1] > bounds[4]) return false;
  clearing[1] = bounds[4];
  for (let axis = 0; axis < 3; axis += 2) {
    clearing[axis] = Math.max(clearing[axis], bounds[axis]);
    clearing[axis + 3] = Math.min(clearing[axis + 3], bounds[axis + 3]);
  }
  return true;
}
