import { clamp } from '@hillock/core/internal';
import { NONE } from '../../none';
import { createSearch } from '../../search/search';
import { octile } from '../distance';
import type { Terrain } from '../terrain';
import { contract, LENGTH, LINK_SIZE, type LinkList, SKIPPED, TARGET } from './contract';
import { type Corners, findCorners, findLinked } from './corners';
import type { Hierarchy } from './hierarchy';
import { placeLandmarks } from './landmarks';

const MAX_LANDMARKS = 16;

/** Links and landmark distances share this many places, so a dense graph gets fewer landmarks. */
const ROOM = 1_400_000;

export function buildHierarchy(terrain: Terrain): Hierarchy {
  const found = findCorners(terrain);
  const lists = linkCorners(terrain, found);
  const { contracted, core } = contract(lists, found);
  const order = Int32Array.from(contracted.concat(core));
  const rankOf = new Int32Array(order.length);
  for (const [rank, node] of order.entries()) rankOf[node] = rank;
  const renumber = (node: number): number => (node === NONE ? NONE : rankOf[node]);

  const links = packLinks(lists, order, renumber);
  const roomEach = Math.floor((ROOM - links.targets.length) / order.length);
  const landmarkCount = clamp(roomEach - 1, 1, MAX_LANDMARKS);
  const hierarchy = {
    corners: {
      nodeAt: found.nodeAt.map(renumber),
      xs: order.map((node) => found.xs[node]),
      ys: order.map((node) => found.ys[node]),
      runs: found.runs,
    },
    coreStart: contracted.length,
    ...links,
    landmarkDistances: new Float64Array(order.length * landmarkCount),
    landmarkCount,
    forward: createSearch(order.length),
    backward: createSearch(order.length),
  };
  placeLandmarks(hierarchy);
  return hierarchy;
}

function linkCorners(terrain: Terrain, corners: Corners): LinkList[] {
  const { xs, ys } = corners;
  return Array.from(xs, (x, node) => {
    const links: LinkList = [];
    for (const other of findLinked(terrain, corners, ys[node] * terrain.width + x).reverse()) {
      links.push(other, octile(xs[other] - x, ys[other] - ys[node]), NONE);
    }
    return links;
  });
}

function packLinks(
  lists: readonly LinkList[],
  order: Int32Array,
  renumber: (node: number) => number,
): Pick<Hierarchy, 'firstLink' | 'targets' | 'lengths' | 'skipped'> {
  const count = lists.reduce((sum, list) => sum + list.length / LINK_SIZE, 0);
  const firstLink = new Int32Array(order.length + 1);
  const targets = new Int32Array(count);
  const lengths = new Float64Array(count);
  const skipped = new Int32Array(count);
  let link = 0;
  for (const [rank, node] of order.entries()) {
    for (let at = 0; at < lists[node].length; at += LINK_SIZE, link++) {
      targets[link] = renumber(lists[node][at + TARGET]);
      lengths[link] = lists[node][at + LENGTH];
      skipped[link] = renumber(lists[node][at + SKIPPED]);
    }
    firstLink[rank + 1] = link;
  }
  return { firstLink, targets, lengths, skipped };
}
