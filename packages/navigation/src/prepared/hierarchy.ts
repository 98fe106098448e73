// What preparing a grid of one cost leaves behind.
import { octile } from '../distance';
import { NONE } from '../search/queue';
import { createSearch } from '../search/search';
import type { Terrain } from '../terrain';
import { contract } from './contract';
import type { RankedGraph } from './core';
import { type Corners, findCorners, findLinked } from './corners';
import { addLink, createGraph, type Graph, writeLink } from './graph';
import { type Landmarks, placeLandmarks } from './landmarks';
import { buildTable, MAX_TABLE_NODES } from './table';

/** A core has either a table or landmarks. */
export interface Hierarchy {
  readonly graph: RankedGraph;
  readonly table: Float64Array | undefined;
  readonly landmarks: Landmarks | undefined;
}

export function buildHierarchy(terrain: Terrain): Hierarchy {
  const corners = findCorners(terrain);
  const links = linkCorners(terrain, corners);
  const { order, core } = contract(links, corners);
  const graph = rankNodes(terrain, corners, links, order.concat(core), core.length);
  return core.length <= MAX_TABLE_NODES
    ? { graph, table: buildTable(graph), landmarks: undefined }
    : { graph, table: undefined, landmarks: placeLandmarks(graph) };
}

function linkCorners(terrain: Terrain, corners: Corners): Graph {
  const { xs, ys, linked } = corners;
  const graph = createGraph(xs.length);
  for (let node = 0; node < xs.length; node++) {
    const count = findLinked(terrain, corners, ys[node] * terrain.width + xs[node]);
    for (let i = 0; i < count; i++) {
      const length = octile(xs[linked[i]] - xs[node], ys[linked[i]] - ys[node]);
      writeLink(graph, addLink(graph, node), linked[i], length, NONE);
    }
  }
  return graph;
}

/** Numbers the nodes by their place in `order`, and packs their links. */
function rankNodes(
  { width }: Terrain,
  corners: Corners,
  graph: Graph,
  order: number[],
  coreSize: number,
): RankedGraph {
  const nodes = order.length;
  const ranks = new Int32Array(nodes);
  for (let rank = 0; rank < nodes; rank++) ranks[order[rank]] = rank;

  const links = graph.degrees.reduce((sum, degree) => sum + degree, 0);
  const xs = Int32Array.from(order, (node) => corners.xs[node]);
  const ys = Int32Array.from(order, (node) => corners.ys[node]);
  const ranked: RankedGraph = {
    corners: { ...corners, xs, ys },
    coreStart: nodes - coreSize,
    coreSize,
    starts: new Int32Array(nodes + 1),
    targets: new Int32Array(links),
    lengths: new Float64Array(links),
    middles: new Int32Array(links),
    forward: createSearch(nodes),
    backward: createSearch(nodes),
  };
  for (let rank = 0, link = 0; rank < nodes; rank++) {
    const node = order[rank];
    corners.nodeAt[ys[rank] * width + xs[rank]] = rank;
    for (let at = graph.starts[node], end = at + graph.degrees[node]; at < end; at++, link++) {
      ranked.targets[link] = ranks[graph.targets[at]];
      ranked.lengths[link] = graph.lengths[at];
      ranked.middles[link] = graph.middles[at] === NONE ? NONE : ranks[graph.middles[at]];
    }
    ranked.starts[rank + 1] = link;
  }
  return ranked;
}
