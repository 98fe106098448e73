// The working memory of a best-first search, over cells, the nodes of a graph or a mesh's edges.

import { NO_DIRECTION } from '../grid/directions';
import { NONE } from '../none';
import { clearQueue, createQueue, dequeue, enqueue, type Queue } from './queue';

export interface Search {
  /** The cost of the cheapest known way to each node that is reached, and the node it came from. */
  readonly gCosts: Float64Array;
  readonly parents: Int32Array;
  /** On a grid, the direction of the last step of that way. */
  readonly arrivals: Uint8Array;
  /** `stamp` for a node that is reached and one more once it is settled, so nothing is cleared. */
  readonly marks: Uint16Array;
  stamp: number;
  readonly queue: Queue;
}

/** `exhausted` means that all the start can reach was searched. */
export type Outcome = 'found' | 'exhausted' | 'over-max-cost' | 'unfinished';

const LAST_STAMP = 0xfffe;

export function createSearch(nodes: number): Search {
  return {
    gCosts: new Float64Array(nodes),
    parents: new Int32Array(nodes),
    arrivals: new Uint8Array(nodes),
    marks: new Uint16Array(nodes),
    stamp: 0,
    queue: createQueue(),
  };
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
  relax(search, start, NONE, 0);
  search.arrivals[start] = NO_DIRECTION;
  enqueue(search.queue, start, 0);
}

/** Records a way to `node` if it is the cheapest so far, and returns whether it is. */
export function relax(search: Search, node: number, parent: number, gCost: number): boolean {
  if (search.marks[node] >= search.stamp && gCost >= search.gCosts[node]) return false;
  search.gCosts[node] = gCost;
  search.parents[node] = parent;
  search.marks[node] = search.stamp;
  return true;
}

export function isReached({ marks, stamp }: Search, node: number): boolean {
  return marks[node] >= stamp;
}

export function isSettled({ marks, stamp }: Search, node: number): boolean {
  return marks[node] > stamp;
}

/** Settles and returns the first node in the queue that is not settled yet, or `NONE`. */
export function settleNext({ marks, stamp, queue }: Search): number {
  let node = dequeue(queue);
  while (node !== NONE && marks[node] !== stamp) node = dequeue(queue);
  if (node !== NONE) marks[node] = stamp + 1;
  return node;
}

/** The nodes from `end` back to the start. */
export function traceBack({ parents }: Search, end: number): number[] {
  const nodes = [end];
  for (let node = parents[end]; node !== NONE; node = parents[node]) nodes.push(node);
  return nodes;
}
