// The last steps that meshes from boxes and baked ones share.

import { type PlacedLink, placeLinks } from '../mesh/links';
import { assembleNavMesh, type NavMesh } from '../mesh/nav-mesh';
import type { Polygons } from '../mesh/polygons';
import { type Bounds, sizeOf } from '../shapes/bounds';
import { findJumps } from './jumps/find-jumps';
import { createTrial } from './jumps/probes';
import type { Obstacles } from './obstacles';
import type { LevelSettings } from './options';

/** Adds the user's links, `ladders` and the jumps. It yields the share of the work that is done. */
export function* finishNavMesh(
  settings: LevelSettings,
  polygons: Polygons,
  obstacles: Obstacles,
  ladders: readonly PlacedLink[] = [],
): Generator<number, NavMesh> {
  const { fn, character, areas } = settings;
  const { size } = character;
  const links = [...placeLinks(fn, polygons, settings.links), ...ladders];
  if (!settings.jumps) return assembleNavMesh({ size, polygons, links, areas });
  const bare = assembleNavMesh({ size, polygons, links: [], areas: [] }).internal;
  const jumps = yield* findJumps(createTrial(bare, obstacles, settings));
  return assembleNavMesh({ size, polygons, links: [...links, ...jumps], areas });
}

/** The error for a level that gives no mesh, which is nearly always one of scale or of axes. */
export function refuseLevel(
  { fn, character }: LevelSettings,
  bounds: Bounds,
  problem = 'there is nowhere to stand',
): never {
  throw new RangeError(
    `${fn}: ${problem}. The level measures ${describeSize(sizeOf(bounds))}, and the character ` +
      `${describeSize(character.size)}. Check that the level is in metres, with y up.`,
  );
}

function describeSize(size: readonly number[]): string {
  return `${size.map((extent) => Number(extent.toPrecision(4))).join(' × ')} m`;
}
