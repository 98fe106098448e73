import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkKeys,
  checkNumber,
  checkOneOf,
  checkPositive,
  checkSize,
  checkSlips,
  deepFreeze,
  type Keys,
} from '@hillock/core/internal';
import { findNearestPoint } from '@hillock/navigation';
import { type BoxOptions, overlaps } from '@hillock/physics';
import type { Rules } from '@hillock/rounds';
import { checkNumbers, FN, overlay, readList } from '../setup/groups';
import { MAX_EXTENT, MAX_OBSTACLES, MAX_POINTS, MAX_SECONDS } from '../setup/limits';
import { thawed } from '../vectors';
import {
  type ArenaJump,
  type ArenaMap,
  type ArenaMapTimes,
  type ArenaObstacle,
  type ArenaSite,
  OBSTACLE_KINDS,
  ROLES,
  type WholeMap,
} from './map';
import { type ArenaPartOptions, copyToFreeze, readParts, readPoint } from './read-parts';
import { loadRoutes } from './routes';
import { defaultArenaMap } from './yard';

const OBSTACLE_KEYS: Keys<ArenaObstacle> = { center: 0, size: 0, kind: 0, role: 0 };
const SITE_KEYS: Keys<ArenaSite> = { center: 0, radius: 0 };
const TIME_KEYS: Keys<ArenaMapTimes> = { moveEvery: 0, roundTime: 0, bombTime: 0 };
const SPAWN_LISTS = ['spawns', 'enemySpawns', 'attackSpawns', 'defendSpawns'] as const;

/** Each of the bounds, with its axis and the way that it faces. */
const SIDES = [
  ['minX', 0, -1],
  ['maxX', 0, 1],
  ['minZ', 2, -1],
  ['maxZ', 2, 1],
] as const;

/** Metres. */
const ROUNDING = 1e-6;

/** Who has to fit on a map. */
interface Cast {
  /** Players of hill mode, or 0. */
  contenders: number;
  /** The larger team of Defuse, or 0. */
  squad: number;
  enemies: number;
}

/**
 * The map that `cast` plays on, checked. The lists that it has no use for come back empty.
 * `matchSites` serve a map that names none of its own.
 */
export function readMap(
  given: Partial<ArenaMap> | undefined,
  cast: Cast,
  matchSites: Rules['sites'] | undefined,
): WholeMap {
  const map = copyMap(given);
  const { obstacles, bounds } = map;
  const hills = obstacles.filter(({ role }) => role === 'hill').length;
  if (hills > 1 || (hills === 0 && cast.contenders > 0)) {
    refuseMap('map.obstacles', `must have one hill, got ${hills}`);
  }
  if (map.routes === null) checkGround(bounds, obstacles);

  const spawnsOf = (key: (typeof SPAWN_LISTS)[number], count: number, fewest = count) =>
    count === 0
      ? []
      : readList(`map.${key}`, map[key], fewest, MAX_POINTS, (name, spawn) => ({ name, spawn }))
          .slice(0, count)
          .map(({ name, spawn }) => checkSpawn(name, spawn, map));
  const inside = (key: 'powerUps' | 'hills') =>
    cast.squad ? [] : map[key].map((point, i) => checkInside(`map.${key}[${i}]`, point, bounds));
  const lists = {
    spawns: spawnsOf('spawns', cast.contenders),
    powerUps: inside('powerUps'),
    hills: inside('hills'),
    enemySpawns: spawnsOf('enemySpawns', cast.enemies, 1),
    sites: cast.squad ? chooseSites(map, given?.sites === undefined ? matchSites : undefined) : [],
    attackSpawns: spawnsOf('attackSpawns', cast.squad),
    defendSpawns: spawnsOf('defendSpawns', cast.squad),
  };
  return Object.freeze({ ...map, ...deepFreeze(lists) });
}

/** A frozen copy with every key. Each value is checked, but not whether a game can be played. */
export function copyMap(
  given: (Partial<Omit<ArenaMap, 'parts'>> & { parts?: readonly ArenaPartOptions[] }) | undefined,
): WholeMap {
  const defaults = {
    ...defaultArenaMap,
    hills: [],
    parts: [],
    routes: null,
    jump: null,
    times: null,
    $schema: '',
  };
  const map = overlay<WholeMap>('map', defaults, given, { meshes: 'parts', boxes: 'obstacles' });
  const points = (key: (typeof SPAWN_LISTS)[number] | 'powerUps' | 'hills') =>
    readList(`map.${key}`, map[key], 0, MAX_POINTS, readPoint);
  const parts = readParts('map.parts', map.parts);
  if (map.routes !== null) loadRoutes(map.routes);
  else if (parts.some(({ kind }) => kind !== 'decor')) {
    refuseMap('map.parts', 'needs map.routes. buildArenaMap, from @hillock/arena/maps, bakes them');
  }
  const rest = deepFreeze({
    obstacles: readList('map.obstacles', map.obstacles, 0, MAX_OBSTACLES, readObstacle),
    bounds: readBounds(map.bounds),
    spawns: points('spawns'),
    powerUps: points('powerUps'),
    enemySpawns: points('enemySpawns'),
    attackSpawns: points('attackSpawns'),
    defendSpawns: points('defendSpawns'),
    sites: readList('map.sites', map.sites, 0, MAX_POINTS, readSite),
    hills: points('hills'),
    jump: map.jump && readJump(map.jump),
    times: readTimes(map.times),
  });
  return Object.freeze({ ...rest, parts, routes: map.routes });
}

export function readTimes(times: ArenaMapTimes | null = null): ArenaMapTimes | null {
  if (times === null) return null;
  checkKeys(FN, 'map.times', times, TIME_KEYS);
  checkNumbers('map.times', times, ['moveEvery', 'roundTime', 'bombTime'], 1, MAX_SECONDS);
  const { moveEvery, roundTime, bombTime } = times;
  return { moveEvery, roundTime, bombTime };
}

function readJump(given: ArenaJump): ArenaJump {
  const jump = overlay('map.jump', { height: 0, length: 0 }, given);
  checkNumbers('map.jump', jump, ['height', 'length'], 0, MAX_EXTENT);
  return jump;
}

function readObstacle(name: string, obstacle: ArenaObstacle): ArenaObstacle {
  checkSlips(FN, name, obstacle, OBSTACLE_KEYS, { type: 'kind', position: 'center' });
  const { center, size, kind, role, ramp, rotation } = obstacle as ArenaObstacle &
    Pick<BoxOptions, 'ramp' | 'rotation'>;
  if (ramp || (rotation && [0, 1, 2].some((axis) => rotation[axis]))) {
    refuseMap(name, 'cannot be a ramp or be turned. Give such a level to buildArenaMap');
  }
  checkSize(FN, `${name}.size`, size, 2 * MAX_EXTENT);
  checkOneOf(FN, `${name}.role`, role, ROLES);
  // The hill jumps from place to place, so it must not be able to bury anyone.
  const kinds = role === 'hill' ? ['platform'] : role === 'wall' ? ['solid'] : OBSTACLE_KINDS;
  checkOneOf(FN, `${name}.kind`, kind, kinds);
  return { center: readPoint(`${name}.center`, center), size: copyToFreeze(size), kind, role };
}

function readBounds(given: ArenaMap['bounds']): ArenaMap['bounds'] {
  const name = 'map.bounds';
  const bounds = overlay(name, defaultArenaMap.bounds, given);
  checkNumbers(name, bounds, ['minX', 'minZ'], -MAX_EXTENT, MAX_EXTENT - 1);
  checkNumber(FN, `${name}.maxX`, bounds.maxX, bounds.minX + 1, MAX_EXTENT);
  checkNumber(FN, `${name}.maxZ`, bounds.maxZ, bounds.minZ + 1, MAX_EXTENT);
  return bounds;
}

/** A floor may have holes, but bounds that reach past all of it would put the hill over nothing. */
function checkGround(bounds: ArenaMap['bounds'], obstacles: readonly ArenaObstacle[]): void {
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

function readSite(name: string, site: Rules['sites'][number]): ArenaSite {
  checkSlips(FN, name, site, SITE_KEYS, { position: 'center' });
  return {
    center: readPoint(`${name}.center`, site.center),
    radius: checkPositive(FN, `${name}.radius`, site.radius, MAX_EXTENT),
  };
}

function chooseSites(map: WholeMap, matchSites: Rules['sites'] | undefined): ArenaSite[] {
  if (!matchSites && map.sites.length === 0)
    refuseMap('map.sites', 'is empty, so the map has no room for Defuse');
  const listName = matchSites ? 'rules.match.sites' : 'map.sites';
  return readList(listName, matchSites ?? map.sites, 1, MAX_POINTS, (name, given) => {
    const site = readSite(name, given);
    checkInside(name, site.center, map.bounds);
    return site;
  });
}

function checkInside<Point extends ReadonlyVec3>(
  name: string,
  point: Point,
  bounds: ArenaMap['bounds'],
): Point {
  const isOutside = SIDES.some(([key, axis, sign]) => sign * point[axis] > sign * bounds[key]);
  return isOutside ? refuseMap(name, 'is outside map.bounds') : point;
}

function checkSpawn(
  name: string,
  spawn: Readonly<Vec3>,
  { obstacles, bounds, routes }: WholeMap,
): Readonly<Vec3> {
  const position = thawed(checkInside(name, spawn, bounds));
  const [x, y, z] = position;
  const body = { position, size: [1, 1, 1] as Vec3 };
  const solid = obstacles.findIndex((box) => box.kind === 'solid' && overlaps(box, body));
  if (solid >= 0) refuseMap(name, `is inside map.obstacles[${solid}]`);
  const isBelow = ({ center, size, role }: ArenaObstacle): boolean =>
    role !== 'hill' &&
    center[1] + size[1] / 2 <= y + ROUNDING &&
    Math.abs(center[0] - x) * 2 < size[0] + 1 &&
    Math.abs(center[2] - z) * 2 < size[2] + 1;
  const hasGround =
    routes === null ? obstacles.some(isBelow) : findNearestPoint(loadRoutes(routes), position);
  return hasGround ? spawn : refuseMap(name, 'has no ground under it');
}

function refuseMap(name: string, cause: string): never {
  throw new RangeError(`${FN}: ${name} ${cause}`);
}
