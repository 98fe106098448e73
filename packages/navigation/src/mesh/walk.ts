// Walking in a straight line over the mesh.

import { NONE } from '../none';
import { cross, lengthOf } from '../plane';
import type { MeshState } from './nav-mesh';
import { type Place, placeIn } from './polygons';

/** A line that misses an edge by this many metres still touches it, as a route does each corner. */
const GRAZE = 1e-6;

/** Two ends this near in height are on one storey. */
const SAME_STOREY = 0.25;

interface Trail {
  /** The number of the walk that last entered each polygon. */
  readonly marks: Float64Array;
  readonly stack: Int32Array;
  walks: number;
  /** What the last walk cost, as far as it got. */
  cost: number;
}

/**
 * Walks from `from` towards `toX`, `toZ` until a wall or a closed area stops it. Writes where it
 * ends to `out`, and returns whether that is all the way.
 */
export function walkStraight(
  mesh: MeshState,
  from: Place,
  toX: number,
  toZ: number,
  out: Place,
): boolean {
  const { polygons, costs } = mesh;
  const { firstEdge, next, neighbor, x, z } = polygons;
  const trail = trailOf(mesh);
  const { marks, stack } = trail;
  const { x: fromX, z: fromZ } = from;
  const length = lengthOf(toX - fromX, toZ - fromZ);
  const unitX = length > 0 ? (toX - fromX) / length : 1;
  const unitZ = length > 0 ? (toZ - fromZ) / length : 0;
  let reached = 0;
  let last = from.polygon;
  trail.cost = 0;
  marks[last] = ++trail.walks;
  stack[0] = last;

  // A line through a vertex or along an edge touches several polygons, and any may lead on.
  for (let size = 1; size > 0 && reached < length - GRAZE; ) {
    const polygon = stack[--size];
    for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
      const end = next[edge];
      const sideA = cross(unitX, unitZ, x[edge] - fromX, z[edge] - fromZ);
      const sideB = cross(unitX, unitZ, x[end] - fromX, z[end] - fromZ);
      if (Math.min(sideA, sideB) > GRAZE || Math.max(sideA, sideB) < -GRAZE) continue;
      const alongA = unitX * (x[edge] - fromX) + unitZ * (z[edge] - fromZ);
      const alongB = unitX * (x[end] - fromX) + unitZ * (z[end] - fromZ);
      let along = alongA + ((alongB - alongA) * sideA) / (sideA - sideB);
      if (Math.abs(sideA) <= GRAZE) along = alongA;
      if (Math.abs(sideB) <= GRAZE) along = along === alongA ? Math.max(alongA, alongB) : alongB;
      if (along > reached) {
        trail.cost += (Math.min(along, length) - reached) * costs[polygon];
        reached = Math.min(along, length);
        last = polygon;
      }
      const beyond = neighbor[edge];
      if (beyond === NONE || marks[beyond] === trail.walks || costs[beyond] === Infinity) continue;
      if (along < -GRAZE) continue;
      marks[beyond] = trail.walks;
      stack[size++] = beyond;
    }
  }
  const isClear = reached >= length - GRAZE;
  if (isClear) placeIn(polygons, last, toX, toZ, out);
  else placeIn(polygons, last, fromX + unitX * reached, fromZ + unitZ * reached, out);
  return isClear;
}

/** What the straight walk between two places costs: infinite if it is blocked or ends on another storey. */
export function costOfWalk(mesh: MeshState, from: Place, to: Place, end: Place): number {
  if (!walkStraight(mesh, from, to.x, to.z, end)) return Infinity;
  const arrives =
    end.polygon === to.polygon ||
    Math.abs(end.y - to.y) <= SAME_STOREY ||
    areJoinedAt(mesh, end.polygon, to);
  return arrives ? trailOf(mesh).cost : Infinity;
}

/** Whether `place` is on an edge or a vertex that `polygon` shares with it, as at a step. */
function areJoinedAt({ polygons }: MeshState, polygon: number, place: Place): boolean {
  const { firstEdge, neighbor } = polygons;
  const nearest = { ...place };
  const touching = new Set([polygon]);
  for (const each of touching) {
    for (let edge = firstEdge[each]; edge < firstEdge[each + 1]; edge++) {
      if (neighbor[edge] === NONE) continue;
      placeIn(polygons, neighbor[edge], place.x, place.z, nearest);
      if (lengthOf(nearest.x - place.x, nearest.z - place.z) <= GRAZE) touching.add(neighbor[edge]);
    }
  }
  return touching.has(place.polygon);
}

function trailOf({ scratch, polygons }: MeshState): Trail {
  scratch.trail ??= {
    marks: new Float64Array(polygons.count),
    stack: new Int32Array(polygons.count),
    walks: 0,
    cost: 0.5,
  } satisfies Trail;
  return scratch.trail as Trail;
}
