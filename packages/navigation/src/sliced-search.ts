import { checkInteger, refuse, reject } from '@hillock/core/internal';
import type { ReadonlyVec2 } from 'gl-matrix';
import { sumLimit } from './distance';
import { hasBlockedEnd } from './find-path';
import { type Grid, locate, terrainOf } from './grid';
import { betterEnd } from './nearest';
import { buildPath, type PathResult } from './path';
import { type PathOptions, type Query, readQuery, whileTaken } from './query';
import { isAffordable, setCourse, settleNext } from './search/a-star';
import { NONE } from './search/queue';
import { type Search, searchOf, startSearch, traceBack } from './search/search';
import type { Terrain } from './terrain';

/** A search that is spread over several frames. */
export interface PathSearch {
  /** The answer, or `null` until there is one. */
  readonly result: PathResult | null;
  /** Not API: it may change in any release. */
  readonly internal: Progress;
}

interface Progress {
  readonly grid: Grid;
  readonly terrain: Terrain;
  readonly from: number;
  readonly to: number;
  readonly query: Query;
  /** The grid's revision when the work so far began. */
  revision: number;
  search?: Search;
  nearest: number;
}

/** Sets up a search for `stepPathSearch` to run. It takes the arguments of `findPath`. */
export function createPathSearch(
  grid: Grid,
  start: ReadonlyVec2,
  goal: ReadonlyVec2,
  options?: PathOptions,
): PathSearch {
  const terrain = terrainOf('createPathSearch', grid);
  const from = locate('createPathSearch', 'start', terrain, start);
  const to = locate('createPathSearch', 'goal', terrain, goal);
  const query = readQuery('createPathSearch', terrain, from, options);
  return {
    result: null,
    internal: { grid, terrain, from, to, query, revision: -1, nearest: from },
  };
}

/**
 * Expands up to `budget` cells, and returns the answer or `null` when there is more to do. A change
 * to the grid since the last call starts the search again.
 */
export function stepPathSearch(search: PathSearch, budget: number): PathResult | null {
  if (!search?.internal?.query)
    reject('stepPathSearch', 'search', 'a path search', search, 'search');
  if (budget !== Infinity) {
    checkInteger('stepPathSearch', 'budget', budget, 0, Number.MAX_SAFE_INTEGER);
  }
  if (search.result) return search.result;

  const progress = search.internal;
  const result = advance(progress, budget);
  if (result) {
    progress.terrain.spareSearch ??= progress.search;
    progress.search = undefined;
  }
  (search as { result: PathResult | null }).result = result;
  return result;
}

function advance(progress: Progress, budget: number): PathResult | null {
  const { terrain, from, to, query } = progress;
  // Loading a grid of another size into this one leaves the endpoints without meaning.
  if (from < 0 || to < 0 || progress.grid.internal !== terrain) return refuse('out-of-bounds');
  if (hasBlockedEnd(terrain, from, to, query)) return refuse('blocked-endpoint');

  const search = resume(progress);
  // The end of a partial path within a cost may lie in any direction, so that search is a flood.
  const course = setCourse(terrain, query, query.partial && query.maxCost < Infinity ? NONE : to);
  // Region labels are not consulted: the slice in which a search ends must not depend on a cache.
  return whileTaken(terrain, query.taken, () => {
    for (let left = budget; left > 0; left--) {
      const cell = settleNext(terrain, search, course);
      if (cell === NONE || search.queue.level > sumLimit(query.maxCost)) {
        return query.partial ? pathTo(progress.nearest) : refuse('no-path');
      }
      if (!isAffordable(search, cell, query)) continue;
      if (cell === to) return pathTo(to);
      if (query.partial) progress.nearest = betterEnd(terrain, search, to, progress.nearest, cell);
    }
    return null;
  });

  function pathTo(end: number): PathResult {
    traceBack(search, end);
    return buildPath(terrain, search, end !== to);
  }
}

/** Borrows the grid's working memory until the end, and starts again if the grid has changed. */
function resume(progress: Progress): Search {
  const { terrain } = progress;
  if (!progress.search) {
    progress.search = searchOf(terrain);
    terrain.spareSearch = undefined;
  }
  if (progress.revision !== terrain.revision) {
    progress.revision = terrain.revision;
    progress.nearest = progress.from;
    startSearch(progress.search, progress.from);
  }
  return progress.search;
}
