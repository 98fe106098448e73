// A step's motion, taken in legs: up to the top of a jump, down to a landing, along the ground.
import { take } from '../lists';
import { levelLength, scale, subtract } from '../vectors';
import { addContact, type Leg, type Mover } from './mover';
import { slide } from './slide';
import { catchPlatform } from './support';
import { walk } from './walk';

/** A long walk is cut into strides of this many metres, so that it follows stairs and finds gaps. */
const STRIDE = 0.25;
const MAX_STRIDES = 64;
const MAX_LANDINGS = 16;

/** Takes the body through `rest`, which it uses up. `mover.velocity` is already that of the end. */
export function travel(mover: Mover, rest: Leg): void {
  const { velocity, support, lockedAxis, rules } = mover;
  if (lockedAxis >= 0) rest.motion[lockedAxis] = velocity[lockedAxis] = 0;
  if (mover.body.plane === 'xz') {
    slide(mover, splitOff(mover, rest, 1), rest.motion);
    return;
  }
  for (let landings = 0; landings < MAX_LANDINGS; landings++) {
    if (!support.piece && !fly(mover, rest)) return;
    walkInStrides(mover, rest);
    if (support.piece || rest.time === 0) return;
    // It has walked off an edge.
    velocity[1] = -Math.min(rules.gravity * rest.time, rules.maxFallSpeed);
    rest.motion[1] = (velocity[1] * rest.time) / 2;
  }
}

/** Returns whether the body landed. `rest` is then what it had left to go. */
function fly(mover: Mover, rest: Leg): boolean {
  const { velocity } = mover;
  const fallTime = -velocity[1] / mover.rules.gravity;
  // A straight line from start to end would cut off the top of a jump that turns in this step.
  const fall = (velocity[1] * fallTime) / 2;
  const rise = rest.motion[1] - fall;
  if (fallTime > 0 && fallTime < rest.time && rise > 0) {
    const ascent = splitOff(mover, rest, 1 - fallTime / rest.time);
    ascent.motion[1] = rise;
    rest.motion[1] = fall;
    if (flyLeg(mover, ascent, rest)) return true;
  }
  const isFalling = rest.motion[1] < 0;
  if (isFalling && catchPlatform(mover)) return true;
  if (flyLeg(mover, splitOff(mover, rest, 1), rest)) return true;
  // A drop ends only at the start of a step, once the platform has had its move too.
  return isFalling && !mover.body.internal.isDropping && catchPlatform(mover);
}

/** If the body lands, what is left of `leg` goes back into `rest`. */
function flyLeg(mover: Mover, leg: Leg, rest: Leg): boolean {
  if (!slide(mover, leg, rest.motion)) return false;
  addContact(mover, mover.support, 'ground');
  rest.motion[0] += leg.motion[0];
  rest.motion[2] += leg.motion[2];
  rest.time += leg.time;
  return true;
}

function walkInStrides(mover: Mover, rest: Leg): void {
  mover.velocity[1] = rest.motion[1] = 0;
  mover.body.internal.isDropping = false;
  const strides = Math.min(Math.ceil(levelLength(rest.motion) / STRIDE), MAX_STRIDES) | 0;
  for (let left = strides; left > 0 && mover.support.piece; left--) {
    walk(mover, splitOff(mover, rest, 1 / left).motion, rest.motion);
  }
}

/** Moves a share of `rest` into a leg of its own. */
function splitOff(mover: Mover, rest: Leg, share: number): Leg {
  const leg = take(mover.legs);
  subtract(rest.motion, rest.motion, scale(leg.motion, rest.motion, share));
  leg.time = rest.time * share;
  rest.time -= leg.time;
  return leg;
}
