// How input, friction and gravity change a velocity, in a step or in a controller of one's own.
import type { Vec3 } from '@hillock/core';
import { checkDt, checkNumber } from '@hillock/core/internal';
import { type Body, checkBody, interruptMoves, setGrounded } from '../body/body';
import { UPRIGHT } from '../solver/collide';
import { copy, dot, normalize, scaleAndAdd, set, vector } from '../vectors';
import type { Character } from './character';
import { type CharacterInput, checkInput, readWish } from './input';
import { type Tuning, tuningOf } from './tuning';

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

/** Speeds the body downwards, as far as `maxFallSpeed`. */
export function applyGravity(body: Body, dt: number, tuning?: Tuning): void {
  checkBody('applyGravity', body);
  checkDt('applyGravity', dt);
  const { gravity, internal } = tuningOf('applyGravity', tuning);
  body.velocity[1] = Math.max(body.velocity[1] - gravity * dt, -internal.maxFallSpeed);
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

/**
 * Steers with `control` times the tuning's acceleration and friction, falls no faster than
 * `maxFallSpeed`, and makes the step's motion the mean of the old and new velocity.
 */
export function steerAndFall(character: Character, control: number, maxFallSpeed: number): void {
  const { mover, tuning, dt } = character;
  const { velocity, rest } = mover;
  copy(rest, velocity);
  if (control > 0) {
    copy(steering.wish, character.wish);
    steering.maxSpeed = tuning.maxSpeed;
    steering.gain = tuning.acceleration * control * dt;
    steering.braking = tuning.friction * control * dt;
    steerAlongWall(velocity, mover.body.internal.wall, steering);
  }
  rest[0] = (rest[0] + velocity[0]) * 0.5 * dt;
  rest[2] = (rest[2] + velocity[2]) * 0.5 * dt;

  const before = Math.max(velocity[1], -maxFallSpeed);
  const free = before - tuning.gravity * dt;
  const after = Math.max(free, -maxFallSpeed);
  const timeAtLimit = after > free ? (after - free) / tuning.gravity : 0;
  rest[1] = (before + after) * 0.5 * (dt - timeAtLimit) + after * timeAtLimit;
  velocity[1] = after;
}

/** Against a wall, only the part of the input that runs along it asks for speed. */
function steerAlongWall(velocity: Vec3, wall: Vec3, steering: Steering): void {
  const { wish } = steering;
  const isSliding = wall[1] > UPRIGHT;
  if (!isSliding && wish[0] * wall[0] + wish[2] * wall[2] >= 0) {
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
