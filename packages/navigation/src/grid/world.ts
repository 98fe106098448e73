// A grid lies on the ground: its x is the world's x, and its y is the world's z.
import type { ReadonlyVec2, Vec2 } from '@hillock/core';
import type { vec2 } from 'gl-matrix';
import { checkPoint, toVec2 } from '../plane';
import { type Grid, terrainOf } from './grid';

/** The cell under a world `[x, z]`. It may be off the grid. */
export function worldToCell<Out extends vec2 = Vec2>(
  grid: Grid,
  position: ReadonlyVec2,
  out?: Out,
): Out {
  terrainOf('worldToCell', grid);
  checkPoint('worldToCell', 'position', position);
  const { origin, cellSize } = grid;
  const x = Math.floor((position[0] - origin[0]) / cellSize);
  return toVec2(x, Math.floor((position[1] - origin[1]) / cellSize), out);
}

/** The centre of a cell, as world `[x, z]`. */
export function cellToWorld<Out extends vec2 = Vec2>(
  grid: Grid,
  cell: ReadonlyVec2,
  out?: Out,
): Out {
  terrainOf('cellToWorld', grid);
  checkPoint('cellToWorld', 'cell', cell);
  const { origin, cellSize } = grid;
  const x = origin[0] + (cell[0] + 0.5) * cellSize;
  return toVec2(x, origin[1] + (cell[1] + 0.5) * cellSize, out);
}
