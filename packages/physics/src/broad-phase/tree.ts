// A bounding volume tree that is edited a leaf at a time. A leaf goes where it adds the least
// surface area, and rotations on the way back up undo earlier choices that have turned out badly
// (Kensler, "Tree Rotations for Improving Bounding Volume Hierarchies", 2008).
import { resized } from '@hillock/core/internal';

export interface Leaf {
  /** Its node in the tree, or −1. */
  leaf: number;
}

export interface Tree<Item extends Leaf = Leaf> {
  /** Six numbers for each node: the least x, y and z, then the greatest. */
  bounds: Float64Array;
  /** Four numbers for each node: its two children, which are −1 in a leaf, its parent and `SPLIT`. */
  links: Int32Array;
  /** What each leaf holds. */
  items: (Item | null)[];
  spareNodes: number[];
  root: number;
  /** Grows with every edit, so that what was learnt from the tree can be known to be stale. */
  edits: number;
  /** Scratch for walks. */
  stack: number[];
}

const PARENT = 2;

/** The axis along which the children are furthest apart, plus 3 if the first is the further along. */
export const SPLIT = 3;

export function createTree<Item extends Leaf>(): Tree<Item> {
  return {
    bounds: new Float64Array(48),
    links: new Int32Array(32),
    items: [],
    spareNodes: [],
    root: -1,
    edits: 0,
    stack: [],
  };
}

/** Adds `item`, to be found by any query that touches `region`. */
export function insertLeaf<Item extends Leaf>(
  tree: Tree<Item>,
  item: Item,
  region: number[],
): void {
  const leaf = claimNode(tree, item);
  item.leaf = leaf;
  for (let i = 0; i < 6; i++) tree.bounds[leaf * 6 + i] = region[i];
  tree.edits++;
  if (tree.root < 0) {
    tree.root = leaf;
    return;
  }
  const sibling = findSibling(tree, leaf);
  const branch = claimNode(tree, null);
  replaceChild(tree, tree.links[sibling * 4 + PARENT], sibling, branch);
  setChild(tree, branch, 0, sibling);
  setChild(tree, branch, 1, leaf);
  refitUpwards(tree, branch);
}

export function removeLeaf<Item extends Leaf>(tree: Tree<Item>, item: Item): void {
  const { links } = tree;
  const leaf = item.leaf;
  const branch = links[leaf * 4 + PARENT];
  tree.items[leaf] = null;
  tree.spareNodes.push(leaf);
  tree.edits++;
  item.leaf = -1;
  if (branch < 0) {
    tree.root = -1;
    return;
  }
  const above = links[branch * 4 + PARENT];
  replaceChild(tree, above, branch, links[branch * 4] + links[branch * 4 + 1] - leaf);
  tree.spareNodes.push(branch);
  refitUpwards(tree, above);
}

/** Appends the items whose leaves touch `region`, in no promised order. */
export function collectLeaves<Item extends Leaf>(
  tree: Tree<Item>,
  region: number[],
  out: Item[],
): void {
  const { bounds, links, stack } = tree;
  const lowX = region[0];
  const lowY = region[1];
  const lowZ = region[2];
  const highX = region[3];
  const highY = region[4];
  const highZ = region[5];
  let depth = 0;
  for (let node = tree.root; node >= 0; ) {
    const at = node * 6;
    // Joined with `&`, these cost one branch that cannot be predicted instead of six.
    const touches =
      +(bounds[at] <= highX) &
      +(bounds[at + 1] <= highY) &
      +(bounds[at + 2] <= highZ) &
      +(bounds[at + 3] >= lowX) &
      +(bounds[at + 4] >= lowY) &
      +(bounds[at + 5] >= lowZ);
    if (touches && links[node * 4] >= 0) {
      stack[depth++] = links[node * 4];
      node = links[node * 4 + 1];
      continue;
    }
    if (touches) out.push(tree.items[node] as Item);
    node = depth > 0 ? stack[--depth] : -1;
  }
}

/** Whether the leaf of `item` holds all of `region`. */
export function leafCovers({ bounds }: Tree, { leaf }: Leaf, region: number[]): boolean {
  for (let axis = 0; axis < 3; axis++) {
    if (region[axis] < bounds[leaf * 6 + axis]) return false;
    if (region[axis + 3] > bounds[leaf * 6 + axis + 3]) return false;
  }
  return true;
}

function claimNode(tree: Tree, item: Leaf | null): number {
  const node = tree.spareNodes.pop() ?? tree.items.length;
  if (node * 4 === tree.links.length) {
    tree.links = resized(tree.links, node * 8);
    tree.bounds = resized(tree.bounds, node * 12);
  }
  tree.items[node] = item;
  for (let i = 0; i < 3; i++) tree.links[node * 4 + i] = -1;
  return node;
}

function findSibling({ bounds, links, root }: Tree, leaf: number): number {
  let best = root;
  let bestCost = Infinity;
  let growthAbove = 0;
  for (let node = root; growthAbove < bestCost; ) {
    const joined = area(bounds, node, leaf);
    if (joined + growthAbove < bestCost) {
      best = node;
      bestCost = joined + growthAbove;
    }
    const left = links[node * 4];
    const right = links[node * 4 + 1];
    if (left < 0) break;
    growthAbove += joined - ownArea(bounds, node);
    // A leaf cannot be gone into, so joining it costs a whole new branch.
    const intoLeft = area(bounds, left, leaf) - (links[left * 4] < 0 ? 0 : ownArea(bounds, left));
    const intoRight =
      area(bounds, right, leaf) - (links[right * 4] < 0 ? 0 : ownArea(bounds, right));
    const lead = intoLeft - intoRight || ownArea(bounds, left) - ownArea(bounds, right);
    node = lead <= 0 ? left : right;
  }
  return best;
}

function refitUpwards(tree: Tree, from: number): void {
  for (let node = from; node >= 0; node = tree.links[node * 4 + PARENT]) {
    rotate(tree, node);
    refit(tree, node);
  }
}

/** Swaps a child of `node` with a grandchild, if that makes the other child smaller. */
function rotate(tree: Tree, node: number): void {
  const { bounds, links } = tree;
  let best = -1;
  let bestGain = 0;
  for (let swap = 0; swap < 4; swap++) {
    const branch = links[node * 4 + (swap >> 1)];
    const stays = links[branch * 4 + (swap & 1)];
    if (stays < 0) continue;
    const sinks = links[node * 4 + 1 - (swap >> 1)];
    const gain = ownArea(bounds, branch) - area(bounds, stays, sinks);
    if (gain > bestGain) {
      best = swap;
      bestGain = gain;
    }
  }
  if (best < 0) return;
  const branch = links[node * 4 + (best >> 1)];
  const sinks = links[node * 4 + 1 - (best >> 1)];
  setChild(tree, node, 1 - (best >> 1), links[branch * 4 + 1 - (best & 1)]);
  setChild(tree, branch, 1 - (best & 1), sinks);
  refit(tree, branch);
}

function refit({ bounds, links }: Tree, node: number): void {
  const left = links[node * 4] * 6;
  const right = links[node * 4 + 1] * 6;
  let widest = -1;
  for (let i = 0; i < 3; i++) {
    const lead =
      bounds[left + i] + bounds[left + i + 3] - bounds[right + i] - bounds[right + i + 3];
    if (Math.abs(lead) > widest) {
      widest = Math.abs(lead);
      links[node * 4 + SPLIT] = lead > 0 ? i + 3 : i;
    }
    bounds[node * 6 + i] = Math.min(bounds[left + i], bounds[right + i]);
    bounds[node * 6 + i + 3] = Math.max(bounds[left + i + 3], bounds[right + i + 3]);
  }
}

/** Half the surface area of the box around two nodes. */
function area(bounds: Float64Array, first: number, second: number): number {
  const a = first * 6;
  const b = second * 6;
  const x = Math.max(bounds[a + 3], bounds[b + 3]) - Math.min(bounds[a], bounds[b]);
  const y = Math.max(bounds[a + 4], bounds[b + 4]) - Math.min(bounds[a + 1], bounds[b + 1]);
  const z = Math.max(bounds[a + 5], bounds[b + 5]) - Math.min(bounds[a + 2], bounds[b + 2]);
  return x * y + y * z + z * x;
}

function ownArea(bounds: Float64Array, node: number): number {
  const at = node * 6;
  const x = bounds[at + 3] - bounds[at];
  const y = bounds[at + 4] - bounds[at + 1];
  const z = bounds[at + 5] - bounds[at + 2];
  return x * y + y * z + z * x;
}

function replaceChild(tree: Tree, parent: number, child: number, replacement: number): void {
  if (parent >= 0) {
    setChild(tree, parent, tree.links[parent * 4] === child ? 0 : 1, replacement);
  } else {
    tree.root = replacement;
    tree.links[replacement * 4 + PARENT] = -1;
  }
}

function setChild({ links }: Tree, parent: number, side: number, child: number): void {
  links[parent * 4 + side] = child;
  links[child * 4 + PARENT] = parent;
}
