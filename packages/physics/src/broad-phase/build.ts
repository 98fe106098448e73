// Builds the BVH of triangles that never change. Each node is split where the surface area
// heuristic says, among a few even bins (Wald, "On Fast Construction of SAH-based Bounding Volume
// Hierarchies", 2007). A triangle's centre is kept doubled, as the sum of its least and greatest.
import { Bound, type Bounds, createBounds } from '../shapes/bounds';
import { areaOf, type Bvh, createBvh, emptyBounds, ROOT, Word } from './bvh';

interface Builder {
  bvh: Bvh;
  /** Where the next pair of nodes goes. */
  end: number;
  order: Uint32Array;
  /** The bounds of each triangle, kept in step with `order`. */
  boxes: Float32Array;
  /** Scratch, for the triangles that are being split. */
  centers: Bounds;
  binBounds: Float32Array;
  binCounts: Int32Array;
  /** The cost of all the bins from each one on. */
  costsFrom: Float64Array;
  gathered: Float32Array;
}

/** Triangles whose centres are below `limit` on `axis` go to the first child. */
interface Cut {
  axis: number;
  limit: number;
  cost: number;
}

const LEAF_SIZE = 4;
const BINS = 16;
/** The heuristic takes several times as long, so a mesh larger than this is split at the middle instead. */
const THOROUGH_COUNT = 100_000;
/** From here down a node is cut in halves, which bounds the depth whatever the triangles are. */
const HALVING_DEPTH = 48;

/** Takes nine numbers a triangle. `order` has the triangles' numbers, in the order of the leaves. */
export function buildBvh(vertices: Float32Array | Float64Array): { bvh: Bvh; order: Uint32Array } {
  const count = vertices.length / 9;
  const nodes = new ArrayBuffer(Math.max(count, 1) * Word.PerPair * 4);
  const builder: Builder = {
    bvh: createBvh(nodes),
    end: Word.PerPair,
    order: new Uint32Array(count),
    boxes: boundTriangles(vertices),
    centers: createBounds(),
    binBounds: new Float32Array(BINS * Bound.Size),
    binCounts: new Int32Array(BINS),
    costsFrom: new Float64Array(BINS),
    gathered: new Float32Array(Bound.Size),
  };
  for (let i = 0; i < count; i++) builder.order[i] = i;
  buildNode(builder, ROOT, 0, count, 0);
  return { bvh: createBvh(nodes.slice(0, builder.end * 4)), order: builder.order };
}

function boundTriangles(vertices: Float32Array | Float64Array): Float32Array {
  let largest = 0;
  for (let i = 0; i < vertices.length; i++) largest = Math.max(largest, Math.abs(vertices[i]));
  // Enough that neither 32 bits nor the rounding in a walk can leave part of a triangle outside.
  const padding = largest * 2e-7;
  const boxes = new Float32Array((vertices.length / 9) * Bound.Size);
  for (let from = 0, to = 0; from < vertices.length; from += 9, to += Bound.Size) {
    for (let axis = 0; axis < 3; axis++) {
      const a = vertices[from + axis];
      const b = vertices[from + axis + 3];
      const c = vertices[from + axis + 6];
      boxes[to + Bound.MinX + axis] = Math.min(a, b, c) - padding;
      boxes[to + Bound.MaxX + axis] = Math.max(a, b, c) + padding;
    }
  }
  return boxes;
}

/** Fills in the node for the triangles from `start` to before `end`. */
function buildNode(
  builder: Builder,
  node: number,
  start: number,
  end: number,
  depth: number,
): void {
  const { bounds, links } = builder.bvh;
  emptyBounds(bounds, node);
  if (end - start <= LEAF_SIZE) {
    for (let i = start; i < end; i++) include(bounds, node, builder.boxes, i * Bound.Size);
    links[node + Word.First] = start;
    links[node + Word.Count] = end - start;
    return;
  }
  const cut = chooseCut(builder, start, end);
  let middle = depth < HALVING_DEPTH ? partition(builder, cut, start, end) : start;
  if (middle === start || middle === end) middle = (start + end) >> 1;

  const left = builder.end;
  builder.end += Word.PerPair;
  links[node + Word.First] = left;
  links[node + Word.Count] = ~cut.axis;
  buildNode(builder, left, start, middle, depth + 1);
  buildNode(builder, left + Word.PerNode, middle, end, depth + 1);
  include(bounds, node, bounds, left);
  include(bounds, node, bounds, left + Word.PerNode);
}

function chooseCut(builder: Builder, start: number, end: number): Cut {
  const centers = boundCenters(builder, start, end);
  let axis = spreadOf(centers, 1) > spreadOf(centers, 2) ? 1 : 2;
  if (spreadOf(centers, 0) >= spreadOf(centers, axis)) axis = 0;
  const middle = centers[Bound.MinX + axis] + spreadOf(centers, axis) / 2;
  let best = { axis, limit: middle, cost: Infinity };
  if (builder.order.length > THOROUGH_COUNT) return best;

  for (axis = 0; axis < 3; axis++) {
    if (spreadOf(centers, axis) === 0) continue;
    const cut = findCheapestCut(builder, axis, start, end);
    if (cut.cost < best.cost) best = cut;
  }
  return best;
}

function boundCenters({ boxes, centers }: Builder, start: number, end: number): Bounds {
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let greatest = -Infinity;
    for (let i = start; i < end; i++) {
      const center = centerOf(boxes, i, axis);
      if (center < least) least = center;
      if (center > greatest) greatest = center;
    }
    centers[Bound.MinX + axis] = least;
    centers[Bound.MaxX + axis] = greatest;
  }
  return centers;
}

function findCheapestCut(builder: Builder, axis: number, start: number, end: number): Cut {
  const { boxes, centers, binBounds, binCounts, costsFrom, gathered } = builder;
  const bins = Math.min(BINS, end - start);
  const least = centers[Bound.MinX + axis];
  const density = bins / spreadOf(centers, axis);
  for (let bin = 0; bin < bins; bin++) {
    emptyBounds(binBounds, bin * Bound.Size);
    binCounts[bin] = 0;
  }
  for (let i = start; i < end; i++) {
    const bin = Math.min((centerOf(boxes, i, axis) - least) * density, bins - 1) | 0;
    include(binBounds, bin * Bound.Size, boxes, i * Bound.Size);
    binCounts[bin]++;
  }

  // The first and the last bin each hold a centre, so no side of a cut is empty.
  emptyBounds(gathered, 0);
  for (let bin = bins - 1, count = 0; bin > 0; bin--) {
    include(gathered, 0, binBounds, bin * Bound.Size);
    count += binCounts[bin];
    costsFrom[bin] = count * areaOf(gathered, 0);
  }
  const cut = { axis, limit: least, cost: Infinity };
  emptyBounds(gathered, 0);
  for (let bin = 1, count = 0; bin < bins; bin++) {
    include(gathered, 0, binBounds, (bin - 1) * Bound.Size);
    count += binCounts[bin - 1];
    const cost = count * areaOf(gathered, 0) + costsFrom[bin];
    if (cost >= cut.cost) continue;
    cut.limit = least + bin / density;
    cut.cost = cost;
  }
  return cut;
}

/** Sorts the triangles to the two sides of the cut. Returns where the second starts. */
function partition(builder: Builder, { axis, limit }: Cut, start: number, end: number): number {
  const { boxes } = builder;
  let middle = start;
  let last = end - 1;
  while (middle <= last) {
    if (centerOf(boxes, middle, axis) < limit) middle++;
    else if (centerOf(boxes, last, axis) >= limit) last--;
    else swap(builder, middle++, last--);
  }
  return middle;
}

function swap({ boxes, order }: Builder, a: number, b: number): void {
  const number = order[a];
  order[a] = order[b];
  order[b] = number;
  for (let i = 0; i < Bound.Size; i++) {
    const bound = boxes[a * Bound.Size + i];
    boxes[a * Bound.Size + i] = boxes[b * Bound.Size + i];
    boxes[b * Bound.Size + i] = bound;
  }
}

/** Grows the bounds that start `at` to hold those that start at `from` in `other`. */
function include(list: Float32Array, at: number, other: Float32Array, from: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const min = Bound.MinX + axis;
    const max = Bound.MaxX + axis;
    if (other[from + min] < list[at + min]) list[at + min] = other[from + min];
    if (other[from + max] > list[at + max]) list[at + max] = other[from + max];
  }
}

function centerOf(boxes: Float32Array, triangle: number, axis: number): number {
  const at = triangle * Bound.Size + axis;
  return boxes[at + Bound.MinX] + boxes[at + Bound.MaxX];
}

function spreadOf(bounds: Bounds, axis: number): number {
  return bounds[Bound.MaxX + axis] - bounds[Bound.MinX + axis];
}
