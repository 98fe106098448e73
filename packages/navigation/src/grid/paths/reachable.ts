import type { ReadonlyVec2, Vec2 } from '@hillock/core';
import { checkNumber, reviveInfinity } from '@hillock/core/internal';
import { NONE } from '../../none';
import { trueCost } from '../distance';
import { type Grid, readCell, searchOf, terrainOf } from '../grid';
import { flood } from '../search/a-star';
import { BLOCKED, toCell } from '../terrain';
import { readTravel, type TravelOptions } from './query';

/** A cell in range, and what it costs to get there. */
export interface ReachableCell {
  readonly cell: Vec2;
  readonly cost: number;
}

/**
 * Every cell that can be reached for at most `maxCost`, cheapest first, from the start at cost 0.
 * A start that is blocked or off the grid reaches nothing.
 */
export function findReachableCells(
  grid: Grid,
  start: ReadonlyVec2,
  maxCost: number | null,
  options?: Omit<TravelOptions, 'maxCost'>,
): ReachableCell[] {
  const fn = 'findReachableCells';
  const limit = checkNumber(fn, 'maxCost', reviveInfinity(maxCost), 0, Infinity);
  const from = readCell(fn, 'start', terrainOf(fn, grid), start);
  const travel = readTravel(fn, grid, [start], options);
  if (from === NONE || travel.terrain.costs[from] === BLOCKED) return [];
  const search = searchOf(travel.state);
  const { gCosts } = search;
  return flood({ ...travel, maxCost: Math.min(limit, travel.maxCost) }, search, from)
    .sort((a, b) => gCosts[a] - gCosts[b] || a - b)
    .map((cell) => ({ cell: toCell(travel.terrain, cell), cost: trueCost(gCosts[cell]) }));
}
