// Landmarks, from Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph
// Theory" (2005). If the goal is 90 from a landmark and a node is 20 from it, that node is at least
// 70 from the goal: a far better estimate than a straight line where walls are in the way.

import type { Vec2 } from '@hillock/core';
import { startSearch } from '../../search/search';
import { octile } from '../distance';
import { type Hierarchy, spreadBelow } from './hierarchy';

/** A landmark that guides one search. */
interface Guide {
  readonly distances: Float64Array;
  /** How far apart it puts the two ends. */
  readonly gap: number;
  toGoal: number;
}

const GUIDES = 4;

/** Gives each connected part of the core its own landmarks, each as far as can be from the last ones. */
export function placeLandmarks(hierarchy: Hierarchy): void {
  const { landmarks, coreStart, forward } = hierarchy;
  const nodes = forward.gCosts.length;
  const toNearest = new Float64Array(nodes).fill(Infinity);
  for (let seed = coreStart; seed < nodes; seed++) {
    if (toNearest[seed] < Infinity) continue;
    let landmark = seed;
    for (const distances of landmarks) {
      startSearch(forward, landmark);
      for (const node of spreadBelow(hierarchy, forward, nodes)) {
        distances[node] = forward.gCosts[node];
        toNearest[node] = Math.min(toNearest[node], distances[node]);
        if (toNearest[node] > toNearest[landmark]) landmark = node;
      }
    }
  }
  for (const distances of landmarks) measureBelowCore(hierarchy, distances);
}

/**
 * A lower bound on the way from any node to `goal`. The two searches have just been started, on the
 * corners `firsts` and `lasts`.
 */
export function createEstimate(
  { landmarks, corners: { xs, ys }, backward }: Hierarchy,
  firsts: readonly number[],
  lasts: readonly number[],
  [goalX, goalY]: Vec2,
): (node: number) => number {
  const guides = chooseGuides(landmarks, firsts[0], lasts[0]);
  for (const guide of guides) {
    for (const node of lasts) {
      guide.toGoal = Math.min(guide.toGoal, guide.distances[node] + backward.gCosts[node]);
    }
  }
  return (node) => {
    let estimate = octile(xs[node] - goalX, ys[node] - goalY);
    for (let i = 0; i < guides.length; i++) {
      const gap = Math.abs(guides[i].distances[node] - guides[i].toGoal);
      // The greater of the two, exactly, with no branch to mispredict.
      estimate = (estimate + gap + Math.abs(estimate - gap)) / 2;
    }
    return estimate;
  };
}

/** A shortest way from the core only descends. A part with no core is measured from its highest node. */
function measureBelowCore(hierarchy: Hierarchy, distances: Float64Array): void {
  const { coreStart, firstLink, targets, lengths } = hierarchy;
  for (let node = coreStart - 1; node >= 0; node--) {
    let distance = firstLink[node] < firstLink[node + 1] ? Infinity : 0;
    for (let link = firstLink[node]; link < firstLink[node + 1]; link++) {
      distance = Math.min(distance, distances[targets[link]] + lengths[link]);
    }
    distances[node] = distance;
  }
}

/** The landmarks that put two nodes farthest apart. */
function chooseGuides(landmarks: readonly Float64Array[], from: number, to: number): Guide[] {
  const guides: Guide[] = [];
  for (const distances of landmarks) {
    const gap = Math.abs(distances[from] - distances[to]);
    let weakest = 0;
    for (let i = 1; i < guides.length; i++) if (guides[i].gap < guides[weakest].gap) weakest = i;
    if (guides.length < GUIDES) guides.push({ distances, gap, toGoal: Infinity });
    else if (gap > guides[weakest].gap) guides[weakest] = { distances, gap, toGoal: Infinity };
  }
  return guides;
}
