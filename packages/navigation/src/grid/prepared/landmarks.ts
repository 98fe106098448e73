// Landmarks, from Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph
// Theory" (2005). If the goal is 90 from a landmark and a node is 20 from it, that node is at least
// 70 from the goal: a far better estimate than a straight line where walls are in the way.
import { NONE } from '../search/queue';
import { startSearch } from '../search/search';
import { CHOSEN_LANDMARKS, explore } from './explore';
import type { Hierarchy } from './hierarchy';

/** Gives each connected part of the core its own landmarks, each as far as can be from the last ones. */
export function placeLandmarks(hierarchy: Hierarchy): void {
  const { distances, coreStart, starts, targets, lengths, forward } = hierarchy;
  const { sums } = forward;
  const nodes = sums.length;
  const toNearest = new Float64Array(nodes).fill(Infinity);
  for (let seed = coreStart; seed < nodes; seed++) {
    if (toNearest[seed] < Infinity) continue;
    for (let row = 0, source = seed; row < distances.length; row += nodes) {
      const part: number[] = [];
      startSearch(forward, source);
      explore(hierarchy, forward, nodes, NONE, NONE, part);
      for (const node of part) {
        distances[row + node] = sums[node];
        toNearest[node] = Math.min(toNearest[node], sums[node]);
        if (toNearest[node] > toNearest[source]) source = node;
      }
    }
  }

  // A shortest way from the core to any other node only descends. A part with no core is measured
  // from its highest node.
  for (let row = 0; row < distances.length; row += nodes) {
    for (let node = coreStart - 1; node >= 0; node--) {
      let distance = starts[node] < starts[node + 1] ? Infinity : 0;
      for (let link = starts[node]; link < starts[node + 1]; link++) {
        distance = Math.min(distance, distances[row + targets[link]] + lengths[link]);
      }
      distances[row + node] = distance;
    }
  }
}

/**
 * Chooses the landmarks that put the two ends farthest apart, and measures them to the goal. Each
 * search's trail lists the corners at its end.
 */
export function chooseLandmarks({ distances, chosen, toGoal, forward, backward }: Hierarchy): void {
  const gaps = toGoal.fill(-1);
  for (let row = 0; row < distances.length; row += forward.sums.length) {
    const gap = Math.abs(distances[row + forward.trail[0]] - distances[row + backward.trail[0]]);
    let weakest = 0;
    for (let i = 1; i < CHOSEN_LANDMARKS; i++) if (gaps[i] < gaps[weakest]) weakest = i;
    if (gap <= gaps[weakest]) continue;
    gaps[weakest] = gap;
    chosen[weakest] = row;
  }

  for (let i = 0; i < CHOSEN_LANDMARKS; i++) {
    toGoal[i] = Infinity;
    for (let at = 0; at < backward.trailLength; at++) {
      const length = distances[chosen[i] + backward.trail[at]] + backward.sums[backward.trail[at]];
      if (length < toGoal[i]) toGoal[i] = length;
    }
  }
}
