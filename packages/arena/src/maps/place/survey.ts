// What the choice of places asks of a level: how long a walk takes, and where there is room.
import { createRandom, type Random, type Vec3 } from '@hillock/core';
import { canWalkStraight, findNearestPoint, findRoute, type NavMesh } from '@hillock/navigation';
import { castBox, type Level, raycast, type Tuning } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import type { ArenaPart } from '../../map/map';
import { OPAQUE } from '../../stage/layers';
import { buildStage } from '../../stage/stage';
import { levelDistance } from '../../vectors';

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

export function createSurvey(
  parts: readonly ArenaPart[],
  routes: NavMesh,
  tuning: Tuning,
  seed: number | string,
): Survey {
  const { level } = buildStage({ obstacles: [], parts });
  return {
    parts,
    routes,
    level,
    speed: Math.max(tuning.maxSpeed, 0.1),
    random: createRandom(`${seed} map`),
  };
}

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
      if (!point || levelDistance(point, wanted) > 0.1 || !canWalkStraight(routes, center, point))
        return null;
      points.push(point);
    }
  }
  return points;
}

/** Whether a player at one point sees the head of one at the other. */
export function isInSight({ level }: Survey, from: Vec3, to: Vec3): boolean {
  const distance = vec3.distance(from, to);
  const eye: Vec3 = [from[0], from[1] + 1, from[2]];
  return (
    distance < 1 ||
    !raycast(level, eye, vec3.subtract([0, 0, 0], to, from), distance, { mask: OPAQUE })
  );
}

/** How far `point` is from the nearest of `others`, with height counting for more. */
export function gapTo(point: Vec3, others: readonly Vec3[]): number {
  return Math.min(
    ...others.map(
      (other) => levelDistance(point, other) + STOREY_WEIGHT * Math.abs(point[1] - other[1]),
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
    const next = best(candidates, (point) => gapTo(point, others));
    if (!next || gapTo(next, others) < leastGap) break;
    chosen.push(next);
  }
  return chosen;
}

/** The first item with the highest score, if any has one above −Infinity. */
export function best<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
): Item | undefined {
  let [winner, highest]: [Item | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [winner, highest] = [item, score];
  }
  return winner;
}

/** How far apart the highest and the lowest of the points are. */
export function heightSpan(points: readonly Vec3[]): number {
  const heights = points.map((point) => point[1]);
  return Math.max(...heights) - Math.min(...heights);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function percentile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}
