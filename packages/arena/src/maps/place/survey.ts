// What the choice of places asks of a level: how long a walk takes, and where there is room.
import type { Random, Vec3 } from '@hillock/core';
import { canWalkStraight, findNearestPoint, findRoute, type NavMesh } from '@hillock/navigation';
import { castBox, type Level, raycast } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import type { ArenaPart } from '../../map/map';
import { OPAQUE } from '../../stage/layers';
import { above, groundDistance, offsetBetween } from '../../vectors';
import { maxBy } from './lists';

export interface Survey {
  readonly parts: readonly ArenaPart[];
  readonly routes: NavMesh;
  readonly level: Level;
  readonly speed: number;
  readonly random: Random;
}

/** The seconds that each kind of link adds to a walk of its length. */
const LINK_TIMES: Readonly<Record<string, number>> = { jump: 1, drop: 0.5, lift: 6 };

/** A metre up or down parts two places as much as this many on the level. */
const STOREY_WEIGHT = 3;

/** Seconds from one point to another. A `limit` bounds the work, and a longer walk takes `Infinity`. */
export function travelTime(
  { routes, speed }: Survey,
  from: Vec3,
  to: Vec3,
  limit = Infinity,
): number {
  const route = findRoute(routes, from, to, { maxCost: limit * speed });
  if (!route.ok) return Infinity;
  return route.links.reduce(
    (time, link) => time + (LINK_TIMES[link ?? ''] ?? 0),
    route.length / speed,
  );
}

/** Where the feet of a player come to rest. Routes only approximate the ground, and a cube rides above a slope. */
export function standAt({ level }: Survey, [x, y, z]: Vec3): Vec3 {
  const sole = { position: [x, y + 0.8, z] as Vec3, size: [1, 0.1, 1] as Vec3 };
  const hit = castBox(level, sole, [0, -1, 0], 1.6);
  return [x, hit && hit.distance > 0 ? sole.position[1] - hit.distance : y, z];
}

/** Points round the edge of the square about `center`, or `null` unless it is all open ground. */
export function findRoom({ routes }: Survey, center: Vec3, width: number): Vec3[] | null {
  // Routes stop half a player short of a wall.
  const reach = Math.max(width / 2 - 0.6, 0.1);
  const points: Vec3[] = [];
  for (const x of [-reach, 0, reach]) {
    for (const z of [-reach, 0, reach]) {
      const wanted: Vec3 = [center[0] + x, center[1], center[2] + z];
      const point = findNearestPoint(routes, wanted);
      const isThere = point && groundDistance(point, wanted) <= 0.1;
      if (!isThere || !canWalkStraight(routes, center, point)) return null;
      points.push(point);
    }
  }
  return points;
}

/** Whether a player at one point sees the head of one at the other. */
export function isInSight({ level }: Survey, from: Vec3, to: Vec3): boolean {
  const distance = vec3.distance(from, to);
  if (distance < 1) return true;
  return !raycast(level, above(from, 1), offsetBetween(from, to), distance, { mask: OPAQUE });
}

/** How far `point` is from the nearest of `others`, with height counting for more. */
export function gapTo(point: Vec3, others: readonly Vec3[]): number {
  return Math.min(
    ...others.map(
      (other) => groundDistance(point, other) + STOREY_WEIGHT * Math.abs(point[1] - other[1]),
    ),
  );
}

/** Up to `count` of the candidates, each as far as can be from those before it and from `taken`. */
export function spreadOut(
  candidates: readonly Vec3[],
  count: number,
  taken: readonly Vec3[],
  leastGap: number,
): Vec3[] {
  const chosen: Vec3[] = [];
  while (chosen.length < count) {
    const others = [...taken, ...chosen];
    const next = maxBy(candidates, (point) => gapTo(point, others));
    if (!next || gapTo(next, others) < leastGap) break;
    chosen.push(next);
  }
  return chosen;
}

/** How far apart the highest and the lowest of the points are. */
export function heightSpan(points: readonly Vec3[]): number {
  const heights = points.map((point) => point[1]);
  return Math.max(...heights) - Math.min(...heights);
}
