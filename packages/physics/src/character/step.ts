import { type ReadonlyVec3, toFlicks } from '@hillock/core';
import { checkDt } from '@hillock/core/internal';
import { type Body, checkBody, interruptMoves } from '../body/body';
import type { BodyMode } from '../body/moves';
import { findPiece, type Level, type LevelState, stateOf } from '../level/state';
import { checkPoint } from '../limits';
import { findFooting, finishMove, leaveGround } from '../solver/move';
import { beginMove, type Mover } from '../solver/mover';
import { read, vector } from '../vectors';
import { type Character, regainFooting } from './character';
import { chooseMode } from './choose-mode';
import { type CharacterInput, checkInput, readWish } from './input';
import { fly } from './modes/air';
import { dash } from './modes/dash';
import { run } from './modes/ground';
import { climb } from './modes/ladder';
import { slideDownWall } from './modes/wall';
import { boardLift, leaveLift } from './momentum';
import { steerAndFall } from './steering';
import { type CheckedTuning, type Tuning, tuningOf } from './tuning';

/** Marks a step of `stepBody`. */
const NO_INPUT: CharacterInput = {};

/** Moves a body by its input, friction and gravity, and collides it with the level. */
export function stepCharacter(
  level: Level,
  body: Body,
  input: CharacterInput,
  dt: number,
  tuning?: Tuning,
): void {
  checkInput('stepCharacter', input);
  step('stepCharacter', level, body, input, dt, tuning);
}

/** Moves a body by its velocity and gravity, and collides it with the level. There is no friction. */
export function stepBody(level: Level, body: Body, dt: number, tuning?: Tuning): void {
  step('stepBody', level, body, NO_INPUT, dt, tuning);
}

/** Stands in for a step in a controller of your own: moves a body by `motion`, with collision. */
export function moveBody(level: Level, body: Body, motion: ReadonlyVec3, tuning?: Tuning): void {
  checkBody('moveBody', body);
  checkPoint('moveBody', 'motion', motion);
  const mover = beginMove(
    stateOf('moveBody', level),
    body,
    tuningOf('moveBody', tuning).internal.rules,
  );

  interruptMoves(body);
  const isStanding = startMove(mover);
  if (motion[1] > 0) leaveGround(mover);
  read(mover.rest, motion);
  finishMove(mover);
  if (!isStanding) mover.body.landed = body.grounded;
}

function step(
  fn: string,
  level: Level,
  body: Body,
  input: CharacterInput,
  dt: number,
  given: Tuning | undefined,
): void {
  const state = stateOf(fn, level);
  checkBody(fn, body);
  checkDt(fn, dt);
  const tuning = tuningOf(fn, given);
  if (dt === 0) return;

  const character = beginStep(state, body, input, dt, tuning);
  const { mover } = character;
  const { supportId } = body.internal;
  const footing = mover.support.piece;
  const mode = input === NO_INPUT ? drift(character) : moveCharacter(character);
  countDown(character, mode);
  mover.restTime = dt;
  finishMove(mover);
  reportMode(character, mode);

  if (tuning.liftMomentum === 0) return;
  const from = footing ?? findPiece(state, supportId);
  const to = mover.support.piece;
  if (from && !to && mode !== 'dash') leaveLift(mover, from, tuning.liftMomentum);
  if (to && supportId === 0) boardLift(mover, to, tuning.liftMomentum);
}

/** Loads a body into the level's working memory, and finds its footing. */
function beginStep(
  level: LevelState,
  body: Body,
  input: CharacterInput,
  dt: number,
  tuning: CheckedTuning,
): Character {
  const mover = beginMove(level, body, tuning.internal.rules);
  const { moves } = body.internal;
  level.scratch.character ??= {
    mover,
    moves,
    tuning,
    input,
    wish: vector(),
    dt: 0.5,
    flicks: 0.5,
    isStanding: false,
  } satisfies Character;
  const character = level.scratch.character as Character;
  character.moves = moves;
  character.tuning = tuning;
  character.input = input;
  character.dt = dt;
  character.flicks = toFlicks(dt);
  readWish(character.wish, input, body);
  character.isStanding = startMove(mover);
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

function moveCharacter(character: Character): BodyMode {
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
  steerAndFall(character, 0, character.tuning.internal.maxFallSpeed);
  return character.isStanding ? 'ground' : 'air';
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
