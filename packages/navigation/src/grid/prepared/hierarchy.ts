// What preparing a grid of one cost leaves behind: its corners, numbered from the least important
// to the most, each with its links upward. Nodes of the core come last and link both ways.
import { NONE } from '../../none';
import { enqueue } from '../../search/queue';
import { relax, type Search, settleNext } from '../../search/search';
import type { Corners } from './corners';

export interface Hierarchy {
  readonly corners: Corners;
  readonly coreStart: number;
  /** Node `n` has the links from `firstLink[n]` up to `firstLink[n + 1]`. */
  readonly firstLink: Int32Array;
  readonly targets: Int32Array;
  readonly lengths: Float64Array;
  /** The node that a shortcut skips, or `NONE` for a link across open ground. */
  readonly skipped: Int32Array;
  /** For each node in turn, its distance from each landmark. */
  readonly landmarkDistances: Float64Array;
  readonly landmarkCount: number;
  readonly forward: Search;
  readonly backward: Search;
}

/** Runs Dijkstra's search on to its end, through the nodes below `ceiling`. Returns those it settles. */
export function spreadBelow(hierarchy: Hierarchy, search: Search, ceiling: number): number[] {
  const { firstLink, targets, lengths } = hierarchy;
  const settled: number[] = [];
  for (let node = settleNext(search); node !== NONE; node = settleNext(search)) {
    settled.push(node);
    for (let link = firstLink[node + 1] - 1; link >= firstLink[node]; link--) {
      const next = targets[link];
      const g = search.gCosts[node] + lengths[link];
      if (relax(search, next, node, g) && next < ceiling) enqueue(search.queue, next, g);
    }
  }
  return settled;
}
