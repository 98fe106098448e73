// Contraction, from Geisberger, Sanders, Schultes and Delling, "Contraction Hierarchies" (2008).
// Nodes are taken out one by one, least important first, and a shortcut is added wherever that
// would lengthen a shortest path. A node keeps the links it had when it left: all lead upward.
//
// This is cheap while nodes have few links and dear after that, so it stops early, and the nodes
// that are left form the core. Work is counted, never timed: every machine gets the same core.
import { octile } from '../distance';
import { createQueue, dequeue, enqueue, NONE } from '../search/queue';
import { createSearch, type Search, startSearch, takeNext } from '../search/search';
import type { Corners } from './corners';

/** For each node, three numbers a link: its target, its length, and the node it skips or `NONE`. */
export type LinkLists = number[][];

/** A node with more links than this stays in the core. */
const MOST_LINKS = 8;

/** How many nodes one search for a way round may settle. Giving up early only adds a shortcut. */
const WAY_ROUND_NODES = 16;

/** How many nodes may be tried in all. */
const MOST_TRIES = 200_000;

/** Contracts the graph in place. Gives the nodes taken out, in that order, and those left. */
export function contract(lists: LinkLists, corners: Corners): [order: number[], core: number[]] {
  const search = createSearch(lists.length);
  const queue = createQueue();
  const order: number[] = [];
  const core: number[] = [];
  for (const [node, links] of lists.entries()) enqueue(queue, node, links.length / 3 / MOST_LINKS);
  for (let node = dequeue(queue), tries = 0; node !== NONE; node = dequeue(queue)) {
    const links = lists[node];
    if (links.length > MOST_LINKS * 3 || tries++ > MOST_TRIES) {
      core.push(node);
      continue;
    }
    const shortcuts = findShortcuts(lists, corners, search, node);
    // Few shortcuts for each link removed keep the graph thin.
    const importance = shortcuts.length / (links.length / 3 || 1);
    if (queue.size > 0 && importance > queue.keys[0]) {
      enqueue(queue, node, importance);
      continue;
    }
    order.push(node);
    for (let at = 0; at < links.length; at += 3) unlink(lists[links[at]], node);
    for (const [a, b, length] of shortcuts) {
      unlink(lists[a], b).push(b, length, node);
      unlink(lists[b], a).push(a, length, node);
    }
  }
  // In the order of their cells, nodes that are near on the map are near in memory.
  return [order, core.sort((a, b) => a - b)];
}

/** The pairs of neighbours with no way round `node` as short as the way through it. */
function findShortcuts(
  lists: LinkLists,
  corners: Corners,
  search: Search,
  node: number,
): [a: number, b: number, length: number][] {
  const links = lists[node];
  const shortcuts: [number, number, number][] = [];
  for (let first = 0; first < links.length - 3; first += 3) {
    let left = WAY_ROUND_NODES;
    startSearch(search, links[first] | 0);
    search.marks[node] = search.stamp;
    search.sums[node] = 0;
    for (let second = first + 3; second < links.length; second += 3) {
      const target = links[second] | 0;
      const length = links[first + 1] + links[second + 1];
      while (search.marks[target] < search.stamp || search.sums[target] > length) {
        if (left-- > 0 && stepRound(lists, corners, search, node)) continue;
        shortcuts.push([links[first], target, length]);
        break;
      }
    }
  }
  return shortcuts;
}

/** Settles one node of a search that heads for `node` and spreads round it. */
function stepRound(lists: LinkLists, { xs, ys }: Corners, search: Search, node: number): boolean {
  const { sums, marks, stamp, queue } = search;
  const from = takeNext(search);
  if (from === NONE) return false;
  const links = lists[from];
  for (let at = 0; at < links.length; at += 3) {
    const to = links[at] | 0;
    const sum = sums[from] + links[at + 1];
    if (marks[to] >= stamp && sum >= sums[to]) continue;
    marks[to] = stamp;
    sums[to] = sum;
    enqueue(queue, to, sum + octile(xs[to] - xs[node], ys[to] - ys[node]));
  }
  return true;
}

function unlink(links: number[], target: number): number[] {
  for (let at = 0; at < links.length; at += 3) if (links[at] === target) links.splice(at, 3);
  return links;
}
