import { toFlicks } from '@hillock/core';
import { take } from '../../lists';
import { findBlocker, isSolid } from '../../solver/collide';
import { copy, dot, levelUnit, scaleAndAdd, zero } from '../../vectors';
import type { Character } from '../character';

/** A wall leans by at most 15°, whose sine this is. A slope must not be climbed by jumping. */
const MAX_LEAN = 0.2589;
/** A wall is touched if it is this many metres away. */
const REACH = 0.02;

/** Whether the body touches a wall and has a use for one. If so, `moves.offWall` is of the one that it presses most. */
export function touchWall({ mover, moves, tuning, wish, flicks }: Character): boolean {
  if (tuning.wallSlideSpeed === null && tuning.wallJumpSpeed === 0) return false;
  const probes = mover.body.plane === 'xy' ? 2 : 4;
  let least = Infinity;
  // Each way along x, and then along z.
  for (let i = 0; i < probes; i++) {
    const probe = zero(take(mover.vectors));
    probe[i < 2 ? 0 : 2] = i % 2 ? -REACH : REACH;
    const hit = findBlocker(mover, mover.position, probe, isSolid);
    if (!hit || Math.abs(hit.normal[1]) > MAX_LEAN || hit.surfaceY > MAX_LEAN) continue;
    const outwards = levelUnit(take(mover.vectors), hit.normal);
    if (dot(wish, outwards) >= least) continue;
    least = dot(wish, outwards);
    copy(moves.offWall, outwards);
  }
  if (least === Infinity) return false;
  // Coyote time starts when this step ends.
  moves.wallCoyote = Math.max(flicks, 1) + toFlicks(tuning.coyoteTime);
  return true;
}

/** The level part of a wall jump. The speed along the wall is kept. */
export function pushOffWall({ mover: { velocity }, moves, tuning }: Character): void {
  const { offWall } = moves;
  scaleAndAdd(velocity, velocity, offWall, -dot(velocity, offWall));
  scaleAndAdd(velocity, velocity, offWall, tuning.wallJumpSpeed);
  copy(moves.facing, offWall);
  moves.wallLock = toFlicks(tuning.wallJumpLock);
}
