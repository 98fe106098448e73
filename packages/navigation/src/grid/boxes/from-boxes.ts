import type { ReadonlyVec2 } from '@hillock/core';
import {
  checkKeys,
  checkList,
  checkNumber,
  checkVector,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { type GridObstacle, readBox } from '../../level/boxes/box';
import { checkPoint } from '../../plane';
import {
  buildGrid,
  type Grid,
  MAX_CELL_SIZE,
  MAX_ORIGIN,
  MIN_CELL_SIZE,
  MIN_ORIGIN,
} from '../grid';
import { BLOCKED, writeCell } from '../terrain';
import { BODY_HEIGHT, findFloor, LEVEL } from './floor';
import { extentOf, type Rectangle, reaches, toRectangle } from './rectangle';

/** What `createGridFromBoxes` needs. */
export interface BoxGridOptions {
  /** The corners of the ground to cover, as world `[x, z]`. It is rounded up to whole cells. */
  min: ReadonlyVec2;
  max: ReadonlyVec2;
  /** The side of a cell, in metres. */
  cellSize?: number;
  /** Half the width of whoever walks. No open cell's centre is nearer than this to a box. */
  clearance?: number;
  /** The height of the floor, or `null` for open ground with no pits. It is found when left out. */
  floorY?: number | null;
  /** Only boxes that reach above this block. Left unbounded, it is a step above the floor. */
  minY?: number | null;
  /** Only boxes that reach below this block. Left unbounded, it is 2 m above the floor. */
  maxY?: number | null;
}

/** The defaults of `BoxGridOptions`. */
export const defaultBoxGridOptions: Readonly<
  Record<'cellSize' | 'clearance' | 'minY' | 'maxY', number>
> = /* @__PURE__ */ Object.freeze({ cellSize: 1, clearance: 0, minY: -Infinity, maxY: Infinity });

const BOX_GRID_KEYS: Keys<BoxGridOptions> = /* @__PURE__ */ Object.assign(
  { min: 0, max: 0, floorY: 0 },
  defaultBoxGridOptions,
);

/** An overlap of less than this share of a cell is rounding, as in 0.1 + 0.2 against 0.3. */
const ROUNDING = 1e-9;

/** What a body walks up or down, in metres: the default of physics. */
const STEP_HEIGHT = 0.5;

/** A cell needs floor under each of 4 × 4 points, which have a bit each. */
const ALL_POINTS = 0xffff;

/** Floor reaches this share of a cell past its edge, so that a crack between tiles is no pit. */
const CRACK = 0.05;

/**
 * Creates the grid of where a body can walk. A cell is blocked where a box overlaps it or comes
 * within `clearance` of its centre and, when the list has a floor, where that floor is missing.
 */
export function createGridFromBoxes(boxes: readonly GridObstacle[], options: BoxGridOptions): Grid {
  const fn = 'createGridFromBoxes';
  checkList(fn, 'boxes', boxes);
  const rectangles = Array.from(boxes, (box, i) => readBox(fn, `boxes[${i}]`, box))
    .filter(({ kind }) => kind === 'solid' || kind === 'platform')
    .map(toRectangle);
  checkKeys(fn, 'options', options, BOX_GRID_KEYS);
  const minY = checkNumber(fn, 'minY', options.minY ?? -Infinity, -Infinity, Infinity);
  const maxY = checkNumber(fn, 'maxY', options.maxY ?? Infinity, minY, Infinity);
  const grid = buildEmptyGrid(fn, options);
  const inReach = rectangles.filter(({ bottom }) => bottom < maxY);
  const { floorY = findFloor(inReach, options.min, options.max, minY) } = options;

  let [feet, head] = [minY, maxY];
  if (floorY !== null) {
    checkNumber(fn, 'floorY', floorY);
    if (minY === -Infinity) feet = floorY + STEP_HEIGHT;
    if (maxY === Infinity) head = Math.max(floorY + BODY_HEIGHT, feet + STEP_HEIGHT);
    feet += LEVEL;
    const lowest = floorY - STEP_HEIGHT - LEVEL;
    const floors = inReach.filter(({ top }) => top <= feet && top >= lowest);
    blockPits(grid, floors);
  }
  for (const rectangle of inReach) {
    if (rectangle.kind === 'solid' && rectangle.top > feet && rectangle.bottom < head)
      block(grid, rectangle);
  }
  return grid;
}

function buildEmptyGrid(fn: string, options: BoxGridOptions): Grid {
  const { min, max, cellSize = defaultBoxGridOptions.cellSize, clearance } = options;
  checkVector(fn, 'min', min, 2, MIN_ORIGIN, MAX_ORIGIN);
  checkPoint(fn, 'max', max);
  checkNumber(fn, 'cellSize', cellSize, MIN_CELL_SIZE, MAX_CELL_SIZE);
  const [width, height] = [0, 1].map((axis) => {
    if (max[axis] <= min[axis]) reject(fn, `max[${axis}]`, `above ${min[axis]}`, max[axis]);
    return Math.max(1, Math.ceil((max[axis] - min[axis]) / cellSize - ROUNDING));
  });
  return buildGrid(fn, width, height, { cellSize, origin: min, clearance });
}

function blockPits(grid: Grid, floors: readonly Rectangle[]): void {
  const { cellSize } = grid;
  const supported = new Uint16Array(grid.width * grid.height);
  for (const floor of floors) {
    forCellsNear(grid, floor, cellSize / 2, (cell, x, z) => {
      if (reaches(floor, x, z, -cellSize / 2)) supported[cell] = ALL_POINTS;
      for (let point = 0; point < 16 && supported[cell] !== ALL_POINTS; point++) {
        const pointX = x + (((point % 4) - 1.5) * cellSize) / 4;
        const pointZ = z + ((Math.floor(point / 4) - 1.5) * cellSize) / 4;
        if (reaches(floor, pointX, pointZ, CRACK * cellSize)) supported[cell] |= 1 << point;
      }
    });
  }
  for (let cell = 0; cell < supported.length; cell++) {
    if (supported[cell] !== ALL_POINTS) writeCell(grid.internal.terrain, cell, BLOCKED);
  }
}

/** A body is a box, so its clearance is a square round the cell's centre, as the cell itself is. */
function block(grid: Grid, rectangle: Rectangle): void {
  const half = Math.max(grid.cellSize / 2, grid.clearance) - ROUNDING * grid.cellSize;
  forCellsNear(grid, rectangle, half, (cell) => writeCell(grid.internal.terrain, cell, BLOCKED));
}

/** Visits each cell where the square that reaches `half` from its centre overlaps the rectangle. */
function forCellsNear(
  { width, height, cellSize, origin }: Grid,
  rectangle: Rectangle,
  half: number,
  visit: (cell: number, x: number, z: number) => void,
): void {
  const extent = extentOf(rectangle);
  const [[left, right], [top, bottom]] = [rectangle.x, rectangle.z].map((middle, axis) => [
    Math.max(0, Math.ceil((middle - extent[axis] - half - origin[axis]) / cellSize - 0.5)),
    Math.floor((middle + extent[axis] + half - origin[axis]) / cellSize - 0.5),
  ]);
  for (let row = top; row <= Math.min(bottom, height - 1); row++) {
    for (let column = left; column <= Math.min(right, width - 1); column++) {
      const x = origin[0] + (column + 0.5) * cellSize;
      const z = origin[1] + (row + 0.5) * cellSize;
      if (reaches(rectangle, x, z, half)) visit(row * width + column, x, z);
    }
  }
}
