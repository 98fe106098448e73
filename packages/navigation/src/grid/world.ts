// A grid lies on the ground: its x is the world's x, and its y is the world's z.
import type { Vec2 } from '@hillock/core';
import { checkList, checkNumber, checkObject, checkVector, reject } from '@hillock/core/internal';
import type { ReadonlyVec2, ReadonlyVec3, vec2 } from 'gl-matrix';
import { pair } from '../pair';
import { checkAmount, checkPoint } from '../steering/steering';
import {
  buildGrid,
  type Grid,
  MAX_CELL_SIZE,
  MAX_ORIGIN,
  MIN_CELL_SIZE,
  MIN_ORIGIN,
  terrainOf,
} from './grid';
import { BLOCKED, writeCell } from './terrain';

/** An axis-aligned box in the world, such as one of a physics level. */
export interface GridObstacle {
  readonly center: ReadonlyVec3;
  readonly size: ReadonlyVec3;
}

/** What `createGridFromBoxes` needs. */
export interface BoxGridOptions {
  /** The corners of the ground to cover, as world `[x, z]`. It is rounded up to whole cells. */
  min: ReadonlyVec2;
  max: ReadonlyVec2;
  /** The side of a cell, in metres. */
  cellSize?: number;
  /** How far each box is grown on every side: half the width of whoever walks. */
  clearance?: number;
  /** Only boxes that reach above `minY` and below `maxY` block, so floors and roofs need not. */
  minY?: number;
  maxY?: number;
}

/** The defaults of `BoxGridOptions`. */
export const defaultBoxGridOptions: Readonly<Required<Omit<BoxGridOptions, 'min' | 'max'>>> =
  /* @__PURE__ */ Object.freeze({ cellSize: 1, clearance: 0, minY: -Infinity, maxY: Infinity });

/** An overlap of less than this share of a cell is rounding, as in 0.1 + 0.2 against 0.3. */
const ROUNDING = 1e-9;

/** Creates a grid in which every cell that a box overlaps is blocked. Touching is not overlapping. */
export function createGridFromBoxes(boxes: readonly GridObstacle[], options: BoxGridOptions): Grid {
  const fn = 'createGridFromBoxes';
  checkBoxes(fn, boxes);
  checkObject(fn, 'options', options);
  const {
    min,
    max,
    cellSize = defaultBoxGridOptions.cellSize,
    clearance = defaultBoxGridOptions.clearance,
    minY = defaultBoxGridOptions.minY,
    maxY = defaultBoxGridOptions.maxY,
  } = options;
  checkVector(fn, 'min', min, 2, MIN_ORIGIN, MAX_ORIGIN);
  checkPoint(fn, 'max', max);
  checkNumber(fn, 'cellSize', cellSize, MIN_CELL_SIZE, MAX_CELL_SIZE);
  checkAmount(fn, 'clearance', clearance);
  checkNumber(fn, 'minY', minY, -Infinity, Infinity);
  checkNumber(fn, 'maxY', maxY, minY, Infinity);

  const firstCell = (axis: number, at: number): number =>
    Math.max(0, Math.floor((at - min[axis]) / cellSize + ROUNDING));
  const endCell = (axis: number, at: number): number =>
    Math.ceil((at - min[axis]) / cellSize - ROUNDING);
  const [width, height] = [0, 1].map((axis) => {
    if (max[axis] <= min[axis]) reject(fn, `max[${axis}]`, `above ${min[axis]}`, max[axis]);
    return Math.max(1, endCell(axis, max[axis]));
  });
  const grid = buildGrid(fn, width, height, { cellSize, origin: min });

  for (const { center, size } of boxes) {
    if (center[1] + size[1] / 2 <= minY || center[1] - size[1] / 2 >= maxY) continue;
    const halfX = size[0] / 2 + clearance;
    const halfZ = size[2] / 2 + clearance;
    const left = firstCell(0, center[0] - halfX);
    const right = Math.min(width, endCell(0, center[0] + halfX));
    const bottom = Math.min(height, endCell(1, center[2] + halfZ));
    for (let y = firstCell(1, center[2] - halfZ); y < bottom; y++) {
      for (let x = left; x < right; x++) writeCell(grid.internal, y * width + x, BLOCKED);
    }
  }
  return grid;
}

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
  return pair(x, Math.floor((position[1] - origin[1]) / cellSize), out);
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
  return pair(origin[0] + (cell[0] + 0.5) * cellSize, origin[1] + (cell[1] + 0.5) * cellSize, out);
}

function checkBoxes(fn: string, boxes: readonly GridObstacle[]): void {
  checkList(fn, 'boxes', boxes);
  for (const [i, box] of boxes.entries()) {
    checkObject(fn, `boxes[${i}]`, box);
    checkVector(fn, `boxes[${i}].center`, box.center, 3);
    checkVector(fn, `boxes[${i}].size`, box.size, 3, 0);
  }
}
