// The working memory of a route search. It is made once a mesh. Its roots and cones are used again by
// each search, and are filled in place, since an engine boxes every fraction of a new object.
import { NONE } from '../none';
import { createHeap, type Heap } from '../search/heap';

/** A point that a route runs straight on from: the start, a vertex, or the far end of a hop. */
export interface Root {
  /** What stands for it in the heap: the complement (`~`) of its index, so below 0. */
  readonly item: number;
  x: number;
  z: number;
  /** Of the way from the start. */
  cost: number;
  /** The root before it, or null at the start. */
  parent: Root | null;
  /** The edge that starts at it, or the hop that ends at it. The other is `NONE`. */
  edge: number;
  hop: number;
}

/** What a root sees between two directions. With both zero, it sees all round. */
export interface Cone {
  /** What stands for it in the heap: its index. */
  readonly item: number;
  root: Root;
  /** The edge that it looks in through, as the polygon beyond has it, or `NONE` at the root. */
  entry: number;
  /** How many edges it has looked through. */
  depth: number;
  rightX: number;
  rightZ: number;
  leftX: number;
  leftZ: number;
}

export interface Frontier {
  /** Every root and cone made so far. Searches use them again. */
  readonly roots: Root[];
  readonly cones: Cone[];
  rootCount: number;
  coneCount: number;

  readonly heap: Heap;

  /** The least cost found to each vertex, and after them to the end of each hop. */
  readonly best: Float64Array;
  /** The entries of `best` that are not infinite. */
  readonly touched: Int32Array;
  touchedCount: number;
}

export function createFrontier(targets: number): Frontier {
  return {
    roots: [],
    cones: [],
    rootCount: 0,
    coneCount: 0,
    heap: createHeap(),
    best: new Float64Array(targets).fill(Infinity),
    touched: new Int32Array(targets),
    touchedCount: 0,
  };
}

export function clearFrontier(frontier: Frontier): void {
  const { best, touched } = frontier;
  for (let i = 0; i < frontier.touchedCount; i++) best[touched[i]] = Infinity;
  frontier.rootCount = frontier.coneCount = frontier.heap.size = frontier.touchedCount = 0;
}

/** Records a cheaper way to a vertex, or to the end of a hop. */
export function setBest(frontier: Frontier, target: number, cost: number): void {
  if (frontier.best[target] === Infinity) frontier.touched[frontier.touchedCount++] = target;
  frontier.best[target] = cost;
}

/** Adds a root, whose place and cost are the caller's to fill in. */
export function addRoot(frontier: Frontier, parent: Root | null, edge: number, hop: number): Root {
  const { roots } = frontier;
  if (frontier.rootCount === roots.length) {
    roots.push({ item: ~roots.length, x: 0, z: 0, cost: 0, parent, edge, hop });
  }
  const root = roots[frontier.rootCount++];
  root.parent = parent;
  root.edge = edge;
  root.hop = hop;
  return root;
}

/** Adds a cone, whose sides are the caller's to fill in. */
export function addCone(frontier: Frontier, root: Root, entry: number): Cone {
  const { cones } = frontier;
  if (frontier.coneCount === cones.length) {
    cones.push({
      item: cones.length,
      root,
      entry,
      depth: 0,
      rightX: 0,
      rightZ: 0,
      leftX: 0,
      leftZ: 0,
    });
  }
  const cone = cones[frontier.coneCount++];
  cone.root = root;
  cone.entry = entry;
  return cone;
}

export function lookAllRound(frontier: Frontier, root: Root): Cone {
  const cone = addCone(frontier, root, NONE);
  cone.depth = cone.rightX = cone.rightZ = cone.leftX = cone.leftZ = 0;
  return cone;
}
