// A bounding volume hierarchy, flat in one buffer, and the two walks of it. A mesh's triangles
// (build.ts) and a level's pieces (tree.ts) have this same layout. A ray spends its time here, so
// tests are joined with `&`, which costs one branch that cannot be predicted instead of many.
import { Bound, type Bounds } from '../shapes/bounds';
import type { Sweep } from '../shapes/sweep';

/** The words of a node, after its bounds. A node is named by where it starts. */
export enum Word {
  /** A leaf's first item, or a branch's first child. The other child follows that. */
  First = 6,
  /**
   * A leaf's number of items. A branch has `~split`, where `split` is the axis along which its
   * children lie apart, plus 3 if the first is the further along.
   */
  Count = 7,
  PerNode = 8,
  PerPair = 16,
}

export interface Bvh {
  /** Two views of the same nodes. */
  bounds: Float32Array;
  links: Int32Array;
  /** The nodes that the walk under way has yet to visit, up to `depth`. */
  stack: number[];
  depth: number;
}

export const ROOT = 0;
export const NONE = -1;

export function createBvh(nodes: ArrayBuffer): Bvh {
  return { bounds: new Float32Array(nodes), links: new Int32Array(nodes), stack: [ROOT], depth: 0 };
}

/** Starts a walk. Call `nextLeafIn` or `nextLeafAlong` until it gives `NONE`. */
export function startWalk(bvh: Bvh): void {
  bvh.stack[0] = ROOT;
  bvh.depth = 1;
}

/** The next leaf that touches `region`. */
export function nextLeafIn(bvh: Bvh, region: Bounds): number {
  const { bounds, links, stack } = bvh;
  const minX = region[Bound.MinX];
  const minY = region[Bound.MinY];
  const minZ = region[Bound.MinZ];
  const maxX = region[Bound.MaxX];
  const maxY = region[Bound.MaxY];
  const maxZ = region[Bound.MaxZ];
  for (let { depth } = bvh; depth > 0; ) {
    const node = stack[--depth];
    const touches =
      +(bounds[node + Bound.MinX] <= maxX) &
      +(bounds[node + Bound.MinY] <= maxY) &
      +(bounds[node + Bound.MinZ] <= maxZ) &
      +(bounds[node + Bound.MaxX] >= minX) &
      +(bounds[node + Bound.MaxY] >= minY) &
      +(bounds[node + Bound.MaxZ] >= minZ);
    if (!touches) continue;
    if (links[node + Word.Count] >= 0) {
      bvh.depth = depth;
      return node;
    }
    stack[depth++] = links[node + Word.First] + Word.PerNode;
    stack[depth++] = links[node + Word.First];
  }
  return NONE;
}

/**
 * The next leaf in the way of a sweep, nearer child first, by the slab test of Kay and Kajiya
 * ("Ray Tracing Complex Scenes", 1986). The sweep's limit may be lowered between calls.
 */
export function nextLeafAlong(bvh: Bvh, { origin, motion, half, lift, limit }: Sweep): number {
  let { depth } = bvh;
  if (depth === 0) return NONE;
  const { bounds, links, stack } = bvh;
  // A ray that lies in a node's face gives NaN and fails, rightly: nodes are padded.
  const inverseX = 1 / motion[0];
  const inverseY = 1 / motion[1];
  const inverseZ = 1 / motion[2];
  const backX = +(inverseX < 0);
  const backY = +(inverseY < 0);
  const backZ = +(inverseZ < 0);
  const backwards = backX | (backY << 1) | (backZ << 2);
  // A bit for each `split`.
  const secondIsNearer = backwards | (~backwards << 3);
  // The box's leading faces enter by a node's near sides, and its trailing faces leave by the far.
  const nearX = Bound.MinX + 3 * backX;
  const nearY = Bound.MinY + 3 * backY;
  const nearZ = Bound.MinZ + 3 * backZ;
  const farX = Bound.MaxX - 3 * backX;
  const farY = Bound.MaxY - 3 * backY;
  const farZ = Bound.MaxZ - 3 * backZ;
  const leadX = origin[0] + half[0] * (1 - 2 * backX);
  const leadY = origin[1] + lift + half[1] * (1 - 2 * backY);
  const leadZ = origin[2] + half[2] * (1 - 2 * backZ);
  const trailX = origin[0] - half[0] * (1 - 2 * backX);
  const trailY = origin[1] + lift - half[1] * (1 - 2 * backY);
  const trailZ = origin[2] - half[2] * (1 - 2 * backZ);

  for (let node = stack[--depth]; ; ) {
    const inX = (bounds[node + nearX] - leadX) * inverseX;
    const inY = (bounds[node + nearY] - leadY) * inverseY;
    const inZ = (bounds[node + nearZ] - leadZ) * inverseZ;
    const outX = (bounds[node + farX] - trailX) * inverseX;
    const outY = (bounds[node + farY] - trailY) * inverseY;
    const outZ = (bounds[node + farZ] - trailZ) * inverseZ;
    // It enters each slab before it leaves another.
    const fitsX = +(inX <= outY) & +(inX <= outZ) & +(inX <= limit) & +(outX >= 0);
    const fitsY = +(inY <= outX) & +(inY <= outZ) & +(inY <= limit) & +(outY >= 0);
    const fitsZ = +(inZ <= outX) & +(inZ <= outY) & +(inZ <= limit) & +(outZ >= 0);
    if (!(fitsX & fitsY & fitsZ)) {
      if (depth === 0) return NONE;
      node = stack[--depth];
      continue;
    }
    const split = ~links[node + Word.Count];
    if (split < 0) {
      bvh.depth = depth;
      return node;
    }
    const first = links[node + Word.First];
    const nearer = ((secondIsNearer >> split) & 1) * Word.PerNode;
    stack[depth++] = first + Word.PerNode - nearer;
    node = first + nearer;
  }
}

/** Makes the bounds that start `at` hold nothing. */
export function emptyBounds(list: Float32Array, at: number): void {
  for (let axis = 0; axis < 3; axis++) {
    list[at + Bound.MinX + axis] = Infinity;
    list[at + Bound.MaxX + axis] = -Infinity;
  }
}

/** Half the surface area of the bounds that start `at`. */
export function areaOf(list: Float32Array, at: number): number {
  const x = list[at + Bound.MaxX] - list[at + Bound.MinX];
  const y = list[at + Bound.MaxY] - list[at + Bound.MinY];
  const z = list[at + Bound.MaxZ] - list[at + Bound.MinZ];
  return x * y + y * z + z * x;
}
