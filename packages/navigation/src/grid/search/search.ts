// The working memory of a best-first search over cells or over the nodes of a graph.
import { START } from '../directions';
import { clearQueue, createQueue, dequeue, enqueue, NONE, type Queue } from './queue';

export interface Search {
  /** The cheapest known way to each node, and the node it came from. Stale unless marked. */
  readonly sums: Float64Array;
  readonly parents: Int32Array;
  /** On a grid, the direction of the last step of that way. */
  readonly arrivals: Uint8Array;
  /** `stamp` for a node that is reached and one more once it is settled, so nothing is cleared. */
  readonly marks: Uint16Array;
  stamp: number;
  readonly queue: Queue;
  /** A list that is never shortened, so never reallocated. A route runs from its end to its start. */
  readonly trail: number[];
  trailLength: number;
}

/** `cut-off` means that all the start can reach was searched. */
export type Outcome = 'found' | 'cut-off' | 'too-dear' | 'unfinished';

const LAST_STAMP = 0xfffe;

export function createSearch(nodes: number): Search {
  return {
    sums: new Float64Array(nodes),
    parents: new Int32Array(nodes),
    arrivals: new Uint8Array(nodes),
    marks: new Uint16Array(nodes),
    stamp: 0,
    queue: createQueue(),
    trail: [],
    trailLength: 0,
  };
}

export function resetSearch(search: Search): void {
  if (search.stamp === LAST_STAMP) {
    search.marks.fill(0);
    search.stamp = 0;
  }
  search.stamp += 2;
  search.trailLength = 0;
  clearQueue(search.queue);
}

export function startSearch(search: Search, start: number): void {
  resetSearch(search);
  search.sums[start] = 0;
  search.parents[start] = NONE;
  search.arrivals[start] = START;
  search.marks[start] = search.stamp;
  enqueue(search.queue, start, 0);
}

/** Settles and returns the first node in the queue that is not settled yet, or `NONE`. */
export function takeNext({ marks, stamp, queue }: Search): number {
  let node = dequeue(queue);
  while (node !== NONE && marks[node] !== stamp) node = dequeue(queue);
  if (node !== NONE) marks[node] = stamp + 1;
  return node;
}

/** Fills the trail by following parents from `end`. */
export function traceBack(search: Search, end: number): void {
  let length = 0;
  for (let cell = end; cell !== NONE; cell = search.parents[cell]) search.trail[length++] = cell;
  search.trailLength = length;
}
