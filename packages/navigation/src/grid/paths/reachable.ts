import type { ReadonlyVec2, Vec2 } from '@hillock/core';
import { checkNumber } from '@hillock/core/internal';
import { trueCost } from '../distance';
import { type Grid, searchOf, toCell } from '../grid';
import { flood } from '../search/a-star';
import { readQuery, type TravelOptions } from './query';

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
  maxCost: number,
  options?: Omit<TravelOptions, 'maxCost'>,
): ReachableCell[] {
  const fn = 'findReachableCells';
  checkNumber(fn, 'maxCost', maxCost, 0, Infinity);
  const asked = readQuery(fn, grid, start, start, options);
  const query = { ...asked, maxCost: Math.min(maxCost, asked.maxCost) };
  const { terrain } = query;
  const { sums } = searchOf(query.state);
  return flood(query)
    .sort((a, b) => sums[a] - sums[b] || a - b)
    .map((cell) => ({ cell: toCell(terrain, cell), cost: trueCost(sums[cell]) }));
}
