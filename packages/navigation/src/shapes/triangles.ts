// Triangles in flat lists, as nine numbers each: x, y and z of each corner.
import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { cross } from '../plane';

/**
 * The height at `x`, `z` of the triangles whose numbers lie from `from` up to `to`. A point just off
 * them all takes the height of the one that it misses by least.
 */
export function heightOnTriangles(
  triangles: ArrayLike<number>,
  x: number,
  z: number,
  from = 0,
  to: number = triangles.length,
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

/** x, y and z of each triangle's unit normal, by the right-hand rule. They are 0 if it has no area. */
export function listNormals(triangles: Float64Array): Float64Array {
  const normals = new Float64Array(triangles.length / 3);
  for (let at = 0; at < triangles.length; at += 9) {
    const ax = triangles[at + 3] - triangles[at];
    const ay = triangles[at + 4] - triangles[at + 1];
    const az = triangles[at + 5] - triangles[at + 2];
    const bx = triangles[at + 6] - triangles[at];
    const by = triangles[at + 7] - triangles[at + 1];
    const bz = triangles[at + 8] - triangles[at + 2];
    const [x, y, z] = [cross(ay, az, by, bz), cross(az, ax, bz, bx), cross(ax, ay, bx, by)];
    const length = Math.sqrt(x * x + y * y + z * z) || 1;
    normals[at / 3] = x / length;
    normals[at / 3 + 1] = y / length;
    normals[at / 3 + 2] = z / length;
  }
  return normals;
}

export function cornersOf(triangles: ArrayLike<number>): Vec3[] {
  const corners: Vec3[] = [];
  for (let at = 0; at < triangles.length; at += 3) {
    corners.push([triangles[at], triangles[at + 1], triangles[at + 2]]);
  }
  return corners;
}
