import { DROPPING } from '../../body/body';
import { ONE_WAY } from '../../level/piece';
import { survey } from '../../solver/support';
import type { Character } from '../character';
import { steerAndFall } from '../steering';

export function run(character: Character): void {
  const ground = character.mover.support.piece;
  steerAndFall(character, ground ? ground.grip : 1, character.tuning.internal.maxFallSpeed);
}

/** Starts to drop through the platform underfoot, if that is all that the body stands on. */
export function startDrop(character: Character): boolean {
  const { mover, moves } = character;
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
  character.isStanding = false;
  // From rest, a body would never get ahead of a lift that is going down.
  if (ground.motion) velocity[1] = Math.min(velocity[1], ground.motion.velocity[1]);
  return true;
}
