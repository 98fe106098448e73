// The stick and the jump that keep a bot on its course.
import { nextInt, type Vec3 } from '@hillock/core';
import { steerAlongRoute } from '@hillock/navigation';
import { castBox } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import { turnLeft } from '../angles';
import type { ArenaInput } from '../input';
import { findDrift } from '../stage/movers';
import { type ArenaState, DT, type PlayerState } from '../state';
import { levelDistance, vector } from '../vectors';
import type { Trip } from './brain';
import { halt, routesOf } from './course';
import { findJostler, isNearDrop, keepFromEdge, shouldGiveWay } from './edges';
import { rideLift } from './lift';

/** A bot slows down over the ground that it would cover in this many seconds. */
const BRAKING_TIME = 0.3;

/** One who is blocked by another hops on one tick in this many. */
const HOP_ODDS = 30;

export function walk(arena: ArenaState, player: PlayerState, input: ArenaInput): void {
  const { brain, skill } = player.internal;
  const stick = arena.internal.direction;
  if (brain.trip) followTrip(arena, player, brain.trip, stick, input);
  else {
    steerTo(player, brain.waypoint, skill.pace, stick);
    input.jump ||= brain.intent === 'climb' && isTimeToJump(player);
  }
  const routes = routesOf(arena, player);
  const isOnFoot = player.body.grounded && !brain.trip?.follower.link;
  const other = isOnFoot ? findJostler(arena, player) : null;
  // Two who lean on each other drift on together, so it takes both to stop at an edge.
  if (routes && other && !keepFromEdge(arena, player.body, routes, stick) && other.grounded) {
    keepFromEdge(arena, other, routes, stick);
  }
  turnLeft(stick, -(player.yaw + input.yawDelta));
  input.moveX = stick[0];
  input.moveZ = stick[2];
}

function followTrip(
  arena: ArenaState,
  player: PlayerState,
  { follower, maxSpeed }: Trip,
  stick: Vec3,
  input: ArenaInput,
): void {
  const { body, internal } = player;
  const { brain, skill, tuning } = internal;
  if (follower.status === 'waiting') {
    const place = rideLift(arena, follower, body.position);
    steerTo(player, place ?? body.position, 1, stick);
    if (!place) halt(player);
    return;
  }
  const wasMoving = follower.status === 'moving';
  if (wasMoving && body.grounded && shouldGiveWay(arena, player, follower)) {
    steerTo(player, body.position, 1, stick);
    return;
  }
  // On a turntable the follower steers over the ground below, or it would slow to a standstill.
  const drift = body.grounded ? findDrift(arena.internal.stage.movers, body.position) : null;
  const seen = drift ? { ...body, velocity: vec3.add(vector(), body.velocity, drift) } : body;
  const { moveX, moveZ, jump } = steerAlongRoute(follower, seen, DT, arena.internal.steering);
  if (follower.status === 'lost' || follower.status === 'arrived') {
    if (wasMoving) brain.wait = 0;
    // One who is knocked out of a jump still tries for its end.
    const isFalling = !body.grounded && follower.status === 'lost';
    steerTo(player, isFalling ? follower.points[follower.next] : body.position, 1, stick);
    return;
  }
  // A slow bot brakes and jumps as hard as any.
  const isStrolling =
    follower.link === null && moveX * body.velocity[0] + moveZ * body.velocity[2] > 0;
  const scale =
    ((isStrolling ? skill.pace : 1) * maxSpeed) / Math.max(tuning.maxSpeed, maxSpeed, 1e-6);
  vec3.set(stick, moveX * scale, 0, moveZ * scale);
  if (drift) vec3.scaleAndAdd(stick, stick, drift, -1 / Math.max(tuning.maxSpeed, 1e-6));
  input.jump =
    jump ||
    (follower.link === null && isSnagged(arena, player, follower.points[follower.next], stick));
}

/** Whether to hop: over a lip that the routes have missed, or now and then over someone in the way. */
function isSnagged(
  arena: ArenaState,
  player: PlayerState,
  next: Readonly<Vec3>,
  stick: Vec3,
): boolean {
  const { body } = player;
  const { stage, hit, random } = arena.internal;
  const ahead = vec3.subtract(arena.internal.place, next, body.position);
  const isSlow =
    vec3.dot(body.velocity, ahead) < vec3.length(ahead) * player.internal.tuning.maxSpeed * 0.1;
  if (!isSlow || !body.grounded || vec3.length(stick) < 0.5) return false;
  if (castBox(stage.level, body, stick, 0.05, null, hit) && hit.normal[1] < Math.SQRT1_2)
    return true;
  return (
    findJostler(arena, player) !== null &&
    nextInt(random, HOP_ODDS) === 0 &&
    !isNearDrop(arena, body.position)
  );
}

function steerTo(
  { body, internal }: PlayerState,
  point: Readonly<Vec3>,
  pace: number,
  stick: Vec3,
): void {
  const speed = Math.max(internal.tuning.maxSpeed * pace, 1e-6);
  const distance = levelDistance(body.position, point);
  const wanted = vec3.subtract(stick, point, body.position);
  vec3.scale(wanted, wanted, speed / Math.max(distance, speed * BRAKING_TIME));
  // Friction is weak, so it leans against whatever speed it does not want.
  vec3.subtract(stick, vec3.scale(stick, wanted, 2), body.velocity)[1] = 0;
  vec3.scale(stick, stick, pace / Math.max(vec3.length(stick), speed));
}

/** For a ledge, it takes off about one jump's length away. A low lip needs a hop only from under it. */
function isTimeToJump({ body, internal: { brain, skill, tuning } }: PlayerState): boolean {
  const rise = brain.waypoint[1] - body.position[1];
  const reach = rise > tuning.stepHeight ? 1.5 + tuning.maxSpeed * skill.pace * 0.7 : 1;
  return body.grounded && rise > 0.2 && levelDistance(body.position, brain.waypoint) < reach;
}
