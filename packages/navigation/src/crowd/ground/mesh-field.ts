// The way to one goal from every edge of a mesh: Dijkstra's search outward from the goal. As in
// Nash, Daniel, Koenig and Felner's Theta* (2007), a way runs straight back to its last bend, its
// root, so its length does not depend on how the ground is cut up.
//
// `findRoute` is exact, but serves one start and a body of no width. This serves a whole crowd,
// and takes no gap that is too narrow for it.
import { cornerAt, distanceToEdge, type MeshPoint, nearestOnEdge } from '../../mesh/points';
import { NONE } from '../../none';
import { cross, distanceBetween, type Spot } from '../../plane';
import { enqueue } from '../../search/queue';
import {
  createSearch,
  isReached,
  isSettled,
  relax,
  resetSearch,
  type Search,
  settleNext,
} from '../../search/search';
import { type MeshWalls, MIN_MARGIN } from './mesh-walls';

export interface MeshField {
  readonly walls: MeshWalls;
  /** For each edge as a way out of its polygon: the cost from its nearest point, and the next edge. */
  readonly search: Search;
  /** For each edge that is reached, the root of its way. */
  readonly roots: Root[];
}

/** A point that ways run straight to, and the cost from there to the goal. */
interface Root extends Spot {
  readonly cost: number;
}

/** Two positions round a polygon's outline: a corner is its edge's number, and an edge is half more. */
interface Pinch {
  readonly from: number;
  readonly to: number;
}

export function createMeshField(walls: MeshWalls): MeshField {
  const edges = walls.openNeighbor.length;
  return { walls, search: createSearch(edges), roots: new Array(edges) };
}

/** Searches for agents that keep `margin` from walls: everywhere, or only as far as one at `start` needs. */
export function spreadField(
  field: MeshField,
  goal: MeshPoint,
  margin: number,
  start?: MeshPoint,
): MeshField {
  const { walls, search, roots } = field;
  const { polygons, costs, leastCost } = walls.mesh;
  const { firstEdge, owner, twin } = polygons;

  /** Carries the way that leaves `polygon` by `exit` for `root` back to its other edges. */
  function expand(polygon: number, exit: number, root: Root): void {
    const pinches = findPinches(walls, polygon, margin);
    for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
      const entry = twin[edge];
      if (walls.openNeighbor[edge] === NONE || edge === exit || isSettled(search, entry)) continue;
      if (isPinched(pinches, edge, exit)) continue;
      const own =
        exit === NONE ? root : bendAtExit(walls, exit, root, nearestOnEdge(polygons, edge, root));
      const cost = costFrom(nearestOnEdge(polygons, edge, own), own, costs[polygon]);
      if (!relax(search, entry, exit, cost)) continue;
      roots[entry] = own;
      const estimate = start ? leastCost * distanceToEdge(polygons, edge, start) : 0;
      enqueue(search.queue, entry, cost + estimate);
    }
  }

  resetSearch(search);
  expand(goal.polygon, NONE, { x: goal.x, z: goal.z, cost: 0 });
  let best = Infinity;
  for (let exit = settleNext(search); exit !== NONE; exit = settleNext(search)) {
    if (search.queue.lastKey >= best) break;
    if (owner[exit] === start?.polygon) best = Math.min(best, costByExit(field, exit, start));
    expand(owner[exit], exit, rootBehind(field, exit));
  }
  return field;
}

/** The edge by which an agent at `point` should leave its polygon, or `NONE` if it has no way. */
export function chooseExit(field: MeshField, point: MeshPoint): number {
  const { firstEdge } = field.walls.mesh.polygons;
  let best = NONE;
  let least = Infinity;
  for (let edge = firstEdge[point.polygon]; edge < firstEdge[point.polygon + 1]; edge++) {
    const cost = isReached(field.search, edge) ? costByExit(field, edge, point) : Infinity;
    if (cost >= least) continue;
    least = cost;
    best = edge;
  }
  return best;
}

function costByExit(field: MeshField, exit: number, point: MeshPoint): number {
  const root = bendAtExit(field.walls, exit, rootBehind(field, exit), point);
  return costFrom(point, root, field.walls.mesh.costs[point.polygon]);
}

/** The root of an exit's way, as seen from its polygon. Where the ground's cost changes, it is on the exit. */
function rootBehind({ walls, roots }: MeshField, exit: number): Root {
  const { polygons, costs } = walls.mesh;
  const perMetre = costs[walls.openNeighbor[exit]];
  if (perMetre === costs[polygons.owner[exit]]) return roots[exit];
  const { x, z } = nearestOnEdge(polygons, exit, roots[exit]);
  return { x, z, cost: costFrom({ x, z }, roots[exit], perMetre) };
}

/** A line from `spot` to the root that misses the exit must bend at the end of it, which becomes the root. */
function bendAtExit({ mesh }: MeshWalls, exit: number, root: Root, spot: Spot): Root {
  const { x, z, next, owner } = mesh.polygons;
  const lineX = root.x - spot.x;
  const lineZ = root.z - spot.z;
  const missesStart = cross(lineX, lineZ, x[exit] - spot.x, z[exit] - spot.z) > 0;
  const missesEnd = cross(lineX, lineZ, x[next[exit]] - spot.x, z[next[exit]] - spot.z) < 0;
  if (!missesStart && !missesEnd) return root;
  const corner = cornerAt(mesh.polygons, missesStart ? exit : next[exit]);
  return { x: corner.x, z: corner.z, cost: costFrom(corner, root, mesh.costs[owner[exit]]) };
}

function costFrom(spot: Spot, root: Root, perMetre: number): number {
  return root.cost + distanceBetween(root, spot) * perMetre;
}

/** Where walls on two sides of a polygon leave less than twice `margin` to pass between. */
function findPinches(walls: MeshWalls, polygon: number, margin: number): Pinch[] {
  if (margin <= MIN_MARGIN) return [];
  const { openNeighbor, startsAtWall } = walls;
  const { polygons } = walls.mesh;
  const { firstEdge, next } = polygons;
  const pinches: Pinch[] = [];
  for (let corner = firstEdge[polygon]; corner < firstEdge[polygon + 1]; corner++) {
    if (!startsAtWall[corner]) continue;
    const spot = cornerAt(polygons, corner);
    for (let edge = next[corner]; edge !== corner; edge = next[edge]) {
      const isOtherCorner = edge > corner && startsAtWall[edge];
      if (isOtherCorner && distanceBetween(spot, cornerAt(polygons, edge)) < 2 * margin) {
        pinches.push({ from: corner, to: edge });
      }
      const isOtherWall = openNeighbor[edge] === NONE && next[edge] !== corner;
      if (isOtherWall && distanceToEdge(polygons, edge, spot) < 2 * margin) {
        pinches.push({ from: Math.min(corner, edge + 0.5), to: Math.max(corner, edge + 0.5) });
      }
    }
  }
  // Two corners of one wall pinch nothing.
  return pinches.filter(({ from, to }) =>
    openNeighbor.subarray(Math.ceil(from), Math.floor(to)).some((beyond) => beyond !== NONE),
  );
}

/** Whether a pinch lies between two edges of its polygon. With no `exit`, whether one spans `edge` alone. */
function isPinched(pinches: readonly Pinch[], edge: number, exit: number): boolean {
  for (const pinch of pinches) {
    const isCut =
      exit === NONE
        ? spans(pinch, edge) && pinch.to - pinch.from === 1
        : spans(pinch, edge) !== spans(pinch, exit);
    if (isCut) return true;
  }
  return false;
}

function spans({ from, to }: Pinch, edge: number): boolean {
  return edge >= from && edge + 1 <= to;
}
