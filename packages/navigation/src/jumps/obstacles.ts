// The level's triangles, for asking what is in an upright box.
import { type Bounds, type Bvh, createBvh, queryBvh } from '../shapes/bvh';

/** The kinds of triangle, as bits. A solid one is a floor if it is level enough to stand on. */
export const FLOOR = 1;
export const WALL = 2;
export const PLATFORM = 4;
/** Both of those. */
export const SOLID = 3;

export interface Obstacles {
  /** Nine numbers each. */
  readonly triangles: Float64Array;
  /** `FLOOR`, `WALL`, `PLATFORM`, or 0 for one that blocks nothing. */
  readonly kinds: Uint8Array;
  readonly hasPlatforms: boolean;
  readonly bvh: Bvh;
  /** Six numbers for each triangle. */
  readonly bounds: Float64Array;
  /** The triangles that touch `region`. Each query is a step from the last, so most need no other. */
  readonly nearby: Int32Array;
  nearbyCount: number;
  readonly region: Bounds;
  /** Room to clip a triangle in, which four cuts leave with seven corners at most. */
  readonly first: Float64Array;
  readonly second: Float64Array;
}

/** An upright box, by its middle and half its extents as seen from above. */
export interface Column {
  x: number;
  z: number;
  halfX: number;
  halfZ: number;
  bottom: number;
  top: number;
}

export function createObstacles(triangles: Float64Array, kinds: Uint8Array): Obstacles {
  const bounds = new Float64Array(kinds.length * 6);
  for (let triangle = 0; triangle < kinds.length; triangle++) {
    for (let axis = 0; axis < 3; axis++) {
      const at = triangle * 9 + axis;
      bounds[triangle * 6 + axis] = Math.min(triangles[at], triangles[at + 3], triangles[at + 6]);
      bounds[triangle * 6 + axis + 3] = Math.max(
        triangles[at],
        triangles[at + 3],
        triangles[at + 6],
      );
    }
  }
  return {
    triangles,
    kinds,
    hasPlatforms: kinds.includes(PLATFORM),
    bvh: createBvh(bounds),
    bounds,
    nearby: new Int32Array(kinds.length),
    nearbyCount: 0,
    region: [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity],
    first: new Float64Array(24),
    second: new Float64Array(24),
  };
}

/** Triangles block from both sides, so either side may be a floor. */
export function solidKindOf(normalY: number, leastNormalY: number): number {
  return Math.abs(normalY) >= leastNormalY ? FLOOR : WALL;
}

/** One part of a triangle's unit normal, by the right-hand rule. 0 if it has no area. */
export function normalOf(triangles: Float64Array, triangle: number, axis: number): number {
  const at = triangle * 9;
  const ax = triangles[at + 3] - triangles[at];
  const ay = triangles[at + 4] - triangles[at + 1];
  const az = triangles[at + 5] - triangles[at + 2];
  const bx = triangles[at + 6] - triangles[at];
  const by = triangles[at + 7] - triangles[at + 1];
  const bz = triangles[at + 8] - triangles[at + 2];
  const x = ay * bz - az * by;
  const y = az * bx - ax * bz;
  const z = ax * by - ay * bx;
  return (axis === 0 ? x : axis === 1 ? y : z) / (Math.sqrt(x * x + y * y + z * z) || 1);
}

/** Whether any triangle of `kinds` is in the column. */
export function isBlocked(obstacles: Obstacles, column: Column, kinds: number): boolean {
  return findTop(obstacles, column, kinds, column.bottom) > -Infinity;
}

/**
 * The greatest height that triangles of `kinds` reach in the column, or `-Infinity` if none is in it.
 * It stops looking once it has found `enough`.
 */
export function findTop(
  obstacles: Obstacles,
  column: Column,
  kinds: number,
  enough = column.top,
): number {
  const { x, z, halfX, halfZ, bottom, top } = column;
  const { triangles, bounds, nearby, first, second } = obstacles;
  gatherNearby(obstacles, column);
  let highest = -Infinity;
  for (let i = 0; i < obstacles.nearbyCount && highest < enough; i++) {
    const triangle = nearby[i];
    const box = triangle * 6;
    const isApart =
      bounds[box + 4] < bottom ||
      bounds[box + 4] <= highest ||
      bounds[box + 1] > top ||
      bounds[box] > x + halfX ||
      bounds[box + 3] < x - halfX ||
      bounds[box + 2] > z + halfZ ||
      bounds[box + 5] < z - halfZ;
    if (isApart || !(obstacles.kinds[triangle] & kinds)) continue;
    // Measured in half extents from the middle, the column's sides are at 1 and −1.
    for (let at = 0; at < 9; at += 3) {
      first[at] = (triangles[triangle * 9 + at] - x) / halfX;
      first[at + 1] = triangles[triangle * 9 + at + 1];
      first[at + 2] = (triangles[triangle * 9 + at + 2] - z) / halfZ;
    }
    let length = clipSide(first, 9, second, 0, 1);
    length = clipSide(second, length, first, 0, -1);
    length = clipSide(first, length, second, 2, 1);
    length = clipSide(second, length, first, 2, -1);
    let low = Infinity;
    let high = -Infinity;
    for (let at = 1; at < length; at += 3) {
      low = Math.min(low, first[at]);
      high = Math.max(high, first[at]);
    }
    if (low <= top && high >= bottom) highest = Math.max(highest, Math.min(high, top));
  }
  return highest;
}

function gatherNearby(obstacles: Obstacles, { x, z, halfX, halfZ, bottom, top }: Column): void {
  const { bvh, region, nearby } = obstacles;
  const isCovered =
    x - halfX >= region[0] &&
    bottom >= region[1] &&
    z - halfZ >= region[2] &&
    x + halfX <= region[3] &&
    top <= region[4] &&
    z + halfZ <= region[5];
  if (isCovered) return;
  const slack = 1.2 * Math.min(halfX, halfZ);
  region[0] = x - halfX - slack;
  region[1] = bottom - 3 * slack;
  region[2] = z - halfZ - slack;
  region[3] = x + halfX + slack;
  region[4] = top + 3 * slack;
  region[5] = z + halfZ + slack;
  const count = queryBvh(bvh, region[0], region[1], region[2], region[3], region[4], region[5]);
  for (let i = 0; i < count; i++) nearby[i] = bvh.found[i];
  obstacles.nearbyCount = count;
}

/** Copies to `out` the part of a polygon in which `sign * point[axis] <= 1`, and returns its length. */
function clipSide(
  polygon: Float64Array,
  length: number,
  out: Float64Array,
  axis: number,
  sign: number,
): number {
  let kept = 0;
  for (let to = 0, from = length - 3; to < length; from = to, to += 3) {
    const fromDepth = 1 - sign * polygon[from + axis];
    const toDepth = 1 - sign * polygon[to + axis];
    if (fromDepth * toDepth < 0) {
      const share = fromDepth / (fromDepth - toDepth);
      for (let i = 0; i < 3; i++) {
        out[kept++] = polygon[from + i] + (polygon[to + i] - polygon[from + i]) * share;
      }
    }
    if (toDepth >= 0) for (let i = 0; i < 3; i++) out[kept++] = polygon[to + i];
  }
  return kept;
}
