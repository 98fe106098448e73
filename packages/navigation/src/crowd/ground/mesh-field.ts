// The way to one goal from every edge of a mesh: Dijkstra's search outward from the goal. As in
// Nash, Daniel, Koenig and Felner's Theta* (2007), a way runs straight back to its last bend, its
// root, so its length does not depend on how the ground is cut up.

import type { Place } from '../../mesh/polygons';
import { NONE } from '../../none';
import { enqueue } from '../../search/queue';
import { createSearch, resetSearch, type Search, settleNext } from '../../search/search';
import { LEAST_MARGIN, type MeshWalls } from './mesh-walls';

export interface MeshField {
  readonly walls: MeshWalls;
  /** For each edge as a way out of its polygon: the cost from its nearest point, and the next edge. */
  readonly search: Search;
  /** For each edge, its root: x, z and the cost from there. */
  readonly roots: Float64Array;
  /** What `extend` found: a root as above, the nearest point's x and z, and the cost from there. */
  readonly found: Float64Array;
}

const ROOT_X = 0;
const ROOT_Z = 1;
const ROOT_COST = 2;
const ROOT = 3;
const POINT_X = 3;
const POINT_Z = 4;
const COST = 5;

export function createMeshField(walls: MeshWalls): MeshField {
  const edges = walls.beyond.length;
  // One more root than there are edges: the goal's.
  return {
    walls,
    search: createSearch(edges),
    roots: new Float64Array((edges + 1) * ROOT),
    found: new Float64Array(6),
  };
}

/** Searches for agents that keep `margin` from walls: everywhere, or only as far as one at `start` needs. */
export function spreadField(field: MeshField, goal: Place, margin: number, start?: Place): void {
  const { walls, search, roots, found } = field;
  const { firstEdge, owner, twin, next, x, z } = walls.mesh.polygons;
  const { gCosts: sums, parents, marks, queue } = search;
  resetSearch(search);
  roots.set([goal.x, goal.z, 0], twin.length * ROOT);
  const guide = start ? walls.mesh.leastCost : 0;
  const towards = start ?? goal;
  let best = Infinity;

  let exit = NONE;
  do {
    const polygon = exit === NONE ? goal.polygon : owner[exit];
    if (polygon === start?.polygon) {
      extend(field, exit, polygon, start.x, start.z, start.x, start.z);
      best = Math.min(best, found[COST]);
    }
    const pinches = margin > LEAST_MARGIN ? findPinches(walls, polygon, margin) : undefined;
    for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
      const entry = twin[edge];
      if (walls.beyond[edge] === NONE || edge === exit || marks[entry] > search.stamp) continue;
      if (pinches?.some(([from, to]) => isCutOff(edge, exit, from, to))) continue;
      extend(field, exit, polygon, x[edge], z[edge], x[next[edge]], z[next[edge]]);
      if (marks[entry] === search.stamp && found[COST] >= sums[entry]) continue;
      marks[entry] = search.stamp;
      sums[entry] = found[COST];
      parents[entry] = exit;
      for (let i = 0; i < ROOT; i++) roots[entry * ROOT + i] = found[i];
      // An estimate that is never too high: the way on to the start, from the nearest point to that.
      const rest = guide && guide * distanceToEdge(walls, edge, towards.x, towards.z);
      enqueue(queue, entry, found[COST] + rest);
    }
    exit = settleNext(search);
  } while (exit !== NONE && queue.lastKey < best);
}

/** The edge by which an agent at `place` should leave its polygon, or `NONE` if it has no way. */
export function chooseExit(field: MeshField, place: Place): number {
  const { firstEdge } = field.walls.mesh.polygons;
  const { marks, stamp } = field.search;
  let best = NONE;
  let least = Infinity;
  for (let edge = firstEdge[place.polygon]; edge < firstEdge[place.polygon + 1]; edge++) {
    if (marks[edge] < stamp) continue;
    extend(field, edge, place.polygon, place.x, place.z, place.x, place.z);
    if (field.found[COST] >= least) continue;
    least = field.found[COST];
    best = edge;
  }
  return best;
}

/** Carries the way that leaves `polygon` by `exit` back to the nearest point of a segment there. */
function extend(
  field: MeshField,
  exit: number,
  polygon: number,
  ax: number,
  az: number,
  bx: number,
  bz: number,
): void {
  const { walls, roots, found } = field;
  const { costs, polygons } = walls.mesh;
  const { x, z, next } = polygons;
  const from = (exit === NONE ? x.length : exit) * ROOT;
  for (let i = 0; i < ROOT; i++) found[i] = roots[from + i];
  if (exit !== NONE && costs[walls.beyond[exit]] !== costs[polygon]) {
    measure(found, x[exit], z[exit], x[next[exit]], z[next[exit]], costs[walls.beyond[exit]]);
    bend(found);
  }
  measure(found, ax, az, bx, bz, costs[polygon]);
  if (exit === NONE) return;

  // A line to the root that misses the exit must bend at the end of it.
  const lineX = found[ROOT_X] - found[POINT_X];
  const lineZ = found[ROOT_Z] - found[POINT_Z];
  const missesStart = lineX * (z[exit] - found[POINT_Z]) > lineZ * (x[exit] - found[POINT_X]);
  const missesEnd =
    lineX * (z[next[exit]] - found[POINT_Z]) < lineZ * (x[next[exit]] - found[POINT_X]);
  if (!missesStart && !missesEnd) return;
  const corner = missesStart ? exit : next[exit];
  measure(found, x[corner], z[corner], x[corner], z[corner], costs[polygon]);
  bend(found);
  measure(found, ax, az, bx, bz, costs[polygon]);
}

/** Finds the point of a segment that is nearest to the root, and the cost from there. */
function measure(
  found: Float64Array,
  ax: number,
  az: number,
  bx: number,
  bz: number,
  perMetre: number,
): void {
  const along = (found[ROOT_X] - ax) * (bx - ax) + (found[ROOT_Z] - az) * (bz - az);
  const share =
    along <= 0 ? 0 : Math.min(1, along / ((bx - ax) * (bx - ax) + (bz - az) * (bz - az)));
  found[POINT_X] = ax + (bx - ax) * share;
  found[POINT_Z] = az + (bz - az) * share;
  const dx = found[POINT_X] - found[ROOT_X];
  const dz = found[POINT_Z] - found[ROOT_Z];
  found[COST] = found[ROOT_COST] + Math.sqrt(dx * dx + dz * dz) * perMetre;
}

/** Makes that point the root. */
function bend(found: Float64Array): void {
  found[ROOT_X] = found[POINT_X];
  found[ROOT_Z] = found[POINT_Z];
  found[ROOT_COST] = found[COST];
}

/**
 * The places where walls on two sides of a polygon leave less than twice `margin`. Each is a pair of
 * positions round its outline, where a corner is its edge's number and an edge is half more.
 */
function findPinches(walls: MeshWalls, polygon: number, margin: number): [number, number][] {
  const { beyond, startsAtWall } = walls;
  const { firstEdge, next, x, z } = walls.mesh.polygons;
  const pinches: [number, number][] = [];
  for (let corner = firstEdge[polygon]; corner < firstEdge[polygon + 1]; corner++) {
    if (!startsAtWall[corner]) continue;
    for (let edge = next[corner]; edge !== corner; edge = next[edge]) {
      const dx = x[edge] - x[corner];
      const dz = z[edge] - z[corner];
      if (edge > corner && startsAtWall[edge] && dx * dx + dz * dz < 4 * margin * margin)
        pinches.push([corner, edge]);
      if (beyond[edge] !== NONE || next[edge] === corner) continue;
      if (distanceToEdge(walls, edge, x[corner], z[corner]) < 2 * margin) {
        pinches.push([Math.min(corner, edge + 0.5), Math.max(corner, edge + 0.5)]);
      }
    }
  }
  return pinches.filter(([from, to]) => {
    // Two corners of one wall pinch nothing.
    for (let edge = Math.ceil(from); edge + 1 <= to; edge++) if (beyond[edge] !== NONE) return true;
    return false;
  });
}

function isCutOff(edge: number, exit: number, from: number, to: number): boolean {
  const isWithin = edge >= from && edge + 1 <= to;
  if (exit === NONE) return isWithin && to - from === 1;
  return isWithin !== (exit >= from && exit + 1 <= to);
}

function distanceToEdge({ mesh }: MeshWalls, edge: number, pointX: number, pointZ: number): number {
  const { x, z, next } = mesh.polygons;
  const alongX = x[next[edge]] - x[edge];
  const alongZ = z[next[edge]] - z[edge];
  const along =
    ((pointX - x[edge]) * alongX + (pointZ - z[edge]) * alongZ) /
    (alongX * alongX + alongZ * alongZ);
  const share = Math.min(Math.max(along, 0), 1);
  const dx = x[edge] + alongX * share - pointX;
  const dz = z[edge] + alongZ * share - pointZ;
  return Math.sqrt(dx * dx + dz * dz);
}
