import type { ReadonlyVec2 } from '@hillock/core';
import { checkInteger, refuse, reject } from '@hillock/core/internal';
import { type Grid, searchOf } from '../grid';
import { isAffordable, runAStar } from '../search/a-star';
import { NONE } from '../search/queue';
import { type Search, startSearch, traceBack } from '../search/search';
import { checkEnds } from './find-path';
import { betterEnd } from './nearest';
import { buildPath, type PathResult } from './path';
import { catchUp, type PathOptions, type Query, readQuery, whileTaken } from './query';

/** A search that is spread over several frames. */
export interface PathSearch {
  /** Not API: it may change in any release. */
  readonly internal: Progress;
}

interface Progress {
  readonly grid: Grid;
  readonly query: Query;
  /** The grid's revision when the work so far began. */
  revision?: number;
  search?: Search;
  /** The best end for a path so far. */
  nearest: number;
  result?: PathResult | null;
}

/** Sets up a search for `stepPathSearch` to run. It takes the arguments of `findPath`. */
export function createPathSearch(
  grid: Grid,
  start: ReadonlyVec2,
  goal: ReadonlyVec2,
  options?: PathOptions,
): PathSearch {
  const query = readQuery('createPathSearch', grid, start, goal, options);
  return { internal: { grid, query, nearest: NONE } };
}

/**
 * Expands up to `budget` cells, and returns the answer, or `null` when there is more to do. A change
 * to the grid before the answer starts the search again.
 */
export function stepPathSearch(search: PathSearch, budget: number): PathResult | null {
  const progress = search?.internal;
  if (!progress?.query) reject('stepPathSearch', 'search', 'a path search', search, 'search');
  if (budget !== Infinity) checkInteger('stepPathSearch', 'budget', budget, 0, 0xffffffff);
  // Loading a grid of another size into this one leaves the ends without meaning.
  if (progress.grid.internal !== progress.query.state) progress.result ||= refuse('out-of-bounds');
  catchUp(progress.query);
  progress.result ||= checkEnds(progress.query) || advance(progress, budget);
  return progress.result;
}

/** Region labels are not consulted: the slice in which a search ends must not depend on a cache. */
function advance(progress: Progress, budget: number): PathResult | null {
  const { query } = progress;
  const { state, terrain, from, to, partial } = query;
  const search = progress.search ?? searchOf(state);
  // The grid's working memory is borrowed until the end.
  if (!progress.search) state.spareSearch = undefined;
  progress.search = search;
  if (progress.revision !== state.terrain.revision) {
    progress.revision = state.terrain.revision;
    progress.nearest = from;
    startSearch(search, from);
  }

  // The end of a partial path within a cost may lie in any direction, so that search is a flood.
  const aim = partial && query.maxCost < Infinity ? NONE : to;
  const settled: number[] = [];
  const outcome = whileTaken(query, () => runAStar(query, search, aim, budget, settled));
  for (const cell of settled) {
    if (isAffordable(query, search, cell)) {
      progress.nearest = betterEnd(query, search, progress.nearest, cell);
    }
  }
  if (outcome === 'unfinished') return null;

  state.spareSearch = search;
  progress.search = undefined;
  traceBack(search, progress.nearest);
  const isShort = progress.nearest !== to;
  return isShort && !partial ? refuse('no-path') : buildPath(terrain, search, isShort);
}
