// The working memory of a best-first search over cells or over the nodes of a graph.
import type { Terrain } from '../terrain';
import { clearQueue, createQueue, enqueue, NONE, type Queue } from './queue';

export interface Search {
  /** The cheapest known way to each node, and the node it came from. Stale unless marked. */
  readonly sums: Float64Array;
  readonly parents: Int32Array;
  /** `stamp` for a node that is reached and one more once it is settled, so nothing is cleared. */
  readonly marks: Uint16Array;
  stamp: number;
  readonly queue: Queue;
  /** The route found: cells from its end back to its start. */
  readonly trail: number[];
  trailLength: number;
}

const LAST_STAMP = 0xfffe;

export function createSearch(nodes: number): Search {
  return {
    sums: new Float64Array(nodes),
    parents: new Int32Array(nodes),
    marks: new Uint16Array(nodes),
    stamp: 0,
    queue: createQueue(),
    trail: [],
    trailLength: 0,
  };
}

/** The grid's own working memory, for a search that ends before the call returns. */
export function searchOf(terrain: Terrain): Search {
  terrain.spareSearch ??= createSearch(terrain.costs.length);
  return terrain.spareSearch;
}

export function resetSearch(search: Search): void {
  if (search.stamp === LAST_STAMP) {
    search.marks.fill(0);
    search.stamp = 0;
  }
  search.stamp += 2;
  clearQueue(search.queue);
}

export function startSearch(search: Search, start: number): void {
  resetSearch(search);
  search.sums[start] = 0;
  search.parents[start] = NONE;
  search.marks[start] = search.stamp;
  enqueue(search.queue, start, 0);
}

/** Fills the trail by following parents from `end`. */
export function traceBack(search: Search, end: number): void {
  let length = 0;
  for (let cell = end; cell !== NONE; cell = search.parents[cell]) search.trail[length++] = cell;
  search.trailLength = length;
}
