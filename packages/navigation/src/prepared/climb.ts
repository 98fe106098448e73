// The search of a hierarchy. Between any two cells some shortest path climbs from the start, may
// cross the core, and comes down to the goal. So both ends climb, and the best meeting wins.
import { diagonalToward, legalSteps, straightToward } from '../directions';
import { octile } from '../distance';
import { dequeue, enqueue, NONE } from '../search/queue';
import { resetSearch, type Search } from '../search/search';
import type { Terrain } from '../terrain';
import { lengthThrough, type RankedGraph } from './core';
import { findLinked } from './corners';
import type { Hierarchy } from './hierarchy';
import { crossByLandmarks } from './landmarks';
import { crossByTable } from './table';

/** Leaves a shortest route in `route`'s trail, or returns false when there is none. */
export function climb(
  terrain: Terrain,
  { graph, table, landmarks }: Hierarchy,
  from: number,
  to: number,
  route: Search,
): boolean {
  const { width } = terrain;
  route.trail[0] = to;
  route.trailLength = 1;
  if (!isDirect(terrain, from, to)) {
    enter(terrain, graph, graph.backward, to);
    ascend(graph, graph.backward);
    enter(terrain, graph, graph.forward, from);
    let peak = ascend(graph, graph.forward);
    if (table) peak = crossByTable(graph, table, peak);
    if (landmarks) peak = crossByLandmarks(graph, landmarks, peak, to % width, (to / width) | 0);
    if (peak === NONE) return false;
    traceThrough(terrain, graph, peak, route);
  }
  route.trail[route.trailLength++] = from;
  return true;
}

/** Whether the way that takes its diagonal steps first is open. */
function isDirect({ width, walls, offsets }: Terrain, from: number, to: number): boolean {
  const dy = ((to / width) | 0) - ((from / width) | 0);
  const dx = to - from - dy * width;
  const diagonal = diagonalToward(dx, dy);
  const straight = straightToward(dx, dy);
  let diagonalSteps = Math.min(Math.abs(dx), Math.abs(dy));
  for (let cell = from; cell !== to; ) {
    const direction = diagonalSteps-- > 0 ? diagonal : straight;
    if (!((legalSteps(walls[cell]) >> direction) & 1)) return false;
    cell += offsets[direction];
  }
  return true;
}

/** Starts a search at the corners that are linked to `cell`, or at `cell` if it is one. */
function enter(terrain: Terrain, graph: RankedGraph, search: Search, cell: number): void {
  const { nodeAt, xs, ys, linked } = graph.corners;
  const y = (cell / terrain.width) | 0;
  const x = cell - y * terrain.width;
  linked[0] = nodeAt[cell];
  const count = linked[0] === NONE ? findLinked(terrain, graph.corners, cell) : 1;
  resetSearch(search);
  search.trailLength = 0;
  for (let i = 0; i < count; i++) {
    const node = linked[i];
    discover(graph, search, node);
    search.sums[node] = octile(xs[node] - x, ys[node] - y);
    search.parents[node] = NONE;
  }
}

/**
 * Follows every link upward as far as the core. Nodes are taken in order of rank, so each is final
 * in its turn. The forward climb returns the best node on which it met the other.
 */
function ascend(graph: RankedGraph, search: Search): number {
  const { starts, targets, lengths } = graph;
  const { sums, parents, marks, stamp, queue } = search;
  let peak = NONE;
  for (let node = dequeue(queue); node !== NONE; node = dequeue(queue)) {
    if (search === graph.forward && lengthThrough(graph, node) < lengthThrough(graph, peak)) {
      peak = node;
    }
    const sumHere = sums[node];
    for (let link = starts[node], end = starts[node + 1]; link < end; link++) {
      const next = targets[link];
      const sum = sumHere + lengths[link];
      if (marks[next] !== stamp) discover(graph, search, next);
      else if (sum >= sums[next]) continue;
      sums[next] = sum;
      parents[next] = node;
    }
  }
  return peak;
}

function discover({ coreStart }: RankedGraph, search: Search, node: number): void {
  search.marks[node] = search.stamp;
  if (node < coreStart) enqueue(search.queue, node, node);
  else search.trail[search.trailLength++] = node;
}

/** Appends the corners from the goal's side of `peak` to the start's. */
function traceThrough(terrain: Terrain, graph: RankedGraph, peak: number, route: Search): void {
  const { forward, backward } = graph;
  // Turning the goal's side round makes one chain of parents from the goal to the start.
  let node = peak;
  for (let below = backward.parents[peak]; below !== NONE; below = backward.parents[below]) {
    forward.parents[below] = node;
    node = below;
  }
  addCorner(terrain, graph, node, route);
  for (; forward.parents[node] !== NONE; node = forward.parents[node]) {
    unpack(terrain, graph, node, forward.parents[node], route);
  }
}

/** Appends the corners that the link from `a` to `b` stands for, and then `b`. */
function unpack(terrain: Terrain, graph: RankedGraph, a: number, b: number, route: Search): void {
  const higher = Math.max(a, b);
  let link = graph.starts[Math.min(a, b)];
  while (graph.targets[link] !== higher) link++;
  const middle = graph.middles[link];
  if (middle === NONE) {
    addCorner(terrain, graph, b, route);
  } else {
    unpack(terrain, graph, a, middle, route);
    unpack(terrain, graph, middle, b, route);
  }
}

function addCorner(terrain: Terrain, { corners }: RankedGraph, node: number, route: Search): void {
  route.trail[route.trailLength++] = corners.ys[node] * terrain.width + corners.xs[node];
}
