// Whether a game can be played on a map.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { checkList, deepFreeze } from '@hillock/core/internal';
import { findNearestPoint } from '@hillock/navigation';
import { overlaps } from '@hillock/physics';
import type { Rules } from '@hillock/rounds';
import { FN, readList } from '../setup/groups';
import { MAX_POINTS } from '../setup/limits';
import { thawed } from '../vectors';
import type { ArenaObstacle, ArenaSite, WholeMap } from './map';
import { readSite, refuseMap } from './read-map';
import { loadRoutes } from './routes';

/** What a game needs of a map. */
interface Needs {
  /** 0 in Defuse. */
  readonly hillPlayers: number;
  /** That of the larger team, or 0 in hill mode. */
  readonly teamSize: number;
  readonly enemies: number;
  /** Those of the rules, where the map names none of its own. */
  readonly sites: Rules['sites'] | undefined;
}

type SpawnList = 'spawns' | 'enemySpawns' | 'attackSpawns' | 'defendSpawns';

/** Each of the bounds, with its axis and the way that it faces. */
const SIDES = [
  ['minX', 0, -1],
  ['maxX', 0, 1],
  ['minZ', 2, -1],
  ['maxZ', 2, 1],
] as const;

/** Metres. */
const ROUNDING = 1e-6;

/** Checks a map against a game's needs. The lists that it has no use for come back empty. */
export function fitMap(map: WholeMap, { hillPlayers, teamSize, enemies, sites }: Needs): WholeMap {
  const isDefuse = teamSize > 0;
  const hills = map.obstacles.filter(({ role }) => role === 'hill').length;
  if (hills > 1 || (hills === 0 && !isDefuse)) {
    refuseMap('map.obstacles', `must have one hill, got ${hills}`);
  }
  if (map.routes === null) checkGround(map);
  const lists = {
    spawns: takeSpawns(map, 'spawns', hillPlayers),
    powerUps: isDefuse ? [] : takePlaces(map, 'powerUps'),
    hills: isDefuse ? [] : takePlaces(map, 'hills'),
    enemySpawns: takeSpawns(map, 'enemySpawns', enemies),
    sites: isDefuse ? takeSites(map, sites) : [],
    attackSpawns: takeSpawns(map, 'attackSpawns', teamSize),
    defendSpawns: takeSpawns(map, 'defendSpawns', teamSize),
  };
  return Object.freeze({ ...map, ...deepFreeze(lists) });
}

/** A floor may have holes, but bounds that reach past all of it would put the hill over nothing. */
function checkGround({ bounds, obstacles }: WholeMap): void {
  if (!obstacles.some(({ role }) => role === 'floor')) refuseMap('map.obstacles', 'has no floor');
  const ground = obstacles.filter(({ role }) => role !== 'hill');
  for (const [key, axis, sign] of SIDES) {
    const reach = Math.max(
      ...ground.map(({ center, size }) => sign * center[axis] + size[axis] / 2),
    );
    if (sign * bounds[key] > reach + ROUNDING) {
      refuseMap(`map.bounds.${key}`, `is past the ground, which ends at ${sign * reach}`);
    }
  }
}

function takeSpawns(map: WholeMap, key: SpawnList, count: number): Readonly<Vec3>[] {
  if (count === 0) return [];
  // Enemies can share a spawn.
  const fewest = key === 'enemySpawns' ? 1 : count;
  checkList(FN, `map.${key}`, map[key], fewest, MAX_POINTS);
  const spawns = map[key].slice(0, count);
  for (const [i, spawn] of spawns.entries()) checkSpawn(map, `map.${key}[${i}]`, thawed(spawn));
  return spawns;
}

function takePlaces(map: WholeMap, key: 'powerUps' | 'hills'): readonly Readonly<Vec3>[] {
  for (const [i, point] of map[key].entries()) checkInside(map, `map.${key}[${i}]`, point);
  return map[key];
}

function takeSites(map: WholeMap, ofRules: Rules['sites'] | undefined): ArenaSite[] {
  if (!ofRules && map.sites.length === 0) {
    refuseMap('map.sites', 'is empty, so the map has no room for Defuse');
  }
  const name = ofRules ? 'rules.match.sites' : 'map.sites';
  const sites = readList(name, ofRules ?? map.sites, 1, MAX_POINTS, readSite);
  for (const [i, { center }] of sites.entries()) checkInside(map, `${name}[${i}]`, center);
  return sites;
}

function checkSpawn(map: WholeMap, name: string, position: Vec3): void {
  const { obstacles, routes } = map;
  checkInside(map, name, position);
  const body = { position, size: [1, 1, 1] };
  const solid = obstacles.findIndex(
    ({ kind, center, size }) =>
      kind === 'solid' && overlaps({ center: thawed(center), size: thawed(size) }, body),
  );
  if (solid >= 0) refuseMap(name, `is inside map.obstacles[${solid}]`);
  const hasGround =
    routes === null
      ? obstacles.some((box) => isUnder(box, position))
      : findNearestPoint(loadRoutes(routes), position);
  if (!hasGround) refuseMap(name, 'has no ground under it');
}

/** Whether a player who fell from `position` would land on the box. */
function isUnder({ center, size, role }: ArenaObstacle, [x, y, z]: Vec3): boolean {
  return (
    role !== 'hill' &&
    center[1] + size[1] / 2 <= y + ROUNDING &&
    Math.abs(center[0] - x) * 2 < size[0] + 1 &&
    Math.abs(center[2] - z) * 2 < size[2] + 1
  );
}

function checkInside({ bounds }: WholeMap, name: string, point: ReadonlyVec3): void {
  const isOutside = SIDES.some(([key, axis, sign]) => sign * point[axis] > sign * bounds[key]);
  if (isOutside) refuseMap(name, 'is outside map.bounds');
}
