import { type ReadonlyVec3, toFlicks } from '@hillock/core';
import { checkDt } from '@hillock/core/internal';
import { type Body, checkBody, interruptMoves } from '../body/body';
import type { BodyMode } from '../body/moves';
import { findPiece, type Level, type LevelState, stateOf } from '../level/state';
import { checkPoint } from '../limits';
import { findFooting, finishMove, leaveGround } from '../solver/move';
import { beginMove, instantLeg, type Mover } from '../solver/mover';
import { type Character, createCharacter, regainFooting } from './character';
import { chooseMode } from './choose-mode';
import { type CharacterInput, checkInput, readWish } from './input';
import { fly } from './modes/air';
import { dash } from './modes/dash';
import { run } from './modes/ground';
import { climb } from './modes/ladder';
import { slideDownWall } from './modes/wall';
import { boardLift, leaveLift } from './momentum';
import { steerAndFall } from './steering';
import { type Tuning, tuningOf } from './tuning';

/** Moves a body by its input, friction and gravity, and collides it with the level. */
export function stepCharacter(
  level: Level,
  body: Body,
  input: CharacterInput,
  dt: number,
  tuning?: Tuning,
): void {
  const state = stateOf('stepCharacter', level);
  checkBody('stepCharacter', body);
  checkInput('stepCharacter', input, body);
  const character = beginStep('stepCharacter', state, body, dt, tuning);
  if (character) finishStep(character, moveCharacter(character, input));
}

/** Moves a body by its velocity and gravity, and collides it with the level. There is no friction. */
export function stepBody(level: Level, body: Body, dt: number, tuning?: Tuning): void {
  const state = stateOf('stepBody', level);
  checkBody('stepBody', body);
  const character = beginStep('stepBody', state, body, dt, tuning);
  if (character) finishStep(character, drift(character));
}

/** Stands in for a step in a controller of your own: moves a body by `motion`, with collision. */
export function moveBody(level: Level, body: Body, motion: ReadonlyVec3, tuning?: Tuning): void {
  checkBody('moveBody', body);
  checkPoint('moveBody', 'motion', motion);
  const { rules } = tuningOf('moveBody', tuning).internal;
  const mover = beginMove(stateOf('moveBody', level), body, rules);
  interruptMoves(body);
  const isStanding = startMove(mover);
  if (motion[1] > 0) leaveGround(mover);
  finishMove(mover, instantLeg(mover, motion));
  if (!isStanding) mover.body.landed = body.grounded;
}

/** Loads a body into the level's working memory, and finds its footing. Null for a step of no time. */
function beginStep(
  fn: string,
  state: LevelState,
  body: Body,
  dt: number,
  given: Tuning | undefined,
): Character | null {
  checkDt(fn, dt);
  const tuning = tuningOf(fn, given);
  if (dt === 0) return null;

  const mover = beginMove(state, body, tuning.internal.rules);
  state.users.character ??= createCharacter(mover, tuning);
  const character = state.users.character as Character;
  character.moves = body.internal.moves;
  character.tuning = tuning;
  character.dt = character.leg.time = dt;
  character.flicks = toFlicks(dt);
  character.isStanding = startMove(mover);
  character.ground = mover.support.piece;
  return character;
}

/** Returns whether the body is standing. A lift may have come up to it since its last step. */
function startMove(mover: Mover): boolean {
  const { body } = mover;
  const wasAloft = !body.grounded && body.mode !== 'ladder' && body.internal.tick >= 0;
  const isStanding = findFooting(mover);
  body.jumped = false;
  body.landed = wasAloft && isStanding;
  return isStanding;
}

function moveCharacter(character: Character, input: CharacterInput): BodyMode {
  character.input = input;
  readWish(character.wish, input, character.mover.body);
  const mode = chooseMode(character);
  if (mode === 'ground') run(character);
  else if (mode === 'air') fly(character);
  else if (mode === 'wall') slideDownWall(character);
  else if (mode === 'ladder') climb(character);
  else dash(character);
  return mode;
}

/** As a body with no input moves: it has no friction either. */
function drift(character: Character): BodyMode {
  interruptMoves(character.mover.body);
  if (character.isStanding) regainFooting(character);
  steerAndFall(character, 0);
  return character.isStanding ? 'ground' : 'air';
}

function finishStep(character: Character, mode: BodyMode): void {
  const { mover, tuning } = character;
  const { supportId } = mover.body.internal;
  countDown(character, mode);
  finishMove(mover, character.leg);
  reportMode(character, mode);

  if (tuning.liftMomentum === 0) return;
  const from = character.ground ?? findPiece(mover.level, supportId);
  const to = mover.support.piece;
  if (from && !to && mode !== 'dash') leaveLift(mover, from, tuning.liftMomentum);
  if (to && supportId === 0) boardLift(mover, to, tuning.liftMomentum);
}

function countDown({ moves, flicks, isStanding }: Character, mode: BodyMode): void {
  // A jump that is pressed in a dash waits for its end.
  if (moves.buffer > 0 && mode !== 'dash') moves.buffer = Math.max(moves.buffer - flicks, 0);
  if (moves.coyote > 0 && !isStanding && mode !== 'ladder')
    moves.coyote = Math.max(moves.coyote - flicks, 0);
  if (moves.wallCoyote > 0) moves.wallCoyote = Math.max(moves.wallCoyote - flicks, 0);
  if (moves.wallLock > 0) moves.wallLock = Math.max(moves.wallLock - flicks, 0);
  if (moves.dashWait > 0) moves.dashWait = Math.max(moves.dashWait - flicks, 0);
}

/** The mode in which a body moved, unless the move has ended it. */
function reportMode({ mover: { body }, moves, isStanding }: Character, mode: BodyMode): void {
  if (body.grounded) {
    body.landed ||= !isStanding && mode !== 'ladder';
    body.mode = mode === 'dash' ? 'dash' : 'ground';
    moves.ladder = 0;
  } else {
    body.mode = mode === 'ground' || (mode === 'wall' && body.velocity[1] > 0) ? 'air' : mode;
  }
}
