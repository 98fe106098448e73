import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { lastMotionOf, writeShiftAt } from '../../level/motion';
import { LADDER, type Piece } from '../../level/piece';
import { findPiece } from '../../level/state';
import { take, truncate } from '../../lists';
import { Bound } from '../../shapes/bounds';
import { exactSweep, findBlocker, isSolid, partsAround } from '../../solver/collide';
import { leaveGround } from '../../solver/move';
import type { Mover } from '../../solver/mover';
import { displace } from '../../solver/slide';
import { findSupport } from '../../solver/support';
import { add, DOWN, isZero, scale, scaleAndAdd, set, zero } from '../../vectors';
import type { Character } from '../character';

/** Feet this many metres from an end of a ladder are at it. */
const NEAR = 1e-4;

/** Takes hold of a ladder, keeps hold or lets go. Returns whether the body is on one. */
export function holdLadder({ mover, moves, input, isStanding }: Character): boolean {
  const { climb = 0 } = input;
  if (mover.velocity[1] <= 0) moves.isLeaping = false;
  if (moves.ladder !== 0) followLadder(mover, findPiece(mover.level, moves.ladder));
  else if (climb === 0 || moves.isLeaping) return false;

  moves.ladder = 0;
  const ladders = findLadders(mover);
  if (ladders.length === 0) return false;
  const ladder = ladders.reduce(higherOf);
  const feet = mover.position[1];
  const canRise = feet < ladder.bounds[Bound.MaxY] - NEAR;
  const canSink = !isStanding || feet > ladders.reduce(lowerOf).bounds[Bound.MinY] + NEAR;
  if ((climb >= 0 && !canRise) || (climb <= 0 && !canSink)) return false;
  moves.ladder = ladder.id;
  return true;
}

/** Follows a `holdLadder` that returned true. */
export function climb({ mover, moves, tuning, input, wish, dt, leg }: Character): void {
  const { motion } = leg;
  const { velocity } = mover;
  const ladders = findLadders(mover);
  const ladder = ladders.reduce(higherOf);
  const top = ladder.bounds[Bound.MaxY];
  const bottom = ladders.reduce(lowerOf).bounds[Bound.MinY];
  const feet = mover.position[1];
  scale(velocity, wish, tuning.climbSpeed);
  velocity[1] = clamp(input.climb ?? 0, -1, 1) * tuning.climbSpeed;
  scale(motion, velocity, dt);
  mover.body.internal.isJumping = false;
  leaveGround(mover);
  if (isZero(wish) && motion[1] !== 0) slipIntoHatch(mover, ladder, motion);

  // Platforms are passed, but not one at the ladder's foot, nor the ladder's own top.
  const isAtFoot = feet <= bottom + NEAR;
  mover.rules = isAtFoot ? tuning.internal.weightlessRules : tuning.internal.climbingRules;
  if (!isAtFoot) motion[1] = Math.max(motion[1], bottom - feet);
  if (motion[1] <= 0 || feet + motion[1] < top - NEAR) return;

  displace(mover, set(take(mover.vectors), 0, top - feet, 0), isSolid);
  velocity[1] = motion[1] = 0;
  mover.rules = tuning.internal.weightlessRules;
  if (findSupport(mover)) moves.ladder = 0;
}

function followLadder(mover: Mover, ladder: Piece | undefined): void {
  const last = ladder && mover.levelTime > 0 && lastMotionOf(ladder);
  if (!last) return;
  displace(mover, writeShiftAt(take(mover.vectors), ladder, mover.position), isSolid);
  mover.body.turned = last.turn;
}

/** It looks a little lower than the feet, to find a ladder that is stood on. */
function findLadders(mover: Mover): Piece[] {
  const sweep = exactSweep(mover, scaleAndAdd(take(mover.vectors), mover.position, DOWN, NEAR));
  const ladders = take(mover.pieceLists);
  truncate(ladders, 0);
  for (const i of partsAround(mover, sweep, LADDER)) {
    ladders.push(mover.nearby.pieces[i]);
  }
  return ladders;
}

function higherOf(a: Piece, b: Piece): Piece {
  return (a.bounds[Bound.MaxY] - b.bounds[Bound.MaxY] || b.id - a.id) > 0 ? a : b;
}

function lowerOf(a: Piece, b: Piece): Piece {
  return a.bounds[Bound.MinY] < b.bounds[Bound.MinY] ? a : b;
}

/** A climber who is caught on the rim of a hole is eased towards the ladder, if the way is clear there. */
function slipIntoHatch(mover: Mover, { bounds }: Piece, motion: Vec3): void {
  const { position, body, vectors } = mover;
  const rise = set(take(vectors), 0, motion[1], 0);
  if (!findBlocker(mover, position, rise, isSolid)) return;
  const offset = zero(take(vectors));
  for (let axis = 0; axis < 3; axis += 2) {
    const least = bounds[Bound.MinX + axis] + body.size[axis] / 2;
    const greatest = bounds[Bound.MaxX + axis] - body.size[axis] / 2;
    if (least > greatest || axis === mover.lockedAxis) continue;
    offset[axis] = clamp(position[axis], least, greatest) - position[axis];
  }
  if (findBlocker(mover, add(take(vectors), position, offset), rise, isSolid)) return;
  const pace = Math.abs(motion[1]);
  motion[0] = clamp(offset[0], -pace, pace);
  motion[2] = clamp(offset[2], -pace, pace);
}
