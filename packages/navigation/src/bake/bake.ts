import { checkFunction, checkKeys, checkPositive, type Keys, reject } from '@hillock/core/internal';
import { init } from 'recast-navigation';
import { leastNormalY } from '../character/character';
import { finishNavMesh, refuseLevel } from '../level/finish';
import { LEVEL_KEYS, type NavLevelOptions, readLevelOptions } from '../level/options';
import { joinPieces } from '../mesh/areas';
import type { NavMesh } from '../mesh/nav-mesh';
import type { Piece } from '../mesh/stitch';
import { boundsOfBvh } from '../shapes/bvh';
import { type NavGeometry, readGeometry } from './geometry';
import { dropHiddenFloors } from './hidden-floors';
import { bakeTile } from './tile';
import { listTiles, planVoxels } from './voxels';

/** What `bakeNavMesh` takes. */
export interface BakeOptions extends NavLevelOptions {
  /** In metres. By default, from a tenth of the body's width to a quarter, by the level's size. */
  readonly cellSize?: number;
  /** Is told the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
  /** Stops the bake, which then rejects with the signal's reason. */
  readonly signal?: { throwIfAborted(): void };
}

const FN = 'bakeNavMesh';
const KEYS: Keys<BakeOptions> = /* @__PURE__ */ Object.assign(
  { cellSize: 0, onProgress: 0, signal: 0 },
  LEVEL_KEYS,
);
const RECAST_NAMES = { cs: 'cellSize', walkableradius: 'size', walkableheight: 'size' };

/** The share of a bake that goes on voxels. The rest goes on jumps. */
const VOXEL_SHARE = 0.6;
/** The milliseconds of work after which the page, or the server, gets a turn. */
const SLICE = 100;

/** Finds where a character can stand in a level, and the jumps and drops that it can make there. */
export async function bakeNavMesh(
  geometry: NavGeometry,
  options: BakeOptions = {},
): Promise<NavMesh> {
  checkKeys(FN, 'options', options, KEYS, RECAST_NAMES);
  const settings = readLevelOptions(FN, options);
  const { character } = settings;
  if (options.cellSize !== undefined) checkPositive(FN, 'cellSize', options.cellSize, 1000);
  const report = createReporter(options);
  const obstacles = readGeometry(FN, geometry, leastNormalY(character));
  const bounds = boundsOfBvh(obstacles.bvh);
  if (obstacles.kinds.length === 0) refuseLevel(settings, bounds);
  const voxels = planVoxels(settings, bounds, options.cellSize);

  await init();

  const tiles = listTiles(bounds, voxels);
  const pieces: Piece[][] = [];
  for (const tile of tiles) {
    await report((pieces.length / tiles.length) * VOXEL_SHARE);
    pieces.push(bakeTile(obstacles, voxels, tile));
  }
  if (pieces.every((list) => list.length === 0)) refuseLevel(settings, bounds);

  // Two tiles may each take the height of their seam from another step of a stair.
  const seam = Math.min(2 * voxels.climb, voxels.height * 0.95) * voxels.cellHeight;
  const polygons = joinPieces(pieces.flat(), settings.areaBounds, seam);
  const work = finishNavMesh(settings, polygons, obstacles);
  let part = work.next();
  for (; !part.done; part = work.next()) await report(VOXEL_SHARE + part.value * (1 - VOXEL_SHARE));
  const navMesh = dropHiddenFloors(part.value, obstacles, character.size[1]);
  options.onProgress?.(1);
  return navMesh;
}

function createReporter({ onProgress, signal }: BakeOptions): (done: number) => Promise<void> {
  if (onProgress !== undefined) checkFunction(FN, 'onProgress', onProgress);
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    reject(FN, 'signal', 'an AbortSignal', signal, 'signal');
  }
  let lastTurn = performance.now();
  return async (done) => {
    onProgress?.(done);
    if (performance.now() - lastTurn > SLICE) {
      await new Promise((resolve) => setTimeout(resolve));
      lastTurn = performance.now();
    }
    signal?.throwIfAborted();
  };
}
