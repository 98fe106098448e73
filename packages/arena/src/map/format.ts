// A map as bytes. Its numbers are loose here, because a load checks them as `createArena` does.
import {
  createFormatError,
  defineFormat,
  type Format,
  type SavedFields,
  type SourceFields,
} from '@hillock/core';
import { checkAs } from '../setup/groups';
import { MAX_OBSTACLES, MAX_PARTS, MAX_POINTS } from '../setup/limits';
import { type ArenaMap, OBSTACLE_KINDS, PART_KINDS, ROLES, type WholeMap } from './map';
import { copyMap } from './read-map';
import { MAX_PART_NAME } from './read-parts';
import { fromBase64, toBase64 } from './routes';

const POINTS = { list: 'vec3', maxLength: MAX_POINTS } as const;

/** All that a map of boxes has. Version 1 of an arena's save holds just these. */
export const BOX_MAP_FIELDS = {
  obstacles: {
    list: {
      fields: {
        center: 'vec3',
        size: 'vec3',
        kind: { oneOf: OBSTACLE_KINDS },
        role: { oneOf: ROLES },
      },
    },
    maxLength: MAX_OBSTACLES,
  },
  bounds: { fields: { minX: 'f64', maxX: 'f64', minZ: 'f64', maxZ: 'f64' } },
  spawns: POINTS,
  powerUps: POINTS,
  enemySpawns: POINTS,
  attackSpawns: POINTS,
  defendSpawns: POINTS,
  sites: { list: { fields: { center: 'vec3', radius: 'f64' } }, maxLength: MAX_POINTS },
} as const;

const PART = {
  name: { type: 'string', maxLength: MAX_PART_NAME },
  color: 'vec3',
  glows: 'bool',
  kind: { oneOf: PART_KINDS },
  positions: { array: 'f32' },
  indices: { array: 'u32' },
  motion: {
    nullable: {
      fields: { pivot: 'vec3', travel: 'vec3', travelTime: 'f64', waitTime: 'f64', spin: 'f64' },
    },
  },
} as const;

export const MAP_FIELDS = /* @__PURE__ */ Object.assign({}, BOX_MAP_FIELDS, {
  hills: POINTS,
  times: { nullable: { fields: { moveEvery: 'f64', roundTime: 'f64', bombTime: 'f64' } } },
  jump: { nullable: { fields: { height: 'f64', length: 'f64' } } },
  parts: { list: { fields: PART }, maxLength: MAX_PARTS },
  routes: { nullable: { array: 'u8' } },
} as const);

const mapFormat: Format<WholeMap> = /* @__PURE__ */ defineFormat({
  tag: 'AMAP',
  version: 1,
  name: 'ArenaMap',
  fields: MAP_FIELDS,
  capture: recordMap,
  restore: mapIn,
});

/** A map as bytes, with its routes. */
export function saveArenaMap(map: Partial<ArenaMap>): Uint8Array<ArrayBuffer> {
  return mapFormat.save(checkAs('saveArenaMap', () => copyMap(map ?? null)));
}

/** Reads a saved map. Bad bytes throw a `FormatError`. */
export function loadArenaMap(bytes: Uint8Array): Required<ArenaMap> {
  const map = mapFormat.load(bytes);
  try {
    return checkAs('loadArenaMap', () => copyMap(map));
  } catch (error) {
    throw createFormatError('inconsistent', (error as Error).message, { offset: 0 });
  }
}

export function recordMap(map: WholeMap): SourceFields<typeof MAP_FIELDS> {
  return { ...map, routes: map.routes === null ? null : fromBase64(map.routes) };
}

/** The map in a record that has been read. It has yet to be checked, and its triangles are typed arrays. */
export function mapIn(saved: SavedFields<typeof MAP_FIELDS>): WholeMap {
  return { ...saved, routes: saved.routes && toBase64(saved.routes) } as object as WholeMap;
}
