import { type ReadonlyVec3, toFlicks } from '@hillock/core';
import { checkDt } from '@hillock/core/internal';
import { type Body, checkBody, interruptMoves } from '../body/body';
import type { BodyMode } from '../body/moves';
import { findPiece, type Level, type LevelState, stateOf } from '../level/state';
import { checkPoint } from '../limits';
import { findFooting, finishMove, leaveGround } from '../solver/move';
import { beginMove, type Mover } from '../solver/mover';
import { copy, vector } from '../vectors';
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
import { regainFooting, type Turn } from './turn';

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
  copy(mover.rest, motion);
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

  const turn = beginTurn(state, body, input, dt, tuning);
  const { mover } = turn;
  const { supportId } = body.internal;
  const footing = mover.support.piece;
  const mode = input === NO_INPUT ? drift(turn) : moveCharacter(turn);
  countDown(turn, mode);
  mover.restTime = dt;
  finishMove(mover);
  reportMode(turn, mode);

  if (tuning.liftMomentum === 0) return;
  const from = footing ?? findPiece(state, supportId);
  const to = mover.support.piece;
  if (from && !to && mode !== 'dash') leaveLift(mover, from, tuning.liftMomentum);
  if (to && supportId === 0) boardLift(mover, to, tuning.liftMomentum);
}

function beginTurn(
  level: LevelState,
  body: Body,
  input: CharacterInput,
  dt: number,
  tuning: CheckedTuning,
): Turn {
  const mover = beginMove(level, body, tuning.internal.rules);
  const { moves } = body.internal;
  level.scratch.turn ??= {
    mover,
    moves,
    tuning,
    input,
    wish: vector(),
    dt: 0.5,
    flicks: 0.5,
    isStanding: false,
  } satisfies Turn;
  const turn = level.scratch.turn as Turn;
  turn.moves = moves;
  turn.tuning = tuning;
  turn.input = input;
  turn.dt = dt;
  turn.flicks = toFlicks(dt);
  readWish(turn.wish, input, body);
  turn.isStanding = startMove(mover);
  return turn;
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

function moveCharacter(turn: Turn): BodyMode {
  const mode = chooseMode(turn);
  if (mode === 'ground') run(turn);
  else if (mode === 'air') fly(turn);
  else if (mode === 'wall') slideDownWall(turn);
  else if (mode === 'ladder') climb(turn);
  else dash(turn);
  return mode;
}

function drift(turn: Turn): BodyMode {
  interruptMoves(turn.mover.body);
  if (turn.isStanding) regainFooting(turn);
  steerAndFall(turn, 0, turn.tuning.internal.maxFallSpeed);
  return turn.isStanding ? 'ground' : 'air';
}

function countDown({ moves, flicks, isStanding }: Turn, mode: BodyMode): void {
  // A jump that is pressed in a dash waits for its end.
  if (moves.buffer > 0 && mode !== 'dash') moves.buffer = Math.max(moves.buffer - flicks, 0);
  if (moves.coyote > 0 && !isStanding && mode !== 'ladder')
    moves.coyote = Math.max(moves.coyote - flicks, 0);
  if (moves.wallLock > 0) moves.wallLock = Math.max(moves.wallLock - flicks, 0);
  if (moves.dashWait > 0) moves.dashWait = Math.max(moves.dashWait - flicks, 0);
}

/** The mode in which a body moved, unless the move has ended it. */
function reportMode({ mover: { body }, moves, isStanding }: Turn, mode: BodyMode): void {
  if (body.grounded) {
    body.landed ||= !isStanding && mode !== 'ladder';
    body.mode = mode === 'dash' ? 'dash' : 'ground';
    moves.ladder = 0;
  } else {
    body.mode = mode === 'ground' || (mode === 'wall' && body.velocity[1] > 0) ? 'air' : mode;
  }
}
