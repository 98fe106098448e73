// The ground as convex polygons, in flat arrays of half-edges.

import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { NONE } from '../none';
import { cross } from '../plane';
import { type Bvh, boundsOf, createBvh } from '../shapes/bvh';
import type { Outline } from '../shapes/outline';
import { fanOf, heightOfRelief } from '../shapes/relief';

/** What is stored of the polygons. All else is worked out from it. */
export interface StoredPolygons {
  /** Polygon `p` has the edges from `firstEdge[p]` up to `firstEdge[p + 1]`. */
  readonly firstEdge: Int32Array;
  /** Where each edge starts. Its polygon is on its left, where `cross(edge, point)` is positive. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly z: Float64Array;
  /** The same edge as the polygon beyond it has it, or `NONE`. At a step, their heights differ. */
  readonly twin: Int32Array;
  /** Polygon `p` has the numbers from `firstDetail[p]` up to `firstDetail[p + 1]`. */
  readonly firstDetail: Int32Array;
  /** Triangles, of nine numbers each, for the height of polygons that are not flat. */
  readonly detail: Float32Array;
}

export interface Polygons extends StoredPolygons {
  readonly count: number;
  /** For each edge: the next and the previous one round its polygon, and that polygon. */
  readonly next: Int32Array;
  readonly previous: Int32Array;
  readonly owner: Int32Array;
  /** The polygon beyond each edge, or `NONE`. */
  readonly neighbor: Int32Array;
  /** The mean of each polygon's corners. */
  readonly middleX: Float64Array;
  readonly middleZ: Float64Array;
  /** As `firstDetail` and `detail`, but every polygon has some. */
  readonly firstRelief: Int32Array;
  readonly relief: Float64Array;
  readonly bvh: Bvh;
}

/** A point on the mesh, and the polygon that it is in. */
export interface Place {
  polygon: number;
  x: number;
  y: number;
  z: number;
}

export function createPlace(): Place {
  return { polygon: NONE, x: 0.5, y: 0.5, z: 0.5 };
}

export function pointOf({ x, y, z }: Place): Vec3 {
  return [x + 0, y + 0, z + 0];
}

export function indexPolygons(stored: StoredPolygons): Polygons {
  const { firstEdge, x, y, z, twin, firstDetail, detail } = stored;
  const count = firstEdge.length - 1;
  const next = new Int32Array(twin.length);
  const previous = new Int32Array(twin.length);
  const owner = new Int32Array(twin.length);
  const middleX = new Float64Array(count);
  const middleZ = new Float64Array(count);
  const firstRelief = new Int32Array(count + 1);
  const relief: number[] = [];
  const bounds = new Float64Array(count * 6);
  for (let polygon = 0; polygon < count; polygon++) {
    const from = firstEdge[polygon];
    const to = firstEdge[polygon + 1];
    for (let edge = from; edge < to; edge++) {
      next[edge] = edge + 1 < to ? edge + 1 : from;
      previous[next[edge]] = edge;
      owner[edge] = polygon;
      middleX[polygon] += x[edge] / (to - from);
      middleZ[polygon] += z[edge] / (to - from);
    }
    const outline = outlineOf(stored, polygon);
    const given = detail.subarray(firstDetail[polygon], firstDetail[polygon + 1]);
    for (const number of given.length > 0 ? given : fanOf(outline)) relief.push(number);
    firstRelief[polygon + 1] = relief.length;
    const box = boundsOf(outline);
    for (let at = 1; at < given.length; at += 3) {
      box[1] = Math.min(box[1], given[at]);
      box[4] = Math.max(box[4], given[at]);
    }
    bounds.set(box, polygon * 6);
  }
  return {
    count,
    firstEdge,
    x,
    y,
    z,
    twin,
    firstDetail,
    detail,
    next,
    previous,
    owner,
    neighbor: twin.map((edge) => (edge === NONE ? NONE : owner[edge])),
    middleX,
    middleZ,
    firstRelief,
    relief: Float64Array.from(relief),
    bvh: createBvh(bounds),
  };
}

export function outlineOf({ firstEdge, x, y, z }: StoredPolygons, polygon: number): Outline {
  const outline: Outline = [];
  for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
    outline.push(x[edge], y[edge], z[edge]);
  }
  return outline;
}

/** The height of a polygon at a point in it. */
export function heightAt(polygons: Polygons, polygon: number, x: number, z: number): number {
  const { relief, firstRelief } = polygons;
  return heightOfRelief(relief, firstRelief[polygon], firstRelief[polygon + 1], x, z);
}

/** Whether a point is in a polygon, seen from above. */
export function contains(polygons: Polygons, polygon: number, px: number, pz: number): boolean {
  const { firstEdge, x, z } = polygons;
  const stop = firstEdge[polygon + 1];
  // It counts crossings, since welding can turn a very short edge far out of line.
  let isInside = false;
  for (let end = firstEdge[polygon], edge = stop - 1; end < stop; edge = end++) {
    const isRising = z[end] > pz;
    if (z[edge] > pz === isRising) continue;
    const side = cross(x[end] - x[edge], z[end] - z[edge], px - x[edge], pz - z[edge]);
    if (side === 0) return true;
    if (side > 0 === isRising) isInside = !isInside;
  }
  return isInside;
}

/** Writes to `out` the point of `polygon` that is nearest to `px`, `pz`, seen from above. */
export function placeIn(
  polygons: Polygons,
  polygon: number,
  px: number,
  pz: number,
  out: Place,
): Place {
  const { firstEdge, next, x, z } = polygons;
  const from = firstEdge[polygon];
  const to = firstEdge[polygon + 1];
  const isInside = contains(polygons, polygon, px, pz);
  let least = Infinity;
  let nearestX = px;
  let nearestZ = pz;
  // Every edge is tried: of two in one line, rounding may put the point outside only the farther.
  for (let edge = from; edge < to && !isInside; edge++) {
    const alongX = x[next[edge]] - x[edge];
    const alongZ = z[next[edge]] - z[edge];
    const toX = px - x[edge];
    const toZ = pz - z[edge];
    const share = clamp(
      (toX * alongX + toZ * alongZ) / (alongX * alongX + alongZ * alongZ || 1),
      0,
      1,
    );
    const offX = alongX * share - toX;
    const offZ = alongZ * share - toZ;
    if (offX * offX + offZ * offZ > least) continue;
    least = offX * offX + offZ * offZ;
    nearestX = share === 1 ? x[next[edge]] : x[edge] + alongX * share;
    nearestZ = share === 1 ? z[next[edge]] : z[edge] + alongZ * share;
  }
  out.polygon = polygon;
  out.x = nearestX;
  out.y = heightAt(polygons, polygon, nearestX, nearestZ);
  out.z = nearestZ;
  return out;
}

/** The place at the mean of a polygon's corners. */
export function middleOf(polygons: Polygons, polygon: number): Place {
  const x = polygons.middleX[polygon];
  const z = polygons.middleZ[polygon];
  return { polygon, x, y: heightAt(polygons, polygon, x, z), z };
}
