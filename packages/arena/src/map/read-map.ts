// Checks each value of a map. Whether a game can be played on it is for fit-map.ts to say.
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
import type { BoxOptions } from '@hillock/physics';
import type { Rules } from '@hillock/rounds';
import { checkNumbers, FN, overlay, readList } from '../setup/groups';
import { MAX_EXTENT, MAX_OBSTACLES, MAX_POINTS, MAX_SECONDS } from '../setup/limits';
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

type PointList = 'spawns' | 'enemySpawns' | 'attackSpawns' | 'defendSpawns' | 'powerUps' | 'hills';

/** A frozen copy with every key. */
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
  const points = (key: PointList) => readList(`map.${key}`, map[key], 0, MAX_POINTS, readPoint);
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
    jump: map.jump === null ? null : readJump(map.jump),
    times: map.times === null ? null : readTimes(map.times),
  });
  return Object.freeze({ ...rest, parts, routes: map.routes });
}

function readTimes(times: ArenaMapTimes): ArenaMapTimes {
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

export function readSite(name: string, site: Rules['sites'][number]): ArenaSite {
  checkSlips(FN, name, site, SITE_KEYS, { position: 'center' });
  return {
    center: readPoint(`${name}.center`, site.center),
    radius: checkPositive(FN, `${name}.radius`, site.radius, MAX_EXTENT),
  };
}

export function refuseMap(name: string, cause: string): never {
  throw new RangeError(`${FN}: ${name} ${cause}`);
}
