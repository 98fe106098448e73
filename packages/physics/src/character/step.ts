import { type ReadonlyVec3, toFlicks } from '@hillock/core';
import { checkDt } from '@hillock/core/internal';
import { type Body, checkBody, DROPPING, JUMPING } from '../body/body';
import { ONE_WAY } from '../level/piece';
import { type Level, stateOf } from '../level/state';
import { checkPoint } from '../limits';
import { findFooting, finishMove, leaveGround } from '../solver/move';
import { beginMove, type Mover } from '../solver/mover';
import { survey } from '../solver/support';
import { copy } from '../vectors';
import { type CharacterInput, checkInput, steerCharacter } from './steering';
import { type CheckedTuning, type Tuning, tuningOf } from './tuning';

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
  step('stepBody', level, body, null, dt, tuning);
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

  findFooting(mover);
  if (motion[1] > 0) leaveGround(mover);
  copy(mover.rest, motion);
  finishMove(mover);
}

function step(
  fn: string,
  level: Level,
  body: Body,
  input: CharacterInput | null,
  dt: number,
  given: Tuning | undefined,
): void {
  const state = stateOf(fn, level);
  checkBody(fn, body);
  checkDt(fn, dt);
  const tuning = tuningOf(fn, given);
  if (dt === 0) return;

  const mover = beginMove(state, body, tuning.internal.rules);
  const { velocity, rest } = mover;
  const { internal } = body;
  const wasStanding = findFooting(mover);
  if (wasStanding) {
    internal.coyote = tuning.internal.coyoteFlicks;
    internal.airJumpsUsed = 0;
  }
  if (input && body.plane !== 'xz' && !(input.drop && startDrop(mover)))
    handleJump(mover, input, tuning, wasStanding);
  if (internal.buffer > 0) internal.buffer = Math.max(internal.buffer - toFlicks(dt), 0);
  if (internal.coyote > 0 && !wasStanding) {
    internal.coyote = Math.max(internal.coyote - toFlicks(dt), 0);
  }

  copy(rest, velocity);
  if (input) steerCharacter(mover, input, dt, tuning);
  velocity[1] -= tuning.gravity * dt;
  rest[0] = (rest[0] + velocity[0]) * 0.5 * dt;
  rest[1] = (rest[1] + velocity[1]) * 0.5 * dt;
  rest[2] = (rest[2] + velocity[2]) * 0.5 * dt;
  mover.restTime = dt;
  finishMove(mover);
}

function startDrop(mover: Mover): boolean {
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
  internal.coyote = internal.buffer = 0;
  // From rest, a body would never get ahead of a lift that is going down.
  if (ground.motion) velocity[1] = Math.min(velocity[1], ground.motion.velocity[1]);
  return true;
}

function handleJump(
  mover: Mover,
  input: CharacterInput,
  tuning: CheckedTuning,
  isStanding: boolean,
): void {
  const { velocity } = mover;
  const { internal } = mover.body;
  // The extra flick keeps a press alive on its own step, and at exactly `jumpBuffer` after it.
  if (input.jump) internal.buffer = tuning.internal.bufferFlicks + 1;
  const fromGround = internal.buffer > 0 && (isStanding || internal.coyote > 0);
  if (fromGround || (input.jump && internal.airJumpsUsed < tuning.airJumps)) {
    if (!fromGround) internal.airJumpsUsed++;
    internal.coyote = internal.buffer = 0;
    internal.flags = JUMPING;
    velocity[1] = tuning.jumpSpeed;
    if (velocity[1] > 0) leaveGround(mover);
  }
  if (internal.flags & JUMPING && !input.jump && !input.jumpHeld) {
    if (velocity[1] > 0) velocity[1] *= tuning.jumpCut;
    internal.flags &= ~JUMPING;
  }
}
