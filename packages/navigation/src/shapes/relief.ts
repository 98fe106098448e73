// The height of ground that is made of triangles.

import { clamp } from '@hillock/core/internal';
import { cross } from '../plane';
import type { Outline } from './outline';

/** Triangles, of nine numbers each, that cover a convex polygon. */
export function fanOf(outline: Outline): number[] {
  const triangles: number[] = [];
  for (let at = 6; at < outline.length; at += 3) {
    triangles.push(...outline.slice(0, 3), ...outline.slice(at - 3, at + 3));
  }
  return triangles;
}

/**
 * The height at `x`, `z` of the triangles whose numbers lie from `from` up to `to`. A point just off
 * them all takes the height of the one that it misses by least.
 */
export function heightOfRelief(
  triangles: ArrayLike<number>,
  from: number,
  to: number,
  x: number,
  z: number,
): number {
  let height = triangles[from + 1];
  let deepest = -Infinity;
  for (let at = from; at < to && deepest < 0; at += 9) {
    const bx = triangles[at + 3] - triangles[at];
    const bz = triangles[at + 5] - triangles[at + 2];
    const cx = triangles[at + 6] - triangles[at];
    const cz = triangles[at + 8] - triangles[at + 2];
    const area = cross(bx, bz, cx, cz);
    if (Math.abs(area) < 1e-10) continue;
    const b = cross(x - triangles[at], z - triangles[at + 2], cx, cz) / area;
    const c = cross(bx, bz, x - triangles[at], z - triangles[at + 2]) / area;
    const depth = Math.min(b, c, 1 - b - c);
    if (depth <= deepest) continue;
    deepest = depth;
    const y = triangles[at + 1];
    const riseB = triangles[at + 4] - y;
    const riseC = triangles[at + 7] - y;
    height = y + clamp(b * riseB + c * riseC, Math.min(0, riseB, riseC), Math.max(0, riseB, riseC));
  }
  return height;
}
