import { clamp } from '@hillock/core/internal';
import { type Grid, type GridState, terrainOf } from '../grid';
import { isUniform } from '../terrain';
import { buildHierarchy } from './build';
import type { Hierarchy } from './hierarchy';

/** A grid keeps as many hierarchies as cover this many cells, but from 2 to 8. */
const KEPT_CELLS = 1 << 20;

/**
 * Spends time now for faster 8-way searches where all open cells cost the same, until a cell changes.
 * Paths cost the same as before, but may be others of the equally cheap ones.
 */
export function prepareGrid(grid: Grid): void {
  const terrain = terrainOf('prepareGrid', grid);
  grid.internal.preparedAt = terrain.revision;
  if (isUniform(terrain)) hierarchyOf(grid.internal);
}

/** Whether `prepareGrid` has been called since a cell last changed. */
export function isGridPrepared(grid: Grid): boolean {
  terrainOf('isGridPrepared', grid);
  return isPrepared(grid.internal);
}

export function isPrepared({ preparedAt, terrain }: GridState): boolean {
  return preparedAt === terrain.revision;
}

/** Recent hierarchies are kept by their blocked cells, so a rollback across an edit builds nothing. */
export function hierarchyOf({ terrain, hierarchies }: GridState): Hierarchy {
  const { revision } = terrain;
  if (hierarchies[0]?.revision === revision) return hierarchies[0].hierarchy;

  const { words } = terrain.rows;
  const at = hierarchies.findIndex(({ blocked }) => blocked.every((word, i) => word === words[i]));
  const prepared =
    at < 0
      ? { hierarchy: buildHierarchy(terrain), blocked: words.slice(), revision }
      : hierarchies.splice(at, 1)[0];
  prepared.revision = revision;
  hierarchies.unshift(prepared);
  hierarchies.splice(clamp(Math.floor(KEPT_CELLS / terrain.costs.length), 2, 8));
  return prepared.hierarchy;
}
