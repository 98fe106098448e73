// A large core is crossed by A* with landmarks, from Goldberg and Harrelson, "Computing the Shortest
// Path: A* Search Meets Graph Theory" (2005). Two nodes are at least as far apart as their distances
// from any third differ, which is a far better estimate than a straight line where walls abound.
import { clamp } from '@hillock/core/internal';
import { octile } from '../distance';
import { clearQueue, dequeue, enqueue, NONE } from '../search/queue';
import type { Search } from '../search/search';
import { lengthThrough, measureFrom, type RankedGraph } from './core';

export interface Landmarks {
  readonly count: number;
  /** From each landmark to each node of the core, node by node. */
  readonly distances: Float64Array;
  /** For the search in hand: what each is worth, those chosen, and their distances to the goal. */
  readonly gaps: Float64Array;
  readonly chosen: Int32Array;
  readonly toGoal: Float64Array;
}

const MOST_LANDMARKS = 32;
const CHOSEN_LANDMARKS = 6;

/** Larger cores get fewer landmarks, to keep to 8 MB. */
const MOST_DISTANCES = 1_000_000;

/** Gives each connected part of the core its own landmarks, each as far as can be from the rest. */
export function placeLandmarks(graph: RankedGraph): Landmarks {
  const { coreStart, coreSize } = graph;
  const { sums } = graph.forward;
  const count = clamp(Math.floor(MOST_DISTANCES / coreSize), CHOSEN_LANDMARKS, MOST_LANDMARKS);
  const distances = new Float64Array(coreSize * count);
  const toNearest = new Float64Array(coreSize).fill(Infinity);
  for (let first = 0; first < coreSize; first++) {
    if (toNearest[first] < Infinity) continue;
    const part = measureFrom(graph, coreStart + first);
    let landmark = part[part.length - 1];
    for (let i = 0; i < count; i++) {
      measureFrom(graph, landmark);
      let farthest = 0;
      for (const node of part) {
        const at = node - coreStart;
        distances[at * count + i] = sums[node];
        toNearest[at] = Math.min(toNearest[at], sums[node]);
        if (toNearest[at] <= farthest) continue;
        farthest = toNearest[at];
        landmark = node;
      }
    }
  }
  return {
    count,
    distances,
    gaps: new Float64Array(count),
    toGoal: new Float64Array(CHOSEN_LANDMARKS),
    chosen: new Int32Array(CHOSEN_LANDMARKS),
  };
}

/** Returns `peak`, or the node at which a shorter way leaves the core, with its parents set. */
export function crossByLandmarks(
  graph: RankedGraph,
  landmarks: Landmarks,
  peak: number,
  goalX: number,
  goalY: number,
): number {
  const { starts, targets, lengths, forward, backward } = graph;
  if (forward.trailLength === 0 || backward.trailLength === 0) return peak;
  chooseLandmarks(graph, landmarks);

  const { sums, parents, marks, stamp, queue } = forward;
  clearQueue(queue);
  for (let i = 0; i < forward.trailLength; i++) {
    offer(graph, landmarks, forward.trail[i], goalX, goalY);
  }
  let exit = peak;
  let best = lengthThrough(graph, peak);
  for (let node = dequeue(queue); node !== NONE && queue.level < best; node = dequeue(queue)) {
    if (marks[node] !== stamp) continue;
    marks[node] = stamp + 1;
    if (lengthThrough(graph, node) < best) {
      best = lengthThrough(graph, node);
      exit = node;
    }
    const sumHere = sums[node];
    for (let link = starts[node], end = starts[node + 1]; link < end; link++) {
      const next = targets[link];
      const sum = sumHere + lengths[link];
      if (marks[next] >= stamp && sum >= sums[next]) continue;
      sums[next] = sum;
      parents[next] = node;
      marks[next] = stamp;
      offer(graph, landmarks, next, goalX, goalY);
    }
  }
  return exit;
}

/** Picks the landmarks that put the two ends farthest apart, and measures them to the goal. */
function chooseLandmarks(graph: RankedGraph, landmarks: Landmarks): void {
  const { coreStart, forward, backward } = graph;
  const { count, distances, gaps, toGoal, chosen } = landmarks;
  const startRow = (nearestInTrail(forward) - coreStart) * count;
  const goalRow = (nearestInTrail(backward) - coreStart) * count;
  for (let i = 0; i < count; i++)
    gaps[i] = Math.abs(distances[startRow + i] - distances[goalRow + i]);
  for (let place = 0; place < CHOSEN_LANDMARKS; place++) {
    let widest = 0;
    for (let i = 1; i < count; i++) if (gaps[i] > gaps[widest]) widest = i;
    gaps[widest] = -1;
    chosen[place] = widest;
    toGoal[place] = Infinity;
    for (let i = 0; i < backward.trailLength; i++) {
      const exit = backward.trail[i];
      const length = distances[(exit - coreStart) * count + widest] + backward.sums[exit];
      if (length < toGoal[place]) toGoal[place] = length;
    }
  }
}

function nearestInTrail({ sums, trail, trailLength }: Search): number {
  let nearest = trail[0];
  for (let i = 1; i < trailLength; i++) if (sums[trail[i]] < sums[nearest]) nearest = trail[i];
  return nearest;
}

/** Queues a node under the least that a path through it can cost. */
function offer(
  { corners, coreStart, forward }: RankedGraph,
  { count, distances, toGoal, chosen }: Landmarks,
  node: number,
  goalX: number,
  goalY: number,
): void {
  const row = (node - coreStart) * count;
  let rest = octile(corners.xs[node] - goalX, corners.ys[node] - goalY);
  for (let i = 0; i < CHOSEN_LANDMARKS; i++) {
    const gap = Math.abs(distances[row + chosen[i]] - toGoal[i]);
    if (gap > rest) rest = gap;
  }
  enqueue(forward.queue, node, forward.sums[node] + rest);
}
