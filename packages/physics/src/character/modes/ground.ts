import { DROPPING } from '../../body/body';
import { ONE_WAY } from '../../level/piece';
import { survey } from '../../solver/support';
import { steerAndFall } from '../steering';
import type { Turn } from '../turn';

export function run(turn: Turn): void {
  const ground = turn.mover.support.piece;
  steerAndFall(turn, ground ? ground.grip : 1, turn.tuning.internal.maxFallSpeed);
}

/** Starts to drop through the platform underfoot, if that is all that the body stands on. */
export function startDrop(turn: Turn): boolean {
  const { mover, moves } = turn;
  const { velocity } = mover;
  const { internal } = mover.body;
  const ground = mover.support.piece;
  if (!ground || !(ground.kindBit & ONE_WAY)) return false;
  internal.flags |= DROPPING;
  // One foot may be on a solid.
  if (survey(mover)) {
    internal.flags &= ~DROPPING;
    return false;
  }
  moves.coyote = moves.buffer = 0;
  turn.isStanding = false;
  // From rest, a body would never get ahead of a lift that is going down.
  if (ground.motion) velocity[1] = Math.min(velocity[1], ground.motion.velocity[1]);
  return true;
}
