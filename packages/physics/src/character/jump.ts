import { leaveGround } from '../solver/move';
import type { Character } from './character';
import { pushOffWall } from './modes/wall';

/** Spends a press of jump: on the ground or a ladder if it can, else on a wall, else on an air jump. */
export function startJump(character: Character): boolean {
  const { mover, moves, tuning } = character;
  if (moves.buffer === 0) return false;
  if (!character.isStanding && moves.ladder === 0 && moves.coyote === 0) {
    if (tuning.wallJumpSpeed > 0 && moves.wallCoyote > 0) pushOffWall(character);
    else if (moves.airJumpsUsed < tuning.airJumps) moves.airJumpsUsed++;
    else return false;
  }

  moves.isLeaping = moves.ladder !== 0;
  moves.coyote = moves.wallCoyote = moves.buffer = moves.ladder = 0;
  const { internal } = mover.body;
  internal.isJumping = true;
  internal.isDropping = internal.wasRiding = false;
  mover.velocity[1] = tuning.jumpSpeed;
  if (tuning.jumpSpeed > 0) leaveGround(mover);
  character.isStanding = mover.support.piece !== null;
  return tuning.jumpSpeed > 0;
}

/** Letting go cuts a rising jump short, once. */
export function cutJump({ mover, tuning, input }: Character): void {
  const { velocity, body } = mover;
  if (!body.internal.isJumping || input.jump || input.jumpHeld) return;
  if (velocity[1] > 0) velocity[1] *= tuning.jumpCut;
  body.internal.isJumping = false;
}
