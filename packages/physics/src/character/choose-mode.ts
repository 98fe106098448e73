import type { BodyMode } from '../body/moves';
import { copy, dot, isZero } from '../vectors';
import { cutJump, startJump } from './jump';
import { endDash, startDash } from './modes/dash';
import { startDrop } from './modes/ground';
import { holdLadder } from './modes/ladder';
import { touchWall } from './modes/wall';
import { regainFooting, type Turn } from './turn';

/** Acts on the input's buttons, and says in which mode the character moves. The first that applies wins. */
export function chooseMode(turn: Turn): BodyMode {
  const { mover, moves, tuning, input, wish } = turn;
  const { body } = mover;
  if (turn.isStanding) regainFooting(turn);
  // The extra flick keeps a press alive on its own step, and at exactly `jumpBuffer` after it.
  if (input.jump && body.plane !== 'xz') moves.buffer = tuning.internal.bufferFlicks + 1;

  if (moves.dash > 0) return 'dash';
  if (body.mode === 'dash') endDash(turn);
  if (!isZero(wish)) copy(moves.facing, wish);
  if (startDash(turn)) return 'dash';
  if (body.plane === 'xz') return 'ground';

  if (holdLadder(turn)) regainFooting(turn);
  else if (input.drop && startDrop(turn)) return 'air';
  const isAloft = !turn.isStanding && moves.ladder === 0;
  const isAtWall = isAloft && tuning.internal.usesWalls && touchWall(turn);
  body.jumped = startJump(turn, isAtWall);
  cutJump(turn);

  if (moves.ladder !== 0) return 'ladder';
  if (turn.isStanding) return 'ground';
  const isPressing =
    isAtWall && !body.jumped && moves.wallLock === 0 && dot(wish, moves.offWall) < 0;
  if (!isAtWall && moves.wallCoyote > 0)
    moves.wallCoyote = Math.max(moves.wallCoyote - turn.flicks, 0);
  return isPressing ? 'wall' : 'air';
}
