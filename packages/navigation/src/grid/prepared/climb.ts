// The search of a hierarchy. Between any two cells some shortest path climbs from the start, may
// cross the core, and comes down to the goal. So both ends climb, and the best meeting wins.
import { NONE } from '../../none';
import { enqueue } from '../../search/queue';
import {
  isReached,
  relax,
  resetSearch,
  type Search,
  settleNext,
  traceBack,
} from '../../search/search';
import { octile } from '../distance';
import { type Terrain, toCell } from '../terrain';
import { type Corners, findLinked } from './corners';
import { type Hierarchy, spreadBelow } from './hierarchy';
import { createHeuristic, estimate, type Heuristic } from './landmarks';

/** The cells at which a shortest path may turn, from its goal to its start. */
export function climb(
  terrain: Terrain,
  hierarchy: Hierarchy,
  start: number,
  goal: number,
): number[] | null {
  if (isDirect(terrain, start, goal)) return [goal, start];
  const { forward, backward, corners, coreStart } = hierarchy;
  const firsts = enter(terrain, corners, forward, start);
  const lasts = enter(terrain, corners, backward, goal);
  if (firsts.length === 0 || lasts.length === 0) return null;
  const heuristic = createHeuristic(hierarchy, firsts[0], lasts, toCell(terrain, goal));

  // The goal's climb stops at the core. The start's goes on through it.
  for (const node of lasts.reverse()) {
    if (node < coreStart) enqueue(backward.queue, node, backward.gCosts[node]);
  }
  spreadBelow(hierarchy, backward, coreStart);
  for (const node of firsts.reverse()) {
    enqueue(forward.queue, node, forward.gCosts[node] + estimate(hierarchy, heuristic, node));
  }
  const peak = findPeak(hierarchy, heuristic);
  if (peak === NONE) return null;

  const cells = [goal];
  for (const node of traceThrough(hierarchy, peak)) {
    cells.push(corners.ys[node] * terrain.width + corners.xs[node]);
  }
  cells.push(start);
  return cells;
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

/** Starts a search on the corners that are linked to `cell`, or on itself if it is one. Returns them. */
function enter(terrain: Terrain, corners: Corners, search: Search, cell: number): number[] {
  const { nodeAt, xs, ys } = corners;
  const nodes = nodeAt[cell] === NONE ? findLinked(terrain, corners, cell) : [nodeAt[cell]];
  const x = cell % terrain.width;
  const y = (cell / terrain.width) | 0;
  resetSearch(search);
  for (const node of nodes) relax(search, node, NONE, octile(xs[node] - x, ys[node] - y));
  return nodes;
}

/** Runs the forward search as A*, and returns the best node on which it meets the backward one. */
function findPeak(hierarchy: Hierarchy, heuristic: Heuristic): number {
  const { firstLink, targets, lengths, forward, backward } = hierarchy;
  let best = Infinity;
  let peak = NONE;
  for (let node = settleNext(forward); node !== NONE; node = settleNext(forward)) {
    if (forward.queue.lastKey >= best) break;
    const gHere = forward.gCosts[node];
    if (isReached(backward, node) && gHere + backward.gCosts[node] < best) {
      best = gHere + backward.gCosts[node];
      peak = node;
    }
    for (let link = firstLink[node + 1] - 1, first = firstLink[node]; link >= first; link--) {
      const next = targets[link];
      const g = gHere + lengths[link];
      if (relax(forward, next, node, g))
        enqueue(forward.queue, next, g + estimate(hierarchy, heuristic, next));
    }
  }
  return peak;
}

/** The corners from the goal's side of `peak` to the start's, with every shortcut unpacked. */
function traceThrough(hierarchy: Hierarchy, peak: number): number[] {
  const { firstLink, targets, skipped, forward, backward } = hierarchy;
  const nodes = traceBack(backward, peak).reverse();
  const unpacked = [nodes[0]];
  function addLink(from: number, to: number): void {
    // The lower of two nodes holds the link between them.
    let link = firstLink[Math.min(from, to)];
    while (targets[link] !== Math.max(from, to)) link++;
    if (skipped[link] === NONE) {
      unpacked.push(to);
    } else {
      addLink(from, skipped[link]);
      addLink(skipped[link], to);
    }
  }
  for (let i = 1; i < nodes.length; i++) addLink(nodes[i - 1], nodes[i]);
  for (let node = peak; forward.parents[node] !== NONE; node = forward.parents[node]) {
    addLink(node, forward.parents[node]);
  }
  return unpacked;
}
