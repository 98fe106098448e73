// A shortcut for rays into a tree that has stopped changing: its leaves, listed by the upright
// columns of a grid. Walking a few columns beats descending from the root. It suits boxes that are
// spread over the ground; for any other level none is built, and rays use the tree.
import type { Tree } from './tree';

export interface Columns {
  /** The least x, y and z of the grid, then the greatest. */
  bounds: number[];
  width: number;
  countX: number;
  countZ: number;
  /** Column c has the leaves from `starts[c]` to `starts[c + 1]`. Those before `starts[0]` are too large for any. */
  starts: Int32Array;
  leaves: Int32Array;
}

const LEAST_LEAVES = 64;
const MOST_LARGE_LEAVES = 8;
const MOST_IN_A_COLUMN = 24;
const MOST_COLUMNS_A_LEAF = 36;

/** The tree's columns, once enough rays have come since its last edit to pay for building them. */
export function columnsOf(tree: Tree): Columns | null {
  if (tree.raysUntilColumns > 0 && --tree.raysUntilColumns === 0) tree.columns = buildColumns(tree);
  return tree.columns;
}

function buildColumns({ bounds: nodes, boxes }: Tree): Columns | null {
  const all = boxes.flatMap((box, node) => (box ? node : []));
  if (all.length < LEAST_LEAVES) return null;
  const bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (const leaf of all) {
    for (const axis of [0, 2]) {
      const center = (nodes[leaf * 6 + axis] + nodes[leaf * 6 + axis + 3]) / 2;
      bounds[axis] = Math.min(bounds[axis], center);
      bounds[axis + 3] = Math.max(bounds[axis + 3], center);
    }
  }
  const spanX = bounds[3] - bounds[0];
  const spanZ = bounds[5] - bounds[2];
  const width = Math.max(
    Math.sqrt((spanX * spanZ) / all.length / 2),
    (spanX + spanZ) / all.length,
    1e-3,
  );
  const countX = (Math.floor(spanX / width) + 7) | 0;
  const countZ = (Math.floor(spanZ / width) + 7) | 0;
  bounds[0] -= 3 * width;
  bounds[2] -= 3 * width;
  bounds[3] = bounds[0] + countX * width;
  bounds[5] = bounds[2] + countZ * width;

  const large: number[] = [];
  const lists = Array.from({ length: countX * countZ }, (): number[] => []);
  for (const leaf of all) {
    const [lowX, lowZ, highX, highZ] = [0, 2, 3, 5].map((side) =>
      Math.floor((nodes[leaf * 6 + side] - bounds[side % 3]) / width),
    );
    const fits = lowX >= 0 && lowZ >= 0 && highX < countX && highZ < countZ;
    if (!fits || (highX - lowX + 1) * (highZ - lowZ + 1) > MOST_COLUMNS_A_LEAF) {
      if (large.push(leaf) > MOST_LARGE_LEAVES) return null;
      continue;
    }
    bounds[1] = Math.min(bounds[1], nodes[leaf * 6 + 1]);
    bounds[4] = Math.max(bounds[4], nodes[leaf * 6 + 4]);
    for (let z = lowZ; z <= highZ; z++) {
      for (let x = lowX; x <= highX; x++) {
        if (lists[z * countX + x].push(leaf) > MOST_IN_A_COLUMN) return null;
      }
    }
  }
  let end = 0;
  const starts = Int32Array.from([large, ...lists], (list) => {
    end += list.length;
    return end;
  });
  return {
    bounds,
    width,
    countX,
    countZ,
    starts,
    leaves: Int32Array.from([large, ...lists].flat()),
  };
}
