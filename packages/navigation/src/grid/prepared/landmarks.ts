// Landmarks, from Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph
// Theory" (2005). If the goal is 90 from a landmark and a node is 20 from it, that node is at least
// 70 from the goal: a far better estimate than a straight line where walls are in the way.
import type { Vec2 } from '@hillock/core';
import { startSearch } from '../../search/search';
import { octile } from '../distance';
import { type Hierarchy, spreadBelow } from './hierarchy';

/** What guides one search: its goal, and the few landmarks that put its ends farthest apart. */
export interface Heuristic {
  readonly goalX: number;
  readonly goalY: number;
  readonly landmarks: readonly number[];
  /** The distance from each of those to the goal. */
  readonly toGoal: readonly number[];
}

const GUIDING_LANDMARKS = 4;

/** Gives each connected part of the core its own landmarks, each as far as can be from the last ones. */
export function placeLandmarks(hierarchy: Hierarchy): void {
  const { landmarkDistances, landmarkCount, coreStart, forward } = hierarchy;
  const nodes = forward.gCosts.length;
  const toNearest = new Float64Array(nodes).fill(Infinity);
  for (let seed = coreStart; seed < nodes; seed++) {
    if (toNearest[seed] < Infinity) continue;
    for (let landmark = 0, farthest = seed; landmark < landmarkCount; landmark++) {
      startSearch(forward, farthest);
      for (const node of spreadBelow(hierarchy, forward, nodes)) {
        landmarkDistances[node * landmarkCount + landmark] = forward.gCosts[node];
        toNearest[node] = Math.min(toNearest[node], forward.gCosts[node]);
        if (toNearest[node] > toNearest[farthest]) farthest = node;
      }
    }
  }
  for (let node = coreStart - 1; node >= 0; node--) measureFromAbove(hierarchy, node);
}

/** The backward search must just have been started, on the corners `lasts`. */
export function createHeuristic(
  hierarchy: Hierarchy,
  first: number,
  lasts: readonly number[],
  goal: Vec2,
): Heuristic {
  const landmarks = chooseLandmarks(hierarchy, first, lasts[0]);
  const toGoal: number[] = [];
  for (const landmark of landmarks) {
    let least = Infinity;
    for (const node of lasts) {
      least = Math.min(
        least,
        distanceOf(hierarchy, node, landmark) + hierarchy.backward.gCosts[node],
      );
    }
    toGoal.push(least);
  }
  return { goalX: goal[0], goalY: goal[1], landmarks, toGoal };
}

/** A lower bound on the way from a node to the goal. */
export function estimate(hierarchy: Hierarchy, heuristic: Heuristic, node: number): number {
  const { goalX, goalY, landmarks, toGoal } = heuristic;
  let bound = octile(hierarchy.corners.xs[node] - goalX, hierarchy.corners.ys[node] - goalY);
  for (let i = 0; i < landmarks.length; i++) {
    const gap = Math.abs(distanceOf(hierarchy, node, landmarks[i]) - toGoal[i]);
    // The greater of the two, exactly, with no branch to mispredict.
    bound = (bound + gap + Math.abs(bound - gap)) / 2;
  }
  return bound;
}

/** A shortest way from the core only descends. A part with no core is measured from its highest node. */
function measureFromAbove(hierarchy: Hierarchy, node: number): void {
  const { landmarkDistances, landmarkCount, firstLink, targets, lengths } = hierarchy;
  for (let landmark = 0; landmark < landmarkCount; landmark++) {
    let least = firstLink[node] < firstLink[node + 1] ? Infinity : 0;
    for (let link = firstLink[node]; link < firstLink[node + 1]; link++) {
      least = Math.min(least, distanceOf(hierarchy, targets[link], landmark) + lengths[link]);
    }
    landmarkDistances[node * landmarkCount + landmark] = least;
  }
}

function chooseLandmarks(hierarchy: Hierarchy, from: number, to: number): number[] {
  const chosen: number[] = [];
  const gaps: number[] = [];
  for (let landmark = 0; landmark < hierarchy.landmarkCount; landmark++) {
    const gap = Math.abs(
      distanceOf(hierarchy, from, landmark) - distanceOf(hierarchy, to, landmark),
    );
    const place = landmark < GUIDING_LANDMARKS ? landmark : indexOfLeast(gaps);
    if (place < gaps.length && gap <= gaps[place]) continue;
    chosen[place] = landmark;
    gaps[place] = gap;
  }
  return chosen;
}

function indexOfLeast(values: readonly number[]): number {
  let least = 0;
  for (let i = 1; i < values.length; i++) if (values[i] < values[least]) least = i;
  return least;
}

function distanceOf(hierarchy: Hierarchy, node: number, landmark: number): number {
  return hierarchy.landmarkDistances[node * hierarchy.landmarkCount + landmark];
}
