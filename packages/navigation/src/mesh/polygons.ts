// The ground as convex polygons, in flat arrays of half-edges.

import type { Vec3 } from '@hillock/core';
import { NONE } from '../none';
import { type Bounds, boundsOf } from '../shapes/bounds';
import { type Bvh, createBvh } from '../shapes/bvh';
import { areaOf, fanOf, type Outline } from '../shapes/outline';
import { cornersOf } from '../shapes/triangles';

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
  /** Triangles for the height of polygons that are not flat, as in Recast's detail mesh. */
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
  readonly firstSurface: Int32Array;
  readonly surface: Float64Array;
  /** Whether each polygon is at one height all over. */
  readonly isLevel: readonly boolean[];
  readonly bvh: Bvh;
}

export function indexPolygons(stored: StoredPolygons): Polygons {
  const { firstEdge, x, y, z, twin, firstDetail, detail } = stored;
  const count = firstEdge.length - 1;
  const next = listNextEdges(firstEdge);
  const previous = new Int32Array(twin.length);
  const owner = new Int32Array(twin.length);
  const middleX = new Float64Array(count);
  const middleZ = new Float64Array(count);
  const firstSurface = new Int32Array(count + 1);
  const surface: number[] = [];
  const bounds: Bounds[] = [];
  for (let polygon = 0; polygon < count; polygon++) {
    const outline = outlineOf(stored, polygon);
    for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
      previous[next[edge]] = edge;
      owner[edge] = polygon;
      middleX[polygon] += x[edge] / outline.length;
      middleZ[polygon] += z[edge] / outline.length;
    }
    const given = cornersOf(detailOf(stored, polygon));
    const box = boundsOf(outline);
    for (const corner of given.length > 0 ? given : fanOf(outline).flat()) {
      surface.push(...corner);
      box.min[1] = Math.min(box.min[1], corner[1]);
      box.max[1] = Math.max(box.max[1], corner[1]);
    }
    firstSurface[polygon + 1] = surface.length;
    bounds.push(box);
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
    firstSurface,
    surface: Float64Array.from(surface),
    isLevel: bounds.map(({ min, max }) => min[1] === max[1]),
    bvh: createBvh(bounds),
  };
}

/** For each edge, the next one round its polygon. */
export function listNextEdges(firstEdge: Int32Array): Int32Array {
  const next = new Int32Array(firstEdge[firstEdge.length - 1]).map((_, edge) => edge + 1);
  for (let polygon = 1; polygon < firstEdge.length; polygon++) {
    next[firstEdge[polygon] - 1] = firstEdge[polygon - 1];
  }
  return next;
}

export function outlineOf({ firstEdge, x, y, z }: StoredPolygons, polygon: number): Outline {
  const outline: Vec3[] = [];
  for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
    outline.push([x[edge], y[edge], z[edge]]);
  }
  return outline;
}

export function detailOf({ firstDetail, detail }: StoredPolygons, polygon: number): Float32Array {
  return detail.subarray(firstDetail[polygon], firstDetail[polygon + 1]);
}

export function neighborsOf({ firstEdge, neighbor }: Polygons, polygon: number): number[] {
  const neighbors: number[] = [];
  for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
    if (neighbor[edge] !== NONE) neighbors.push(neighbor[edge]);
  }
  return neighbors;
}

/** Where each of some lists starts when they are laid end to end, and where the last one ends. */
export function startsOf(lengths: readonly number[]): Int32Array {
  return Int32Array.from(runningTotals([0, ...lengths]));
}

/** The area of each polygon, added to that of all before it. One of infinite cost counts for none. */
export function runningAreaOf(polygons: Polygons, costs: Float64Array): number[] {
  return runningTotals(
    Array.from(costs, (cost, each) => (cost === Infinity ? 0 : areaOf(outlineOf(polygons, each)))),
  );
}

export function runningTotals(weights: readonly number[]): number[] {
  const totals = [...weights];
  for (let i = 1; i < totals.length; i++) totals[i] += totals[i - 1];
  return totals;
}
