// The parts of a character step, for people who write their own controller.
import type { Vec3 } from '@hillock/core';
import { checkBoolean, checkDt, checkNumber, checkObject } from '@hillock/core/internal';
import { type Body, checkBody, type Mutable } from '../body/body';
import { MAX_SPEED } from '../limits';
import { UPRIGHT } from '../solver/collide';
import type { Mover } from '../solver/mover';
import { dot, normalize, scaleAndAdd, set, vector } from '../vectors';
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

/** How fast level velocity may change in one step, in m/s, towards what the input asks for. */
interface Steering {
  /** The input as a level vector, at most 1 long. */
  wish: Vec3;
  maxSpeed: number;
  /** At full input. */
  gain: number;
  braking: number;
}

const steering: Steering = {
  wish: /* @__PURE__ */ vector(),
  maxSpeed: 0.5,
  gain: 0.5,
  braking: 0.5,
};
const outwards = /* @__PURE__ */ vector();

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
  const { acceleration } = startPart('applyAcceleration', body, input, dt, tuning);
  steering.gain = acceleration * dt;
  if (dt > 0) steerAlongWall(body.velocity, body.internal.wall, steering);
}

/** Takes away level speed that is sideways to the input or more than it asks for. */
export function applyFriction(
  body: Body,
  input: CharacterInput,
  dt: number,
  tuning?: Tuning,
): void {
  const { friction } = startPart('applyFriction', body, input, dt, tuning);
  steering.braking = friction * dt;
  if (dt > 0) steerAlongWall(body.velocity, body.internal.wall, steering);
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

/** Changes the level part of a character's velocity by its input and by friction. */
export function steerCharacter(
  mover: Mover,
  input: CharacterInput,
  dt: number,
  tuning: Tuning,
): void {
  const grip = mover.support.piece ? mover.support.piece.grip : 1;
  readWish(steering.wish, input, mover.body);
  steering.maxSpeed = tuning.maxSpeed;
  steering.gain = tuning.acceleration * grip * dt;
  steering.braking = tuning.friction * grip * dt;
  steerAlongWall(mover.velocity, mover.body.internal.wall, steering);
}

function readWish(wish: Vec3, input: CharacterInput, body: Body): void {
  set(wish, input.moveX ?? 0, 0, body.plane === 'xy' ? 0 : (input.moveZ ?? 0));
  if (dot(wish, wish) <= 1) return;
  // Scaled first, so that the squares of a huge input stay in range.
  const larger = Math.max(Math.abs(wish[0]), Math.abs(wish[2]));
  normalize(set(wish, wish[0] / larger, 0, wish[2] / larger));
}

/** Against a wall, only the part of the input that runs along it asks for speed. */
function steerAlongWall(velocity: Vec3, wall: Vec3, steering: Steering): void {
  const { wish } = steering;
  const isSliding = wall[1] > UPRIGHT;
  if (!isSliding && dot(wish, wall) >= 0) {
    steer(velocity, steering);
    return;
  }
  normalize(set(outwards, wall[0], 0, wall[2]));
  const press = Math.min(dot(wish, outwards), 0);
  scaleAndAdd(wish, wish, outwards, -press);
  if (isSliding) {
    // Neither friction nor input holds a body on a steep slope.
    steering.braking = 0;
    steer(velocity, steering);
    return;
  }
  const away = dot(velocity, outwards);
  steer(scaleAndAdd(velocity, velocity, outwards, -away), steering);
  // It goes on pressing, which keeps it on the wall, and takes it round the end.
  const pressed = Math.max(away + steering.gain * press, Math.min(away, steering.maxSpeed * press));
  scaleAndAdd(velocity, velocity, outwards, pressed);
}

function steer(velocity: Vec3, { wish, maxSpeed, gain, braking }: Steering): void {
  const length = Math.sqrt(wish[0] * wish[0] + wish[2] * wish[2]);
  const aimX = length > 0 ? wish[0] / length : 0;
  const aimZ = length > 0 ? wish[2] / length : 0;
  const tilt = Math.min(length, 1);
  const wanted = maxSpeed * tilt;

  const along = velocity[0] * aimX + velocity[2] * aimZ;
  const kept = Math.min(along, wanted);
  const excessX = velocity[0] - aimX * kept;
  const excessZ = velocity[2] - aimZ * kept;
  const excessSquared = excessX * excessX + excessZ * excessZ;
  // The margin makes a stop that is due on this step exact, whatever the earlier ones rounded to.
  const fade =
    excessSquared > braking * braking * (1 + 1e-9) ? 1 - braking / Math.sqrt(excessSquared) : 0;
  const forward = Math.min(kept + gain * tilt, wanted);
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

function startPart(
  fn: string,
  body: Body,
  input: CharacterInput,
  dt: number,
  tuning: Tuning | undefined,
): Tuning {
  checkBody(fn, body);
  checkInput(fn, input);
  checkDt(fn, dt);
  const checked = tuningOf(fn, tuning);
  readWish(steering.wish, input, body);
  steering.maxSpeed = checked.maxSpeed;
  steering.gain = steering.braking = 0;
  return checked;
}
