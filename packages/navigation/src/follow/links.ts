// Jumps, drops and ladders. Each function steers for one step, or returns false once the link is done.

import { airReachOf, canFly, dropSpeedOf, planJump, timeToLand } from '../jumps/arc';
import { widthOf } from '../jumps/character';
import { lengthOf } from '../plane';
import {
  distancePast,
  distanceTo,
  driveAlong,
  driveAt,
  type RouteBody,
  type RouteInput,
} from './drive';
import { advance, enterPhase, type FollowerState } from './follower';
import { isLevelWith, nearOf, OFF_ROUTE, speedToStop } from './walk';

/** In the last moments of a fall, aiming for the very spot would only shake the body. In seconds. */
const LAST_MOMENT = 0.08;
/** How far above a floor, in metres, feet stop climbing. */
const LADDER_END = 0.1;
/** How far the stick is pushed to get on or off a ladder. */
const LADDER_TILT = 0.5;

export function takeLink(
  follower: FollowerState,
  body: RouteBody,
  dt: number,
  input: RouteInput,
): boolean {
  if (follower.link === 'ladder') return climb(follower, body, dt, input);
  if (follower.link !== 'jump' && follower.link !== 'drop') follower.status = 'waiting';
  else if (!canFly(follower.internal.character)) follower.status = 'lost';
  else if (follower.internal.phase === 'air') return fly(follower, body, dt, input);
  else return (follower.link === 'jump' ? takeOff : stepOff)(follower, body, dt, input);
  return true;
}

function takeOff(follower: FollowerState, body: RouteBody, dt: number, input: RouteInput): boolean {
  const { character } = follower.internal;
  const from = follower.points[follower.next - 1];
  const to = follower.points[follower.next];
  if (!body.grounded && body.velocity[1] > 0) {
    enterPhase(follower, 'air');
    return false;
  }
  const distance = lengthOf(to[0] - from[0], to[2] - from[2]);
  const { runUp, launch, speed, time } = planJump(character, distance, to[1] - from[1]);
  driveAlong(character, body, from, to, speed, dt, input);
  // It leaves when its speed is enough for what is left, which makes up for a start that was a little off.
  const [x, , z] = body.velocity;
  const gained = Math.max((x * (to[0] - from[0]) + z * (to[2] - from[2])) / distance, 0);
  const past = distancePast(body, from, to);
  const isReady = airReachOf(character, gained, time) + (gained * dt) / 2 >= distance - past;
  input.jump = runUp === 0 || isReady || past > runUp + launch * dt + nearOf(character) / 2;
  input.jumpHeld = input.jump;
  if (!isLevelWith(character, body, from)) follower.status = 'lost';
  return true;
}

function stepOff(follower: FollowerState, body: RouteBody, dt: number, input: RouteInput): boolean {
  const { character } = follower.internal;
  const from = follower.points[follower.next - 1];
  const to = follower.points[follower.next];
  if (!body.grounded) {
    follower.internal.phase = 'air';
    return false;
  }
  const distance = distanceTo(body, to);
  const isOver = distance <= 2 * nearOf(character);
  if (isOver && isAtEnd(follower, body)) return land(follower, body);
  input.drop = isOver;
  const speed = Math.min(dropSpeedOf(character), speedToStop(character, distance));
  if (distance < widthOf(character) / 2)
    driveAt(character, body, to, isOver ? 0 : speed, dt, input);
  else driveAlong(character, body, from, to, speed, dt, input);
  return true;
}

function fly(follower: FollowerState, body: RouteBody, dt: number, input: RouteInput): boolean {
  const { internal } = follower;
  const { character } = internal;
  const to = follower.points[follower.next];
  const distance = distanceTo(body, to);
  if (body.grounded) {
    if (isAtEnd(follower, body) && distance <= OFF_ROUTE) return land(follower, body);
    // A drop may touch down on its way, and go on from there.
    if (follower.link === 'drop' && body.position[1] > to[1]) internal.phase = 'start';
    else follower.status = 'lost';
    return false;
  }

  const rise = to[1] - body.position[1];
  if (body.velocity[1] < 0 && rise > 0 && !isLevelWith(character, body, to))
    follower.status = 'lost';
  const timeLeft = timeToLand(character, body.velocity[1], rise);
  driveAt(character, body, to, distance / Math.max(timeLeft, LAST_MOMENT, dt), dt, input);
  input.jumpHeld = follower.link === 'jump';
  return true;
}

function climb(follower: FollowerState, body: RouteBody, dt: number, input: RouteInput): boolean {
  const { character } = follower.internal;
  const to = follower.points[follower.next];
  const rise = to[1] - body.position[1];
  const distance = distanceTo(body, to);
  if (body.grounded && isAtEnd(follower, body) && distance <= widthOf(character)) {
    return land(follower, body);
  }
  const isUp = to[1] > follower.points[follower.next - 1][1];
  // It climbs on a little past the top, so that it is clear of the edge as it steps off.
  if (isUp) input.climb = rise > -LADDER_END ? 1 : 0;
  else input.climb = rise < 0 ? -1 : 0;
  // On the way up, to make for the far end too soon would take it off the ladder.
  if (isUp && body.mode === 'ladder' && rise > Math.abs(body.velocity[1]) * dt) return true;
  // On a ladder the stick sets the speed outright, so there is none to correct.
  const tilt = LADDER_TILT / Math.max(distance, 2 * nearOf(character));
  input.moveX = (to[0] - body.position[0]) * tilt;
  input.moveZ = (to[2] - body.position[2]) * tilt;
  return true;
}

/** Whether the body is at the height of the link's end, and not still at that of its start. */
function isAtEnd({ points, next, internal }: FollowerState, body: RouteBody): boolean {
  const [from, to] = [points[next - 1][1], points[next][1]];
  const isShortOfLedge = to - from > 0.25 && body.position[1] < (from + to) / 2;
  const isStillUp = from - to > 0.25 && body.position[1] > from - 0.1 && internal.phase !== 'air';
  return isLevelWith(internal.character, body, points[next]) && !isShortOfLedge && !isStillUp;
}

/** The last point is walked up to like any other, so a link that ends a route turns into a walk. */
function land(follower: FollowerState, body: RouteBody): false {
  follower.internal.groundY = body.position[1];
  if (follower.next < follower.points.length - 1) advance(follower);
  else {
    follower.link = null;
    enterPhase(follower, 'landed');
  }
  return false;
}
