import { createRandom } from '@hillock/core';
import { checkKeys, checkNumber, checkObject, checkSeed, type Keys } from '@hillock/core/internal';
import { type NavMesh, saveNavMesh } from '@hillock/navigation';
import { createTuning, type Geometry, type Tuning } from '@hillock/physics';
import { jumpOf } from '../map/jumps';
import type { ArenaMap, ArenaPart } from '../map/map';
import { copyMap } from '../map/read-map';
import {
  type ArenaPartOptions,
  checkPartSizes,
  countTriangles,
  readParts,
} from '../map/read-parts';
import { toBase64 } from '../map/routes';
import { checkAs } from '../setup/groups';
import { MAX_EXTENT } from '../setup/limits';
import { buildStage } from '../stage/stage';
import { measure, mergeParts } from '../stage/triangles';
import { bakeRoutes } from './bake';
import { type ArenaMarker, chooseRegion, readMarkers, settleMarkers } from './markers';
import { layOut } from './place/layout';
import { adviseOnUnits, convertPart, type LevelUnits, readUnits } from './units';

/** What `buildArenaMap` takes. */
export interface ArenaMapOptions extends Partial<LevelUnits> {
  /** Places that are not left to chance. A misspelt name is refused, and any other is skipped. */
  readonly markers?: readonly ArenaMarker[];
  /** Another seed gives other places. */
  readonly seed?: number | string;
  /** The `rules.tuning` that the map will be played with, which settles the jumps that bots know. */
  readonly tuning?: Partial<Tuning>;
  /** The hill's width in metres. By default, the largest of 5, 4, 3 and 2 that suits the level. */
  readonly hillSize?: number;
  /** As in `bakeNavMesh`. */
  readonly cellSize?: number;
  /** Is told the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
  /** Stops the work, which then rejects with the signal's reason. */
  readonly signal?: { throwIfAborted(): void };
}

const FN = 'buildArenaMap';
const KEYS: Keys<ArenaMapOptions> = {
  markers: 0,
  seed: 0,
  tuning: 0,
  hillSize: 0,
  cellSize: 0,
  onProgress: 0,
  signal: 0,
  scale: 0,
  up: 0,
  origin: 0,
};

/** Square metres in which the middle of a player can be: about a room of 5 m by 5. */
const LEAST_AREA = 12;
/** The share of the work that goes on baking. The rest goes on choosing places. */
const BAKING_SHARE = 0.85;

/**
 * Makes a map of a level's triangles, or of a list of coloured and moving parts. It rejects with a
 * `RangeError` that says why, if the level cannot be played. It needs `recast-navigation`.
 */
export async function buildArenaMap(
  level: Geometry | readonly ArenaPartOptions[],
  options: ArenaMapOptions = {},
): Promise<Required<ArenaMap>> {
  checkKeys(FN, 'options', options, KEYS);
  const { seed = 0, hillSize, cellSize, onProgress, signal } = options;
  checkSeed(FN, seed);
  if (hillSize !== undefined) checkNumber(FN, 'hillSize', hillSize, 1, 50);
  const tuning = createTuning(options.tuning);
  const units = readUnits(FN, options);
  const markers = readMarkers(options.markers ?? [], units);
  const given = listParts(level);
  checkAs(FN, () => checkPartSizes('level', given));

  try {
    const parts = checkAs(FN, () => readLevel(given, units));
    const report = onProgress && ((done: number) => onProgress(done * BAKING_SHARE));
    const baked = await bakeRoutes(parts, { tuning, cellSize, signal, onProgress: report });
    const routes = chooseRegion(baked, markers);
    checkArea(routes);
    const { level: solids } = buildStage({ obstacles: [], parts });
    const speed = Math.max(tuning.maxSpeed, 0.1);
    const survey = { parts, routes, level: solids, speed, random: createRandom(`${seed} map`) };
    const layout = layOut(survey, settleMarkers(markers, survey), hillSize);
    const { min, max } = measure(mergeParts(parts.filter(({ kind }) => kind !== 'decor')));
    const bounds = { minX: min[0], maxX: max[0], minZ: min[2], maxZ: max[2] };
    const saved = toBase64(saveNavMesh(routes));
    const map = copyMap({ ...layout, bounds, parts, jump: jumpOf(tuning), routes: saved });
    onProgress?.(1);
    return map;
  } catch (error) {
    // Whatever is out of range, the cause is often the level's units.
    if (error instanceof RangeError) {
      error.message = error.message.replace(/^\w+:/, `${FN}:`) + adviseOnUnits(given, units);
    }
    throw error;
  }
}

/** The one-way triangles of physics' `getLevelGeometry` become a part of their own. */
function listParts(level: Geometry | readonly ArenaPartOptions[]): readonly ArenaPartOptions[] {
  checkObject(FN, 'level', level);
  if (Array.isArray(level)) return level;
  const { platforms, ...whole } = level as Geometry & { platforms?: ArrayLike<number> };
  if (!platforms) return [level as Geometry];
  const count = checkAs(FN, () => countTriangles('level', whole));
  const corners = Array.from(whole.indices ?? new Array(count * 3).keys());
  const isPlatform = (corner: number): boolean => Boolean(platforms[Math.floor(corner / 3)]);
  const solid = corners.filter((_, corner) => !isPlatform(corner));
  const oneWay = corners.filter((_, corner) => isPlatform(corner));
  return [
    { ...whole, indices: solid },
    { ...whole, name: 'platforms', kind: 'platform' as const, indices: oneWay },
  ].filter((part) => part.indices.length > 0);
}

function readLevel(given: readonly ArenaPartOptions[], units: LevelUnits): readonly ArenaPart[] {
  const converted = given.map((part) => convertPart(part, units));
  let reach = 0;
  for (const { positions } of converted) {
    for (let i = 0; i < positions.length; i++) reach = Math.max(reach, Math.abs(positions[i]));
  }
  if (reach > MAX_EXTENT && reach < Infinity) {
    throw new RangeError(
      `${FN}: the level is too large. It reaches ${Math.round(reach)} m from the origin, and may reach ${MAX_EXTENT}.`,
    );
  }
  const parts = readParts('level', converted);
  if (parts.some(({ kind, indices }) => kind !== 'decor' && indices.length > 0)) return parts;
  throw new RangeError(`${FN}: the level has no triangles to stand on.`);
}

function checkArea({ surfaceArea }: NavMesh): void {
  if (surfaceArea >= LEAST_AREA) return;
  throw new RangeError(
    `${FN}: the level is too small. Its largest connected floor has ${surfaceArea.toFixed(1)} m² to stand on, and a game needs ${LEAST_AREA}. A player is a cube of 1 m.`,
  );
}
