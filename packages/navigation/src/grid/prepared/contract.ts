// Contraction, from Geisberger, Sanders, Schultes and Delling, "Contraction Hierarchies" (2008).
// Nodes are taken out one by one, least important first, and a shortcut is added wherever that
// would lengthen a shortest path. A node keeps the links it had when it left: all lead upward.
//
// This is cheap while nodes have few links and costly after that, so it stops early, and the nodes
// that are left form the core. Work is counted, never timed: every machine gets the same core.
import { NONE } from '../../none';
import { leastKey } from '../../search/heap';
import { createQueue, dequeue, enqueue } from '../../search/queue';
import {
  createSearch,
  isReached,
  relax,
  type Search,
  settleNext,
  startSearch,
} from '../../search/search';
import { octile } from '../distance';
import type { Corners } from './corners';

/**
 * A node's links, as three numbers each. A large map has millions, and objects would take several
 * times the memory.
 */
export type LinkList = number[];
export const TARGET = 0;
export const LENGTH = 1;
/** The node that a shortcut skips, or `NONE`. */
export const SKIPPED = 2;
export const LINK_SIZE = 3;

interface Graph {
  readonly lists: readonly LinkList[];
  readonly corners: Corners;
  readonly search: Search;
}

type Shortcut = [from: number, to: number, length: number];

/** A node with more links than this stays in the core. */
const MAX_LINKS = 8;

/** How many nodes one witness search may settle. Giving up early only adds a shortcut. */
const WITNESS_NODES = 16;

/** How many nodes may be tried in all. */
const MAX_TRIES = 200_000;

/** Contracts the graph in place. Gives the nodes taken out, in that order, and those left. */
export function contract(
  lists: readonly LinkList[],
  corners: Corners,
): { contracted: number[]; core: number[] } {
  const graph = { lists, corners, search: createSearch(lists.length) };
  const degreeOf = (node: number): number => lists[node].length / LINK_SIZE;
  const queue = createQueue();
  const contracted: number[] = [];
  const core: number[] = [];
  for (const node of lists.keys()) enqueue(queue, node, degreeOf(node) / MAX_LINKS);
  for (let node = dequeue(queue), tries = 0; node !== NONE; node = dequeue(queue)) {
    if (degreeOf(node) > MAX_LINKS || tries++ > MAX_TRIES) {
      core.push(node);
      continue;
    }
    const shortcuts = findShortcuts(graph, node);
    // Few shortcuts for each link removed keep the graph thin.
    const importance = shortcuts.length / (degreeOf(node) || 1);
    if (importance > leastKey(queue.heap)) {
      enqueue(queue, node, importance);
    } else {
      contracted.push(node);
      bypass(lists, node, shortcuts);
    }
  }
  // In the order of their cells, nodes that are near on the map are near in memory.
  return { contracted, core: core.sort((a, b) => a - b) };
}

/** The pairs of neighbours with no witness: a way round `node` as short as the way through it. */
function findShortcuts(graph: Graph, node: number): Shortcut[] {
  const { search } = graph;
  const links = graph.lists[node];
  const shortcuts: Shortcut[] = [];
  for (let first = 0; first < links.length - LINK_SIZE; first += LINK_SIZE) {
    const from = targetOf(links, first);
    let budget = WITNESS_NODES;
    startSearch(search, from);
    // No way is cheaper than this, so the search never enters the node.
    relax(search, node, NONE, 0);
    for (let second = first + LINK_SIZE; second < links.length; second += LINK_SIZE) {
      const to = targetOf(links, second);
      const length = links[first + LENGTH] + links[second + LENGTH];
      while (!isWithin(search, to, length) && budget-- > 0) stepRound(graph, node);
      if (!isWithin(search, to, length)) shortcuts.push([from, to, length]);
    }
  }
  return shortcuts;
}

function isWithin(search: Search, node: number, length: number): boolean {
  return isReached(search, node) && search.gCosts[node] <= length;
}

/** Settles one node of a search that heads for `node` and spreads round it. */
function stepRound({ lists, corners: { xs, ys }, search }: Graph, node: number): void {
  const from = settleNext(search);
  if (from === NONE) return;
  const links = lists[from];
  for (let at = 0; at < links.length; at += LINK_SIZE) {
    const to = targetOf(links, at);
    const g = search.gCosts[from] + links[at + LENGTH];
    if (!relax(search, to, from, g)) continue;
    enqueue(search.queue, to, g + octile(xs[to] - xs[node], ys[to] - ys[node]));
  }
}

function bypass(lists: readonly LinkList[], node: number, shortcuts: readonly Shortcut[]): void {
  const links = lists[node];
  for (let at = 0; at < links.length; at += LINK_SIZE) unlink(lists[targetOf(links, at)], node);
  for (const [from, to, length] of shortcuts) {
    unlink(lists[from], to);
    unlink(lists[to], from);
    lists[from].push(to, length, node);
    lists[to].push(from, length, node);
  }
}

function unlink(links: LinkList, target: number): void {
  for (let at = 0; at < links.length; at += LINK_SIZE) {
    if (targetOf(links, at) === target) links.splice(at, LINK_SIZE);
  }
}

function targetOf(links: LinkList, at: number): number {
  return links[at + TARGET] | 0;
}
