import { toFlicks } from '@hillock/core';
import type { BodyMode } from '../body/moves';
import { copy, dot, isZero } from '../vectors';
import { type Character, regainFooting } from './character';
import { cutJump, startJump } from './jump';
import { endDash, startDash } from './modes/dash';
import { startDrop } from './modes/ground';
import { holdLadder } from './modes/ladder';
import { touchWall } from './modes/wall';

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
