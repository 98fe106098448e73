import { clamp } from '@hillock/core/internal';
import { octile } from '../distance';
import { NONE } from '../search/queue';
import { createSearch } from '../search/search';
import type { Terrain } from '../terrain';
import { contract, type LinkLists } from './contract';
import { type Corners, findCorners, findLinked } from './corners';
import { CHOSEN_LANDMARKS } from './explore';
import type { Hierarchy } from './hierarchy';
import { placeLandmarks } from './landmarks';

const MOST_LANDMARKS = 16;

/** Links and landmark distances share this many places, so a dense graph gets fewer landmarks. */
const ROOM = 1_400_000;

export function buildHierarchy(terrain: Terrain): Hierarchy {
  const corners = findCorners(terrain);
  const lists = linkCorners(terrain, corners);
  const hierarchy = rankNodes(terrain, corners, lists, ...contract(lists, corners));
  placeLandmarks(hierarchy);
  return hierarchy;
}

function linkCorners(terrain: Terrain, corners: Corners): LinkLists {
  const { xs, ys } = corners;
  const linked: number[] = [];
  return Array.from(xs, (x, node) => {
    const links: number[] = [];
    for (let i = findLinked(terrain, corners, ys[node] * terrain.width + x, linked); i-- > 0; ) {
      links.push(linked[i], octile(xs[linked[i]] - x, ys[linked[i]] - ys[node]), NONE);
    }
    return links;
  });
}

/** Numbers the nodes by importance, and packs their links. */
function rankNodes(
  { width }: Terrain,
  { nodeAt, xs, ys, runs }: Corners,
  lists: LinkLists,
  contracted: number[],
  core: number[],
): Hierarchy {
  const order = Int32Array.from(contracted.concat(core));
  const nodes = order.length;
  const links = lists.reduce((sum, list) => sum + list.length / 3, 0);
  const rankOf = (node: number): number =>
    node === NONE ? NONE : nodeAt[ys[node] * width + xs[node]];
  for (const [rank, node] of order.entries()) nodeAt[ys[node] * width + xs[node]] = rank;

  const starts = new Int32Array(nodes + 1);
  const targets = new Int32Array(links);
  const lengths = new Float64Array(links);
  const middles = new Int32Array(links);
  const landmarks = clamp(Math.floor((ROOM - links) / nodes) - 1, 1, MOST_LANDMARKS);
  let link = 0;
  for (const [rank, node] of order.entries()) {
    for (let at = 0; at < lists[node].length; at += 3, link++) {
      targets[link] = rankOf(lists[node][at]);
      lengths[link] = lists[node][at + 1];
      middles[link] = rankOf(lists[node][at + 2]);
    }
    starts[rank + 1] = link;
  }
  return {
    corners: { nodeAt, xs: order.map((node) => xs[node]), ys: order.map((node) => ys[node]), runs },
    coreStart: contracted.length,
    starts,
    targets,
    lengths,
    middles,
    distances: new Float64Array(nodes * landmarks),
    chosen: new Int32Array(CHOSEN_LANDMARKS),
    toGoal: new Float64Array(CHOSEN_LANDMARKS),
    forward: createSearch(nodes),
    backward: createSearch(nodes),
  };
}
