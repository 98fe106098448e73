// Defuse: two sites that the defenders reach first, and a place for each team to start.
import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { findNearestPoint } from '@hillock/navigation';
import { vec3 } from 'gl-matrix';
import { MAX_PLAYERS } from '../../setup/limits';
import type { Marks } from '../markers';
import { maxBy, percentile, thinOut } from './lists';
import { gapTo, type Survey, travelTime } from './survey';

export interface DefuseLayout {
  readonly sites: { center: Vec3; radius: number }[];
  readonly attackSpawns: Vec3[];
  readonly defendSpawns: Vec3[];
}

const MOST_CANDIDATES = 120;
/** Metres between the sites: the least, and beyond which more is no better. */
const LEAST_GAP = 6;
const AMPLE_GAP = 26;
/** The metres of gap that are worth a second's difference between the sites, for either team. */
const GAP_PER_SECOND = 3;
/** Defenders should reach a site in this share of the attackers' time. */
const HEAD_START = 0.4;
/** Metres between team-mates as they start. */
const ELBOW_ROOM = 1.6;

/** With no room for two sites, and none marked, all the lists are empty. */
export function placeSites(survey: Survey, places: readonly Vec3[], marks: Marks): DefuseLayout {
  const candidates = thinOut(places, MOST_CANDIDATES);
  const farFrom = (others: readonly Vec3[]): Vec3 => {
    const times = candidates.map((point) =>
      Math.min(...others.map((other) => travelTime(survey, point, other))),
    );
    return candidates[times.indexOf(percentile(times, 0.95))];
  };
  const guarded = [...marks.site, ...marks.defend];
  const attack = marks.attack[0] ?? farFrom(guarded.length > 0 ? guarded : [places[0]]);
  const defend = marks.defend[0] ?? farFrom([attack]);
  const centers =
    marks.site.length >= 2 ? marks.site : pairSites(survey, candidates, attack, defend, marks.site);
  if (centers.length === 0) return { sites: [], attackSpawns: [], defendSpawns: [] };

  const radius = clamp(gapTo(centers[0], centers.slice(1)) / 3, 2, 4);
  const attackSpawns = lineUp(survey, attack, marks.attack, []);
  const defendSpawns = lineUp(survey, defend, marks.defend, attackSpawns);
  return { sites: centers.map((center) => ({ center, radius })), attackSpawns, defendSpawns };
}

function pairSites(
  survey: Survey,
  candidates: readonly Vec3[],
  attack: Vec3,
  defend: Vec3,
  marked: Vec3[],
): Vec3[] {
  const measure = (point: Vec3) => {
    const attackTime = travelTime(survey, attack, point);
    const misfit = Math.abs(travelTime(survey, defend, point) - HEAD_START * attackTime);
    return { point, attackTime, misfit };
  };
  const all = candidates.map(measure);
  const pairs = (marked.length > 0 ? marked.map(measure) : all).flatMap((a) =>
    all.map((b) => [a, b]),
  );
  const pair = maxBy(pairs, ([a, b]) => {
    const gap = vec3.distance(a.point, b.point);
    const misfit = Math.abs(a.attackTime - b.attackTime) + a.misfit + b.misfit;
    return gap < LEAST_GAP ? -Infinity : Math.min(gap, AMPLE_GAP) - GAP_PER_SECOND * misfit;
  });
  return pair?.map(({ point }) => point) ?? marked;
}

/** Spawns for the largest team that there can be, as near to `anchor` as the ground allows. */
function lineUp(
  survey: Survey,
  anchor: Vec3,
  marked: readonly Vec3[],
  rivals: readonly Vec3[],
): Vec3[] {
  const steps = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6].map((step) => step * ELBOW_ROOM);
  const nearby = steps
    .flatMap((x) =>
      steps.map((z) => findNearestPoint(survey.routes, [anchor[0] + x, anchor[1], anchor[2] + z])),
    )
    .filter((point) => point !== null)
    .map((point) => ({ point, time: travelTime(survey, anchor, point) }))
    .sort((a, b) => a.time - b.time);
  const spawns = [...marked];
  for (const { point } of nearby) {
    const isFree = [...spawns, ...rivals].every(
      (other) => vec3.distance(point, other) > ELBOW_ROOM - 0.1,
    );
    if (isFree && spawns.length < MAX_PLAYERS - 1) spawns.push(point);
  }
  return spawns;
}
