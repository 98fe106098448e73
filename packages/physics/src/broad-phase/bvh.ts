// A flat bounding volume hierarchy over triangles that never change. Each node is split where the
// surface area heuristic says, among a few even bins (Wald, "On Fast Construction of SAH-based
// Bounding Volume Hierarchies", 2007).

/** Words in a node: its least x, y and z, its greatest, then `FIRST` and `COUNT`. */
export const NODE = 8;
/** A leaf's first triangle, or where a branch's first child starts. The other child follows it. */
export const FIRST = 6;
/** A leaf's number of triangles. A branch has minus one less the axis that it is split across. */
export const COUNT = 7;

/** No leaf is deeper than this. */
export const MAX_DEPTH = 72;

/** Two views of the same nodes. The root comes first. */
export interface Bvh {
  bounds: Float32Array;
  links: Int32Array;
  /** The number of each triangle as it was given, in the order of the leaves. */
  order: Uint32Array;
}

interface Builder extends Bvh {
  /** The bounds of each triangle, kept in step with `order`. */
  boxes: Float32Array;
  end: number;
  /** The bounds of each bin, and then how many triangles it has. */
  bins: Float32Array;
  /** The cost of all the bins from each one on. */
  costs: Float64Array;
  /** Bounds being gathered. */
  sum: Float32Array;
}

const LEAF_SIZE = 4;
const BINS = 16;
const BIN = 7;
const BIN_COUNT = 6;
/** From here down a node is cut in halves, which bounds the depth whatever the triangles are. */
const HALVING_DEPTH = 48;

/** `vertices` has nine numbers for each triangle. */
export function buildBvh(vertices: Float32Array | Float64Array): Bvh {
  const count = vertices.length / 9;
  const nodes = new ArrayBuffer(Math.max(2 * count, 1) * NODE * 4);
  const builder: Builder = {
    bounds: new Float32Array(nodes),
    links: new Int32Array(nodes),
    order: new Uint32Array(count),
    boxes: boundTriangles(vertices),
    end: NODE,
    bins: new Float32Array(BINS * BIN),
    costs: new Float64Array(BINS),
    sum: new Float32Array(6),
  };
  for (let i = 0; i < count; i++) builder.order[i] = i;
  boundRange(builder, 0, 0, count);
  split(builder, 0, 0, count, 0);
  const used = nodes.slice(0, builder.end * 4);
  return { bounds: new Float32Array(used), links: new Int32Array(used), order: builder.order };
}

function boundTriangles(vertices: Float32Array | Float64Array): Float32Array {
  let largest = 0;
  for (let i = 0; i < vertices.length; i++) largest = Math.max(largest, Math.abs(vertices[i]));
  // Enough that neither 32 bits nor the rounding in a walk can leave part of a triangle outside.
  const padding = largest * 2e-7;
  const boxes = new Float32Array((vertices.length / 9) * 6);
  for (let from = 0, to = 0; from < vertices.length; from += 9, to += 6) {
    for (let axis = 0; axis < 3; axis++) {
      const a = vertices[from + axis];
      const b = vertices[from + axis + 3];
      const c = vertices[from + axis + 6];
      boxes[to + axis] = Math.min(a, b, c) - padding;
      boxes[to + axis + 3] = Math.max(a, b, c) + padding;
    }
  }
  return boxes;
}

/** Fills in the node, which has its bounds, for the triangles from `start` to before `end`. */
function split(builder: Builder, node: number, start: number, end: number, depth: number): void {
  const { links } = builder;
  if (end - start <= LEAF_SIZE) {
    links[node + FIRST] = start;
    links[node + COUNT] = end - start;
    return;
  }
  const left = builder.end;
  builder.end += 2 * NODE;
  const axis = widestAxis(builder, start, end);
  let middle = depth < HALVING_DEPTH ? splitByArea(builder, axis, left, start, end) : start;
  if (middle === start) {
    middle = (start + end) >> 1;
    boundRange(builder, left, start, middle);
    boundRange(builder, left + NODE, middle, end);
  }
  links[node + FIRST] = left;
  links[node + COUNT] = -1 - axis;
  split(builder, left, start, middle, depth + 1);
  split(builder, left + NODE, middle, end, depth + 1);
}

/** The axis along which the triangles' centres spread most. Twice their bounds are left in `sum`. */
function widestAxis({ boxes, sum }: Builder, start: number, end: number): number {
  let widest = 0;
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let greatest = -Infinity;
    for (let at = start * 6 + axis; at < end * 6; at += 6) {
      const center = boxes[at] + boxes[at + 3];
      if (center < least) least = center;
      if (center > greatest) greatest = center;
    }
    sum[axis] = least;
    sum[axis + 3] = greatest;
    if (sum[axis + 3] - sum[axis] > sum[widest + 3] - sum[widest]) widest = axis;
  }
  return widest;
}

/** Sorts the triangles into two children and bounds them. Returns where the second starts. */
function splitByArea(
  builder: Builder,
  axis: number,
  left: number,
  start: number,
  end: number,
): number {
  const { boxes, bins, bounds, sum } = builder;
  const binCount = Math.min(BINS, end - start);
  const least = sum[axis];
  const density = binCount / (sum[axis + 3] - least);
  if (density === Infinity) return start;

  for (let bin = 0; bin < binCount; bin++) {
    empty(bins, bin * BIN);
    bins[bin * BIN + BIN_COUNT] = 0;
  }
  for (let at = start * 6; at < end * 6; at += 6) {
    const place = (boxes[at + axis] + boxes[at + axis + 3] - least) * density;
    const bin = Math.max(Math.min(place, binCount - 1), 0) | 0;
    include(bins, bin * BIN, boxes, at);
    bins[bin * BIN + BIN_COUNT]++;
  }
  const cut = cheapestCut(builder, binCount);
  if (cut === 0) return start;

  empty(bounds, left);
  empty(bounds, left + NODE);
  for (let bin = 0; bin < binCount; bin++) {
    include(bounds, bin < cut ? left : left + NODE, bins, bin * BIN);
  }
  let middle = start;
  for (let i = start; i < end; i++) {
    const place = (boxes[i * 6 + axis] + boxes[i * 6 + axis + 3] - least) * density;
    if (place < cut) swap(builder, i, middle++);
  }
  return middle;
}

/** The first bin of the second child, or 0 if one bin has everything. */
function cheapestCut({ bins, costs, sum }: Builder, binCount: number): number {
  let total = 0;
  empty(sum, 0);
  for (let bin = binCount - 1; bin > 0; bin--) {
    include(sum, 0, bins, bin * BIN);
    total += bins[bin * BIN + BIN_COUNT];
    costs[bin] = total > 0 ? total * area(sum) : Infinity;
  }
  let best = 0;
  let bestCost = Infinity;
  total = 0;
  empty(sum, 0);
  for (let cut = 1; cut < binCount; cut++) {
    include(sum, 0, bins, (cut - 1) * BIN);
    total += bins[(cut - 1) * BIN + BIN_COUNT];
    const cost = total > 0 ? total * area(sum) + costs[cut] : Infinity;
    if (cost < bestCost) {
      best = cut;
      bestCost = cost;
    }
  }
  return best;
}

function swap({ boxes, order }: Builder, a: number, b: number): void {
  if (a === b) return;
  const number = order[a];
  order[a] = order[b];
  order[b] = number;
  for (let i = 0; i < 6; i++) {
    const bound = boxes[a * 6 + i];
    boxes[a * 6 + i] = boxes[b * 6 + i];
    boxes[b * 6 + i] = bound;
  }
}

function boundRange({ bounds, boxes }: Builder, node: number, start: number, end: number): void {
  empty(bounds, node);
  for (let i = start; i < end; i++) include(bounds, node, boxes, i * 6);
}

function empty(bounds: Float32Array, at: number): void {
  bounds[at] = bounds[at + 1] = bounds[at + 2] = Infinity;
  bounds[at + 3] = bounds[at + 4] = bounds[at + 5] = -Infinity;
}

function include(bounds: Float32Array, at: number, other: Float32Array, from: number): void {
  for (let i = 0; i < 3; i++) {
    if (other[from + i] < bounds[at + i]) bounds[at + i] = other[from + i];
    if (other[from + i + 3] > bounds[at + i + 3]) bounds[at + i + 3] = other[from + i + 3];
  }
}

function area(bounds: Float32Array): number {
  const x = bounds[3] - bounds[0];
  const y = bounds[4] - bounds[1];
  const z = bounds[5] - bounds[2];
  return x * y + y * z + z * x;
}
