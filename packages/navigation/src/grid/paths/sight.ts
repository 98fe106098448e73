import type { ReadonlyVec2, Vec2 } from '@hillock/core';
import {
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { directionsOf } from '../directions';
import { terrainFor } from '../footprint';
import {
  type Grid,
  locate,
  MAX_CELL_COST,
  MAX_CELLS,
  MAX_CLEARANCE,
  terrainOf,
  toCell,
} from '../grid';
import { BLOCKED, bansAt, type Terrain } from '../terrain';
import { defaultPathOptions, readTravel, type TravelOptions, whileTaken } from './query';

/** The options of `hasLineOfSight`, which make it a test of whether a unit could go straight. */
export interface SightOptions {
  /** The side of the square that the unit fills, in cells. It is 1 by default. */
  width?: number;
  /** The room to leave on each side, in metres, as a grid's `clearance`. It is 0 by default. */
  clearance?: number;
}

const SIGHT_KEYS: Keys<SightOptions> = { width: 0, clearance: 0 };

/** A margin that keeps a unit's whole cell clear. Any more clearance is in the blocked cells. */
export const WHOLE_CELL = 0.5;

/** Touching a blocked cell is not overlapping it, whatever the rounding. */
const TOUCH = 1e-9;

/**
 * Whether the line between the centres of two cells touches no blocked cell, not even at a corner.
 * A cell that is blocked or off the grid sees nothing.
 */
export function hasLineOfSight(
  grid: Grid,
  from: ReadonlyVec2,
  to: ReadonlyVec2,
  options?: SightOptions,
): boolean {
  const fn = 'hasLineOfSight';
  const own = terrainOf(fn, grid);
  const a = locate(fn, 'from', own, from);
  const b = locate(fn, 'to', own, to);
  if (options !== undefined) checkKeys(fn, 'options', options, SIGHT_KEYS);
  const width = checkInteger(fn, 'width', options?.width ?? 1, 1, MAX_CELLS);
  const clearance = checkNumber(fn, 'clearance', options?.clearance ?? 0, 0, MAX_CLEARANCE);
  const terrain = terrainFor(grid.internal, width);
  if (a < 0 || b < 0 || terrain.costs[a] === BLOCKED) return false;
  return (
    isClear(terrain, a, b, MAX_CELL_COST, 0) && hasRoom(terrain, a, b, marginOf(grid, clearance))
  );
}

/**
 * Thins a path's cells to waypoints joined by straight lines, and keeps both ends. A short cut keeps
 * the corner rule and the grid's `clearance`, goes against no one-way cell, and enters no cell
 * dearer than the cheapest of those it replaces.
 */
export function smoothPath(
  grid: Grid,
  cells: readonly ReadonlyVec2[],
  options: Pick<TravelOptions, 'avoid' | 'width'> = defaultPathOptions,
): Vec2[] {
  const fn = 'smoothPath';
  const terrain = terrainOf(fn, grid);
  checkList(fn, 'cells', cells);
  const path = Array.from(cells, (cell, i) => {
    const index = locate(fn, 'cells', terrain, cell, i);
    return index < 0 ? reject(fn, `cells[${i}]`, 'on the grid', `${cell}`, 'string') : index;
  });
  const travel = readTravel(fn, grid, options, cells.slice(0, 1));
  const margin = marginOf(grid, grid.clearance);
  return whileTaken(travel, () => {
    const waypoints: Vec2[] = [];
    for (
      let at = 0;
      at < path.length;
      at = farthestInSight(travel.terrain, path, at, path.length, margin)
    ) {
      waypoints.push(toCell(terrain, path[at]));
    }
    return waypoints;
  });
}

/**
 * The farthest place before `end` in a path that a short cut from place `from` reaches. It doubles
 * its stride until the view is cut and then halves it, so long paths stay cheap.
 */
export function farthestInSight(
  terrain: Terrain,
  path: ArrayLike<number>,
  from: number,
  end: number,
  margin: number,
): number {
  let best = from + 1;
  let growing = true;
  for (let stride = 1; stride > 0 && best < end - 1; ) {
    const to = Math.min(best + stride, end - 1);
    let cheapest = MAX_CELL_COST;
    for (let i = from + 1; i <= to; i++) cheapest = Math.min(cheapest, terrain.costs[path[i]]);
    if (canCutAcross(terrain, path[from], path[to], cheapest, margin)) best = to;
    else growing = false;
    stride = growing ? stride * 2 : stride >> 1;
  }
  return best;
}

/** Whether a line enters no cell above `dearest`, obeys one-way cells and keeps `margin`, in cells. */
export function canCutAcross(
  terrain: Terrain,
  from: number,
  to: number,
  dearest: number,
  margin: number,
): boolean {
  const dy = ((to / terrain.width) | 0) - ((from / terrain.width) | 0);
  const heading = terrain.oneWayCount > 0 ? directionsOf(to - from - dy * terrain.width, dy) : 0;
  if (bansAt(terrain, from) & heading) return false;
  return isClear(terrain, from, to, dearest, heading) && hasRoom(terrain, from, to, margin);
}

function marginOf({ cellSize }: Grid, clearance: number): number {
  return Math.min(clearance / cellSize, WHOLE_CELL);
}

/** Walks the cells that the line enters, in whole numbers, so a corner is met exactly. */
function isClear(
  terrain: Terrain,
  from: number,
  to: number,
  dearest: number,
  heading: number,
): boolean {
  const { width, costs } = terrain;
  const dy = ((to / width) | 0) - ((from / width) | 0);
  const dx = to - from - dy * width;
  const stepX = dx > 0 ? 1 : -1;
  const stepY = dy > 0 ? width : -width;
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  // Above 0, the line leaves this cell through a side; below 0, through its top or bottom.
  let lean = across - down;
  for (let cell = from; cell !== to; ) {
    const movesX = lean >= 0;
    const movesY = lean <= 0;
    if (
      lean === 0 &&
      (isShut(terrain, cell + stepX, heading) || isShut(terrain, cell + stepY, heading))
    ) {
      return false;
    }
    if (movesX) {
      cell += stepX;
      lean -= 2 * down;
    }
    if (movesY) {
      cell += stepY;
      lean += 2 * across;
    }
    if (isShut(terrain, cell, heading) || costs[cell] > dearest) return false;
  }
  return true;
}

function isShut(terrain: Terrain, cell: number, heading: number): boolean {
  return (
    terrain.costs[cell] === BLOCKED || (heading !== 0 && (bansAt(terrain, cell) & heading) !== 0)
  );
}

/** Whether a square that reaches `margin` from its centre, swept along the line, overlaps no wall. */
function hasRoom({ width, costs }: Terrain, from: number, to: number, margin: number): boolean {
  const top = (Math.min(from, to) / width) | 0;
  const rows = ((Math.max(from, to) / width) | 0) - top;
  const startX = Math.min(from, to) % width;
  const across = (Math.max(from, to) % width) - startX;
  if (margin === 0 || rows === 0) return true;
  const reach = 0.5 + margin - TOUCH;
  for (let row = 0; row <= rows; row++) {
    // Where the centre is as the square comes into this row, and as it leaves.
    const enters = startX + (across * Math.max(0, row - reach)) / rows;
    const leaves = startX + (across * Math.min(rows, row + reach)) / rows;
    const right = Math.floor(Math.max(enters, leaves) + reach);
    for (let x = Math.ceil(Math.min(enters, leaves) - reach); x <= right; x++) {
      if (costs[(top + row) * width + x] === BLOCKED) return false;
    }
  }
  return true;
}
