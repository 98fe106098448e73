import type { Vec3 } from '@hillock/core';
import { finishLink, type RouteFollower } from '@hillock/navigation';
import { vec3 } from 'gl-matrix';
import { type Mover, progressAt, restLeftAt } from '../stage/movers';
import { type ArenaState, DT } from '../state';
import { groundDistance } from '../vectors';

/** A bot boards a lift that will rest for at least this many seconds more. */
const BOARDING_TIME = 0.8;
/** Metres from a landing within which a bot has arrived, and within which it is still there. */
const ARRIVED = 0.9;
const LANDING = 3.5;

/** Where a bot that waits at a link should stand now, or `null` if it has been knocked away. */
export function rideLift(
  arena: ArenaState,
  follower: RouteFollower,
  position: Vec3,
): Readonly<Vec3> | null {
  const { stage, playedTicks } = arena.internal;
  const time = playedTicks * DT;
  const from = follower.points[follower.next - 1];
  const to = follower.points[follower.next];
  const offset = ({ stops }: Mover): number =>
    Math.min(vec3.distance(stops[0], from), vec3.distance(stops[1], from));
  const lift = stage.movers.filter(isLift).sort((a, b) => offset(a) - offset(b))[0];
  if (!lift) return null;
  const start = vec3.distance(lift.stops[0], from) < vec3.distance(lift.stops[1], from) ? 0 : 1;
  const restLeft = (stop: number): number => restLeftAt(lift.motion, stop, time);

  if (vec3.distance(position, to) < ARRIVED) {
    finishLink(follower);
    return to;
  }
  if (isAboard(lift, time, position)) return restLeft(1 - start) > 0 ? to : middleAt(lift, time);
  if (vec3.distance(position, to) < LANDING) return to;
  if (vec3.distance(position, from) > LANDING) return null;
  return restLeft(start) > BOARDING_TIME ? lift.stops[start] : from;
}

export function isOnMovingLift(arena: ArenaState, position: Vec3): boolean {
  const time = arena.internal.playedTicks * DT;
  return arena.internal.stage.movers.some(
    (mover) =>
      isLift(mover) &&
      restLeftAt(mover.motion, 0, time) + restLeftAt(mover.motion, 1, time) < BOARDING_TIME &&
      isAboard(mover, time, position),
  );
}

function isLift({ stops }: Mover): boolean {
  return !vec3.exactEquals(stops[0], stops[1]);
}

function isAboard(lift: Mover, time: number, position: Vec3): boolean {
  const middle = middleAt(lift, time);
  const isLevel = Math.abs(position[1] - middle[1]) < 0.5;
  return isLevel && groundDistance(position, middle) < lift.radius + 0.4;
}

function middleAt({ motion, stops }: Mover, time: number): Vec3 {
  return vec3.lerp([0, 0, 0], stops[0], stops[1], progressAt(motion, time)) as Vec3;
}
