// The broad phase of shots: a BVH of the bodies, built for each step by median splits.
// It is complete and binary, so node n has the children 2n and 2n + 1, and needs no pointers.
// Each node knows its first body and all of its layers, so a pile on one spot is pruned too.
import type { BodyList } from '../body/body';
import { BOUNDS_LENGTH, findEntry, isInside, MAX, type Path, writeBodyBounds } from './slabs';

/** Scratch: nothing in it outlasts a step. */
export interface BodyTree {
  /** By a body's place in the list. */
  bodyBounds: Float64Array;
  bodyLayers: Int32Array;
  /** The places of the bodies. Each node has a range of them, and its children a half each. */
  order: Int32Array;
  count: number;
  leafSize: number;
  /** By node. */
  bounds: Float64Array;
  layers: Int32Array;
  firstBody: Int32Array;
}

/** A search for the first body on a path, up to time 1. Of two that are met at once, the earlier in the list wins. */
export interface BodySearch extends Path {
  mask: number;
  /** The place of a body to pass through. */
  owner: number;
  /** The best so far, or `NO_BODY` and the time that a body must beat. */
  body: number;
  time: number;
}

export const NO_BODY = -1;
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
    bodyBounds: new Float64Array(capacity * BOUNDS_LENGTH),
    bodyLayers: new Int32Array(capacity),
    order: new Int32Array(capacity),
    count: 0,
    leafSize: LEAF_SIZE,
    bounds: new Float64Array(nodes * BOUNDS_LENGTH),
    layers: new Int32Array(nodes),
    firstBody: new Int32Array(nodes),
  };
}

export function buildBodyTree(tree: BodyTree, bodies: BodyList, shots: number): void {
  tree.count = 0;
  for (let place = 0; place < bodies.length; place++) {
    const body = bodies[place];
    if (!body) continue;
    writeBodyBounds(body, tree.bodyBounds, place * BOUNDS_LENGTH);
    tree.bodyLayers[place] = body.layers;
    tree.order[tree.count++] = place;
  }
  tree.leafSize = shots < SHOTS_WORTH_A_TREE ? tree.count : LEAF_SIZE;
  buildNode(tree, ROOT, 0, tree.count);
}

export function searchBodyTree(tree: BodyTree, search: BodySearch): void {
  if (mayMeet(tree, search, ROOT)) searchNode(tree, search, ROOT, 0, tree.count);
}

function buildNode(tree: BodyTree, node: number, start: number, end: number): void {
  const { order, bounds, layers, firstBody } = tree;
  const at = node * BOUNDS_LENGTH;
  for (let axis = 0; axis < 3; axis++) {
    bounds[at + axis] = Infinity;
    bounds[at + MAX + axis] = -Infinity;
  }
  layers[node] = 0;
  firstBody[node] = order.length;

  if (end - start <= tree.leafSize) {
    for (let i = start; i < end; i++) {
      enclose(bounds, at, tree.bodyBounds, order[i] * BOUNDS_LENGTH);
      layers[node] |= tree.bodyLayers[order[i]];
      firstBody[node] = Math.min(firstBody[node], order[i]);
    }
    return;
  }
  const middle = (start + end) >> 1;
  const axis = findSplitAxis(tree, start, end);
  if (axis >= 0) partition(tree, start, end - 1, middle, axis);
  buildNode(tree, 2 * node, start, middle);
  buildNode(tree, 2 * node + 1, middle, end);
  for (let child = 2 * node; child <= 2 * node + 1; child++) {
    enclose(bounds, at, bounds, child * BOUNDS_LENGTH);
    layers[node] |= layers[child];
    firstBody[node] = Math.min(firstBody[node], firstBody[child]);
  }
}

function enclose(bounds: Float64Array, at: number, other: Float64Array, otherAt: number): void {
  for (let axis = 0; axis < 3; axis++) {
    bounds[at + axis] = Math.min(bounds[at + axis], other[otherAt + axis]);
    bounds[at + MAX + axis] = Math.max(bounds[at + MAX + axis], other[otherAt + MAX + axis]);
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
      const corner = bodyBounds[order[i] * BOUNDS_LENGTH + axis];
      low = Math.min(low, corner);
      high = Math.max(high, corner);
    }
    if (high - low <= widest) continue;
    widest = high - low;
    best = axis;
  }
  return best;
}

/** Hoare's quickselect: no body before `middle` is further along `axis` than one from there on. */
function partition(
  { order, bodyBounds }: BodyTree,
  first: number,
  last: number,
  middle: number,
  axis: number,
): void {
  while (first < last) {
    const pivot = bodyBounds[order[middle] * BOUNDS_LENGTH + axis];
    let left = first;
    let right = last;
    while (left <= right) {
      while (bodyBounds[order[left] * BOUNDS_LENGTH + axis] < pivot) left++;
      while (bodyBounds[order[right] * BOUNDS_LENGTH + axis] > pivot) right--;
      if (left > right) break;
      const swapped = order[left];
      order[left++] = order[right];
      order[right--] = swapped;
    }
    if (right < middle) first = left;
    if (left > middle) last = right;
  }
}

function searchNode(
  tree: BodyTree,
  search: BodySearch,
  node: number,
  start: number,
  end: number,
): void {
  if (end - start <= tree.leafSize) {
    for (let i = start; i < end; i++) tryBody(tree, search, tree.order[i]);
    return;
  }
  const middle = (start + end) >> 1;
  const left = 2 * node;
  const right = left + 1;
  const meetsLeft = mayMeet(tree, search, left);
  const meetsRight = mayMeet(tree, search, right);
  if (!meetsLeft || !meetsRight) {
    if (meetsLeft) searchNode(tree, search, left, start, middle);
    if (meetsRight) searchNode(tree, search, right, middle, end);
    return;
  }

  const leftTime = earliestIn(tree, search, left);
  const rightTime = earliestIn(tree, search, right);
  // The more promising child goes first, so that its hit prunes the other.
  const isLeftFirst =
    leftTime === rightTime ? tree.firstBody[left] < tree.firstBody[right] : leftTime < rightTime;
  if (isLeftFirst && mayImprove(tree, search, left, leftTime))
    searchNode(tree, search, left, start, middle);
  if (mayImprove(tree, search, right, rightTime)) searchNode(tree, search, right, middle, end);
  if (!isLeftFirst && mayImprove(tree, search, left, leftTime))
    searchNode(tree, search, left, start, middle);
}

function mayMeet(tree: BodyTree, search: BodySearch, node: number): boolean {
  return (
    (tree.layers[node] & search.mask) !== 0 && isNear(search, tree.bounds, node * BOUNDS_LENGTH)
  );
}

function earliestIn(tree: BodyTree, search: BodySearch, node: number): number {
  const entry = findEntry(search, tree.bounds, node * BOUNDS_LENGTH);
  if (entry >= 0) return entry;
  return isInside(search.origin, tree.bounds, node * BOUNDS_LENGTH) ? INSIDE : 0;
}

/** Whether a box touches the bounds of the path up to time 1. It needs no division, and rejects most. */
function isNear({ origin, motion }: Path, bounds: Float64Array, at: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const low = bounds[at + axis] - origin[axis];
    const high = bounds[at + MAX + axis] - origin[axis];
    if ((low > 0 && low > motion[axis]) || (high < 0 && high < motion[axis])) return false;
  }
  return true;
}

function mayImprove(tree: BodyTree, search: BodySearch, node: number, time: number): boolean {
  return time < search.time || (time === search.time && tree.firstBody[node] < search.body);
}

function tryBody(tree: BodyTree, search: BodySearch, place: number): void {
  if (place === search.owner || (tree.bodyLayers[place] & search.mask) === 0) return;
  const at = place * BOUNDS_LENGTH;
  if (!isNear(search, tree.bodyBounds, at)) return;
  let time = findEntry(search, tree.bodyBounds, at);
  if (time < 0) time = isInside(search.origin, tree.bodyBounds, at) ? INSIDE : Infinity;
  if (time < search.time || (time === search.time && place < search.body)) {
    search.time = time;
    search.body = place;
  }
}
