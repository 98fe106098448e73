// How input, friction and gravity change a velocity.
import type { Vec3 } from '@hillock/core';
import { UPRIGHT } from '../solver/surfaces';
import { copy, levelLength } from '../vectors';
import type { Character, Steering } from './character';

/**
 * Steers with `control` times the tuning's acceleration and friction, falls no faster than
 * `fallLimit` or the tuning allows, and makes the step's motion the mean of the old and new velocity.
 */
export function steerAndFall(character: Character, control: number, fallLimit = Infinity): void {
  const { mover, tuning, dt, steering } = character;
  const { motion } = character.leg;
  const { velocity } = mover;
  copy(motion, velocity);
  if (control > 0) {
    copy(steering.wish, character.wish);
    steering.maxSpeed = tuning.maxSpeed;
    steering.gain = tuning.acceleration * control * dt;
    steering.braking = tuning.friction * control * dt;
    steerAlongWall(velocity, mover.body.internal.wall, steering);
  }
  motion[0] = (motion[0] + velocity[0]) * 0.5 * dt;
  motion[2] = (motion[2] + velocity[2]) * 0.5 * dt;

  const maxFallSpeed = Math.min(fallLimit, tuning.internal.rules.maxFallSpeed);
  const before = Math.max(velocity[1], -maxFallSpeed);
  const free = before - tuning.gravity * dt;
  const after = Math.max(free, -maxFallSpeed);
  const timeAtLimit = after > free ? (after - free) / tuning.gravity : 0;
  motion[1] = (before + after) * 0.5 * (dt - timeAtLimit) + after * timeAtLimit;
  velocity[1] = after;
}

/** Against a wall, only the part of the input that runs along it asks for speed. It uses `steering` up. */
export function steerAlongWall(velocity: Vec3, wall: Vec3, steering: Steering): void {
  const { wish } = steering;
  const isSliding = wall[1] > UPRIGHT;
  if (!isSliding && wish[0] * wall[0] + wish[2] * wall[2] >= 0) {
    steer(velocity, steering);
    return;
  }
  const length = levelLength(wall) || 1;
  const outX = wall[0] / length;
  const outZ = wall[2] / length;
  const press = Math.min(wish[0] * outX + wish[2] * outZ, 0);
  wish[0] -= outX * press;
  wish[2] -= outZ * press;
  if (isSliding) {
    // Neither friction nor input holds a body on a steep slope.
    steering.braking = 0;
    steer(velocity, steering);
    return;
  }
  const away = velocity[0] * outX + velocity[2] * outZ;
  velocity[0] -= outX * away;
  velocity[2] -= outZ * away;
  steer(velocity, steering);
  // It goes on pressing, which keeps it on the wall, and takes it round the end.
  const pressed = Math.max(away + steering.gain * press, Math.min(away, steering.maxSpeed * press));
  velocity[0] += outX * pressed;
  velocity[2] += outZ * pressed;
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
