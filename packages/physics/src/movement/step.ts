import { toFlicks } from '@hillock/core';
import { checkDt } from '@hillock/core/internal';
import type { ReadonlyVec3 } from 'gl-matrix';
import { type Body, checkBody, DROPPING, JUMPING, RIDING, WAS_RIDING } from '../bodies/body';
import { PLATFORM } from '../level/box';
import { type Level, stateOf } from '../level/level';
import { checkPoint } from '../limits';
import { copy, zero } from '../vectors';
import { yieldToMovingBoxes } from './carry';
import { coast } from './coast';
import { escapeSolids } from './escape';
import { survey } from './ground';
import { beginMove, endMove, type Mover } from './mover';
import { reportSensors } from './sensors';
import { ACCELERATE, BRAKE, type CharacterInput, checkInput, steer } from './steering';
import { travel } from './travel';
import { type Tuning, tuningOf } from './tuning';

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
  const mover = beginMove(stateOf('moveBody', level), body, tuningOf('moveBody', tuning));

  findFooting(mover);
  if (motion[1] > 0) leaveGround(mover);
  copy(mover.rest, motion);
  mover.restTime = 0;
  finish(mover);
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
  if (dt > 0 && !coast(state, body, input, dt, tuning)) {
    takeFullStep(beginMove(state, body, tuning), input, dt);
  }
}

function takeFullStep(mover: Mover, input: CharacterInput | null, dt: number): void {
  const { velocity, rest, tuning } = mover;
  const { internal } = mover.body;
  const wasStanding = findFooting(mover);
  if (wasStanding) {
    internal.coyote = tuning.internal.coyoteFlicks;
    internal.airJumpsUsed = 0;
  }
  if (input && !(input.drop && startDrop(mover))) handleJump(mover, input, wasStanding);
  if (internal.buffer > 0) internal.buffer = Math.max(internal.buffer - toFlicks(dt), 0);
  if (internal.coyote > 0 && !wasStanding) {
    internal.coyote = Math.max(internal.coyote - toFlicks(dt), 0);
  }

  copy(rest, velocity);
  if (input) steer(velocity, input, dt, tuning, ACCELERATE | BRAKE);
  velocity[1] -= tuning.gravity * dt;
  rest[0] = (rest[0] + velocity[0]) * 0.5 * dt;
  rest[1] = (rest[1] + velocity[1]) * 0.5 * dt;
  rest[2] = (rest[2] + velocity[2]) * 0.5 * dt;
  mover.restTime = dt;
  finish(mover);
}

/** Lets moving boxes have their way, leaves any solid, and returns whether the body is standing. */
function findFooting(mover: Mover): boolean {
  const { body, level } = mover;
  const { internal } = body;
  copy(internal.previous, body.position);
  const isNewTick = internal.tick !== level.tick && level.moving.length > 0;
  const isPinned = isNewTick && yieldToMovingBoxes(mover);
  internal.tick = level.tick;
  survey(mover);
  body.crushed = isPinned || (body.crushed && mover.buriedInMoving);
  if (mover.buried && !body.crushed) {
    escapeSolids(mover);
    survey(mover);
  }
  internal.flags =
    (internal.flags & (JUMPING | DROPPING)) | (internal.flags & RIDING && WAS_RIDING);
  if (mover.velocity[1] > 0) leaveGround(mover);
  return mover.ground !== null || (internal.flags & WAS_RIDING) !== 0;
}

function startDrop(mover: Mover): boolean {
  const { ground, velocity } = mover;
  const { internal } = mover.body;
  if (ground?.kindBit !== PLATFORM) return false;
  internal.flags |= DROPPING;
  survey(mover);
  // One foot may be on a solid.
  if (mover.ground) {
    internal.flags &= ~DROPPING;
    return false;
  }
  internal.coyote = internal.buffer = 0;
  // From rest, a body would never get ahead of a lift that is going down.
  if (ground.motion) velocity[1] = Math.min(velocity[1], ground.motion.velocity[1]);
  return true;
}

function handleJump(mover: Mover, input: CharacterInput, isStanding: boolean): void {
  const { tuning, velocity } = mover;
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

function leaveGround(mover: Mover): void {
  mover.ground = null;
  mover.body.internal.flags &= ~(WAS_RIDING | DROPPING);
}

function finish(mover: Mover): void {
  const { body, velocity } = mover;
  if (body.crushed) zero(velocity);
  else travel(mover);
  if (velocity[1] <= 0) body.internal.flags &= ~JUMPING;

  reportSensors(mover);
  endMove(mover);
}
