// A BVH that is edited a leaf at a time. A leaf goes where it adds the least surface area, and
// rotations on the way back up undo earlier choices that have turned out badly (Kensler, "Tree
// Rotations for Improving Bounding Volume Hierarchies", 2008).
import { Bound, type Bounds } from '../shapes/bounds';
import {
  areaOf,
  type Bvh,
  createBvh,
  emptyBounds,
  NONE,
  nextLeafIn,
  ROOT,
  startWalk,
  Word,
} from './bvh';

export interface Leaf {
  /** Its node in the tree, or `NONE`. */
  leaf: number;
}

/** Siblings are side by side, so nodes are claimed in pairs. */
export interface Tree<Item extends Leaf = Leaf> {
  bvh: Bvh;
  /** By node. Each leaf holds one. */
  items: (Item | null)[];
  /** By pair. */
  parents: number[];
  sparePairs: number[];
  /** How many items it holds. */
  count: number;
  /** Grows with every edit, so that what was learnt from the tree can be known to be stale. */
  edits: number;
}

/** The node beside the root, through which two others are swapped. */
const SPARE = Word.PerNode;
/** Leaves are this many metres larger than asked, so that rounding never hides an item from a walk. */
const PADDING = 1e-5;
/** Growing by this share of a bound keeps it outside when it is rounded to 32 bits. */
const ROUNDING = 1.2e-7;

export function createTree<Item extends Leaf>(): Tree<Item> {
  const bvh = createBvh(new ArrayBuffer(Word.PerPair * 4));
  emptyBounds(bvh.bounds, ROOT);
  return { bvh, items: [null, null], parents: [NONE], sparePairs: [], count: 0, edits: 0 };
}

/** Adds `item`, to be found by any query that touches `region`. */
export function insertLeaf<Item extends Leaf>(tree: Tree<Item>, item: Item, region: Bounds): void {
  tree.edits++;
  if (tree.count++ === 0) {
    setLeaf(tree, ROOT, item, region);
    return;
  }
  const pair = claimPair(tree);
  setLeaf(tree, pair + Word.PerNode, item, region);
  const branch = findSibling(tree.bvh, pair + Word.PerNode);
  moveNode(tree, branch, pair);
  tree.bvh.links[branch + Word.First] = pair;
  tree.parents[pair / Word.PerPair] = branch;
  refit(tree.bvh, branch);
  refitUpwards(tree, branch);
}

export function removeLeaf<Item extends Leaf>(tree: Tree<Item>, item: Item): void {
  const { leaf } = item;
  tree.edits++;
  tree.items[leaf / Word.PerNode] = null;
  item.leaf = NONE;
  if (--tree.count === 0) {
    emptyBounds(tree.bvh.bounds, ROOT);
    return;
  }
  const branch = parentOf(tree, leaf);
  tree.sparePairs.push(tree.bvh.links[branch + Word.First]);
  moveNode(tree, siblingOf(leaf), branch);
  refitUpwards(tree, parentOf(tree, branch));
}

/** Appends the items whose leaves touch `region`, in no promised order. */
export function collectItems<Item extends Leaf>(
  out: Item[],
  tree: Tree<Item>,
  region: Bounds,
): void {
  const { bvh } = tree;
  startWalk(bvh);
  for (let leaf = nextLeafIn(bvh, region); leaf !== NONE; leaf = nextLeafIn(bvh, region)) {
    out.push(itemAt(tree, leaf));
  }
}

export function itemAt<Item extends Leaf>({ items }: Tree<Item>, leaf: number): Item {
  return items[leaf / Word.PerNode] as Item;
}

/** Whether the leaf of `item` holds all of `region`. */
export function leafCovers({ bvh: { bounds } }: Tree, { leaf }: Leaf, region: Bounds): boolean {
  for (let axis = 0; axis < 3; axis++) {
    if (region[Bound.MinX + axis] - PADDING < bounds[leaf + Bound.MinX + axis]) return false;
    if (region[Bound.MaxX + axis] + PADDING > bounds[leaf + Bound.MaxX + axis]) return false;
  }
  return true;
}

function setLeaf({ bvh, items }: Tree, leaf: number, item: Leaf, region: Bounds): void {
  for (let axis = 0; axis < 3; axis++) {
    const least = region[Bound.MinX + axis] - PADDING;
    const greatest = region[Bound.MaxX + axis] + PADDING;
    bvh.bounds[leaf + Bound.MinX + axis] = least - Math.abs(least) * ROUNDING;
    bvh.bounds[leaf + Bound.MaxX + axis] = greatest + Math.abs(greatest) * ROUNDING;
  }
  bvh.links[leaf + Word.Count] = 1;
  items[leaf / Word.PerNode] = item;
  item.leaf = leaf;
}

function claimPair(tree: Tree): number {
  const spare = tree.sparePairs.pop();
  if (spare !== undefined) return spare;
  const { links } = tree.bvh;
  const pair = tree.parents.length * Word.PerPair;
  tree.parents.push(NONE);
  tree.items.push(null, null);
  if (pair === links.length) {
    tree.bvh = createBvh(new ArrayBuffer(links.byteLength * 2));
    tree.bvh.links.set(links);
  }
  return pair;
}

/** The node beside which a leaf adds the least area to the tree. */
function findSibling(bvh: Bvh, leaf: number): number {
  const { bounds, links } = bvh;
  let best = ROOT;
  let bestCost = Infinity;
  // No place further down can cost less than the leaf's own area and the growth above it.
  let growthAbove = 0;
  for (let node = ROOT; growthAbove + areaOf(bounds, leaf) < bestCost; ) {
    const joined = joinedArea(bounds, node, leaf);
    if (joined + growthAbove < bestCost) {
      best = node;
      bestCost = joined + growthAbove;
    }
    if (isLeaf(bvh, node)) break;
    growthAbove += joined - areaOf(bounds, node);
    const left = links[node + Word.First];
    const right = siblingOf(left);
    const leftArea = areaOf(bounds, left);
    const rightArea = areaOf(bounds, right);
    // A leaf cannot be gone into, so joining it costs a whole new branch.
    const intoLeft = joinedArea(bounds, left, leaf) - (isLeaf(bvh, left) ? 0 : leftArea);
    const intoRight = joinedArea(bounds, right, leaf) - (isLeaf(bvh, right) ? 0 : rightArea);
    node = (intoLeft - intoRight || leftArea - rightArea) <= 0 ? left : right;
  }
  return best;
}

function moveNode({ bvh, items, parents }: Tree, from: number, to: number): void {
  const { links } = bvh;
  for (let word = 0; word < Word.PerNode; word++) links[to + word] = links[from + word];
  const item = items[from / Word.PerNode];
  items[from / Word.PerNode] = null;
  items[to / Word.PerNode] = item;
  if (item) item.leaf = to;
  else parents[links[to + Word.First] / Word.PerPair] = to;
}

function refitUpwards(tree: Tree, from: number): void {
  for (let node = from; node !== NONE; node = parentOf(tree, node)) {
    rotate(tree, node);
    refit(tree.bvh, node);
  }
}

/** Swaps a child of `node` with a grandchild, if that makes the other child smaller. */
function rotate(tree: Tree, node: number): void {
  const { bvh } = tree;
  const { bounds, links } = bvh;
  const children = links[node + Word.First];
  let rises = NONE;
  let bestGain = 0;
  for (let child = children; child < children + Word.PerPair; child += Word.PerNode) {
    if (isLeaf(bvh, child)) continue;
    const grandchildren = links[child + Word.First];
    for (let stays = grandchildren; stays < grandchildren + Word.PerPair; stays += Word.PerNode) {
      const gain = areaOf(bounds, child) - joinedArea(bounds, stays, siblingOf(child));
      if (gain <= bestGain) continue;
      rises = siblingOf(stays);
      bestGain = gain;
    }
  }
  if (rises === NONE) return;
  const branch = parentOf(tree, rises);
  moveNode(tree, rises, SPARE);
  moveNode(tree, siblingOf(branch), rises);
  moveNode(tree, SPARE, siblingOf(branch));
  refit(bvh, branch);
}

/** Gives a branch the bounds of its children, and its split. */
function refit({ bounds, links }: Bvh, node: number): void {
  const left = links[node + Word.First];
  const right = siblingOf(left);
  let widest = -1;
  for (let axis = 0; axis < 3; axis++) {
    const min = Bound.MinX + axis;
    const max = Bound.MaxX + axis;
    const lead =
      bounds[left + min] + bounds[left + max] - bounds[right + min] - bounds[right + max];
    if (Math.abs(lead) > widest) {
      widest = Math.abs(lead);
      links[node + Word.Count] = ~(lead > 0 ? axis + 3 : axis);
    }
    bounds[node + min] = Math.min(bounds[left + min], bounds[right + min]);
    bounds[node + max] = Math.max(bounds[left + max], bounds[right + max]);
  }
}

/** Half the surface area of the box around two nodes. */
function joinedArea(list: Float32Array, a: number, b: number): number {
  const x =
    Math.max(list[a + Bound.MaxX], list[b + Bound.MaxX]) -
    Math.min(list[a + Bound.MinX], list[b + Bound.MinX]);
  const y =
    Math.max(list[a + Bound.MaxY], list[b + Bound.MaxY]) -
    Math.min(list[a + Bound.MinY], list[b + Bound.MinY]);
  const z =
    Math.max(list[a + Bound.MaxZ], list[b + Bound.MaxZ]) -
    Math.min(list[a + Bound.MinZ], list[b + Bound.MinZ]);
  return x * y + y * z + z * x;
}

function isLeaf({ links }: Bvh, node: number): boolean {
  return links[node + Word.Count] >= 0;
}

function parentOf({ parents }: Tree, node: number): number {
  return parents[(node / Word.PerPair) | 0];
}

function siblingOf(node: number): number {
  return node ^ Word.PerNode;
}
