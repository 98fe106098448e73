// The stick and the jump that keep a bot on its course.
import { nextInt, type Vec3 } from '@hillock/core';
import { steerAlongRoute } from '@hillock/navigation';
import { castBox } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import { findDrift } from '../stage/movers';
import { type ArenaState, DT, type PlayerState } from '../state';
import { groundDistance, offsetBetween } from '../vectors';
import type { Trip } from './brain';
import { halt } from './course';
import { backFromEdge, findJostler, isNearDrop, shouldGiveWay } from './edges';
import { rideLift } from './lift';

interface Steering {
  /** Along the world's axes. */
  readonly stick: Vec3;
  readonly jump: boolean;
}

/** A bot slows down over the ground that it would cover in this many seconds. */
const BRAKING_TIME = 0.3;

/** One who is blocked by another hops on one tick in this many. */
const HOP_ODDS = 30;

/** In m/s, to divide by where a top speed is 0. */
const LEAST_SPEED = 1e-6;

export function walk(arena: ArenaState, player: PlayerState): Steering {
  const { brain } = player.internal;
  const { stick, jump } = brain.trip ? followTrip(arena, player, brain.trip) : goStraight(player);
  const isOnFoot = player.body.grounded && !brain.trip?.follower.link;
  return { stick: (isOnFoot && backFromEdge(arena, player)) || stick, jump };
}

function goStraight(player: PlayerState): Steering {
  const { brain, skill } = player.internal;
  const { stick } = steerTo(player, brain.waypoint, skill.pace);
  return { stick, jump: brain.intent === 'climb' && isTimeToJump(player) };
}

/** For a ledge, it takes off about one jump's length away. A low lip needs a hop only from under it. */
function isTimeToJump({ body, internal: { brain, skill, tuning } }: PlayerState): boolean {
  const rise = brain.waypoint[1] - body.position[1];
  const reach = rise > tuning.stepHeight ? 1.5 + tuning.maxSpeed * skill.pace * 0.7 : 1;
  return body.grounded && rise > 0.2 && groundDistance(body.position, brain.waypoint) < reach;
}

function followTrip(arena: ArenaState, player: PlayerState, trip: Trip): Steering {
  const { body } = player;
  const { brain, skill, tuning } = player.internal;
  const { follower, maxSpeed } = trip;
  if (follower.status === 'waiting') {
    const place = rideLift(arena, follower, body.position);
    if (!place) halt(player);
    return steerTo(player, place ?? body.position);
  }
  const wasMoving = follower.status === 'moving';
  if (wasMoving && body.grounded && shouldGiveWay(arena, player, follower)) {
    return steerTo(player, body.position);
  }
  // On a turntable the follower steers over the ground below, or it would slow to a standstill.
  const drift = body.grounded ? findDrift(arena.internal.stage.movers, body.position) : null;
  const seen = drift ? { ...body, velocity: vec3.add([0, 0, 0], body.velocity, drift) } : body;
  const { moveX, moveZ, jump } = steerAlongRoute(follower, seen, DT);
  const { status, link, points, next } = follower;
  if (status === 'lost' || status === 'arrived') {
    if (wasMoving) brain.wait = 0;
    // One who is knocked out of a jump still tries for its end.
    return steerTo(player, status === 'lost' && !body.grounded ? points[next] : body.position);
  }
  // A slow bot brakes and jumps as hard as any.
  const isStrolling = link === null && moveX * body.velocity[0] + moveZ * body.velocity[2] > 0;
  const topSpeed = Math.max(tuning.maxSpeed, LEAST_SPEED);
  const scale = ((isStrolling ? skill.pace : 1) * maxSpeed) / Math.max(topSpeed, maxSpeed);
  const stick: Vec3 = [moveX * scale, 0, moveZ * scale];
  if (drift) vec3.scaleAndAdd(stick, stick, drift, -1 / topSpeed);
  return { stick, jump: jump || (link === null && shouldHop(arena, player, points[next], stick)) };
}

/** Over a lip that the routes have missed, or now and then over someone in the way. */
function shouldHop(
  arena: ArenaState,
  player: PlayerState,
  next: Readonly<Vec3>,
  stick: Vec3,
): boolean {
  const { body, internal } = player;
  const { stage, random } = arena.internal;
  const ahead = offsetBetween(body.position, next);
  const isSlow =
    vec3.dot(body.velocity, ahead) < vec3.length(ahead) * internal.tuning.maxSpeed * 0.1;
  if (!isSlow || !body.grounded || vec3.length(stick) < 0.5) return false;
  const hit = castBox(stage.level, body, stick, 0.05);
  if (hit && hit.normal[1] < Math.SQRT1_2) return true;
  return (
    findJostler(arena, player) !== null &&
    nextInt(random, HOP_ODDS) === 0 &&
    !isNearDrop(arena, body.position)
  );
}

/** Heads for `point` and stops there. `pace` is a share of the top speed. */
function steerTo({ body, internal }: PlayerState, point: Readonly<Vec3>, pace = 1): Steering {
  const speed = Math.max(internal.tuning.maxSpeed * pace, LEAST_SPEED);
  const distance = Math.max(groundDistance(body.position, point), speed * BRAKING_TIME);
  const wanted = offsetBetween(body.position, point);
  vec3.scale(wanted, wanted, speed / distance);
  // Friction is weak, so it leans against whatever speed it does not want.
  const stick: Vec3 = [2 * wanted[0] - body.velocity[0], 0, 2 * wanted[2] - body.velocity[2]];
  vec3.scale(stick, stick, pace / Math.max(vec3.length(stick), speed));
  return { stick, jump: false };
}
