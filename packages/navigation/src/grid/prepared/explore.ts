// The one search over a hierarchy's links: Dijkstra with no goal, and A* with one.
import { octile } from '../distance';
import { enqueue, NONE } from '../search/queue';
import { type Search, takeNext } from '../search/search';
import type { Hierarchy } from './hierarchy';

export const CHOSEN_LANDMARKS = 4;

/**
 * Starts from the nodes in the queue and the trail, and follows the links of those below `ceiling`.
 * With a goal, it returns the best node on which it meets the backward search.
 */
export function explore(
  hierarchy: Hierarchy,
  search: Search,
  ceiling: number,
  goalX: number,
  goalY: number,
  settled?: number[],
): number {
  const { starts, targets, lengths, distances, chosen, toGoal, backward } = hierarchy;
  const { xs, ys } = hierarchy.corners;
  const { sums, parents, marks, stamp, queue, trail: improved } = search;
  let best = Infinity;
  let peak = NONE;
  for (let count = search.trailLength; ; ) {
    while (count > 0) {
      const next = improved[--count];
      if (next >= ceiling) continue;
      let rest = 0;
      if (goalX !== NONE) {
        rest = octile(xs[next] - goalX, ys[next] - goalY);
        for (let i = 0; i < CHOSEN_LANDMARKS; i++) {
          const gap = Math.abs(distances[chosen[i] + next] - toGoal[i]);
          // The greater of the two, exactly, with no branch to mispredict.
          rest = (rest + gap + Math.abs(rest - gap)) / 2;
        }
      }
      enqueue(queue, next, sums[next] + rest);
    }

    const node = takeNext(search);
    if (node === NONE || queue.level >= best) return peak;
    settled?.push(node);
    const sumHere = sums[node];
    const meets = goalX !== NONE && backward.marks[node] >= backward.stamp;
    if (meets && sumHere + backward.sums[node] < best) {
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
      improved[count++] = next;
    }
  }
}
