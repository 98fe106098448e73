// A game needs ground that can be crossed in seconds. In a large level that is only a part of it.
import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { findRandomPoint } from '@hillock/navigation';
import { vec3 } from 'gl-matrix';
import { isMover } from '../../map/read-parts';
import { isOnTurntable } from '../bake';
import { maxBy, mean, thinOut } from './lists';
import { type Survey, travelTime } from './survey';

/** Seconds from its middle that the field reaches: the first of these that takes in a second storey. */
const REACHES = [14, 20, 28];
/** The share of the field that makes a second storey. */
const UPSTAIRS = 0.08;
/** The most square metres that the field has on the storey of its middle. */
const AREA = 2400;
/** Square metres for each point that is drawn, and the most points that are looked at closely. */
const AREA_A_POINT = 5;
const MOST_POINTS = 900;
const FEWEST_POINTS = 20;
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

  const nearest = points
    .sort((a, b) => vec3.squaredDistance(a, center) - vec3.squaredDistance(b, center))
    .slice(0, MOST_POINTS);
  const isUpstairs = (point: Vec3): boolean => Math.abs(point[1] - center[1]) > STOREY;
  const most = Math.max(Math.ceil((AREA * draws) / routes.surfaceArea), 100);
  const hasStoreys = (field: Vec3[]): boolean =>
    field.filter(isUpstairs).length > field.length * UPSTAIRS;

  const fields: Vec3[][] = [];
  for (const reach of hasStoreys(nearest) ? REACHES : REACHES.slice(0, 1)) {
    let room = most;
    const field = sortByTime(survey, center, nearest, reach).filter(
      (point) => isUpstairs(point) || room-- > 0,
    );
    if (hasStoreys(field) && field.length >= FEWEST_POINTS) return field;
    fields.push(field);
  }
  // Between slow lifts, there may be next to nothing within reach.
  return fields.find((field) => field.length >= FEWEST_POINTS) ?? nearest;
}

/** The points that are within `reach` seconds of `center`, there and back. */
function sortByTime(survey: Survey, center: Vec3, points: readonly Vec3[], reach: number): Vec3[] {
  return points
    .map((point) => {
      const out = travelTime(survey, center, point, reach);
      const back = out > reach ? out : travelTime(survey, point, center, reach);
      return { point, time: Math.max(out, back) };
    })
    .filter(({ time }) => time <= reach)
    .sort((a, b) => a.time - b.time)
    .map(({ point }) => point);
}

/** The point from which the rest is soonest reached. A wide lawn must not outvote the house on it. */
function findMiddle(survey: Survey, points: readonly Vec3[]): Vec3 {
  const storeys = new Map<number, Vec3[]>();
  for (const point of points) {
    const storey = Math.round(point[1] / STOREY);
    if (!storeys.has(storey)) storeys.set(storey, []);
    storeys.get(storey)?.push(point);
  }
  const voters = [...storeys.values()].flatMap((each) =>
    each.slice(0, Math.ceil(2 * Math.sqrt(each.length))),
  );
  const probes = thinOut(voters, 20);
  const meanTimeTo = (point: Vec3): number =>
    mean(probes.map((probe) => travelTime(survey, probe, point)));
  return maxBy(thinOut(voters, 24), (point) => -meanTimeTo(point)) ?? points[0];
}
