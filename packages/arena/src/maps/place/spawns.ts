import type { Vec3 } from '@hillock/core';
import { MAX_PLAYERS } from '../../setup/limits';
import type { Hills } from './hills';
import { maxBy, mean, percentile, thinOut } from './lists';
import { gapTo, isInSight, type Survey, travelTime } from './survey';

interface Candidate {
  readonly point: Vec3;
  /** Seconds to where the hill starts, and to its places on average. */
  readonly first: number;
  readonly usual: number;
  readonly seesHill: boolean;
}

const MOST_CANDIDATES = 160;
/** Metres between spawns: the least, and beyond which more is no better. */
const LEAST_GAP = 1.5;
const AMPLE_GAP = 20;
/** The metres of gap that are worth a second of unfairness, and a view of the hill. */
const GAP_PER_SECOND = 10;
const GAP_FOR_VIEW = 6;

/** Spawns that are far from each other, and equally far from the hills. The first four are the fairest. */
export function placeSpawns(
  survey: Survey,
  places: readonly Vec3[],
  { grounds, size }: Hills,
  marked: Vec3[],
): Vec3[] {
  const measure = (point: Vec3): Candidate => {
    const times = grounds.map((hill) => travelTime(survey, point, hill));
    const seesHill = isInSight(survey, point, grounds[0]);
    return { point, first: times[0], usual: mean(times), seesHill };
  };
  const clear = places.filter((point) => gapTo(point, grounds) > size[0]);
  const pool = clear.length >= 8 * MAX_PLAYERS ? clear : places;
  const candidates = thinOut(pool, MOST_CANDIDATES).map(measure);

  // Each set is gathered round a model: the first marked spawn, or else one that is well out.
  const firsts = candidates.map(({ first }) => first);
  const [soonest, latest] = [percentile(firsts, 0.4), percentile(firsts, 0.85)];
  const models =
    marked.length > 0
      ? [measure(marked[0])]
      : candidates.filter(({ first }) => first >= soonest && first <= latest);
  const sets = models.map((model) => gather(candidates, model, marked));
  return maxBy(sets, ({ worth }) => worth)?.spawns ?? marked;
}

function gather(
  candidates: readonly Candidate[],
  model: Candidate,
  marked: readonly Vec3[],
): { spawns: Vec3[]; worth: number } {
  const spawns = [...marked];
  const worthOf = ({ point, first, usual, seesHill }: Candidate): number => {
    const gap = Math.min(gapTo(point, spawns), AMPLE_GAP);
    const unfairness = Math.abs(first - model.first) + Math.abs(usual - model.usual);
    return gap < LEAST_GAP
      ? -Infinity
      : gap - GAP_PER_SECOND * unfairness + (seesHill ? GAP_FOR_VIEW : 0);
  };
  let worth = 0;
  while (spawns.length < MAX_PLAYERS) {
    const next = maxBy(candidates, worthOf);
    if (!next) break;
    worth += worthOf(next) / (spawns.length < 4 ? 1 : 4);
    spawns.push(next.point);
  }
  return { spawns, worth };
}
