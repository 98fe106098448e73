// A graph with two-way links that can be added and removed, in flat arrays. Each node's links sit
// in one block, which moves to the end when it outgrows its room.
import { resized } from '@hillock/core/internal';

export interface Graph {
  readonly starts: Int32Array;
  readonly degrees: Int32Array;
  readonly rooms: Int32Array;
  targets: Int32Array;
  lengths: Float64Array;
  /** The node that a shortcut skips, or `NONE` for a link across open ground. */
  middles: Int32Array;
  used: number;
}

export function createGraph(nodes: number): Graph {
  return {
    starts: new Int32Array(nodes),
    degrees: new Int32Array(nodes),
    rooms: new Int32Array(nodes),
    targets: new Int32Array(0),
    lengths: new Float64Array(0),
    middles: new Int32Array(0),
    used: 0,
  };
}

/** Adds one direction of a link, or replaces it. */
export function setLink(
  graph: Graph,
  from: number,
  to: number,
  length: number,
  middle: number,
): void {
  const at = findLink(graph, from, to);
  writeLink(graph, at < 0 ? addLink(graph, from) : at, to, length, middle);
}

/** Makes room for one more link from `node`, and returns its place. */
export function addLink(graph: Graph, node: number): number {
  const degree = graph.degrees[node]++;
  if (degree === graph.rooms[node]) moveBlock(graph, node, Math.max(8, degree * 2));
  return graph.starts[node] + degree;
}

export function writeLink(
  graph: Graph,
  at: number,
  to: number,
  length: number,
  middle: number,
): void {
  graph.targets[at] = to;
  graph.lengths[at] = length;
  graph.middles[at] = middle;
}

/** Removes one direction of a link. */
export function removeLink(graph: Graph, from: number, to: number): void {
  const at = findLink(graph, from, to);
  copyLink(graph, graph.starts[from] + --graph.degrees[from], at);
}

function findLink({ starts, degrees, targets }: Graph, from: number, to: number): number {
  for (let at = starts[from], end = at + degrees[from]; at < end; at++) {
    if (targets[at] === to) return at;
  }
  return -1;
}

function moveBlock(graph: Graph, node: number, room: number): void {
  const start = graph.used;
  graph.used += room;
  if (graph.used > graph.targets.length) {
    graph.targets = resized(graph.targets, graph.used * 2);
    graph.lengths = resized(graph.lengths, graph.used * 2);
    graph.middles = resized(graph.middles, graph.used * 2);
  }
  for (let i = 0; i < graph.rooms[node]; i++) copyLink(graph, graph.starts[node] + i, start + i);
  graph.starts[node] = start;
  graph.rooms[node] = room;
}

function copyLink(graph: Graph, from: number, to: number): void {
  writeLink(graph, to, graph.targets[from], graph.lengths[from], graph.middles[from]);
}
