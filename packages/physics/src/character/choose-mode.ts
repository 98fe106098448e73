import { toFlicks } from '@hillock/core';
import type { BodyMode } from '../body/moves';
import { isOneWay } from '../solver/collide';
import { leaveGround } from '../solver/move';
import { findSupport } from '../solver/support';
import { copy, dot, isZero } from '../vectors';
import { type Character, regainFooting } from './character';
import { endDash, startDash } from './modes/dash';
import { holdLadder } from './modes/ladder';
import { pushOffWall, touchWall } from './modes/wall';

/** Acts on the input's buttons, and says in which mode the character moves. The first that applies wins. */
export function chooseMode(character: Character): BodyMode {
  const { mover, moves, tuning, input, wish } = character;
  const { body } = mover;
  if (character.isStanding) regainFooting(character);
  // The extra flick keeps a press alive on its own step, and at exactly `jumpBuffer` after it.
  if (input.jump && body.plane !== 'xz') moves.buffer = toFlicks(tuning.jumpBuffer) + 1;

  if (moves.dash > 0) return 'dash';
  if (body.mode === 'dash') endDash(character);
  if (!isZero(wish)) copy(moves.facing, wish);
  if (startDash(character)) return 'dash';
  if (body.plane === 'xz') return 'ground';

  if (holdLadder(character)) regainFooting(character);
  else if (input.drop && startDrop(character)) return 'air';
  const isAloft = !character.isStanding && moves.ladder === 0;
  const isAtWall = isAloft && touchWall(character);
  body.jumped = startJump(character);
  cutJump(character);

  if (moves.ladder !== 0) return 'ladder';
  if (character.isStanding) return 'ground';
  const isPressing = isAtWall && moves.wallLock === 0 && dot(wish, moves.offWall) < 0;
  return isPressing && !body.jumped ? 'wall' : 'air';
}

/** Spends a press of jump: on the ground or a ladder if it can, else on a wall, else on an air jump. */
function startJump(character: Character): boolean {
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
function cutJump({ mover, tuning, input }: Character): void {
  const { velocity, body } = mover;
  if (!body.internal.isJumping || input.jump || input.jumpHeld) return;
  if (velocity[1] > 0) velocity[1] *= tuning.jumpCut;
  body.internal.isJumping = false;
}

/** Starts to drop through the platform underfoot, if that is all that the body stands on. */
function startDrop(character: Character): boolean {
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
