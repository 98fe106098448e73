// A step's motion, taken in legs: up to the top of a jump, down to a landing, along the ground.
import { DROPPING } from '../body/body';
import { scale, subtract, vector } from '../vectors';
import { addContact, type Mover } from './mover';
import { slide } from './slide';
import { catchPlatform } from './support';
import { walk } from './walk';

/** A long walk is cut into strides of this many metres, so that it follows stairs and finds gaps. */
const STRIDE = 0.25;
const MAX_STRIDES = 64;
const MAX_LANDINGS = 16;

const leg = /* @__PURE__ */ vector();

/** Takes the body through `mover.rest`. `mover.velocity` is already that of the step's end. */
export function travel(mover: Mover): void {
  const { rest, velocity, support, lockedAxis } = mover;
  if (lockedAxis >= 0) rest[lockedAxis] = velocity[lockedAxis] = 0;
  if (lockedAxis === 1) {
    slide(mover, startLeg(mover, 1));
    return;
  }
  for (let landings = 0; landings < MAX_LANDINGS; landings++) {
    if (!support.piece && !fly(mover)) return;
    walkInStrides(mover);
    if (support.piece || mover.restTime === 0) return;
    velocity[1] = -Math.min(mover.rules.gravity * mover.restTime, mover.rules.maxFallSpeed);
    rest[1] = (velocity[1] * mover.restTime) / 2;
  }
}

/** Returns whether the body landed. What it had left to go is then in `mover.rest`. */
function fly(mover: Mover): boolean {
  const { rest, velocity, restTime } = mover;
  const fallTime = -velocity[1] / mover.rules.gravity;
  // A straight line from start to end would cut off the top of a jump that turns in this step.
  const fall = (velocity[1] * fallTime) / 2;
  const rise = rest[1] - fall;
  if (fallTime > 0 && fallTime < restTime && rise > 0) {
    startLeg(mover, 1 - fallTime / restTime)[1] = rise;
    rest[1] = fall;
    if (flyLeg(mover)) return true;
  }
  const isFalling = rest[1] < 0;
  if (isFalling && catchPlatform(mover)) return true;
  startLeg(mover, 1);
  if (flyLeg(mover)) return true;
  // A drop ends only at the start of a step, once the platform has had its move too.
  return isFalling && !(mover.body.internal.flags & DROPPING) && catchPlatform(mover);
}

function flyLeg(mover: Mover): boolean {
  if (!slide(mover, leg)) return false;
  addContact(mover, mover.support, 'ground');
  mover.rest[0] += leg[0];
  mover.rest[2] += leg[2];
  mover.restTime += mover.legTime;
  return true;
}

function walkInStrides(mover: Mover): void {
  const { rest, support } = mover;
  const length = Math.sqrt(rest[0] * rest[0] + rest[2] * rest[2]);
  mover.velocity[1] = rest[1] = 0;
  mover.body.internal.flags &= ~DROPPING;
  const strides = Math.min(Math.ceil(length / STRIDE), MAX_STRIDES) | 0;
  for (let left = strides; left > 0 && support.piece; left--)
    walk(mover, startLeg(mover, 1 / left));
}

/** Moves a share of what is left into the next leg. */
function startLeg(mover: Mover, share: number): typeof leg {
  subtract(mover.rest, mover.rest, scale(leg, mover.rest, share));
  mover.legTime = mover.restTime * share;
  mover.restTime -= mover.legTime;
  return leg;
}
