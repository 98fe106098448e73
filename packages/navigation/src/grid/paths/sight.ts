import type { Vec2 } from '@hillock/core';
import { checkList, reject } from '@hillock/core/internal';
import type { ReadonlyVec2 } from 'gl-matrix';
import { type Grid, locate, MAX_CELL_COST, terrainOf, toCell } from '../grid';
import { BLOCKED, type Terrain } from '../terrain';
import { readQuery, type TravelOptions, whileTaken } from './query';

/**
 * Whether the line between the centres of two cells touches no blocked cell, not even at a corner.
 * A cell that is blocked or off the grid sees nothing.
 */
export function hasLineOfSight(grid: Grid, from: ReadonlyVec2, to: ReadonlyVec2): boolean {
  const terrain = terrainOf('hasLineOfSight', grid);
  const a = locate('hasLineOfSight', 'from', terrain, from);
  const b = locate('hasLineOfSight', 'to', terrain, to);
  return a >= 0 && b >= 0 && terrain.costs[a] !== BLOCKED && isClear(terrain, a, b, MAX_CELL_COST);
}

/**
 * Thins a path's cells to waypoints joined by straight lines, and keeps both ends. A short cut keeps
 * the corner rule and enters no cell dearer than the cheapest of those it replaces.
 */
export function smoothPath(
  grid: Grid,
  cells: readonly ReadonlyVec2[],
  options?: Pick<TravelOptions, 'avoid'>,
): Vec2[] {
  const fn = 'smoothPath';
  const terrain = terrainOf(fn, grid);
  checkList(fn, 'cells', cells);
  const path = Array.from(cells, (cell, i) => {
    const index = locate(fn, 'cells', terrain, cell, i);
    return index < 0 ? reject(fn, `cells[${i}]`, 'on the grid', `${cell}`, 'string') : index;
  });
  if (path.length === 0) return [];

  return whileTaken(readQuery(fn, grid, cells[0], cells[0], options), () => {
    const waypoints: Vec2[] = [];
    for (let at = 0; at < path.length; at = farthestInSight(terrain, path, at)) {
      waypoints.push(toCell(terrain, path[at]));
    }
    return waypoints;
  });
}

/** Doubles its stride until the view is cut and then halves it, so long paths stay cheap. */
function farthestInSight(terrain: Terrain, path: readonly number[], from: number): number {
  let best = from + 1;
  let growing = true;
  for (let stride = 1; stride > 0 && best < path.length - 1; ) {
    const to = Math.min(best + stride, path.length - 1);
    let cheapest = MAX_CELL_COST;
    for (let i = from + 1; i <= to; i++) cheapest = Math.min(cheapest, terrain.costs[path[i]]);
    if (isClear(terrain, path[from], path[to], cheapest)) best = to;
    else growing = false;
    stride = growing ? stride * 2 : stride >> 1;
  }
  return best;
}

/** Walks the cells that the line enters, in whole numbers, so a corner is met exactly. */
function isClear({ width, costs }: Terrain, from: number, to: number, dearest: number): boolean {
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
    if (lean === 0 && (costs[cell + stepX] === BLOCKED || costs[cell + stepY] === BLOCKED)) {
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
    if (costs[cell] === BLOCKED || costs[cell] > dearest) return false;
  }
  return true;
}
