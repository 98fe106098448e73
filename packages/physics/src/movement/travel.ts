// A step's motion, taken in legs: up to the top of a jump, down to a landing, along the ground.
import { DROPPING, RIDING } from '../bodies/body';
import { catchPlatform, keepToGround } from './ground';
import type { Mover } from './mover';
import { FLY, LANDED, slide, WALK, WEDGED } from './slide';

/** A long walk is cut into strides of this many metres, so that it follows stairs and finds gaps. */
const STRIDE = 0.25;
/** Just under its square. A walk within this is one stride, so a shortcut rounds it the same way. */
export const MOST_SQUARED_STRIDE = 0.06;
const MAX_STRIDES = 64;
const MAX_LANDINGS = 16;

/** Takes the body through `mover.rest`. `mover.velocity` is already that of the step's end. */
export function travel(mover: Mover): void {
  const { rest, velocity, tuning } = mover;
  for (let landings = 0; landings < MAX_LANDINGS; landings++) {
    if (!mover.ground && !fly(mover)) return;
    walk(mover);
    if (mover.ground || mover.restTime === 0) return;
    velocity[1] = -tuning.gravity * mover.restTime;
    rest[1] = (velocity[1] * mover.restTime) / 2;
  }
}

/** Returns whether the body landed. What it had left to go is then in `mover.rest`. */
function fly(mover: Mover): boolean {
  const { probe, rest, velocity, restTime } = mover;
  const fallTime = -velocity[1] / mover.tuning.gravity;
  // A straight line from start to end would cut off the top of a jump that turns in this step.
  if (fallTime > 0 && fallTime < restTime) {
    const fall = (velocity[1] * fallTime) / 2;
    const rise = Math.max(rest[1] - fall, 0);
    mover.share = 1 - fallTime / restTime;
    startLeg(mover);
    probe.motion[1] = rise;
    rest[1] = fall;
    if (flyLeg(mover)) return true;
  }
  const isFalling = rest[1] < 0;
  if (isFalling && catchPlatform(mover)) return true;
  mover.share = 1;
  startLeg(mover);
  if (flyLeg(mover)) return true;
  // A drop ends only at the start of a step, once the platform has had its move too.
  return isFalling && !(mover.body.internal.flags & DROPPING) && catchPlatform(mover);
}

function flyLeg(mover: Mover): boolean {
  const { probe, rest } = mover;
  const isFalling = probe.motion[1] < 0;
  const outcome = slide(mover, FLY);
  // Caught between steep slopes, a body would otherwise never be able to jump out.
  if (outcome >= WEDGED && isFalling) {
    mover.body.internal.flags |= RIDING;
    mover.velocity[1] = 0;
  }
  if (outcome === LANDED) {
    rest[0] += probe.motion[0];
    rest[2] += probe.motion[2];
    mover.restTime += mover.legTime;
  }
  return outcome === LANDED;
}

function walk(mover: Mover): void {
  const { probe, rest, body } = mover;
  const length = Math.sqrt(rest[0] * rest[0] + rest[2] * rest[2]);
  mover.velocity[1] = rest[1] = 0;
  body.internal.flags &= ~DROPPING;
  if (!mover.ground) {
    mover.groundSlope = null;
  } else if (length === 0) {
    return;
  }
  const strides = length > STRIDE ? Math.min(Math.ceil(length / STRIDE), MAX_STRIDES) | 0 : 1;
  for (let left = strides; left > 0; left--) {
    mover.share = 1 / left;
    startLeg(mover);
    const stride = Math.abs(probe.motion[0]) + Math.abs(probe.motion[2]);
    slide(mover, WALK);
    probe.motion[1] = stride * mover.tuning.internal.maxGradient;
    keepToGround(mover);
    if (!mover.ground) return;
  }
}

/** Moves `mover.share` of what is left into the current leg. */
function startLeg(mover: Mover): void {
  const { probe, rest, share } = mover;
  const { motion } = probe;
  motion[0] = rest[0] * share;
  motion[1] = rest[1] * share;
  motion[2] = rest[2] * share;
  rest[0] -= motion[0];
  rest[1] -= motion[1];
  rest[2] -= motion[2];
  mover.legTime = mover.restTime * share;
  mover.restTime -= mover.legTime;
}
