// Contraction, from Geisberger, Sanders, Schultes and Delling, "Contraction Hierarchies" (2008).
// Nodes are taken out one by one, least important first, and a shortcut is added wherever that
// would lengthen a shortest path. A node keeps the links it had when it left: all lead upward.
//
// Contraction is cheap while nodes have few links and dear after that, so it stops early, and the
// nodes that are left form the core. Work is counted, never timed: every machine gets the same core.
import { octile } from '../distance';
import { createQueue, dequeue, enqueue, NONE } from '../search/queue';
import { createSearch, type Search, startSearch } from '../search/search';
import type { Corners } from './corners';
import { type Graph, removeLink, setLink } from './graph';

/** How many links may be looked at in all. */
const WORK_ALLOWANCE = 1e8;
/** A node with more links than this stays in the core. */
const MOST_LINKS = 8;
/** How many nodes one search for a way round may settle. Giving up early only adds a shortcut. */
const WITNESS_NODES = 20;
const DEPTH_WEIGHT = 0.05;

interface Contraction {
  readonly graph: Graph;
  readonly corners: Corners;
  readonly search: Search;
  /** For a neighbour still in need of a way round, the length to match; otherwise 0. */
  readonly wanted: Float64Array;
  /** The longest chain of contracted nodes below each node. */
  readonly depths: Int32Array;
  /** For each shortcut needed, the places of the two links that it joins. */
  readonly shortcuts: number[];
  shortcutEnd: number;
  work: number;
}

/** Contracts the graph in place. Gives the nodes taken out, in that order, and those left. */
export function contract(graph: Graph, corners: Corners): { order: number[]; core: number[] } {
  const nodes = graph.starts.length;
  const state: Contraction = {
    graph,
    corners,
    search: createSearch(nodes),
    wanted: new Float64Array(nodes),
    depths: new Int32Array(nodes),
    shortcuts: [],
    shortcutEnd: 0,
    work: 0,
  };
  const queue = createQueue();
  const order: number[] = [];
  const core: number[] = [];
  for (let node = 0; node < nodes; node++) enqueue(queue, node, graph.degrees[node] / MOST_LINKS);
  for (let node = dequeue(queue); node !== NONE; node = dequeue(queue)) {
    const links = graph.degrees[node];
    if (links > MOST_LINKS || state.work > WORK_ALLOWANCE) {
      core.push(node);
      continue;
    }
    findShortcuts(state, node);
    // Few shortcuts for each link removed keep the graph thin, and low depths keep climbs short.
    const importance = state.shortcutEnd / 2 / (links || 1) + state.depths[node] * DEPTH_WEIGHT;
    if (queue.size > 0 && importance > queue.keys[0]) {
      enqueue(queue, node, importance);
    } else {
      takeOut(state, node);
      order.push(node);
    }
  }
  // In the order of their cells, nodes that are near on the map are near in memory.
  return { order, core: core.sort((a, b) => a - b) };
}

function findShortcuts(state: Contraction, node: number): void {
  const { wanted, shortcuts } = state;
  const { starts, degrees, targets, lengths } = state.graph;
  const end = starts[node] + degrees[node];
  state.shortcutEnd = 0;
  for (let first = starts[node]; first < end - 1; first++) {
    for (let second = first + 1; second < end; second++) {
      wanted[targets[second]] = lengths[first] + lengths[second];
    }
    findWaysRound(state, node, first, end);
    for (let second = first + 1; second < end; second++) {
      if (wanted[targets[second]] === 0) continue;
      wanted[targets[second]] = 0;
      shortcuts[state.shortcutEnd++] = first;
      shortcuts[state.shortcutEnd++] = second;
    }
  }
}

/**
 * Searches from the target of link `first` toward `node` and round it, never through it, and clears
 * each want that it meets.
 */
function findWaysRound(state: Contraction, node: number, first: number, end: number): void {
  const { search, wanted } = state;
  const { xs, ys } = state.corners;
  const { starts, degrees, targets, lengths } = state.graph;
  startSearch(search, targets[first]);
  const { sums, marks, stamp, queue } = search;
  marks[node] = stamp;
  sums[node] = 0;
  let from = dequeue(queue);
  for (let left = WITNESS_NODES; left > 0 && from !== NONE; left--) {
    let bound = 0;
    for (let at = first + 1; at < end; at++) bound = Math.max(bound, wanted[targets[at]]);
    const sumHere = sums[from];
    if (bound === 0) return;
    marks[from] = stamp + 1;
    state.work += degrees[from] + end - first;
    for (let at = starts[from], last = at + degrees[from]; at < last; at++) {
      const sum = sumHere + lengths[at];
      if (sum > bound) continue;
      const to = targets[at];
      if (marks[to] >= stamp && sum >= sums[to]) continue;
      marks[to] = stamp;
      sums[to] = sum;
      if (sum <= wanted[to]) wanted[to] = 0;
      enqueue(queue, to, sum + octile(xs[to] - xs[node], ys[to] - ys[node]));
    }
    do from = dequeue(queue);
    while (from !== NONE && marks[from] !== stamp);
  }
}

/** Uses the shortcuts that `findShortcuts` has just found for this node. */
function takeOut(state: Contraction, node: number): void {
  const { graph, depths, shortcuts, shortcutEnd } = state;
  for (let at = graph.starts[node], end = at + graph.degrees[node]; at < end; at++) {
    const neighbor = graph.targets[at];
    removeLink(graph, neighbor, node);
    depths[neighbor] = Math.max(depths[neighbor], depths[node] + 1);
  }
  for (let i = 0; i < shortcutEnd; i += 2) {
    const a = graph.targets[shortcuts[i]];
    const b = graph.targets[shortcuts[i + 1]];
    const length = graph.lengths[shortcuts[i]] + graph.lengths[shortcuts[i + 1]];
    setLink(graph, a, b, length, node);
    setLink(graph, b, a, length, node);
  }
}
