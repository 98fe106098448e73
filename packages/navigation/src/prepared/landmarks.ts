// Landmarks, from Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph
// Theory" (2005). If the goal is 90 from a landmark and a node is 20 from it, that node is at least
// 70 from the goal: a far better estimate than a straight line where walls are in the way.
import { NONE } from '../search/queue';
import { startSearch } from '../search/search';
import { explore } from './explore';
import type { Hierarchy } from './hierarchy';

/** Gives each connected part of the core its own landmarks, each as far as can be from the last ones. */
export function placeLandmarks(hierarchy: Hierarchy): void {
  const { landmarks, distances, coreStart, starts, targets, lengths, forward } = hierarchy;
  const { sums } = forward;
  const toNearest = new Float64Array(sums.length).fill(Infinity);
  for (let seed = coreStart; seed < sums.length; seed++) {
    if (toNearest[seed] < Infinity) continue;
    for (let i = 0, source = seed; i < landmarks; i++) {
      startSearch(forward, source);
      const part: number[] = [];
      explore(hierarchy, forward, sums.length, NONE, NONE, part);
      let farthest = 0;
      for (const node of part) {
        distances[node * landmarks + i] = sums[node];
        toNearest[node] = Math.min(toNearest[node], sums[node]);
        if (toNearest[node] <= farthest) continue;
        farthest = toNearest[node];
        source = node;
      }
    }
  }

  // A shortest way from the core to any other node only descends.
  for (let at = coreStart * landmarks - 1; at >= 0; at--) {
    const node = (at / landmarks) | 0;
    distances[at] = Infinity;
    for (let link = starts[node]; link < starts[node + 1]; link++) {
      const above = distances[targets[link] * landmarks + (at % landmarks)];
      distances[at] = Math.min(distances[at], above + lengths[link]);
    }
  }
}

/**
 * Chooses the landmarks that put the two ends farthest apart, and measures them to the goal. Each
 * search's trail lists the corners at its end.
 */
export function chooseLandmarks(hierarchy: Hierarchy): void {
  const { landmarks, distances, chosen, toGoal, forward, backward } = hierarchy;
  const startRow = forward.trail[0] * landmarks;
  const goalRow = backward.trail[0] * landmarks;
  for (let place = 0, used = 0; place < chosen.length; place++) {
    let best = 0;
    for (let i = 0, widest = -1; i < landmarks; i++) {
      const gap = Math.abs(distances[startRow + i] - distances[goalRow + i]);
      if (gap > widest && !((used >> i) & 1)) {
        widest = gap;
        best = i;
      }
    }
    used |= 1 << best;
    chosen[place] = best;
    toGoal[place] = Infinity;
    for (let at = 0; at < backward.trailLength; at++) {
      const exit = backward.trail[at];
      const length = distances[exit * landmarks + best] + backward.sums[exit];
      if (length < toGoal[place]) toGoal[place] = length;
    }
  }
}
