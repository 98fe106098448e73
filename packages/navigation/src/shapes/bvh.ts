// A flat bounding volume hierarchy over boxes that never move.

/** The least x, y and z of a box, then the greatest. */
export type Bounds = [number, number, number, number, number, number];

/** Nodes are in depth-first order, so a query needs no stack. */
export interface Bvh {
  /** Six numbers a node, as in `Bounds`. */
  readonly bounds: Float64Array;
  /** For a leaf, its item. For a branch, minus the count of nodes to skip if it is missed. */
  readonly contents: Int32Array;
  /** The items that the last query found. */
  readonly found: Int32Array;
}

const SAMPLES = 24;

/** Indexes items by their bounds, which are six numbers each. */
export function createBvh(given: Float64Array | readonly number[]): Bvh {
  const items = given instanceof Float64Array ? given : Float64Array.from(given);
  const count = items.length / 6;
  const contents = new Int32Array(Math.max(2 * count - 1, 0));
  const bounds = new Float64Array(contents.length * 6);
  const order = new Int32Array(count).map((_, item) => item);

  /** Parts the items at the mean of their middles, on the axis along which those are most spread. */
  function partition(from: number, to: number): number {
    let widest = -1;
    let axis = 0;
    let mean = 0;
    // A few items, evenly picked, say enough of where the rest are.
    const stride = Math.ceil((to - from) / SAMPLES);
    for (let each = 0; each < 3; each++) {
      let least = Infinity;
      let most = -Infinity;
      let sum = 0;
      let count = 0;
      for (let at = from; at < to; at += stride, count++) {
        const middle = items[order[at] * 6 + each] + items[order[at] * 6 + each + 3];
        if (middle < least) least = middle;
        if (middle > most) most = middle;
        sum += middle;
      }
      if (most - least <= widest) continue;
      widest = most - least;
      axis = each;
      mean = sum / count;
    }
    let split = from;
    for (let at = from; at < to; at++) {
      const item = order[at];
      if (items[item * 6 + axis] + items[item * 6 + axis + 3] >= mean) continue;
      order[at] = order[split];
      order[split++] = item;
    }
    return split > from && split < to ? split : (from + to) >> 1;
  }

  function build(node: number, from: number, to: number): void {
    if (to - from === 1) {
      contents[node] = order[from];
      for (let i = 0; i < 6; i++) bounds[node * 6 + i] = items[order[from] * 6 + i];
      return;
    }
    const split = partition(from, to);
    const left = node + 1;
    const right = node + 2 * (split - from);
    build(left, from, split);
    build(right, split, to);
    contents[node] = 1 - 2 * (to - from);
    for (let i = 0; i < 3; i++) {
      bounds[node * 6 + i] = Math.min(bounds[left * 6 + i], bounds[right * 6 + i]);
      bounds[node * 6 + i + 3] = Math.max(bounds[left * 6 + i + 3], bounds[right * 6 + i + 3]);
    }
  }

  if (count > 0) build(0, 0, count);
  return { bounds, contents, found: new Int32Array(count) };
}

/** Fills `bvh.found` with the items that touch a box, and returns their count. */
export function queryBvh(
  { bounds, contents, found }: Bvh,
  minX: number,
  minY: number,
  minZ: number,
  maxX: number,
  maxY: number,
  maxZ: number,
): number {
  let count = 0;
  for (let node = 0; node < contents.length; ) {
    const at = node * 6;
    const content = contents[node];
    const touches =
      bounds[at] <= maxX &&
      bounds[at + 3] >= minX &&
      bounds[at + 2] <= maxZ &&
      bounds[at + 5] >= minZ &&
      bounds[at + 1] <= maxY &&
      bounds[at + 4] >= minY;
    if (touches && content >= 0) found[count++] = content;
    node += touches || content >= 0 ? 1 : -content;
  }
  return count;
}

/** A list of the items that touch `bounds` once it is grown by `level` and by `upright`. */
export function listNear(bvh: Bvh, bounds: Bounds, level = 0, upright = level): number[] {
  const [minX, minY, minZ, maxX, maxY, maxZ] = bounds;
  const count = queryBvh(
    bvh,
    minX - level,
    minY - upright,
    minZ - level,
    maxX + level,
    maxY + upright,
    maxZ + level,
  );
  const items: number[] = [];
  for (let i = 0; i < count; i++) items.push(bvh.found[i]);
  return items;
}

/** The bounds of points, which are three numbers each. */
export function boundsOf(points: ArrayLike<number>): Bounds {
  const bounds: Bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (let at = 0; at < points.length; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      bounds[axis] = Math.min(bounds[axis], points[at + axis]);
      bounds[axis + 3] = Math.max(bounds[axis + 3], points[at + axis]);
    }
  }
  return bounds;
}

/** Whether two boxes touch. */
export function boundsTouch(a: Bounds, b: Bounds): boolean {
  return (
    a[0] <= b[3] && b[0] <= a[3] && a[1] <= b[4] && b[1] <= a[4] && a[2] <= b[5] && b[2] <= a[5]
  );
}
