// What preparing a grid of one cost leaves behind: its corners, numbered from the least important
// to the most, each with its links upward. Nodes of the core come last and link both ways.
import type { Search } from '../search/search';
import type { Corners } from './corners';

export interface Hierarchy {
  readonly corners: Corners;
  readonly coreStart: number;
  /** The links of a node run from its entry here to the next node's. */
  readonly starts: Int32Array;
  readonly targets: Int32Array;
  readonly lengths: Float64Array;
  /** The node that a shortcut skips, or `NONE` for a link across open ground. */
  readonly middles: Int32Array;
  /** A row for each landmark, with its distance to every node. */
  readonly distances: Float64Array;
  /** For the search in hand: the rows of the landmarks that guide it, and their distances to the goal. */
  readonly chosen: Int32Array;
  readonly toGoal: Float64Array;
  readonly forward: Search;
  readonly backward: Search;
}
