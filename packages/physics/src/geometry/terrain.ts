import {
  checkInteger,
  checkKeys,
  checkPositive,
  checkVector,
  type Keys,
} from '@hillock/core/internal';
import { MAX_COORDINATE, MAX_TRIANGLES } from '../limits';
import { checkTriangleCount, readTriangles } from './geometry';
import { indexTriangles, type Mesh } from './mesh';

/** What `createTerrain` takes: a grid of heights, with its first point at the origin. */
export interface TerrainOptions {
  /** In metres, as `heights[row * columns + column]`. */
  readonly heights: ArrayLike<number>;
  /** The number of points along x. */
  readonly columns: number;
  /** The number of points along z. */
  readonly rows: number;
  /** Metres between points. 1 by default. */
  readonly cellSize?: number;
}

const KEYS: Keys<TerrainOptions> = { heights: true, columns: true, rows: true, cellSize: true };

/** A mesh with two triangles to a cell, row by row. A cell is cut as in three.js's `PlaneGeometry`. */
export function createTerrain(options: TerrainOptions): Mesh {
  const fn = 'createTerrain';
  checkKeys(fn, 'options', options, KEYS);
  const { heights, columns, rows, cellSize = 1 } = options;
  checkInteger(fn, 'columns', columns, 2, MAX_TRIANGLES);
  checkInteger(fn, 'rows', rows, 2, MAX_TRIANGLES);
  checkTriangleCount(fn, (columns - 1) * (rows - 1) * 2);
  checkPositive(fn, 'cellSize', cellSize, MAX_COORDINATE / Math.max(columns, rows));
  checkVector(fn, 'heights', heights, columns * rows, -MAX_COORDINATE, MAX_COORDINATE);

  const positions = new Float64Array(columns * rows * 3);
  const indices = new Uint32Array((columns - 1) * (rows - 1) * 6);
  let end = 0;
  for (let point = 0; point < columns * rows; point++) {
    const column = point % columns;
    const row = (point - column) / columns;
    positions[point * 3] = column * cellSize;
    positions[point * 3 + 1] = heights[point];
    positions[point * 3 + 2] = row * cellSize;
    if (column === columns - 1 || row === rows - 1) continue;
    indices[end] = point;
    indices[end + 1] = indices[end + 3] = point + columns;
    indices[end + 2] = indices[end + 5] = point + 1;
    indices[end + 4] = point + columns + 1;
    end += 6;
  }
  return indexTriangles(readTriangles(fn, { positions, indices }));
}
