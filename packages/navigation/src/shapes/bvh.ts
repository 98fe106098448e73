// A flat bounding volume hierarchy over boxes that never move. Boxes are packed as six numbers each:
// the least x, y and z, then the greatest.
import { type Bounds, boundsOf } from './bounds';

/** Nodes are in depth-first order, so a query needs no stack. */
export interface Bvh {
  readonly boxes: Float64Array;
  /** For a leaf, its item. For a branch, minus the count of nodes to skip if it is missed. */
  readonly contents: Int32Array;
}

/** A few items, evenly picked, say enough of where the rest are. */
const SAMPLES = 24;

export function createBvh(items: readonly Bounds[]): Bvh {
  const packed = new Float64Array(items.length * 6);
  for (const [item, { min, max }] of items.entries()) {
    packed.set(min, item * 6);
    packed.set(max, item * 6 + 3);
  }
  return createPackedBvh(packed);
}

export function createPackedBvh(items: Float64Array): Bvh {
  const order = new Int32Array(items.length / 6).map((_, item) => item);
  const contents = new Int32Array(Math.max(2 * order.length - 1, 0));
  const boxes = new Float64Array(contents.length * 6);

  function build(node: number, from: number, to: number): void {
    if (to - from === 1) {
      contents[node] = order[from];
      for (let i = 0; i < 6; i++) boxes[node * 6 + i] = items[order[from] * 6 + i];
      return;
    }
    const split = partition(items, order, from, to);
    const left = node + 1;
    const right = node + 2 * (split - from);
    build(left, from, split);
    build(right, split, to);
    contents[node] = 1 - 2 * (to - from);
    for (let i = 0; i < 3; i++) {
      boxes[node * 6 + i] = Math.min(boxes[left * 6 + i], boxes[right * 6 + i]);
      boxes[node * 6 + i + 3] = Math.max(boxes[left * 6 + i + 3], boxes[right * 6 + i + 3]);
    }
  }

  if (order.length > 0) build(0, 0, order.length);
  return { boxes, contents };
}

/** The items that touch a box. */
export function queryBvh({ boxes, contents }: Bvh, { min, max }: Bounds): number[] {
  const [minX, minY, minZ, maxX, maxY, maxZ] = [min[0], min[1], min[2], max[0], max[1], max[2]];
  const found: number[] = [];
  for (let node = 0; node < contents.length; ) {
    const at = node * 6;
    const content = contents[node];
    const touches =
      boxes[at] <= maxX &&
      boxes[at + 3] >= minX &&
      boxes[at + 2] <= maxZ &&
      boxes[at + 5] >= minZ &&
      boxes[at + 1] <= maxY &&
      boxes[at + 4] >= minY;
    if (touches && content >= 0) found.push(content);
    node += touches || content >= 0 ? 1 : -content;
  }
  return found;
}

/** The box round all the items. */
export function boundsOfBvh({ boxes }: Bvh): Bounds {
  return boundsOf(boxes.length > 0 ? [boxes.subarray(0, 3), boxes.subarray(3, 6)] : []);
}

/** Parts a stretch of `order` at the mean of its items' middles, on the axis where those spread most. */
function partition(items: Float64Array, order: Int32Array, from: number, to: number): number {
  const stride = Math.ceil((to - from) / SAMPLES);
  let widest = -1;
  let splitAxis = 0;
  let mean = 0;
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let most = -Infinity;
    let sum = 0;
    let count = 0;
    for (let at = from; at < to; at += stride, count++) {
      const middle = twiceMiddle(items, order[at], axis);
      if (middle < least) least = middle;
      if (middle > most) most = middle;
      sum += middle;
    }
    if (most - least <= widest) continue;
    widest = most - least;
    splitAxis = axis;
    mean = sum / count;
  }
  let split = from;
  for (let at = from; at < to; at++) {
    const item = order[at];
    if (twiceMiddle(items, item, splitAxis) >= mean) continue;
    order[at] = order[split];
    order[split++] = item;
  }
  return split > from && split < to ? split : (from + to) >> 1;
}

function twiceMiddle(items: Float64Array, item: number, axis: number): number {
  return items[item * 6 + axis] + items[item * 6 + axis + 3];
}
