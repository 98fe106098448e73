import type { Vec3 } from '@hillock/core';
import { SOLID } from '../../level/piece';
import { type Filter, findBlocker } from '../../solver/collide';
import { copy, dot, normalize, scaleAndAdd, set, vector } from '../../vectors';
import type { Character } from '../character';
import { steerAndFall } from '../steering';

/** A wall leans by at most 15°, whose sine this is. A slope must not be climbed by jumping. */
const MAX_LEAN = 0.2589;
/** A wall is touched if it stops one of these motions. A side view needs only the first two. */
const PROBES: Vec3[] = [
  [0.02, 0, 0],
  [-0.02, 0, 0],
  [0, 0, 0.02],
  [0, 0, -0.02],
];
const SOLIDS: Filter = { kinds: SOLID, only: null, stillOnly: false, except: null };

const outwards = /* @__PURE__ */ vector();

/** Whether the body touches a wall. If so, `moves.offWall` is of the one that it presses most. */
export function touchWall({ mover, moves, tuning, wish, flicks }: Character): boolean {
  const { hit } = mover;
  let least = Infinity;
  for (let i = 0; i < (mover.body.plane === 'xy' ? 2 : 4); i++) {
    if (!findBlocker(mover, PROBES[i], SOLIDS)) continue;
    if (Math.abs(hit.normal[1]) > MAX_LEAN || hit.surfaceY > MAX_LEAN) continue;
    normalize(set(outwards, hit.normal[0], 0, hit.normal[2]));
    if (dot(wish, outwards) >= least) continue;
    least = dot(wish, outwards);
    copy(moves.offWall, outwards);
  }
  if (least === Infinity) return false;
  // Coyote time starts when this step ends.
  moves.wallCoyote = Math.max(flicks, 1) + tuning.internal.coyoteFlicks;
  return true;
}

export function slideDownWall(character: Character): void {
  steerAndFall(character, character.tuning.airControl, character.tuning.internal.wallSlideSpeed);
}

/** The level part of a wall jump. The speed along the wall is kept. */
export function pushOffWall({ mover: { velocity }, moves, tuning }: Character): void {
  const { offWall } = moves;
  scaleAndAdd(velocity, velocity, offWall, -dot(velocity, offWall));
  scaleAndAdd(velocity, velocity, offWall, tuning.wallJumpSpeed);
  copy(moves.facing, offWall);
  moves.wallLock = tuning.internal.wallLockFlicks;
}
