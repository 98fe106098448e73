import { type Grid, terrainOf } from '../grid';
import { isUniform, type Terrain } from '../terrain';
import { buildHierarchy, type Hierarchy } from './hierarchy';

/**
 * Spends time now for faster 8-way searches where all open cells cost the same, until a cell changes.
 * Paths cost the same as before, but may be others of the equally cheap ones.
 */
export function prepareGrid(grid: Grid): void {
  const terrain = terrainOf('prepareGrid', grid);
  terrain.prepared = true;
  if (isUniform(terrain)) hierarchyOf(terrain);
}

/** Whether `prepareGrid` has been called since a cell last changed. */
export function isGridPrepared(grid: Grid): boolean {
  return terrainOf('isGridPrepared', grid).prepared;
}

export function hierarchyOf(terrain: Terrain): Hierarchy {
  terrain.hierarchy ??= buildHierarchy(terrain);
  return terrain.hierarchy;
}
