// The core of a hierarchy: the nodes that were not contracted. They have the highest numbers, and
// link only to each other, in both directions.
import { dequeue, enqueue, NONE } from '../search/queue';
import { type Search, startSearch } from '../search/search';
import type { Corners } from './corners';

/** The corners, numbered from the least important to the most, each with its links upward. */
export interface RankedGraph {
  readonly corners: Corners;
  readonly coreStart: number;
  readonly coreSize: number;
  /** The links of a node run from its entry here to the next node's. */
  readonly starts: Int32Array;
  readonly targets: Int32Array;
  readonly lengths: Float64Array;
  /** The node that a shortcut skips, or `NONE` for a link across open ground. */
  readonly middles: Int32Array;
  /** The climbs from the start and from the goal. Each trail lists the nodes of the core it met. */
  readonly forward: Search;
  readonly backward: Search;
}

/** The length of the best path through a node that both searches have reached, or `Infinity`. */
export function lengthThrough({ forward, backward }: RankedGraph, node: number): number {
  if (node === NONE || backward.marks[node] !== backward.stamp) return Infinity;
  return forward.sums[node] + backward.sums[node];
}

/** Dijkstra. Returns the nodes reached, nearest first, and leaves their distances in `forward`. */
export function measureFrom(graph: RankedGraph, source: number): number[] {
  const { starts, targets, lengths, forward } = graph;
  startSearch(forward, source);
  const { sums, marks, stamp, queue } = forward;
  const reached: number[] = [];
  for (let node = dequeue(queue); node !== NONE; node = dequeue(queue)) {
    if (marks[node] !== stamp) continue;
    marks[node] = stamp + 1;
    reached.push(node);
    const sumHere = sums[node];
    for (let link = starts[node], end = starts[node + 1]; link < end; link++) {
      const next = targets[link];
      const sum = sumHere + lengths[link];
      if (marks[next] >= stamp && sum >= sums[next]) continue;
      sums[next] = sum;
      marks[next] = stamp;
      enqueue(queue, next, sum);
    }
  }
  return reached;
}
