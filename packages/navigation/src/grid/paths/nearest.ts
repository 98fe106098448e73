import type { ReadonlyVec2, Vec2 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import type { Search } from '../../search/search';
import { type Grid, MAX_ORIGIN, MIN_ORIGIN, readCell, terrainOf } from '../grid';
import { BLOCKED, squaredBetween, type Terrain, toCell } from '../terrain';
import type { Query, Travel } from './query';

/**
 * The open cell nearest to `cell` in a straight line, or `null` when all are blocked. `cell` may be
 * off the grid. Ties go to the lowest y, then the lowest x.
 */
export function findNearestOpenCell(grid: Grid, cell: ReadonlyVec2): Vec2 | null {
  const terrain = terrainOf('findNearestOpenCell', grid);
  readCell('findNearestOpenCell', 'cell', terrain, cell);
  const x = clamp(cell[0], MIN_ORIGIN, MAX_ORIGIN);
  const y = clamp(cell[1], MIN_ORIGIN, MAX_ORIGIN);
  const [nearest] = nearestCells(terrain, x, y);
  return nearest === undefined ? null : toCell(terrain, nearest);
}

/** Where a unit that is sent to `goal` stops: there, or with `partial` on the nearest open cells. */
export function findEnds(
  { state, terrain, width, partial }: Pick<Travel, 'state' | 'terrain' | 'width' | 'partial'>,
  goal: number,
): number[] {
  if (terrain.costs[goal] !== BLOCKED) return [goal];
  if (!partial) return [];
  // A wide unit is as near to a building as its middle is, on whichever side it stands.
  const offset = state.terrain.costs[goal] === BLOCKED ? (width - 1) / 2 : 0;
  const x = (goal % terrain.width) - offset;
  return nearestCells(terrain, x, Math.floor(goal / terrain.width) - offset);
}

/** The open cells that tie for nearest to a point, in index order. `accept` may rule some out. */
export function nearestCells(
  { width, height, costs }: Terrain,
  x: number,
  y: number,
  accept?: (cell: number) => boolean,
): number[] {
  const midX = clamp(Math.round(x), 0, width - 1);
  const midY = clamp(Math.round(y), 0, height - 1);
  const offGrid = squared(x - clamp(x, 0, width - 1), y - clamp(y, 0, height - 1));
  const found: number[] = [];
  let best = Infinity;
  // Squares that double in size: all the earlier ones together cost a third of the last.
  for (let radius = 1; ; radius *= 2) {
    const right = Math.min(midX + radius, width - 1);
    const bottom = Math.min(midY + radius, height - 1);
    found.length = 0;
    for (let row = Math.max(midY - radius, 0); row <= bottom; row++) {
      for (let column = Math.max(midX - radius, 0); column <= right; column++) {
        const distance = squared(column - x, row - y);
        const cell = row * width + column;
        if (distance > best || costs[cell] === BLOCKED || accept?.(cell) === false) continue;
        if (distance < best) found.length = 0;
        best = distance;
        found.push(cell);
      }
    }
    if (best <= offGrid + radius * radius || radius >= Math.max(width, height)) return found;
  }
}

/** Of two settled cells, the better end for a partial path: nearer, then cheaper, then first. */
export function betterEnd(
  { travel, goal }: Query,
  { gCosts }: Search,
  a: number,
  b: number,
): number {
  const nearer = squaredBetween(travel.terrain, a, goal) - squaredBetween(travel.terrain, b, goal);
  return (nearer || gCosts[a] - gCosts[b] || a - b) < 0 ? a : b;
}

function squared(dx: number, dy: number): number {
  return dx * dx + dy * dy;
}
