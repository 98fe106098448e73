import type { ReadonlyVec2, Refusal } from '@hillock/core';
import { refuse } from '@hillock/core/internal';
import { type Grid, searchOf, toCell } from '../grid';
import { areSeparated, labelRegion } from '../regions';
import { flood } from '../search/a-star';
import { searchRoute } from '../search/method';
import { BLOCKED } from '../terrain';
import { betterEnd, nearestCells } from './nearest';
import { buildPath, type GridPath, type PathRefusal, type PathResult } from './path';
import { isFree, type PathOptions, type Query, readQuery, whileTaken } from './query';

/**
 * Finds a cheapest path. A step costs the cell that it enters, times √2 on a diagonal, and a
 * diagonal needs both cells beside it open. The same grid and query always give the same path.
 */
export function findPath(
  grid: Grid,
  start: ReadonlyVec2,
  goal: ReadonlyVec2,
  options?: PathOptions,
): PathResult {
  const query = readQuery('findPath', grid, start, goal, options);
  const refusal = checkEnds(query);
  if (refusal) return refusal;
  return findRoute(query, false) || (query.partial && findPartialRoute(query)) || refuse('no-path');
}

export function checkEnds(query: Query): Refusal<PathRefusal> | false {
  const { terrain, from, to, partial } = query;
  if (from < 0 || to < 0) return refuse('out-of-bounds');
  const isBlocked = terrain.costs[from] === BLOCKED || !(partial || isFree(query, to));
  return isBlocked && refuse('blocked-endpoint');
}

function findRoute(query: Query, partial: boolean): GridPath | false {
  const { terrain, from, to } = query;
  if (!mightReach(query, to) || !isFree(query, to)) return false;
  const search = searchOf(query.state);
  const outcome = searchRoute(query, search);
  if (outcome === 'cut-off') labelRegion(terrain, from, search.parents);
  const path = outcome === 'found' && buildPath(terrain, search, partial);
  return path && path.cost <= query.maxCost && path;
}

/** Tries the nearest cells that might be reachable, and floods only when none of them is. */
function findPartialRoute(query: Query): GridPath | false {
  const { terrain } = query;
  const [x, y] = toCell(terrain, query.to);
  let best: GridPath | false = false;
  // With the taken cells blocked, no cell has to be looked up in their list.
  const ends = whileTaken(query, () => nearestCells(terrain, x, y, (at) => mightReach(query, at)));
  for (const to of ends) {
    const path = to !== query.to && findRoute({ ...query, to }, true);
    if (path && (!best || path.cost < best.cost)) best = path;
  }
  if (best) return best;

  const to = flood(query).reduce((a, b) => betterEnd(query, searchOf(query.state), a, b));
  // Searching again gives the very path that a lucky guess above would have given.
  return findRoute({ ...query, to }, true);
}

function mightReach({ terrain, from }: Query, cell: number): boolean {
  return terrain.costs[cell] !== BLOCKED && !areSeparated(terrain, from, cell);
}
