// A game needs ground that can be crossed in seconds. In a large level that is only a part of it.
import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { findRandomPoint } from '@hillock/navigation';
import { vec3 } from 'gl-matrix';
import { isMover } from '../../map/read-parts';
import { isOnTurntable } from '../bake';
import { best, mean, type Survey, travelTime } from './survey';

/** The field reaches this many seconds from its middle, and holds this many square metres, at most. */
const REACH = 14;
const AREA = 2600;
/** Square metres for each point that is drawn, and the most points that are looked at closely. */
const AREA_A_POINT = 5;
const MOST_POINTS = 900;
/** Metres. */
const STOREY = 3;

/** Random points of the field, the quickest to reach from its middle first. */
export function surveyField(survey: Survey, middle: Vec3 | undefined): Vec3[] {
  const { routes, random, parts } = survey;
  const draws = clamp(Math.round(routes.surfaceArea / AREA_A_POINT), 300, 100_000);
  const drawn = Array.from({ length: draws }, () => findRandomPoint(routes, random) as Vec3);
  const movers = parts.filter(isMover);
  const steady = drawn.filter((point) => !isOnTurntable(movers, point));
  const points = steady.length > 0 ? steady : drawn;
  const center = middle ?? findMiddle(survey, points);

  const timed = points
    .sort((a, b) => vec3.squaredDistance(a, center) - vec3.squaredDistance(b, center))
    .slice(0, MOST_POINTS)
    .map((point) => {
      const out = travelTime(survey, center, point, REACH);
      return {
        point,
        time: out > REACH ? Infinity : Math.max(out, travelTime(survey, point, center, REACH)),
      };
    });
  const near = timed.filter(({ time }) => time <= REACH).sort((a, b) => a.time - b.time);
  const count = Math.max(Math.ceil((AREA * draws) / routes.surfaceArea), 100);
  // Between slow lifts, there may be next to nothing within reach.
  return (near.length >= 20 ? near : timed).slice(0, count).map(({ point }) => point);
}

/** The point from which the rest is soonest reached. A wide lawn must not outvote the house on it. */
function findMiddle(survey: Survey, points: readonly Vec3[]): Vec3 {
  const storeys = new Map<number, Vec3[]>();
  for (const point of points) {
    const storey = Math.round(point[1] / STOREY);
    if (!storeys.get(storey)?.push(point)) storeys.set(storey, [point]);
  }
  const voters = [...storeys.values()].flatMap((each) =>
    each.slice(0, Math.ceil(2 * Math.sqrt(each.length))),
  );
  const some = (count: number): Vec3[] =>
    voters.filter((_, i) => i % Math.ceil(voters.length / count) === 0);
  const probes = some(20);
  return (
    best(some(24), (point) => -mean(probes.map((probe) => travelTime(survey, probe, point)))) ??
    points[0]
  );
}
