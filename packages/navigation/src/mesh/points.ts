// Points in a mesh's polygons, and which polygon a point stands on. Edges are seen from above.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { cross, distanceBetween, type Spot } from '../plane';
import { type Bounds, boundsOf, growBounds } from '../shapes/bounds';
import { queryBvh } from '../shapes/bvh';
import { heightOnTriangles } from '../shapes/triangles';
import { SNAP_DISTANCE } from './limits';
import type { Polygons } from './polygons';

/** A point on the mesh, and the polygon that it is in. */
export interface MeshPoint {
  readonly polygon: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** Feet may be this far under the ground that they stand on, since a mesh only approximates it. */
const SINK = 0.35;
/** Ground that is farther overhead is likelier to be the storey above, and counts as this much farther. */
const OVERHEAD_WEIGHT = 6;
/** Ground this near, straight above or below, is taken without a look round. */
const UNDERFOOT = 0.25;

export function toVec3({ x, y, z }: MeshPoint): Vec3 {
  return [x + 0, y + 0, z + 0];
}

/** The point of a polygon at an `x` and `z` that are known to be in it. */
export function pointIn(polygons: Polygons, polygon: number, x: number, z: number): MeshPoint {
  return { polygon, x, y: heightAt(polygons, polygon, x, z), z };
}

/** The point at the mean of a polygon's corners. */
export function middleOf(polygons: Polygons, polygon: number): MeshPoint {
  return pointIn(polygons, polygon, polygons.middleX[polygon], polygons.middleZ[polygon]);
}

export function heightAt(polygons: Polygons, polygon: number, x: number, z: number): number {
  const { surface, firstSurface, isLevel } = polygons;
  if (isLevel[polygon]) return surface[firstSurface[polygon] + 1];
  return heightOnTriangles(surface, x, z, firstSurface[polygon], firstSurface[polygon + 1]);
}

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

/** The point of `polygon` that is nearest to `px`, `pz`. */
export function nearestIn(polygons: Polygons, polygon: number, px: number, pz: number): MeshPoint {
  if (contains(polygons, polygon, px, pz)) return pointIn(polygons, polygon, px, pz);
  const { firstEdge, next, x, z } = polygons;
  let least = Infinity;
  let nearestX = px;
  let nearestZ = pz;
  // Every edge is tried: of two in one line, rounding may put the point outside only the farther.
  for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
    const alongX = x[next[edge]] - x[edge];
    const alongZ = z[next[edge]] - z[edge];
    const share = shareAlong(polygons, edge, px, pz);
    const offX = alongX * share - (px - x[edge]);
    const offZ = alongZ * share - (pz - z[edge]);
    if (offX * offX + offZ * offZ > least) continue;
    least = offX * offX + offZ * offZ;
    nearestX = share === 1 ? x[next[edge]] : x[edge] + alongX * share;
    nearestZ = share === 1 ? z[next[edge]] : z[edge] + alongZ * share;
  }
  return pointIn(polygons, polygon, nearestX, nearestZ);
}

/** The start of an edge. */
export function cornerAt({ x, z }: Polygons, edge: number): Spot {
  return { x: x[edge], z: z[edge] };
}

export function nearestOnEdge(polygons: Polygons, edge: number, spot: Spot): Spot {
  const { x, z, next } = polygons;
  const share = shareAlong(polygons, edge, spot.x, spot.z);
  return {
    x: x[edge] + (x[next[edge]] - x[edge]) * share,
    z: z[edge] + (z[next[edge]] - z[edge]) * share,
  };
}

export function distanceToEdge(polygons: Polygons, edge: number, spot: Spot): number {
  return distanceBetween(spot, nearestOnEdge(polygons, edge, spot));
}

/** Where an edge comes nearest to `px`, `pz`: from 0 at its start to 1 at its end. */
function shareAlong({ x, z, next }: Polygons, edge: number, px: number, pz: number): number {
  const alongX = x[next[edge]] - x[edge];
  const alongZ = z[next[edge]] - z[edge];
  const along = (px - x[edge]) * alongX + (pz - z[edge]) * alongZ;
  return clamp(along / (alongX * alongX + alongZ * alongZ || 1), 0, 1);
}

/**
 * The nearest point of the mesh within `reach`, on the storey that `point` stands on. Given `costs`,
 * it leaves out the polygons that are closed.
 */
export function locate(
  polygons: Polygons,
  point: ReadonlyVec3,
  reach: number = SNAP_DISTANCE,
  costs?: Float64Array,
): MeshPoint | null {
  const [x, y, z] = [point[0], point[1], point[2]];
  // Nearly every point that is asked about is on the mesh, which needs no look round.
  const underfoot = Math.min(UNDERFOOT, reach);
  const column: Bounds = { min: [x, y - underfoot, z], max: [x, y + underfoot, z] };
  for (const polygon of queryBvh(polygons.bvh, column)) {
    if (costs?.[polygon] === Infinity || !contains(polygons, polygon, x, z)) continue;
    const ground = pointIn(polygons, polygon, x, z);
    if (Math.abs(ground.y - y) <= underfoot) return ground;
  }

  let least = Infinity;
  let nearest: MeshPoint | null = null;
  for (const polygon of queryBvh(polygons.bvh, growBounds(boundsOf([point]), reach))) {
    if (costs?.[polygon] === Infinity) continue;
    const ground = nearestIn(polygons, polygon, x, z);
    const aside = (ground.x - x) * (ground.x - x) + (ground.z - z) * (ground.z - z);
    const rise = ground.y - y;
    const weighted = rise > SINK ? rise + (rise - SINK) * OVERHEAD_WEIGHT : rise;
    if (aside + rise * rise > reach * reach || aside + weighted * weighted >= least) continue;
    least = aside + weighted * weighted;
    nearest = ground;
  }
  return nearest;
}

/** As `locate`, for an argument that is a mistake unless it is on the mesh. */
export function locateOrThrow(
  fn: string,
  name: string,
  polygons: Polygons,
  point: ReadonlyVec3,
): MeshPoint {
  const found = locate(polygons, point);
  if (found) return found;
  throw new RangeError(
    `${fn}: ${name} must be within ${SNAP_DISTANCE} m of the mesh, got [${[...point].join(', ')}]`,
  );
}
