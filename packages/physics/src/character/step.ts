import { type ReadonlyVec3, toFlicks } from '@hillock/core';
import { checkDt } from '@hillock/core/internal';
import { type Body, checkBody, interruptMoves } from '../body/body';
import type { BodyMode } from '../body/moves';
import { writeVelocityAt } from '../level/motion';
import { findPiece, type Level, type LevelState, stateOf } from '../level/state';
import { checkPoint, MAX_SPEED } from '../limits';
import { take } from '../lists';
import { findFooting, finishMove, leaveGround } from '../solver/move';
import { beginMove, instantLeg, type Mover } from '../solver/mover';
import { commonPart } from '../solver/ride';
import { copyWithin, scaleAndAdd } from '../vectors';
import { type Character, createCharacter, regainFooting } from './character';
import { chooseMode } from './choose-mode';
import { type CharacterInput, checkInput, readWish } from './input';
import { dash } from './modes/dash';
import { climb } from './modes/ladder';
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
  if (!character) return;
  interruptMoves(body);
  if (character.isStanding) regainFooting(character);
  steerAndFall(character, 0);
  finishStep(character, character.isStanding ? 'ground' : 'air');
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
  const { mover, moves, tuning } = character;
  character.input = input;
  readWish(character.wish, input, mover.body);
  const mode = chooseMode(character);
  if (mode === 'ground') steerAndFall(character, mover.support.piece?.grip ?? 1);
  else if (mode === 'air') steerAndFall(character, moves.wallLock > 0 ? 0 : tuning.airControl);
  else if (mode === 'wall')
    steerAndFall(character, tuning.airControl, tuning.wallSlideSpeed ?? Infinity);
  else if (mode === 'ladder') climb(character);
  else dash(character);
  return mode;
}

function finishStep(character: Character, mode: BodyMode): void {
  const { mover, tuning } = character;
  const { supportId } = mover.body.internal;
  countDown(character, mode);
  finishMove(mover, character.leg);
  reportMode(character, mode);
  if (tuning.liftMomentum > 0) tradeMomentum(character, mode, supportId);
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

/** A body's velocity leaves out that of what carries it, so the two trade as it gets on or off. */
function tradeMomentum(character: Character, mode: BodyMode, lastSupportId: number): void {
  const { level, body, support, lockedAxis, vectors } = character.mover;
  const { position, velocity } = body;
  const share = character.tuning.liftMomentum;
  const from = character.ground ?? findPiece(level, lastSupportId);
  if (from && !support.piece && mode !== 'dash') {
    const carried = writeVelocityAt(take(vectors), from, position);
    if (lockedAxis >= 0) carried[lockedAxis] = 0;
    copyWithin(velocity, scaleAndAdd(velocity, velocity, carried, share), MAX_SPEED);
  } else if (support.piece && lastSupportId === 0) {
    // It loses what leaving would have added, and never so much that it would slip backwards.
    const carried = writeVelocityAt(take(vectors), support.piece, position);
    velocity[0] -= commonPart(velocity[0], carried[0] * share);
    velocity[2] -= commonPart(velocity[2], carried[2] * share);
  }
}
