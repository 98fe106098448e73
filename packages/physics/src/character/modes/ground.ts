import { isOneWay } from '../../solver/collide';
import { findSupport } from '../../solver/support';
import type { Character } from '../character';
import { steerAndFall } from '../steering';

export function run(character: Character): void {
  const ground = character.mover.support.piece;
  steerAndFall(character, ground ? ground.grip : 1);
}

/** Starts to drop through the platform underfoot, if that is all that the body stands on. */
export function startDrop(character: Character): boolean {
  const { mover, moves } = character;
  const { velocity } = mover;
  const { internal } = mover.body;
  const ground = mover.support.piece;
  if (!ground || !isOneWay(ground)) return false;
  internal.isDropping = true;
  // One foot may be on a solid.
  if (findSupport(mover)) {
    internal.isDropping = false;
    return false;
  }
  moves.coyote = moves.buffer = 0;
  character.isStanding = false;
  // From rest, a body would never get ahead of a lift that is going down.
  if (ground.motion) velocity[1] = Math.min(velocity[1], ground.motion.velocity[1]);
  return true;
}
