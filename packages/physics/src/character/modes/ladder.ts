import { clamp } from '@hillock/core/internal';
import { JUMPING } from '../../body/body';
import { lastMotionOf, writeShiftAt } from '../../level/motion';
import { hullOf, touches } from '../../level/parts';
import { LADDER, type Piece, SOLID } from '../../level/piece';
import { findPiece } from '../../level/state';
import { isInside } from '../../shapes/overlap';
import { type Filter, findBlocker, partsAlong } from '../../solver/collide';
import { leaveGround } from '../../solver/move';
import type { Mover } from '../../solver/mover';
import { displace } from '../../solver/slide';
import { survey } from '../../solver/support';
import { add, copy, isZero, scale, set, vector, zero } from '../../vectors';
import type { Character } from '../character';

/** Feet this many metres from an end of a ladder are at it. */
const NEAR = 1e-4;
const SOLIDS: Filter = { kinds: SOLID, only: null, stillOnly: false, except: null };
/** Slots of a piece's bounds. */
const BOTTOM = 1;
const MAX = 3;
const TOP = 4;

/** The highest of the ladders that the body is in or on, and how far down the lowest goes. */
const found = { ladder: null as Piece | null, bottom: 0.5 };
const motion = /* @__PURE__ */ vector();
const offset = /* @__PURE__ */ vector();
const start = /* @__PURE__ */ vector();

/** Takes hold of a ladder, keeps hold or lets go. Returns whether the body is on one. */
export function holdLadder({ mover, moves, input, isStanding }: Character): boolean {
  const { climb = 0 } = input;
  if (mover.velocity[1] <= 0) moves.isLeaping = false;
  if (moves.ladder !== 0) followLadder(mover, findPiece(mover.level, moves.ladder));
  else if (climb === 0 || moves.isLeaping) return false;

  moves.ladder = 0;
  const ladder = findLadders(mover);
  if (!ladder) return false;
  const feet = mover.position[1];
  const canRise = feet < ladder.bounds[TOP] - NEAR;
  const canSink = !isStanding || feet > found.bottom + NEAR;
  if ((climb >= 0 && !canRise) || (climb <= 0 && !canSink)) return false;
  moves.ladder = ladder.id;
  return true;
}

/** Follows a `holdLadder` that returned true. */
export function climb({ mover, moves, tuning, input, wish, dt }: Character): void {
  const { velocity, rest, position } = mover;
  const ladder = found.ladder as Piece;
  const feet = position[1];
  const top = ladder.bounds[TOP];
  scale(velocity, wish, tuning.climbSpeed)[1] = clamp(input.climb ?? 0, -1, 1) * tuning.climbSpeed;
  scale(rest, velocity, dt);
  mover.body.internal.flags &= ~JUMPING;
  leaveGround(mover);
  if (isZero(wish) && rest[1] !== 0) slipIntoHatch(mover, ladder);

  // Platforms are passed, but not one at the ladder's foot, nor the ladder's own top.
  const isAtFoot = feet <= found.bottom + NEAR;
  mover.rules = isAtFoot ? tuning.internal.weightlessRules : tuning.internal.climbingRules;
  if (!isAtFoot) rest[1] = Math.max(rest[1], found.bottom - feet);
  if (rest[1] <= 0 || feet + rest[1] < top - NEAR) return;

  displace(mover, set(motion, 0, top - feet, 0), SOLIDS);
  velocity[1] = rest[1] = 0;
  mover.rules = tuning.internal.weightlessRules;
  if (survey(mover)) moves.ladder = 0;
}

function followLadder(mover: Mover, ladder: Piece | null | undefined): void {
  const last = ladder && mover.levelTime > 0 && lastMotionOf(ladder);
  if (!last) return;
  displace(mover, writeShiftAt(motion, ladder, last, mover.position), SOLIDS);
  mover.body.turned = last.turn;
}

function findLadders(mover: Mover): Piece | null {
  const { exactSweep, position } = mover;
  // It looks a little lower than the feet, to find a ladder that is stood on.
  const feet = position[1];
  position[1] -= NEAR;
  exactSweep.limit = 0;
  const parts = partsAlong(mover, exactSweep);
  let highest: Piece | null = null;
  found.bottom = Infinity;
  for (let i = 0; i < parts.pieces.length; i++) {
    const piece = parts.pieces[i];
    if (piece.kindBit !== LADDER || !touches(parts, i, mover.region)) continue;
    if (!isInside(exactSweep, hullOf(piece, parts.triangles[i]))) continue;
    found.bottom = Math.min(found.bottom, piece.bounds[BOTTOM]);
    if (!highest || (piece.bounds[TOP] - highest.bounds[TOP] || highest.id - piece.id) > 0)
      highest = piece;
  }
  position[1] = feet;
  found.ladder = highest;
  return highest;
}

/** A climber who is caught on the rim of a hole is eased towards the ladder, if the way is clear there. */
function slipIntoHatch(mover: Mover, { bounds }: Piece): void {
  const { position, rest, sweep } = mover;
  set(motion, 0, rest[1], 0);
  if (!findBlocker(mover, motion, SOLIDS)) return;
  zero(offset);
  for (let axis = 0; axis < 3; axis += 2) {
    const least = bounds[axis] + sweep.half[axis];
    const greatest = bounds[MAX + axis] - sweep.half[axis];
    if (least > greatest || axis === mover.lockedAxis) continue;
    offset[axis] = clamp(position[axis], least, greatest) - position[axis];
  }
  add(position, copy(start, position), offset);
  const isClear = !findBlocker(mover, motion, SOLIDS);
  copy(position, start);
  const pace = Math.abs(rest[1]);
  if (isClear) set(rest, clamp(offset[0], -pace, pace), rest[1], clamp(offset[2], -pace, pace));
}
