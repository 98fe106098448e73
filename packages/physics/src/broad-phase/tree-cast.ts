// Walks a tree along a sweep, nearer child first, with the slab test of Kay and Kajiya
// ("Ray Tracing Complex Scenes", 1986). Which face of each slab is the near one is settled once.
import type { Sweep } from '../shapes/sweep';
import { type Leaf, SPLIT, type Tree } from './tree';

/** Visits each item whose leaf is in the way of a sweep. A visit may lower the sweep's limit. */
export function castThroughTree<Item extends Leaf, Context>(
  tree: Tree<Item>,
  sweep: Sweep,
  visit: (context: Context, item: Item) => void,
  context: Context,
): void {
  const { bounds, links, stack, root } = tree;
  // A level is often one mesh, which has an index of its own.
  if (root >= 0 && links[root * 4] < 0) {
    visit(context, tree.items[root] as Item);
    return;
  }
  const { origin, motion, half } = sweep;
  const middleY = origin[1] + sweep.lift;
  // A ray that lies in a node's face gives NaN and fails, rightly: leaves are padded.
  const inverseX = 1 / motion[0];
  const inverseY = 1 / motion[1];
  const inverseZ = 1 / motion[2];
  const nearX = inverseX < 0 ? 3 : 0;
  const nearY = inverseY < 0 ? 4 : 1;
  const nearZ = inverseZ < 0 ? 5 : 2;
  const farX = 3 - nearX;
  const farY = 5 - nearY;
  const farZ = 7 - nearZ;
  const frontX = inverseX < 0 ? origin[0] - half[0] : origin[0] + half[0];
  const frontY = inverseY < 0 ? middleY - half[1] : middleY + half[1];
  const frontZ = inverseZ < 0 ? origin[2] - half[2] : origin[2] + half[2];
  const backX = inverseX < 0 ? origin[0] + half[0] : origin[0] - half[0];
  const backY = inverseY < 0 ? middleY + half[1] : middleY - half[1];
  const backZ = inverseZ < 0 ? origin[2] + half[2] : origin[2] - half[2];

  const backwards = +(inverseX < 0) | (+(inverseY < 0) << 1) | (+(inverseZ < 0) << 2);
  const secondIsNearer = backwards | (~backwards << 3);

  let reach = sweep.limit;
  let depth = 0;
  for (let node = root; node >= 0; ) {
    const b = node * 6;
    const inX = (bounds[b + nearX] - frontX) * inverseX;
    const inY = (bounds[b + nearY] - frontY) * inverseY;
    const inZ = (bounds[b + nearZ] - frontZ) * inverseZ;
    const outX = (bounds[b + farX] - backX) * inverseX;
    const outY = (bounds[b + farY] - backY) * inverseY;
    const outZ = (bounds[b + farZ] - backZ) * inverseZ;
    // It enters each slab before it leaves another. Joined with `&`, these cost one branch.
    const fitsX = +(inX <= outY) & +(inX <= outZ) & +(inX <= reach) & +(outX >= 0);
    const fitsY = +(inY <= outX) & +(inY <= outZ) & +(inY <= reach) & +(outY >= 0);
    const fitsZ = +(inZ <= outX) & +(inZ <= outY) & +(inZ <= reach) & +(outZ >= 0);
    const crosses = fitsX & fitsY & fitsZ;
    if (crosses && links[node * 4] >= 0) {
      const nearer = (secondIsNearer >> links[node * 4 + SPLIT]) & 1;
      stack[depth++] = links[node * 4 + 1 - nearer];
      node = links[node * 4 + nearer];
      continue;
    }
    if (crosses) {
      visit(context, tree.items[node] as Item);
      reach = sweep.limit;
    }
    node = depth > 0 ? stack[--depth] : -1;
  }
}
