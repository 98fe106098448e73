// The broad phase of shots: a BVH of the bodies, built for each step by median splits.
// It is complete and binary, so node n has the children 2n and 2n + 1, and needs no pointers.
// Each node knows its first body and all of its layers, so a pile on one spot is pruned too.
import type { BodyList } from '../body/body';
import { Bound, type Bounds } from '../shapes/bounds';
import { vector } from '../vectors';
import { findEntry, isInside, type Path, writeBodyBounds } from './slabs';

/** Scratch: nothing in it outlasts a step. */
export interface BodyTree {
  /** By a body's place in the list. */
  bodyBounds: Bounds;
  bodyLayers: Int32Array;
  /** The places of the bodies. Each node has a range of them, and its children a half each. */
  order: Int32Array;
  count: number;
  leafSize: number;
  /** By node. */
  bounds: Bounds;
  layers: Int32Array;
  firstBody: Int32Array;
  search: BodySearch;
}

/** `owner` is the place of a body to pass through. */
type Shot = { mask: number; owner: number };

/** A search for the first body on a path, up to time 1. Of two that are met at once, the earlier in the list wins. */
interface BodySearch extends Path, Shot {
  /** The best so far, or `NO_BODY` and the time that a body must beat. */
  body: number;
  time: number;
}

const NO_BODY = -1;
/** The time of a body that the path starts in. */
export const INSIDE = -1;

const ROOT = 1;
const LEAF_SIZE = 8;
const SAMPLES = 9;
/** Fewer shots than this test every body sooner than a tree is built. */
const SHOTS_WORTH_A_TREE = 16;

export function createBodyTree(capacity: number): BodyTree {
  const nodes = 4 * Math.ceil(capacity / LEAF_SIZE) + 2;
  return {
    bodyBounds: new Array(capacity * Bound.Size).fill(0.5),
    bodyLayers: new Int32Array(capacity),
    order: new Int32Array(capacity),
    count: 0,
    leafSize: LEAF_SIZE,
    bounds: new Array(nodes * Bound.Size).fill(0.5),
    layers: new Int32Array(nodes),
    firstBody: new Int32Array(nodes),
    search: { origin: vector(), motion: vector(), mask: 0, owner: 0, body: 0, time: 0.5 },
  };
}

export function buildBodyTree(tree: BodyTree, bodies: BodyList, shots: number): void {
  tree.count = 0;
  for (let place = 0; place < bodies.length; place++) {
    const body = bodies[place];
    if (!body) continue;
    writeBodyBounds(body, tree.bodyBounds, place * Bound.Size);
    tree.bodyLayers[place] = body.layers;
    tree.order[tree.count++] = place;
  }
  tree.leafSize = shots < SHOTS_WORTH_A_TREE ? tree.count : LEAF_SIZE;
  buildNode(tree, ROOT, 0, tree.count);
}

/** The first body that a shot's path meets before `time`, and when. The result lasts until the next search. */
export function findFirstBody(
  tree: BodyTree,
  path: Path,
  shot: Shot,
  time: number,
): BodySearch | null {
  const { search } = tree;
  search.origin = path.origin;
  search.motion = path.motion;
  search.mask = shot.mask;
  search.owner = shot.owner;
  search.body = NO_BODY;
  search.time = time;
  if (mayMeet(tree, ROOT)) searchNode(tree, ROOT, 0, tree.count);
  return search.body === NO_BODY ? null : search;
}

function buildNode(tree: BodyTree, node: number, start: number, end: number): void {
  const { order, bounds, layers, firstBody } = tree;
  const at = node * Bound.Size;
  for (let axis = 0; axis < 3; axis++) {
    bounds[at + Bound.MinX + axis] = Infinity;
    bounds[at + Bound.MaxX + axis] = -Infinity;
  }
  layers[node] = 0;
  firstBody[node] = order.length;

  if (end - start <= tree.leafSize) {
    for (let i = start; i < end; i++) {
      enclose(bounds, at, tree.bodyBounds, order[i] * Bound.Size);
      layers[node] |= tree.bodyLayers[order[i]];
      firstBody[node] = Math.min(firstBody[node], order[i]);
    }
    return;
  }
  const middle = (start + end) >> 1;
  const axis = findSplitAxis(tree, start, end);
  if (axis >= 0) partition(tree, start, end, axis);
  buildNode(tree, 2 * node, start, middle);
  buildNode(tree, 2 * node + 1, middle, end);
  for (let child = 2 * node; child <= 2 * node + 1; child++) {
    enclose(bounds, at, bounds, child * Bound.Size);
    layers[node] |= layers[child];
    firstBody[node] = Math.min(firstBody[node], firstBody[child]);
  }
}

function enclose(bounds: Bounds, at: number, other: Bounds, otherAt: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const min = Bound.MinX + axis;
    const max = Bound.MaxX + axis;
    bounds[at + min] = Math.min(bounds[at + min], other[otherAt + min]);
    bounds[at + max] = Math.max(bounds[at + max], other[otherAt + max]);
  }
}

/**
 * The axis along which a sample of the bodies' corners spreads most, or −1 if they are on one spot.
 * Their bounds would mislead, as the bodies of a 2D game may be very deep.
 */
function findSplitAxis({ order, bodyBounds }: BodyTree, start: number, end: number): number {
  const stride = Math.ceil((end - start) / SAMPLES);
  let best = -1;
  let widest = 0;
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = start; i < end; i += stride) {
      const corner = bodyBounds[order[i] * Bound.Size + axis];
      low = Math.min(low, corner);
      high = Math.max(high, corner);
    }
    if (high - low <= widest) continue;
    widest = high - low;
    best = axis;
  }
  return best;
}

/** Hoare's quickselect: no body before the middle is further along `axis` than one from there on. */
function partition(tree: BodyTree, start: number, end: number, axis: number): void {
  const { order, bodyBounds } = tree;
  const middle = (start + end) >> 1;
  for (let first = start, last = end - 1; first < last; ) {
    const pivot = bodyBounds[order[middle] * Bound.Size + axis];
    let left = first;
    let right = last;
    while (left <= right) {
      while (bodyBounds[order[left] * Bound.Size + axis] < pivot) left++;
      while (bodyBounds[order[right] * Bound.Size + axis] > pivot) right--;
      if (left > right) break;
      const swapped = order[left];
      order[left++] = order[right];
      order[right--] = swapped;
    }
    if (right < middle) first = left;
    if (left > middle) last = right;
  }
}

function searchNode(tree: BodyTree, node: number, start: number, end: number): void {
  if (end - start <= tree.leafSize) {
    for (let i = start; i < end; i++) tryBody(tree, tree.order[i]);
    return;
  }
  const middle = (start + end) >> 1;
  const left = 2 * node;
  const right = left + 1;
  const meetsLeft = mayMeet(tree, left);
  const meetsRight = mayMeet(tree, right);
  if (!meetsLeft || !meetsRight) {
    if (meetsLeft) searchNode(tree, left, start, middle);
    if (meetsRight) searchNode(tree, right, middle, end);
    return;
  }

  const leftTime = earliestIn(tree, left);
  const rightTime = earliestIn(tree, right);
  const leftBody = tree.firstBody[left];
  const rightBody = tree.firstBody[right];
  // The more promising child goes first, so that its hit prunes the other.
  const isLeftFirst = leftTime === rightTime ? leftBody < rightBody : leftTime < rightTime;
  if (isLeftFirst && beats(tree, leftBody, leftTime)) searchNode(tree, left, start, middle);
  if (beats(tree, rightBody, rightTime)) searchNode(tree, right, middle, end);
  if (!isLeftFirst && beats(tree, leftBody, leftTime)) searchNode(tree, left, start, middle);
}

function mayMeet({ search, layers, bounds }: BodyTree, node: number): boolean {
  return (layers[node] & search.mask) !== 0 && isNear(search, bounds, node * Bound.Size);
}

function earliestIn({ search, bounds }: BodyTree, node: number): number {
  const entry = findEntry(search, bounds, node * Bound.Size);
  if (entry >= 0) return entry;
  return isInside(search.origin, bounds, node * Bound.Size) ? INSIDE : 0;
}

/** Whether a box touches the bounds of the path up to time 1. It needs no division, and rejects most. */
function isNear({ origin, motion }: Path, bounds: Bounds, at: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const low = bounds[at + Bound.MinX + axis] - origin[axis];
    const high = bounds[at + Bound.MaxX + axis] - origin[axis];
    if ((low > 0 && low > motion[axis]) || (high < 0 && high < motion[axis])) return false;
  }
  return true;
}

/** Whether the body at `place`, met at `time`, would be the best so far. */
function beats({ search }: BodyTree, place: number, time: number): boolean {
  return time < search.time || (time === search.time && place < search.body);
}

function tryBody(tree: BodyTree, place: number): void {
  const { search, bodyBounds } = tree;
  const at = place * Bound.Size;
  if (place === search.owner || (tree.bodyLayers[place] & search.mask) === 0) return;
  if (!isNear(search, bodyBounds, at)) return;
  let time = findEntry(search, bodyBounds, at);
  if (time < 0) time = isInside(search.origin, bodyBounds, at) ? INSIDE : Infinity;
  if (!beats(tree, place, time)) return;
  search.time = time;
  search.body = place;
}
