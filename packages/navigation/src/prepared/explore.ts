// The one search over a hierarchy's links: Dijkstra with no goal, and A* with one.
import { octile } from '../distance';
import { enqueue, NONE } from '../search/queue';
import { type Search, takeNext } from '../search/search';
import type { Hierarchy } from './hierarchy';

/**
 * Starts from the nodes in the queue and the trail, and follows the links of those below `ceiling`.
 * With no goal it lists the nodes it settles in the trail. With one it returns the best node on
 * which it meets the backward search.
 */
export function explore(
  hierarchy: Hierarchy,
  search: Search,
  ceiling: number,
  goalX: number,
  goalY: number,
): number {
  const { starts, targets, lengths, backward } = hierarchy;
  const { sums, parents, marks, stamp, queue, trail } = search;
  for (let at = 0; at < search.trailLength; at++) {
    if (trail[at] < ceiling) offer(hierarchy, search, trail[at], goalX, goalY);
  }
  search.trailLength = 0;

  let best = Infinity;
  let peak = NONE;
  for (let node = takeNext(search); node !== NONE && queue.level < best; node = takeNext(search)) {
    const sumHere = sums[node];
    if (goalX === NONE) {
      trail[search.trailLength++] = node;
    } else if (backward.marks[node] >= backward.stamp && sumHere + backward.sums[node] < best) {
      best = sumHere + backward.sums[node];
      peak = node;
    }
    for (let link = starts[node], end = starts[node + 1]; link < end; link++) {
      const next = targets[link];
      const sum = sumHere + lengths[link];
      if (marks[next] >= stamp && sum >= sums[next]) continue;
      sums[next] = sum;
      parents[next] = node;
      marks[next] = stamp;
      if (next < ceiling) offer(hierarchy, search, next, goalX, goalY);
    }
  }
  return peak;
}

/** Queues a node under the least that a path through it can cost. */
function offer(
  { corners, landmarks, distances, toGoal, chosen }: Hierarchy,
  search: Search,
  node: number,
  goalX: number,
  goalY: number,
): void {
  let rest = 0;
  if (goalX !== NONE) {
    rest = octile(corners.xs[node] - goalX, corners.ys[node] - goalY);
    for (let i = 0; i < chosen.length; i++) {
      const gap = Math.abs(distances[node * landmarks + chosen[i]] - toGoal[i]);
      if (gap > rest) rest = gap;
    }
  }
  enqueue(search.queue, node, search.sums[node] + rest);
}
