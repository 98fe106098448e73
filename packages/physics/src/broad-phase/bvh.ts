// A flat bounding volume hierarchy over triangles that never change. Each node is split where the
// surface area heuristic says, among a few even bins (Wald, "On Fast Construction of SAH-based
// Bounding Volume Hierarchies", 2007).

/** The words of a node, after its least x, y and z and its greatest. */
export enum Word {
  /** A leaf's first triangle, or where a branch's first child starts. The other child follows it. */
  First = 6,
  /** A leaf's number of triangles. A branch has minus one less the axis that it is split across. */
  Count = 7,
  PerNode = 8,
}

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
  /** Twice the bounds of the centres of the triangles that are being split. */
  centers: Float64Array;
  /** The cheapest split so far: the first bin of the second child, with `density` bins to a unit. */
  cut: { axis: number; bin: number; density: number; cost: number };
  isThorough: boolean;
}

const LEAF_SIZE = 4;
const BINS = 16;
const BIN = 7;
const BIN_COUNT = 6;
/** The heuristic takes several times as long, so a mesh larger than this is split at the middle instead. */
const THOROUGH_COUNT = 100_000;
/** From here down a node is cut in halves, which bounds the depth whatever the triangles are. */
const HALVING_DEPTH = 48;

/** `vertices` has nine numbers for each triangle. */
export function buildBvh(vertices: Float32Array | Float64Array): Bvh {
  const count = vertices.length / 9;
  const nodes = new ArrayBuffer(Math.max(2 * count, 1) * Word.PerNode * 4);
  const builder: Builder = {
    bounds: new Float32Array(nodes),
    links: new Int32Array(nodes),
    order: new Uint32Array(count),
    boxes: boundTriangles(vertices),
    end: Word.PerNode,
    bins: new Float32Array(BINS * BIN),
    costs: new Float64Array(BINS),
    sum: new Float32Array(6),
    centers: new Float64Array(6),
    cut: { axis: 0, bin: 0, density: 0.5, cost: 0.5 },
    isThorough: count <= THOROUGH_COUNT,
  };
  for (let i = 0; i < count; i++) builder.order[i] = i;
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

/** Fills in the node for the triangles from `start` to before `end`. */
function split(builder: Builder, node: number, start: number, end: number, depth: number): void {
  const { bounds, links } = builder;
  if (end - start <= LEAF_SIZE) {
    boundRange(builder, node, start, end);
    links[node + Word.First] = start;
    links[node + Word.Count] = end - start;
    return;
  }
  const left = builder.end;
  builder.end += 2 * Word.PerNode;
  const { cut } = builder;
  cut.cost = Infinity;
  cut.axis = boundCenters(builder, start, end);
  let middle = start;
  if (depth < HALVING_DEPTH && builder.isThorough) {
    for (let axis = 0; axis < 3; axis++) tryAxis(builder, axis, start, end);
    if (cut.cost < Infinity) middle = partition(builder, start, end);
  } else if (depth < HALVING_DEPTH) {
    cut.bin = 1;
    cut.density = 2 / (builder.centers[cut.axis + 3] - builder.centers[cut.axis]);
    middle = partition(builder, start, end);
  }
  if (middle === start || middle === end) middle = (start + end) >> 1;
  links[node + Word.First] = left;
  links[node + Word.Count] = -1 - cut.axis;
  split(builder, left, start, middle, depth + 1);
  split(builder, left + Word.PerNode, middle, end, depth + 1);
  empty(bounds, node);
  include(bounds, node, bounds, left);
  include(bounds, node, bounds, left + Word.PerNode);
}

/** Bounds the triangles' centres, and returns the axis along which they spread most. */
function boundCenters({ boxes, centers }: Builder, start: number, end: number): number {
  let leastX = Infinity;
  let leastY = Infinity;
  let leastZ = Infinity;
  let mostX = -Infinity;
  let mostY = -Infinity;
  let mostZ = -Infinity;
  for (let at = start * 6; at < end * 6; at += 6) {
    const x = boxes[at] + boxes[at + 3];
    const y = boxes[at + 1] + boxes[at + 4];
    const z = boxes[at + 2] + boxes[at + 5];
    if (x < leastX) leastX = x;
    if (y < leastY) leastY = y;
    if (z < leastZ) leastZ = z;
    if (x > mostX) mostX = x;
    if (y > mostY) mostY = y;
    if (z > mostZ) mostZ = z;
  }
  centers[0] = leastX;
  centers[1] = leastY;
  centers[2] = leastZ;
  centers[3] = mostX;
  centers[4] = mostY;
  centers[5] = mostZ;
  if (mostX - leastX >= Math.max(mostY - leastY, mostZ - leastZ)) return 0;
  return mostY - leastY > mostZ - leastZ ? 1 : 2;
}

/** If a cut across `axis` is the cheapest so far, keeps it. */
function tryAxis(builder: Builder, axis: number, start: number, end: number): void {
  const { boxes, bins, centers, cut } = builder;
  const binCount = Math.min(BINS, end - start);
  const least = centers[axis];
  const density = binCount / (centers[axis + 3] - least);
  if (density === Infinity) return;

  for (let bin = 0; bin < binCount; bin++) {
    empty(bins, bin * BIN);
    bins[bin * BIN + BIN_COUNT] = 0;
  }
  for (let at = start * 6; at < end * 6; at += 6) {
    const bin =
      Math.min((boxes[at + axis] + boxes[at + axis + 3] - least) * density, binCount - 1) | 0;
    include(bins, bin * BIN, boxes, at);
    bins[bin * BIN + BIN_COUNT]++;
  }
  if (!findCheaperCut(builder, binCount)) return;

  cut.axis = axis;
  cut.density = density;
}

function findCheaperCut({ bins, costs, sum, cut }: Builder, binCount: number): boolean {
  const before = cut.cost;
  let total = 0;
  empty(sum, 0);
  for (let bin = binCount - 1; bin > 0; bin--) {
    include(sum, 0, bins, bin * BIN);
    total += bins[bin * BIN + BIN_COUNT];
    costs[bin] = total > 0 ? total * area(sum) : Infinity;
  }
  total = 0;
  empty(sum, 0);
  for (let bin = 1; bin < binCount; bin++) {
    include(sum, 0, bins, (bin - 1) * BIN);
    total += bins[(bin - 1) * BIN + BIN_COUNT];
    const cost = total > 0 ? total * area(sum) + costs[bin] : Infinity;
    if (cost < cut.cost) {
      cut.bin = bin;
      cut.cost = cost;
    }
  }
  return cut.cost < before;
}

/** Sorts the triangles to the two sides of the cut. Returns where the second starts. */
function partition(builder: Builder, start: number, end: number): number {
  const { boxes, centers } = builder;
  const { axis, bin, density } = builder.cut;
  let middle = start;
  let last = end - 1;
  const limit = centers[axis] + bin / density;
  while (middle <= last) {
    if (boxes[middle * 6 + axis] + boxes[middle * 6 + axis + 3] < limit) middle++;
    else if (boxes[last * 6 + axis] + boxes[last * 6 + axis + 3] >= limit) last--;
    else swap(builder, middle++, last--);
  }
  return middle;
}

function swap({ boxes, order }: Builder, a: number, b: number): void {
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
