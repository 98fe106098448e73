import type { ReadonlyVec2, Refusal } from '@hillock/core';
import { refuse } from '@hillock/core/internal';
import { NONE } from '../../none';
import { type Grid, searchOf } from '../grid';
import { areSeparated } from '../regions';
import { flood } from '../search/a-star';
import { findTurns } from '../search/method';
import { BLOCKED, toCell } from '../terrain';
import { betterEnd, nearestCells } from './nearest';
import { buildPath, type GridPath, type PathRefusal, type PathResult } from './path';
import { isFree, type PathOptions, type Query, readQuery, whileAvoiding } from './query';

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
  return (
    checkEnds(query) ??
    findPathTo(query, query.goal) ??
    (query.travel.partial ? findPartialPath(query) : null) ??
    refuse('no-path')
  );
}

export function checkEnds({ travel, start, goal }: Query): Refusal<PathRefusal> | null {
  if (start === NONE || goal === NONE) return refuse('out-of-bounds');
  const isBlocked =
    travel.terrain.costs[start] === BLOCKED || !(travel.partial || isFree(travel, goal));
  return isBlocked ? refuse('blocked-endpoint') : null;
}

function findPathTo({ travel, start, goal }: Query, end: number): GridPath | null {
  if (!isFree(travel, end) || areSeparated(travel.terrain, start, end)) return null;
  const turns = findTurns(travel, start, end);
  const path = turns && buildPath(travel.terrain, turns, end !== goal);
  return path && path.cost <= travel.maxCost ? path : null;
}

/** Tries the nearest cells that might be reachable, and floods only when none of them is. */
function findPartialPath(query: Query): GridPath | null {
  const { travel, start, goal } = query;
  const { terrain } = travel;
  const mightReach = (cell: number): boolean =>
    terrain.costs[cell] !== BLOCKED && !areSeparated(terrain, start, cell);
  const ends = whileAvoiding(travel, () =>
    nearestCells(terrain, ...toCell(terrain, goal), mightReach),
  );
  let best: GridPath | null = null;
  for (const end of ends) {
    const path = end === goal ? null : findPathTo(query, end);
    if (path && (!best || path.cost < best.cost)) best = path;
  }
  if (best) return best;

  const search = searchOf(travel.state);
  const nearest = flood(travel, search, start).reduce((a, b) => betterEnd(query, search, a, b));
  // Searching again gives the very path that a lucky guess above would have given.
  return findPathTo(query, nearest);
}
