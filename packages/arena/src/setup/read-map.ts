import type { Vec3 } from '@hillock/core';
import {
  checkNumber,
  checkObject,
  checkOneOf,
  checkPositive,
  checkSize,
  checkVector,
} from '@hillock/core/internal';
import { overlaps } from '@hillock/physics';
import type { Rules } from '@hillock/rounds';
import type { ReadonlyVec3 } from 'gl-matrix';
import { checkNumbers, FN, overlay, readList } from './groups';
import { MAX_EXTENT, MAX_OBSTACLES, MAX_POINTS } from './limits';
import { type ArenaMap, type ArenaObstacle, type ArenaSite, defaultArenaMap } from './map';

export const KINDS = ['solid', 'platform'] as const;
export const ROLES = ['floor', 'hill', 'high-platform', 'side-ramp', 'wall', 'cover'] as const;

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
 * Checks and copies the parts of a map that `cast` uses. The other lists come back empty.
 * `matchSites` serve a map that names none of its own.
 */
export function readMap(
  given: Partial<ArenaMap> | undefined,
  cast: Cast,
  matchSites: Rules['sites'] | undefined,
): ArenaMap {
  const map = overlay('map', defaultArenaMap, given);
  const obstacles = readList('map.obstacles', map.obstacles, 1, MAX_OBSTACLES, readObstacle);
  const bounds = readBounds(map.bounds);
  const hills = obstacles.filter(({ role }) => role === 'hill').length;
  if (hills > 1 || (hills === 0 && cast.contenders > 0)) {
    refuseMap('map.obstacles', `must have one hill, got ${hills}`);
  }
  if (!obstacles.some(({ role }) => role === 'floor')) refuseMap('map.obstacles', 'has no floor');
  checkGround(bounds, obstacles);

  const spawnsOf = (key: 'spawns' | `${'enemy' | 'attack' | 'defend'}Spawns`, count: number) => {
    if (count === 0) return [];
    const fewest = key === 'enemySpawns' ? 1 : count;
    const spawns = readList(`map.${key}`, map[key], fewest, MAX_POINTS, readPoint).slice(0, count);
    for (const [i, spawn] of spawns.entries()) {
      checkSpawn(`map.${key}[${i}]`, spawn, obstacles, bounds);
    }
    return spawns;
  };
  const readPowerUp = (name: string, point: Readonly<Vec3>): Vec3 =>
    checkInside(name, readPoint(name, point), bounds);
  const [sitesName, sites] =
    given?.sites === undefined && matchSites !== undefined
      ? ['rules.match.sites', matchSites]
      : ['map.sites', map.sites];
  return {
    obstacles,
    bounds,
    spawns: spawnsOf('spawns', cast.contenders),
    powerUps: cast.squad ? [] : readList('map.powerUps', map.powerUps, 0, MAX_POINTS, readPowerUp),
    enemySpawns: spawnsOf('enemySpawns', cast.enemies),
    attackSpawns: spawnsOf('attackSpawns', cast.squad),
    defendSpawns: spawnsOf('defendSpawns', cast.squad),
    sites: cast.squad
      ? readList(sitesName, sites, 1, MAX_POINTS, (name, site) => readSite(name, site, bounds))
      : [],
  };
}

function readObstacle(name: string, obstacle: ArenaObstacle): ArenaObstacle {
  checkObject(FN, name, obstacle);
  const { center, size, kind, role } = obstacle;
  checkSize(FN, `${name}.size`, size, 2 * MAX_EXTENT);
  checkOneOf(FN, `${name}.role`, role, ROLES);
  // The hill jumps from place to place, so it must not be able to bury anyone.
  const kinds = role === 'hill' ? ['platform'] : role === 'wall' ? ['solid'] : KINDS;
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

function readSite(
  name: string,
  site: Rules['sites'][number],
  bounds: ArenaMap['bounds'],
): ArenaSite {
  checkObject(FN, name, site);
  return {
    center: checkInside(name, readPoint(`${name}.center`, site.center), bounds),
    radius: checkPositive(FN, `${name}.radius`, site.radius, MAX_EXTENT),
  };
}

function readPoint(name: string, point: ReadonlyVec3): Vec3 {
  checkVector(FN, name, point, 3, -MAX_EXTENT, MAX_EXTENT);
  return copyToFreeze(point);
}

function checkInside(name: string, point: Vec3, bounds: ArenaMap['bounds']): Vec3 {
  const isOutside = SIDES.some(([key, axis, sign]) => sign * point[axis] > sign * bounds[key]);
  return isOutside ? refuseMap(name, 'is outside map.bounds') : point;
}

function checkSpawn(
  name: string,
  position: Vec3,
  obstacles: readonly ArenaObstacle[],
  bounds: ArenaMap['bounds'],
): void {
  const [x, y, z] = checkInside(name, position, bounds);
  const body = { position, size: [1, 1, 1] as Vec3 };
  const solid = obstacles.findIndex((box) => box.kind === 'solid' && overlaps(box, body));
  if (solid >= 0) refuseMap(name, `is inside map.obstacles[${solid}]`);
  const isBelow = ({ center, size, role }: ArenaObstacle): boolean =>
    role !== 'hill' &&
    center[1] + size[1] / 2 <= y + ROUNDING &&
    Math.abs(center[0] - x) * 2 < size[0] + 1 &&
    Math.abs(center[2] - z) * 2 < size[2] + 1;
  if (!obstacles.some(isBelow)) refuseMap(name, 'has no ground under it');
}

function refuseMap(name: string, cause: string): never {
  throw new RangeError(`${FN}: ${name} ${cause}`);
}

/** Not a literal: freezing one makes V8 box the numbers of every later list from the same place. */
function copyToFreeze(vector: ReadonlyVec3): Vec3 {
  return Array.from(vector, (part) => part + 0) as Vec3;
}
