// The level's triangles, for asking what is in an upright box.

import type { Vec3 } from '@hillock/core';
import type { Spot } from '../plane';
import { type Bvh, createPackedBvh, queryBvh } from '../shapes/bvh';
import { WELD } from '../shapes/outline';
import { listNormals } from '../shapes/triangles';

/** The kinds of triangle, as bits. A solid one is a floor if it is level enough to stand on. */
export const FLOOR = 1;
export const WALL = 2;
export const PLATFORM = 4;
/** A floor or a wall. */
export const SOLID = 3;

export interface Obstacles {
  /** Nine numbers each. */
  readonly triangles: Float64Array;
  /** Three numbers each. */
  readonly normals: Float64Array;
  /** `FLOOR`, `WALL`, `PLATFORM`, or 0 for one that blocks nothing. */
  readonly kinds: Uint8Array;
  readonly hasPlatforms: boolean;
  readonly bvh: Bvh;
  /** For each triangle, its least x, y and z and then its greatest. */
  readonly boxes: Float64Array;
  /** Room to clip a triangle in, which four cuts leave with under eight corners. */
  readonly clipped: readonly [Float64Array, Float64Array];
}

/** A rectangle along the axes, by its middle and half its extents. */
export interface Rect extends Spot {
  readonly halfX: number;
  readonly halfZ: number;
}

/** An upright box. */
export interface Column {
  readonly base: Rect;
  readonly bottom: number;
  readonly top: number;
}

export function createObstacles(
  triangles: Float64Array,
  kinds: Uint8Array,
  normals = listNormals(triangles),
): Obstacles {
  const boxes = new Float64Array(kinds.length * 6);
  for (let triangle = 0; triangle < kinds.length; triangle++) {
    for (let axis = 0; axis < 3; axis++) {
      const at = triangle * 9 + axis;
      const [a, b, c] = [triangles[at], triangles[at + 3], triangles[at + 6]];
      boxes[triangle * 6 + axis] = Math.min(a, b, c);
      boxes[triangle * 6 + axis + 3] = Math.max(a, b, c);
    }
  }
  return {
    triangles,
    normals,
    kinds,
    hasPlatforms: kinds.includes(PLATFORM),
    bvh: createPackedBvh(boxes),
    boxes,
    clipped: [new Float64Array(24), new Float64Array(24)],
  };
}

/** Triangles block from both sides, so either side may be a floor. */
export function solidKindOf(normalY: number, leastNormalY: number): number {
  return Math.abs(normalY) >= leastNormalY ? FLOOR : WALL;
}

/** Whether any triangle of `kinds` is in the column. */
export function touches(obstacles: Obstacles, kinds: number, column: Column): boolean {
  return findTop(obstacles, kinds, column, column.bottom) > -Infinity;
}

/** The greatest height that they reach in it, or `-Infinity`. It stops once it has found `enough`. */
export function findTop(
  obstacles: Obstacles,
  kinds: number,
  column: Column,
  enough = column.top,
): number {
  if (kinds === PLATFORM && !obstacles.hasPlatforms) return -Infinity;
  const { x, z, halfX, halfZ } = column.base;
  const min: Vec3 = [x - halfX, column.bottom, z - halfZ];
  const max: Vec3 = [x + halfX, column.top, z + halfZ];
  let highest = -Infinity;
  for (const triangle of queryBvh(obstacles.bvh, { min, max })) {
    const isHigher = obstacles.boxes[triangle * 6 + 4] > highest;
    if (!isHigher || !(obstacles.kinds[triangle] & kinds)) continue;
    if (missesPlane(obstacles, triangle, column)) continue;
    highest = Math.max(highest, topOfTriangle(obstacles, triangle, column));
    if (highest >= enough) break;
  }
  return highest;
}

function missesPlane({ triangles, normals }: Obstacles, triangle: number, column: Column): boolean {
  const { base, bottom, top } = column;
  const [x, y, z] = [normals[triangle * 3], normals[triangle * 3 + 1], normals[triangle * 3 + 2]];
  const distance =
    x * (base.x - triangles[triangle * 9]) +
    y * ((bottom + top) / 2 - triangles[triangle * 9 + 1]) +
    z * (base.z - triangles[triangle * 9 + 2]);
  const reach =
    Math.abs(x) * base.halfX + (Math.abs(y) * (top - bottom)) / 2 + Math.abs(z) * base.halfZ;
  return Math.abs(distance) > reach + WELD;
}

/** Clips a triangle to the column's sides, as Sutherland and Hodgman do, and measures what is left. */
function topOfTriangle(obstacles: Obstacles, triangle: number, column: Column): number {
  const { triangles, clipped } = obstacles;
  const { x, z, halfX, halfZ } = column.base;
  const first = clipped[0];
  const second = clipped[1];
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
  return low <= column.top && high >= column.bottom ? Math.min(high, column.top) : -Infinity;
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
