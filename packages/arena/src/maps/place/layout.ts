import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import type { ArenaMap, ArenaMapTimes } from '../../map/map';
import { MAX_SECONDS } from '../../setup/limits';
import { defaultArenaRules } from '../../setup/rules';
import { above } from '../../vectors';
import type { Marks } from '../markers';
import { surveyField } from './field';
import { placeHills, raiseHill } from './hills';
import { percentile } from './lists';
import { type DefuseLayout, placeSites } from './sites';
import { placeSpawns } from './spawns';
import { findRoom, type Survey, spreadOut, standAt, travelTime } from './survey';

/** Metres of open ground round a spawn, a power-up or a site, where the level has as much. */
const ROOM = 3;

/** Places all that is not marked. */
export function layOut(
  survey: Survey,
  marks: Marks,
  hillSize: number | undefined,
): Omit<ArenaMap, 'bounds'> {
  const field = surveyField(survey, marks.hill[0] ?? Object.values(marks).flat()[0]);
  const roomy = field.filter((point) => findRoom(survey, point, ROOM));
  const places = roomy.length >= Math.max(field.length / 5, 60) ? roomy : field;
  const stand = (points: readonly Vec3[]): Vec3[] => points.map((point) => standAt(survey, point));
  const orSpreadOut = (marked: Vec3[], taken: Vec3[]): Vec3[] =>
    marked.length > 0 ? marked : stand(spreadOut(places, 4, taken, 0));

  const hills = placeHills(survey, field, marks.hill, hillSize);
  const centers = hills.grounds.map((ground) => raiseHill(survey, ground, hills.size));
  const spawns = placeSpawns(survey, places, hills, marks.spawn);
  const powerUps = orSpreadOut(marks.powerUp, [...hills.grounds, ...spawns]);
  const defuse = placeSites(survey, places, marks);
  const { sites, attackSpawns, defendSpawns } = defuse;
  return {
    obstacles: [{ center: centers[0], size: hills.size, kind: 'platform', role: 'hill' }],
    hills: centers,
    spawns: stand(spawns),
    powerUps: powerUps.map((ground) => above(ground, 0.5)),
    enemySpawns: orSpreadOut(marks.enemy, [...spawns, ...attackSpawns, ...defendSpawns]),
    attackSpawns: stand(attackSpawns),
    defendSpawns: stand(defendSpawns),
    sites: sites.map(({ center, radius }) => ({ center: standAt(survey, center), radius })),
    times: allowTimes(survey, hills.grounds, spawns, defuse),
  };
}

/** Time to get there and then to fight, and never less than on the default map. */
function allowTimes(
  survey: Survey,
  hills: Vec3[],
  spawns: Vec3[],
  { sites, attackSpawns, defendSpawns }: DefuseLayout,
): ArenaMapTimes {
  const { hill, match } = defaultArenaRules;
  const centers = sites.map(({ center }) => center);
  // A slow bot that meets others on its way takes half as long again.
  const walkTime = (starts: Vec3[], ends: Vec3[], share: number): number => {
    const times = starts.flatMap((start) => ends.map((end) => travelTime(survey, start, end)));
    return 1.5 * percentile([0, ...times], share);
  };
  const toHill = walkTime([...hills, ...spawns], hills, 0.7);
  const toPlant = walkTime(attackSpawns.slice(0, 1), centers, 1);
  const toDefuse = walkTime([...centers, ...defendSpawns.slice(0, 1)], centers, 1);
  return {
    moveEvery: clamp(Math.ceil(toHill + 4), hill.moveEvery, MAX_SECONDS),
    roundTime: clamp(Math.ceil(toPlant + 20), match.roundTime ?? 0, MAX_SECONDS),
    bombTime: clamp(Math.ceil(toDefuse + 10), match.bombTime ?? 0, MAX_SECONDS),
  };
}
