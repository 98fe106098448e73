// The search of a hierarchy. Between any two cells some shortest path climbs from the start, may
// cross the core, and comes down to the goal. So both ends climb, and the best meeting wins.
import { octile } from '../distance';
import { NONE } from '../search/queue';
import { resetSearch, type Search } from '../search/search';
import type { Terrain } from '../terrain';
import { findLinked } from './corners';
import { explore } from './explore';
import type { Hierarchy } from './hierarchy';
import { chooseLandmarks } from './landmarks';

/** Leaves a shortest route in `route`'s trail, or returns false when there is none. */
export function climb(
  terrain: Terrain,
  hierarchy: Hierarchy,
  from: number,
  to: number,
  route: Search,
): boolean {
  route.trail[0] = to;
  route.trailLength = 1;
  if (!isDirect(terrain, from, to)) {
    const peak = findPeak(terrain, hierarchy, from, to);
    if (peak === NONE) return false;
    traceThrough(terrain, hierarchy, peak, route);
  }
  route.trail[route.trailLength++] = from;
  return true;
}

/** Whether the way that takes its diagonal steps first is open. */
function isDirect({ width, costs }: Terrain, from: number, to: number): boolean {
  let down = ((to / width) | 0) - ((from / width) | 0);
  let across = to - from - down * width;
  for (let cell = from; cell !== to; ) {
    const stepX = Math.sign(across);
    const stepY = Math.sign(down) * width;
    if (!(costs[cell + stepX] && costs[cell + stepY] && costs[cell + stepX + stepY])) return false;
    cell += stepX + stepY;
    across -= stepX;
    down -= Math.sign(down);
  }
  return true;
}

/** The goal's climb stops at the core. The start's goes on through it, guided by landmarks. */
function findPeak(terrain: Terrain, hierarchy: Hierarchy, from: number, to: number): number {
  const { forward, backward, coreStart } = hierarchy;
  enter(terrain, hierarchy, forward, from);
  enter(terrain, hierarchy, backward, to);
  if (forward.trailLength === 0 || backward.trailLength === 0) return NONE;
  chooseLandmarks(hierarchy);
  explore(hierarchy, backward, coreStart, NONE, NONE);
  const goalY = (to / terrain.width) | 0;
  return explore(hierarchy, forward, forward.sums.length, to % terrain.width, goalY);
}

/** Reaches the corners linked to `cell`, or itself if it is one, and lists them in the trail. */
function enter(terrain: Terrain, { corners }: Hierarchy, search: Search, cell: number): void {
  const { nodeAt, xs, ys } = corners;
  const { trail } = search;
  resetSearch(search);
  trail[0] = nodeAt[cell];
  const count = trail[0] === NONE ? findLinked(terrain, corners, cell, trail) : 1;
  const y = (cell / terrain.width) | 0;
  const x = cell - y * terrain.width;
  for (let i = 0; i < count; i++) {
    const node = trail[i];
    search.marks[node] = search.stamp;
    search.sums[node] = octile(xs[node] - x, ys[node] - y);
    search.parents[node] = NONE;
  }
  search.trailLength = count;
}

/** Appends the corners from the goal's side of `peak` to the start's. */
function traceThrough(terrain: Terrain, hierarchy: Hierarchy, peak: number, route: Search): void {
  const { forward, backward } = hierarchy;
  // Turning the goal's side round makes one chain of parents from the goal to the start.
  let node = peak;
  for (let below = backward.parents[peak]; below !== NONE; below = backward.parents[below]) {
    forward.parents[below] = node;
    node = below;
  }
  addCorner(terrain, hierarchy, node, route);
  for (; forward.parents[node] !== NONE; node = forward.parents[node]) {
    unpack(terrain, hierarchy, node, forward.parents[node], route);
  }
}

/** Appends the corners that the link from `a` to `b` stands for, and then `b`. */
function unpack(terrain: Terrain, hierarchy: Hierarchy, a: number, b: number, route: Search): void {
  const higher = Math.max(a, b);
  let link = hierarchy.starts[Math.min(a, b)];
  while (hierarchy.targets[link] !== higher) link++;
  const middle = hierarchy.middles[link];
  if (middle === NONE) {
    addCorner(terrain, hierarchy, b, route);
  } else {
    unpack(terrain, hierarchy, a, middle, route);
    unpack(terrain, hierarchy, middle, b, route);
  }
}

function addCorner(terrain: Terrain, { corners }: Hierarchy, node: number, route: Search): void {
  route.trail[route.trailLength++] = corners.ys[node] * terrain.width + corners.xs[node];
}
