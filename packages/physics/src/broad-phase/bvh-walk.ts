// The two walks of a BVH: for what is in a region, and for what is along a sweep.
import type { Sweep } from '../shapes/sweep';
import { type Bvh, MAX_DEPTH, Word } from './bvh';

/** Takes the triangles of one leaf, from `start` to before `end`. It must not start another walk. */
export type LeafVisitor<Context> = (context: Context, start: number, end: number) => void;

const STACK_SIZE = MAX_DEPTH + 1;
const stack = /* @__PURE__ */ new Int32Array(STACK_SIZE);

/** Visits each leaf that touches `region`. */
export function visitRegion<Context>(
  { bounds, links }: Bvh,
  region: number[],
  visit: LeafVisitor<Context>,
  context: Context,
): void {
  let depth = 0;
  for (let node = 0; node >= 0; ) {
    // Joined with `&`, these cost one branch that cannot be predicted instead of six.
    const touches =
      +(bounds[node] <= region[3]) &
      +(bounds[node + 1] <= region[4]) &
      +(bounds[node + 2] <= region[5]) &
      +(bounds[node + 3] >= region[0]) &
      +(bounds[node + 4] >= region[1]) &
      +(bounds[node + 5] >= region[2]);
    const first = links[node + Word.First];
    const count = links[node + Word.Count];
    if (touches && count < 0) {
      stack[depth++] = first + Word.PerNode;
      node = first;
      continue;
    }
    if (touches) visit(context, first, first + count);
    node = depth > 0 ? stack[--depth] : -1;
  }
}

/**
 * Visits each leaf in the way of a sweep that has no lift, nearer child first, with the slab test
 * of Kay and Kajiya ("Ray Tracing Complex Scenes", 1986). A visit may lower the sweep's limit.
 */
export function visitAlong<Context>(
  { bounds, links }: Bvh,
  sweep: Sweep,
  visit: LeafVisitor<Context>,
  context: Context,
): void {
  const { origin, motion, half } = sweep;
  // A ray that lies in a node's face gives NaN and fails, rightly: nodes are padded.
  const inverseX = 1 / motion[0];
  const inverseY = 1 / motion[1];
  const inverseZ = 1 / motion[2];
  const nearX = inverseX < 0 ? 3 : 0;
  const nearY = inverseY < 0 ? 4 : 1;
  const nearZ = inverseZ < 0 ? 5 : 2;
  const farX = 3 - nearX;
  const farY = 5 - nearY;
  const farZ = 7 - nearZ;
  const aheadX = inverseX < 0 ? -half[0] : half[0];
  const aheadY = inverseY < 0 ? -half[1] : half[1];
  const aheadZ = inverseZ < 0 ? -half[2] : half[2];
  const frontX = origin[0] + aheadX;
  const frontY = origin[1] + aheadY;
  const frontZ = origin[2] + aheadZ;
  const backX = origin[0] - aheadX;
  const backY = origin[1] - aheadY;
  const backZ = origin[2] - aheadZ;
  const backwards = +(inverseX < 0) | (+(inverseY < 0) << 1) | (+(inverseZ < 0) << 2);

  let { limit } = sweep;
  let depth = 0;
  for (let node = 0; node >= 0; ) {
    const inX = (bounds[node + nearX] - frontX) * inverseX;
    const inY = (bounds[node + nearY] - frontY) * inverseY;
    const inZ = (bounds[node + nearZ] - frontZ) * inverseZ;
    const outX = (bounds[node + farX] - backX) * inverseX;
    const outY = (bounds[node + farY] - backY) * inverseY;
    const outZ = (bounds[node + farZ] - backZ) * inverseZ;
    // It enters each slab before it leaves another. Joined with `&`, these cost one branch.
    const fitsX = +(inX <= outY) & +(inX <= outZ) & +(inX <= limit) & +(outX >= 0);
    const fitsY = +(inY <= outX) & +(inY <= outZ) & +(inY <= limit) & +(outY >= 0);
    const fitsZ = +(inZ <= outX) & +(inZ <= outY) & +(inZ <= limit) & +(outZ >= 0);
    const crosses = fitsX & fitsY & fitsZ;
    if (crosses) {
      const first = links[node + Word.First];
      const count = links[node + Word.Count];
      if (count < 0) {
        const nearer = ((backwards >> (-1 - count)) & 1) * Word.PerNode;
        stack[depth++] = first + Word.PerNode - nearer;
        node = first + nearer;
        continue;
      }
      visit(context, first, first + count);
      limit = sweep.limit;
    }
    node = depth > 0 ? stack[--depth] : -1;
  }
}
