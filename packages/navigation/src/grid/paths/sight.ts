import type { ReadonlyVec2, Vec2 } from '@hillock/core';
import {
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { NONE } from '../../none';
import { MAX_MAGNITUDE } from '../../plane';
import { directionsOf } from '../directions';
import { terrainFor } from '../footprint';
import { type Grid, MAX_CELLS, readCell, terrainOf } from '../grid';
import { BLOCKED, bansAt, MAX_CELL_COST, type Terrain, toCell } from '../terrain';
import { readTravel, type TravelOptions, whileAvoiding } from './query';

/** The options of `hasLineOfSight`, which make it a test of whether a unit could go straight. */
export interface SightOptions {
  /** The side of the square that the unit fills, in cells. It is 1 by default. */
  width?: number;
  /** The room to leave on each side, in metres, as a grid's `clearance`. It is 0 by default. */
  clearance?: number;
}

const SIGHT_KEYS: Keys<SightOptions> = { width: 0, clearance: 0 };

/** The margin that keeps a unit's whole cell clear. */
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
  const a = readCell(fn, 'from', own, from);
  const b = readCell(fn, 'to', own, to);
  if (options === undefined) return isInSight(own, a, b);

  checkKeys(fn, 'options', options, SIGHT_KEYS);
  const { width = 1, clearance = 0 } = options;
  const terrain = terrainFor(grid.internal, checkInteger(fn, 'width', width, 1, MAX_CELLS));
  const margin = marginOf(grid, checkNumber(fn, 'clearance', clearance, 0, MAX_MAGNITUDE));
  return isInSight(terrain, a, b) && hasRoom(terrain, a, b, margin);
}

/**
 * Thins a path's cells to waypoints joined by straight lines, and keeps both ends. A short cut keeps
 * the corner rule and the grid's `clearance`, goes against no one-way cell, and enters no cell
 * costlier than the cheapest of those it replaces.
 */
export function smoothPath(
  grid: Grid,
  cells: readonly ReadonlyVec2[],
  options?: Pick<TravelOptions, 'avoid' | 'width'>,
): Vec2[] {
  const fn = 'smoothPath';
  const terrain = terrainOf(fn, grid);
  checkList(fn, 'cells', cells);
  const path = Array.from(cells, (cell, i) => {
    const index = readCell(fn, 'cells', terrain, cell, i);
    return index === NONE ? reject(fn, `cells[${i}]`, 'on the grid', `${cell}`, 'string') : index;
  });
  const travel = readTravel(fn, grid, cells.slice(0, 1), options);
  const margin = marginOf(grid, grid.clearance);
  return whileAvoiding(travel, () => {
    const waypoints: Vec2[] = [];
    for (let at = 0; at < path.length; at = farthestInSight(travel.terrain, path, at, margin)) {
      waypoints.push(toCell(terrain, path[at]));
    }
    return waypoints;
  });
}

/**
 * The farthest place in a path that a short cut from place `from` reaches. It doubles
 * its stride until the view is cut and then halves it, so long paths stay cheap.
 */
export function farthestInSight(
  terrain: Terrain,
  path: readonly number[],
  from: number,
  margin: number,
): number {
  let best = from + 1;
  let growing = true;
  for (let stride = 1; stride > 0 && best < path.length - 1; ) {
    const to = Math.min(best + stride, path.length - 1);
    let cheapest = MAX_CELL_COST;
    for (let i = from + 1; i <= to; i++) cheapest = Math.min(cheapest, terrain.costs[path[i]]);
    if (canCutAcross(terrain, path[from], path[to], cheapest, margin)) best = to;
    else growing = false;
    stride = growing ? stride * 2 : stride >> 1;
  }
  return best;
}

/** Whether a line enters no cell above `costliest`, obeys one-way cells and keeps `margin`, in cells. */
export function canCutAcross(
  terrain: Terrain,
  from: number,
  to: number,
  costliest: number,
  margin: number,
): boolean {
  const dy = ((to / terrain.width) | 0) - ((from / terrain.width) | 0);
  const heading = terrain.oneWayCount > 0 ? directionsOf(to - from - dy * terrain.width, dy) : 0;
  if (bansAt(terrain, from) & heading) return false;
  return isClear(terrain, from, to, costliest, heading) && hasRoom(terrain, from, to, margin);
}

function isInSight(terrain: Terrain, from: number, to: number): boolean {
  if (from === NONE || to === NONE || terrain.costs[from] === BLOCKED) return false;
  return isClear(terrain, from, to, MAX_CELL_COST, 0);
}

/** In cells. What a grid's own clearance has over half a cell is in its blocked cells already. */
function marginOf(grid: Grid, clearance: number): number {
  const beyondOwn = Math.max(clearance - Math.max(grid.clearance, grid.cellSize * WHOLE_CELL), 0);
  return Math.min(clearance / grid.cellSize, WHOLE_CELL) + beyondOwn / grid.cellSize;
}

/**
 * Walks the cells that the line enters, in whole numbers, so a corner is met exactly. None may ban
 * any of the directions in `heading`.
 */
function isClear(
  terrain: Terrain,
  from: number,
  to: number,
  costliest: number,
  heading: number,
): boolean {
  const { width, costs } = terrain;
  const bans = heading === 0 ? undefined : terrain.bans;
  const dy = ((to / width) | 0) - ((from / width) | 0);
  const dx = to - from - dy * width;
  const stepX = dx > 0 ? 1 : -1;
  const stepY = dy > 0 ? width : -width;
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  // Above 0, the line leaves this cell through a side; below 0, through its top or bottom.
  let lean = across - down;
  for (let cell = from; cell !== to; ) {
    if (lean > 0) {
      cell += stepX;
      lean -= 2 * down;
    } else if (lean < 0) {
      cell += stepY;
      lean += 2 * across;
    } else {
      if (!costs[cell + stepX] || !costs[cell + stepY]) return false;
      if (bans && (bans[cell + stepX] | bans[cell + stepY]) & heading) return false;
      cell += stepX + stepY;
      lean = 2 * (across - down);
    }
    if (!costs[cell] || costs[cell] > costliest || (bans && bans[cell] & heading)) return false;
  }
  return true;
}

/** Whether a square that reaches `margin` from its centre, swept along a clear line, overlaps no wall. */
function hasRoom(terrain: Terrain, from: number, to: number, margin: number): boolean {
  if (margin === 0) return true;
  const { width, height, costs } = terrain;
  const top = (Math.min(from, to) / width) | 0;
  const rows = ((Math.max(from, to) / width) | 0) - top;
  const startX = Math.min(from, to) % width;
  const across = (Math.max(from, to) % width) - startX;
  const reach = 0.5 + margin - TOUCH;
  const lastRow = Math.min(rows + Math.floor(reach), height - 1 - top);
  for (let row = Math.max(-Math.floor(reach), -top); row <= lastRow; row++) {
    // Where the centre is as the square comes into this row, and as it leaves.
    const enters = startX + (rows === 0 ? 0 : (across * Math.max(0, row - reach)) / rows);
    const leaves = startX + (rows === 0 ? across : (across * Math.min(rows, row + reach)) / rows);
    const right = Math.min(Math.floor(Math.max(enters, leaves) + reach), width - 1);
    for (let x = Math.max(Math.ceil(Math.min(enters, leaves) - reach), 0); x <= right; x++) {
      if (costs[(top + row) * width + x] === BLOCKED) return false;
    }
  }
  return true;
}
