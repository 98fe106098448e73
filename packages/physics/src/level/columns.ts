// A shortcut for rays into a tree that has stopped changing: its leaves, listed by the upright
// columns of a grid. Walking a few columns beats descending from the root. It suits boxes that are
// spread over the ground; for any other level none is built, and rays use the tree.
import type { Box } from './box';
import type { Tree } from './tree';

export interface Columns {
  /** The least x, y and z of the grid, then the greatest. */
  grid: number[];
  width: number;
  countX: number;
  countZ: number;
  /** List i runs from `starts[i]` to `starts[i + 1]`. The last has the boxes too large for a column. */
  starts: Int32Array;
  boxes: Box[];
  /** `ENTRY` numbers for each of `boxes`, so that a ray need not fetch it: bounds, `KIND`, `LAYERS`. */
  entries: Float64Array;
}

export const KIND = 6;
export const LAYERS = 7;
export const ENTRY = 8;

/** A bit beside the kind's. */
export const IS_RAMP = 8;

const LEAST_LEAVES = 64;
const MOST_LARGE_LEAVES = 8;
const MOST_IN_A_COLUMN = 40;
const MOST_COLUMNS_A_LEAF = 36;

/** The tree's columns, once enough rays have come since its last edit to pay for building them. */
export function columnsOf(tree: Tree): Columns | null {
  if (tree.raysUntilColumns > 0 && --tree.raysUntilColumns === 0) tree.columns = buildColumns(tree);
  return tree.columns;
}

function buildColumns(tree: Tree): Columns | null {
  const all = tree.boxes.filter((box) => box !== null);
  if (all.length < LEAST_LEAVES) return null;
  const grid = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (const { center } of all) {
    for (const axis of [0, 2]) {
      grid[axis] = Math.min(grid[axis], center[axis]);
      grid[axis + 3] = Math.max(grid[axis + 3], center[axis]);
    }
  }
  const spanX = grid[3] - grid[0];
  const spanZ = grid[5] - grid[2];
  const width = Math.max(
    Math.sqrt((spanX * spanZ) / all.length),
    (spanX + spanZ) / all.length,
    1e-3,
  );
  const countX = (Math.floor(spanX / width) + 7) | 0;
  const countZ = (Math.floor(spanZ / width) + 7) | 0;
  grid[0] -= 3 * width;
  grid[2] -= 3 * width;
  grid[3] = grid[0] + countX * width;
  grid[5] = grid[2] + countZ * width;

  const large: Box[] = [];
  const lists = Array.from({ length: countX * countZ }, (): Box[] => []);
  for (const box of all) {
    const at = box.leaf * 6;
    const [lowX, lowZ, highX, highZ] = [0, 2, 3, 5].map((side) =>
      Math.floor((tree.bounds[at + side] - grid[side % 3]) / width),
    );
    const fits = lowX >= 0 && lowZ >= 0 && highX < countX && highZ < countZ;
    if (!fits || (highX - lowX + 1) * (highZ - lowZ + 1) > MOST_COLUMNS_A_LEAF) {
      if (large.push(box) > MOST_LARGE_LEAVES) return null;
      continue;
    }
    grid[1] = Math.min(grid[1], tree.bounds[at + 1]);
    grid[4] = Math.max(grid[4], tree.bounds[at + 4]);
    for (let z = lowZ; z <= highZ; z++) {
      for (let x = lowX; x <= highX; x++) {
        if (lists[z * countX + x].push(box) > MOST_IN_A_COLUMN) return null;
      }
    }
  }
  lists.push(large);
  const starts = new Int32Array(lists.length + 1);
  for (let i = 0; i < lists.length; i++) starts[i + 1] = starts[i] + lists[i].length;
  const boxes = lists.flat();
  const entries = new Float64Array(boxes.length * ENTRY);
  for (const [i, { bounds, kindBit, slope, layers }] of boxes.entries()) {
    entries.set([...bounds, kindBit | (slope ? IS_RAMP : 0), layers], i * ENTRY);
  }
  return { grid, width, countX, countZ, starts, boxes, entries };
}
