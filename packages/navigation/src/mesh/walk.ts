// Walking in a straight line over the mesh.
import { NONE } from '../none';
import { cross, distanceBetween, lengthOf, type Ray, rayTowards, spotAlong } from '../plane';
import type { MeshState } from './nav-mesh';
import { type MeshPoint, nearestIn } from './points';
import { neighborsOf, type Polygons } from './polygons';

interface Walk {
  readonly end: MeshPoint;
  /** Whether it got all the way. */
  readonly isClear: boolean;
  readonly cost: number;
}

/** A line that misses an edge by this many metres still touches it, as a route does each corner. */
const GRAZE = 1e-6;

/** Two ends this near in height are on one storey. */
const SAME_STOREY = 0.25;

/** Walks from `from` towards `toX`, `toZ` until a wall or a closed area stops it. */
export function walkStraight(mesh: MeshState, from: MeshPoint, toX: number, toZ: number): Walk {
  const { polygons, costs } = mesh;
  const { firstEdge, neighbor } = polygons;
  const length = lengthOf(toX - from.x, toZ - from.z);
  const ray = rayTowards(from, toX, toZ);
  let reached = 0;
  let cost = 0;
  let last = from.polygon;

  // A line through a vertex or along an edge touches several polygons, and any may lead on.
  const entered = new Set([last]);
  const stack = [last];
  for (let polygon = stack.pop(); polygon !== undefined; polygon = stack.pop()) {
    if (reached >= length - GRAZE) break;
    for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
      const along = findCrossing(polygons, edge, ray);
      if (along < -GRAZE) continue;
      if (along > reached) {
        cost += (Math.min(along, length) - reached) * costs[polygon];
        reached = Math.min(along, length);
        last = polygon;
      }
      const beyond = neighbor[edge];
      if (beyond === NONE || costs[beyond] === Infinity || entered.has(beyond)) continue;
      entered.add(beyond);
      stack.push(beyond);
    }
  }
  const isClear = reached >= length - GRAZE;
  const end = isClear ? { x: toX, z: toZ } : spotAlong(ray, reached);
  return { end: nearestIn(polygons, last, end.x, end.z), isClear, cost };
}

/** What the straight walk between two points costs: infinite if it is blocked or ends on another storey. */
export function costOfWalk(mesh: MeshState, from: MeshPoint, to: MeshPoint): number {
  const { end, isClear, cost } = walkStraight(mesh, from, to.x, to.z);
  if (!isClear) return Infinity;
  const arrives =
    end.polygon === to.polygon ||
    Math.abs(end.y - to.y) <= SAME_STOREY ||
    areJoinedAt(mesh.polygons, end.polygon, to);
  return arrives ? cost : Infinity;
}

/** How far along the ray's line it last touches an edge, or `-Infinity` if it misses. */
function findCrossing({ x, z, next }: Polygons, edge: number, ray: Ray): number {
  const startX = x[edge] - ray.x;
  const startZ = z[edge] - ray.z;
  const endX = x[next[edge]] - ray.x;
  const endZ = z[next[edge]] - ray.z;
  const startSide = cross(ray.unitX, ray.unitZ, startX, startZ);
  const endSide = cross(ray.unitX, ray.unitZ, endX, endZ);
  if (Math.min(startSide, endSide) > GRAZE || Math.max(startSide, endSide) < -GRAZE)
    return -Infinity;
  const toStart = ray.unitX * startX + ray.unitZ * startZ;
  const toEnd = ray.unitX * endX + ray.unitZ * endZ;
  const touchesStart = Math.abs(startSide) <= GRAZE;
  const touchesEnd = Math.abs(endSide) <= GRAZE;
  if (touchesStart) return touchesEnd ? Math.max(toStart, toEnd) : toStart;
  return touchesEnd ? toEnd : toStart + ((toEnd - toStart) * startSide) / (startSide - endSide);
}

/** Whether `point` is on an edge or a vertex that `polygon` shares with it, as at a step. */
function areJoinedAt(polygons: Polygons, polygon: number, point: MeshPoint): boolean {
  const touching = new Set([polygon]);
  for (const each of touching) {
    for (const other of neighborsOf(polygons, each)) {
      const nearest = nearestIn(polygons, other, point.x, point.z);
      if (distanceBetween(point, nearest) <= GRAZE) touching.add(other);
    }
  }
  return touching.has(point.polygon);
}
