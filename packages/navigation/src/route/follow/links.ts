// Jumps, drops and ladders.

import type { ReadonlyVec3 } from '@hillock/core';
import { airReachOf, canFly, dropSpeedOf, planJump, timeToLand } from '../../character/arc';
import { widthOf } from '../../character/character';
import { levelDistance } from '../../shapes/outline';
import { distancePast, driveAlong, driveAt, type Steering, type Step } from './drive';
import { advance, enterPhase } from './follower';
import { giveUp, isLevelWith, nearOf, OFF_ROUTE, speedToStop } from './walk';

/** In the last moments of a fall, aiming for the very spot would only shake the body. In seconds. */
const LAST_MOMENT = 0.08;
/** How far above a floor, in metres, feet stop climbing. */
const LADDER_END = 0.1;
/** How far the stick is pushed to get on or off a ladder. */
const LADDER_TILT = 0.5;
/** A link's ends are told apart by height if they differ by this, and feet within the second have not left. */
const MIN_LEDGE = 0.25;
const STILL_UP = 0.1;

export function takeLink(step: Step): Steering {
  const { follower, character } = step;
  const from = follower.points[follower.next - 1];
  const to = follower.points[follower.next];
  if (follower.link === 'ladder') return climb(step, from, to);
  if (follower.link !== 'jump' && follower.link !== 'drop') {
    follower.status = 'waiting';
    return 'moved-on';
  }
  if (!canFly(character)) return giveUp(step);
  if (follower.internal.phase === 'air') return fly(step, from, to);
  return follower.link === 'jump' ? takeOff(step, from, to) : stepOff(step, from, to);
}

function takeOff(step: Step, from: ReadonlyVec3, to: ReadonlyVec3): Steering {
  const { follower, character, body, dt, input } = step;
  if (!body.grounded && body.velocity[1] > 0) {
    enterPhase(follower, 'air');
    return 'moved-on';
  }
  const distance = levelDistance(from, to);
  const { runUp, launch, speed, time } = planJump(character, distance, to[1] - from[1]);
  driveAlong(step, from, to, speed);
  // It leaves when its speed is enough for what is left, which makes up for a start that was a little off.
  const [x, , z] = body.velocity;
  const gained = Math.max((x * (to[0] - from[0]) + z * (to[2] - from[2])) / distance, 0);
  const past = distancePast(step, from, to);
  const isReady = airReachOf(character, gained, time) + (gained * dt) / 2 >= distance - past;
  input.jump = runUp === 0 || isReady || past > runUp + launch * dt + nearOf(character) / 2;
  input.jumpHeld = input.jump;
  return isLevelWith(step, from) ? 'steered' : giveUp(step);
}

function stepOff(step: Step, from: ReadonlyVec3, to: ReadonlyVec3): Steering {
  const { follower, character, body, input } = step;
  if (!body.grounded) {
    follower.internal.phase = 'air';
    return 'moved-on';
  }
  const distance = levelDistance(body.position, to);
  const isOver = distance <= 2 * nearOf(character);
  if (isOver && isAtEnd(step, from, to)) return land(step);
  input.drop = isOver;
  const speed = Math.min(dropSpeedOf(character), speedToStop(character, distance));
  if (distance < widthOf(character) / 2) driveAt(step, to, isOver ? 0 : speed);
  else driveAlong(step, from, to, speed);
  return 'steered';
}

function fly(step: Step, from: ReadonlyVec3, to: ReadonlyVec3): Steering {
  const { follower, character, body, dt, input } = step;
  const distance = levelDistance(body.position, to);
  if (body.grounded) {
    if (isAtEnd(step, from, to) && distance <= OFF_ROUTE) return land(step);
    // A drop may touch down on its way, and go on from there.
    if (follower.link !== 'drop' || body.position[1] <= to[1]) return giveUp(step);
    follower.internal.phase = 'start';
    return 'moved-on';
  }

  const rise = to[1] - body.position[1];
  if (body.velocity[1] < 0 && rise > 0 && !isLevelWith(step, to)) return giveUp(step);
  const timeLeft = timeToLand(character, body.velocity[1], rise);
  driveAt(step, to, distance / Math.max(timeLeft, LAST_MOMENT, dt));
  input.jumpHeld = follower.link === 'jump';
  return 'steered';
}

function climb(step: Step, from: ReadonlyVec3, to: ReadonlyVec3): Steering {
  const { character, body, dt, input } = step;
  const rise = to[1] - body.position[1];
  const distance = levelDistance(body.position, to);
  if (body.grounded && isAtEnd(step, from, to) && distance <= widthOf(character)) return land(step);
  const isUp = to[1] > from[1];
  // It climbs on a little past the top, so that it is clear of the edge as it steps off.
  if (isUp) input.climb = rise > -LADDER_END ? 1 : 0;
  else input.climb = rise < 0 ? -1 : 0;
  // On the way up, to make for the far end too soon would take it off the ladder.
  if (isUp && body.mode === 'ladder' && rise > Math.abs(body.velocity[1]) * dt) return 'steered';
  // On a ladder the stick sets the speed outright, so there is none to correct.
  const tilt = LADDER_TILT / Math.max(distance, 2 * nearOf(character));
  input.moveX = (to[0] - body.position[0]) * tilt;
  input.moveZ = (to[2] - body.position[2]) * tilt;
  return 'steered';
}

/** Whether the body is at the height of the link's end, and not still at that of its start. */
function isAtEnd(step: Step, from: ReadonlyVec3, to: ReadonlyVec3): boolean {
  const y = step.body.position[1];
  const rise = to[1] - from[1];
  const hasFlown = step.follower.internal.phase === 'air';
  const isShortOfLedge = rise > MIN_LEDGE && y < (from[1] + to[1]) / 2;
  const isStillUp = -rise > MIN_LEDGE && y > from[1] - STILL_UP && !hasFlown;
  return isLevelWith(step, to) && !isShortOfLedge && !isStillUp;
}

/** The last point is walked up to like any other, so a link that ends a route turns into a walk. */
function land({ follower, body }: Step): Steering {
  follower.internal.groundY = body.position[1];
  if (follower.next < follower.points.length - 1) advance(follower);
  else {
    follower.link = null;
    enterPhase(follower, 'landed');
  }
  return 'moved-on';
}
