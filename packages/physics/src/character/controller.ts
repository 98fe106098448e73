// The parts of a step, for a controller of one's own.
import { checkDt, checkNumber } from '@hillock/core/internal';
import { type Body, checkBody, interruptMoves, setGrounded } from '../body/body';
import { levelLength } from '../vectors';
import { createSteering } from './character';
import { type CharacterInput, checkInput, readWish } from './input';
import { steerAlongWall } from './steering';
import { type Tuning, tuningOf } from './tuning';

/** Speeds the body downwards, as far as `maxFallSpeed`. */
export function applyGravity(body: Body, dt: number, tuning?: Tuning): void {
  checkBody('applyGravity', body);
  checkDt('applyGravity', dt);
  const { gravity, internal } = tuningOf('applyGravity', tuning);
  body.velocity[1] = Math.max(body.velocity[1] - gravity * dt, -internal.rules.maxFallSpeed);
}

/** Sends the body up at `jumpSpeed`, whether or not it is on the ground. */
export function applyJump(body: Body, tuning?: Tuning): void {
  checkBody('applyJump', body);
  body.velocity[1] = tuningOf('applyJump', tuning).jumpSpeed;
  setGrounded(body, false);
  interruptMoves(body);
}

/** Speeds the body up in the input's direction, as far as the speed that the input asks for. */
export function applyAcceleration(
  body: Body,
  input: CharacterInput,
  dt: number,
  tuning?: Tuning,
): void {
  accelerateOrBrake('applyAcceleration', body, input, dt, tuning);
}

/** Takes away level speed that is sideways to the input or more than it asks for. */
export function applyFriction(
  body: Body,
  input: CharacterInput,
  dt: number,
  tuning?: Tuning,
): void {
  accelerateOrBrake('applyFriction', body, input, dt, tuning);
}

/** Cuts the body's level speed to `maxSpeed`, and keeps its direction. */
export function limitSpeed(body: Body, maxSpeed: number): void {
  checkBody('limitSpeed', body);
  checkNumber('limitSpeed', 'maxSpeed', maxSpeed, 0, Infinity);
  const { velocity } = body;
  const speed = levelLength(velocity);
  if (speed <= maxSpeed) return;
  velocity[0] = (velocity[0] / speed) * maxSpeed + 0;
  velocity[2] = (velocity[2] / speed) * maxSpeed + 0;
}

/** It lives within one call. */
const steering = /* @__PURE__ */ createSteering();

function accelerateOrBrake(
  fn: 'applyAcceleration' | 'applyFriction',
  body: Body,
  input: CharacterInput,
  dt: number,
  tuning: Tuning | undefined,
): void {
  checkBody(fn, body);
  checkInput(fn, input, body);
  checkDt(fn, dt);
  const { maxSpeed, acceleration, friction } = tuningOf(fn, tuning);
  if (dt === 0) return;
  readWish(steering.wish, input, body);
  steering.maxSpeed = maxSpeed;
  steering.gain = fn === 'applyAcceleration' ? acceleration * dt : 0;
  steering.braking = fn === 'applyFriction' ? friction * dt : 0;
  steerAlongWall(body.velocity, body.internal.wall, steering);
}
