import type { ReadonlyVec2 } from '@hillock/core';
import { checkInteger, refuse, reject, reviveInfinity } from '@hillock/core/internal';
import { NONE } from '../../none';
import { type Search, startSearch, traceBack } from '../../search/search';
import { terrainFor } from '../footprint';
import { type Grid, searchOf } from '../grid';
import { isAffordable, runAStar } from '../search/a-star';
import { checkEnds } from './find-path';
import { betterEnd } from './nearest';
import { buildPath, type PathResult } from './path';
import { type PathOptions, type Query, readQuery, whileAvoiding } from './query';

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
export function stepPathSearch(search: PathSearch, budget: number | null): PathResult | null {
  const progress = search?.internal;
  if (!progress?.query) reject('stepPathSearch', 'search', 'a path search', search, 'search');
  const cells = reviveInfinity(budget);
  if (cells !== Infinity) checkInteger('stepPathSearch', 'budget', cells, 0, 0xffffffff);
  const { state, width, avoided } = progress.query.travel;
  // Loading a grid of another size into this one leaves the ends without meaning.
  if (progress.grid.internal !== state) progress.result ??= refuse('out-of-bounds');
  // This brings a footprint up to date.
  terrainFor(state, width, avoided.length > 0);
  progress.result ??= checkEnds(progress.query) ?? advance(progress, cells);
  return progress.result;
}

/** Region labels are not consulted: the slice in which a search ends must not depend on a cache. */
function advance(progress: Progress, budget: number): PathResult | null {
  const { query } = progress;
  const { travel, start, goal } = query;
  const { state, partial } = travel;
  if (!progress.search) {
    // The grid's working memory is borrowed until the end.
    progress.search = searchOf(state);
    state.spareSearch = undefined;
  }
  const { search } = progress;
  if (progress.revision !== state.terrain.revision) {
    progress.revision = state.terrain.revision;
    progress.nearest = start;
    startSearch(search, start);
  }

  // The end of a partial path within a cost may lie in any direction, so that search is a flood.
  const isGuided = !partial || travel.maxCost === Infinity;
  const settled: number[] = [];
  const run = { goal, isGuided, budget, settled };
  const outcome = whileAvoiding(travel, () => runAStar(travel, search, run));
  progress.nearest = settled
    .filter((cell) => isAffordable(travel, search, cell))
    .reduce((a, b) => betterEnd(query, search, a, b), progress.nearest);
  if (outcome === 'unfinished') return null;

  state.spareSearch = search;
  progress.search = undefined;
  const isShort = progress.nearest !== goal;
  if (isShort && !partial) return refuse('no-path');
  return buildPath(travel.terrain, traceBack(search, progress.nearest), isShort);
}
