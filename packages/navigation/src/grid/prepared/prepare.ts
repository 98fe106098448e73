import { clamp } from '@hillock/core/internal';
import { NONE } from '../../none';
import { createSearch } from '../../search/search';
import { octile } from '../distance';
import { type Grid, type GridState, terrainOf } from '../grid';
import { isUniform, type Terrain } from '../terrain';
import { contract, LENGTH, LINK_SIZE, type LinkList, SKIPPED, TARGET } from './contract';
import { type Corners, findCorners, findLinked } from './corners';
import type { Hierarchy } from './hierarchy';
import { placeLandmarks } from './landmarks';

/** A grid keeps as many hierarchies as cover this many cells, but from 2 to 8. */
const KEPT_CELLS = 1 << 20;

const MAX_LANDMARKS = 16;

/** Links and landmark distances share this many places, so a dense graph gets fewer landmarks. */
const ROOM = 1_400_000;

/**
 * Spends time now for faster 8-way searches where all open cells cost the same, until a cell changes.
 * Paths cost the same as before, but may be others of the equally cheap ones.
 */
export function prepareGrid(grid: Grid): void {
  const terrain = terrainOf('prepareGrid', grid);
  grid.internal.preparedAt = terrain.revision;
  if (isUniform(terrain)) hierarchyOf(grid.internal);
}

/** Whether `prepareGrid` has been called since a cell last changed. */
export function isGridPrepared(grid: Grid): boolean {
  terrainOf('isGridPrepared', grid);
  return isPrepared(grid.internal);
}

export function isPrepared({ preparedAt, terrain }: GridState): boolean {
  return preparedAt === terrain.revision;
}

/** Recent hierarchies are kept by their blocked cells, so a rollback across an edit builds nothing. */
export function hierarchyOf({ terrain, hierarchies }: GridState): Hierarchy {
  const { revision } = terrain;
  if (hierarchies[0]?.revision === revision) return hierarchies[0].hierarchy;

  const { words } = terrain.rows;
  const at = hierarchies.findIndex(({ blocked }) => blocked.every((word, i) => word === words[i]));
  const prepared =
    at < 0
      ? { hierarchy: buildHierarchy(terrain), blocked: words.slice(), revision }
      : hierarchies.splice(at, 1)[0];
  prepared.revision = revision;
  hierarchies.unshift(prepared);
  hierarchies.splice(clamp(Math.floor(KEPT_CELLS / terrain.costs.length), 2, 8));
  return prepared.hierarchy;
}

function buildHierarchy(terrain: Terrain): Hierarchy {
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
