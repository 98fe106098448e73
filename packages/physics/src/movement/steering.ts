// The parts of a character step, for people who write their own controller.
import type { Vec3 } from '@hillock/core';
import { checkBoolean, checkDt, checkNumber, checkObject } from '@hillock/core/internal';
import { type Body, checkBody, type Mutable } from '../bodies/body';
import { MAX_SPEED } from '../limits';
import { type Tuning, tuningOf } from './tuning';

/** What a player asks of a character in one step. */
export interface CharacterInput {
  /** Along the world's axes. Together they are cut to a length of 1. */
  readonly moveX?: number;
  readonly moveZ?: number;
  /** Jump was pressed on this step. */
  readonly jump?: boolean;
  /** Jump is down. It matters only to a tuning with a `jumpCut`. */
  readonly jumpHeld?: boolean;
  /** Drop through the platform underfoot. */
  readonly drop?: boolean;
}

export const ACCELERATE = 1;
export const BRAKE = 2;

/** Speeds the body downwards. */
export function applyGravity(body: Body, dt: number, tuning?: Tuning): void {
  checkBody('applyGravity', body);
  checkDt('applyGravity', dt);
  const { gravity } = tuningOf('applyGravity', tuning);
  body.velocity[1] = Math.max(body.velocity[1] - gravity * dt, -MAX_SPEED);
}

/** Sends the body up at `jumpSpeed`, whether or not it is on the ground. */
export function applyJump(body: Body, tuning?: Tuning): void {
  checkBody('applyJump', body);
  body.velocity[1] = tuningOf('applyJump', tuning).jumpSpeed;
  (body as Mutable<Body>).grounded = false;
}

/** Speeds the body up in the input's direction, as far as the speed that the input asks for. */
export function applyAcceleration(
  body: Body,
  input: CharacterInput,
  dt: number,
  tuning?: Tuning,
): void {
  applyPart('applyAcceleration', body, input, dt, tuning, ACCELERATE);
}

/** Takes away level speed that is sideways to the input or more than it asks for. */
export function applyFriction(
  body: Body,
  input: CharacterInput,
  dt: number,
  tuning?: Tuning,
): void {
  applyPart('applyFriction', body, input, dt, tuning, BRAKE);
}

/** Cuts the body's level speed to `maxSpeed`, and keeps its direction. */
export function limitSpeed(body: Body, maxSpeed: number): void {
  checkBody('limitSpeed', body);
  checkNumber('limitSpeed', 'maxSpeed', maxSpeed, 0, Infinity);
  const { velocity } = body;
  const speed = Math.sqrt(velocity[0] * velocity[0] + velocity[2] * velocity[2]);
  if (speed <= maxSpeed) return;
  velocity[0] = (velocity[0] / speed) * maxSpeed + 0;
  velocity[2] = (velocity[2] / speed) * maxSpeed + 0;
}

export function checkInput(fn: string, input: CharacterInput): void {
  // The shared checks are called only to throw, as a step has no room to inline them all.
  if (typeof input !== 'object' || input === null) checkObject(fn, 'input', input);
  const { moveX, moveZ, jump = false, jumpHeld = false, drop = false } = input;
  if (moveX !== undefined && !Number.isFinite(moveX)) checkNumber(fn, 'moveX', moveX);
  if (moveZ !== undefined && !Number.isFinite(moveZ)) checkNumber(fn, 'moveZ', moveZ);
  if (jump !== false && jump !== true) checkBoolean(fn, 'jump', jump);
  if (jumpHeld !== false && jumpHeld !== true) checkBoolean(fn, 'jumpHeld', jumpHeld);
  if (drop !== false && drop !== true) checkBoolean(fn, 'drop', drop);
}

/** Changes the level part of `velocity` by input, by friction or by both. */
export function steer(
  velocity: Vec3,
  input: CharacterInput,
  dt: number,
  tuning: Tuning,
  parts: number,
): void {
  let aimX = input.moveX ?? 0;
  let aimZ = input.moveZ ?? 0;
  let tilt = Math.sqrt(aimX * aimX + aimZ * aimZ);
  if (tilt === Infinity) {
    aimX *= 1e-154 / 4;
    aimZ *= 1e-154 / 4;
    tilt = Math.sqrt(aimX * aimX + aimZ * aimZ);
    aimX /= tilt;
    aimZ /= tilt;
    tilt = 1;
  }
  aimX = tilt > 0 ? aimX / tilt : 0;
  aimZ = tilt > 0 ? aimZ / tilt : 0;
  if (tilt > 1) tilt = 1;

  const wanted = tuning.maxSpeed * tilt;
  const braking = parts & BRAKE ? tuning.friction * dt : 0;

  const along = velocity[0] * aimX + velocity[2] * aimZ;
  const kept = Math.min(along, wanted);
  const excessX = velocity[0] - aimX * kept;
  const excessZ = velocity[2] - aimZ * kept;
  const excessSquared = excessX * excessX + excessZ * excessZ;
  // The margin makes a stop that is due on this step exact, whatever the earlier ones rounded to.
  const fade =
    excessSquared > braking * braking * (1 + 1e-9) ? 1 - braking / Math.sqrt(excessSquared) : 0;
  const gain = parts & ACCELERATE ? tuning.acceleration * tilt * dt : 0;
  const forward = Math.min(kept + gain, wanted);
  const x = aimX * forward + excessX * fade;
  const z = aimZ * forward + excessZ * fade;

  // Input may turn a body that is going too fast, but must not keep it from slowing down.
  let scale = 1;
  if (x * x + z * z > wanted * wanted) {
    const before = Math.sqrt(velocity[0] * velocity[0] + velocity[2] * velocity[2]);
    scale = Math.min(Math.max(wanted, before - braking) / Math.sqrt(x * x + z * z), 1);
  }
  velocity[0] = x * scale + 0;
  velocity[2] = z * scale + 0;
}

function applyPart(
  fn: string,
  body: Body,
  input: CharacterInput,
  dt: number,
  tuning: Tuning | undefined,
  part: number,
): void {
  checkBody(fn, body);
  checkInput(fn, input);
  checkDt(fn, dt);
  const checked = tuningOf(fn, tuning);
  if (dt > 0) steer(body.velocity, input, dt, checked, part);
}
