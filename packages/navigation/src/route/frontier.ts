// The working memory of a route search. It is made once a mesh, and grows as searches need.
import { resized } from '@hillock/core/internal';
import type { MeshState } from '../mesh/nav-mesh';

/** A root is a point that a route runs straight on from. These are its slots in `roots`. */
export const ROOT_X = 0;
export const ROOT_Z = 1;
/** The cost of the way from the start. */
export const ROOT_COST = 2;
export const ROOT_SLOTS = 3;

/** Its slots in `origins`: the root before it, what it is (a `Via`), and which edge or hop. */
export const PARENT = 0;
export const VIA = 1;
export const INDEX = 2;
export const VIA_START = 0;
export const VIA_VERTEX = 1;
export const VIA_HOP = 2;

/** A cone is what a root sees through one edge. Its slots in `cones` are its two sides. */
export const RIGHT_X = 0;
export const RIGHT_Z = 1;
export const LEFT_X = 2;
export const LEFT_Z = 3;
export const CONE_SLOTS = 4;

export interface Frontier {
  roots: Float64Array;
  origins: Int32Array;
  rootCount: number;

  cones: Float64Array;
  coneRoots: Int32Array;
  /** The edge that each cone looks in through, as the polygon beyond has it. */
  coneEdges: Int32Array;
  coneCount: number;

  /** A binary heap. An item is a cone, or the complement (`~`) of a root. */
  keys: Float64Array;
  items: Int32Array;
  size: number;

  /** The least cost found to each vertex, and after them to the end of each hop. */
  readonly best: Float64Array;
  /** The entries of `best` that are not infinite. */
  readonly touched: Int32Array;
  touchedCount: number;
}

/** The mesh's frontier, emptied. */
export function startFrontier(mesh: MeshState): Frontier {
  mesh.scratch.frontier ??= createFrontier(mesh.vertices.kind.length + mesh.hops.list.length);
  const frontier = mesh.scratch.frontier as Frontier;
  const { best, touched } = frontier;
  for (let i = 0; i < frontier.touchedCount; i++) best[touched[i]] = Infinity;
  frontier.rootCount = frontier.coneCount = frontier.size = frontier.touchedCount = 0;
  return frontier;
}

function createFrontier(targets: number): Frontier {
  const room = 256;
  return {
    roots: new Float64Array(room * ROOT_SLOTS),
    origins: new Int32Array(room * ROOT_SLOTS),
    rootCount: 0,
    cones: new Float64Array(room * CONE_SLOTS),
    coneRoots: new Int32Array(room),
    coneEdges: new Int32Array(room),
    coneCount: 0,
    keys: new Float64Array(room),
    items: new Int32Array(room),
    size: 0,
    best: new Float64Array(targets).fill(Infinity),
    touched: new Int32Array(targets),
    touchedCount: 0,
  };
}

/** Adds a root, whose place and cost are the caller's to fill in. */
export function addRoot(frontier: Frontier, parent: number, via: number, index: number): number {
  const at = frontier.rootCount * ROOT_SLOTS;
  if (at === frontier.roots.length) {
    frontier.roots = resized(frontier.roots, at * 2);
    frontier.origins = resized(frontier.origins, at * 2);
  }
  frontier.origins[at + PARENT] = parent;
  frontier.origins[at + VIA] = via;
  frontier.origins[at + INDEX] = index;
  return frontier.rootCount++;
}

/** Adds a cone, whose sides are the caller's to fill in. */
export function addCone(frontier: Frontier, root: number, edge: number): number {
  const cone = frontier.coneCount++;
  if (cone === frontier.coneRoots.length) {
    frontier.cones = resized(frontier.cones, cone * 2 * CONE_SLOTS);
    frontier.coneRoots = resized(frontier.coneRoots, cone * 2);
    frontier.coneEdges = resized(frontier.coneEdges, cone * 2);
  }
  frontier.coneRoots[cone] = root;
  frontier.coneEdges[cone] = edge;
  return cone;
}

/** Kept tiny so that it is always inlined: a fraction passed to a real call is allocated. */
export function push(frontier: Frontier, item: number, key: number): void {
  frontier.keys[frontier.size] = key;
  siftUp(frontier, item);
}

function siftUp(frontier: Frontier, item: number): void {
  const { keys, items } = frontier;
  let at = frontier.size++;
  const key = keys[at];
  for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) {
    keys[at] = keys[(at - 1) >> 1];
    items[at] = items[(at - 1) >> 1];
  }
  keys[at] = key;
  items[at] = item;
  if (frontier.size < keys.length) return;
  frontier.keys = resized(keys, keys.length * 2);
  frontier.items = resized(items, keys.length * 2);
}

/** Takes the item with the least key. */
export function pop(frontier: Frontier): number {
  const { keys, items } = frontier;
  const first = items[0];
  const size = --frontier.size;
  const key = keys[size];
  let at = 0;
  for (let child = 1; child < size; child = 2 * at + 1) {
    child += +(keys[child + 1] < keys[child]);
    if (keys[child] >= key) break;
    keys[at] = keys[child];
    items[at] = items[child];
    at = child;
  }
  keys[at] = key;
  items[at] = items[size];
  return first;
}
