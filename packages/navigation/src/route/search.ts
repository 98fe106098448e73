// Shortest routes at any angle, after Polyanya (Cui, Harabor and Grastien, IJCAI 2017). It is A* over
// cones of sight: from a root, a cone passes through polygon after polygon and narrows at each edge.
// A corner that it lights becomes a root, which looks into the shadow behind that corner. So does the
// far end of each link. The tests check it against a visibility graph.

import type { MeshPoint } from '../mesh/points';
import { BORDER } from '../mesh/topology/vertices';
import { NONE } from '../none';
import { cross, distanceBetween } from '../plane';
import { leastKey, pop } from '../search/heap';
import { addRoot, clearFrontier, lookAllRound, type Root } from './frontier';
import { placeRoot, type RouteQuery, type RouteSearch, scan, TIE, targetOfHop } from './scan';

/** The last root of the cheapest route, or null if there is none. */
export function searchRoute(query: RouteQuery, goal: MeshPoint): Root | null {
  const { mesh, start, links, maxCost: cost } = query;
  const { frontier } = mesh;
  clearFrontier(frontier);
  let shortcutCost = Infinity;
  for (const hop of mesh.shortcuts) {
    const rest = distanceBetween(hop.to, goal) * mesh.leastCost;
    shortcutCost = Math.min(shortcutCost, hop.cost + rest);
  }
  const search: RouteSearch = { mesh, frontier, goal, links, shortcutCost, cost, lastRoot: null };

  const first = addRoot(frontier, null, NONE, NONE);
  placeRoot(mesh, first, start);
  first.cost = 0;
  scan(search, lookAllRound(frontier, first), start.polygon);

  while (leastKey(frontier.heap) < search.cost) {
    const item = pop(frontier.heap);
    if (item < 0) expandRoot(search, frontier.roots[~item]);
    else scan(search, frontier.cones[item], mesh.polygons.owner[frontier.cones[item].entry]);
  }
  return search.lastRoot;
}

function expandRoot(search: RouteSearch, root: Root): void {
  const { mesh, frontier } = search;
  const { ofEdge, kind } = mesh.vertices;
  const target = root.hop === NONE ? ofEdge[root.edge] : targetOfHop(mesh, root.hop);
  if (root.cost > frontier.best[target]) return;
  if (root.hop !== NONE)
    scan(search, lookAllRound(frontier, root), mesh.hops.list[root.hop].to.polygon);
  else if (kind[target] === BORDER) turnAtBorder(search, root);
  else turnAtCorner(search, root, target);
}

/** At an area's border a route may turn any way, into every open polygon round the vertex. */
function turnAtBorder(search: RouteSearch, root: Root): void {
  const { polygons, costs } = search.mesh;
  const { twin, next, previous, owner, neighbor } = polygons;
  const isOpen = (edge: number): boolean => twin[edge] !== NONE && costs[neighbor[edge]] < Infinity;
  const cone = lookAllRound(search.frontier, root);
  let first = root.edge;
  while (isOpen(first) && next[twin[first]] !== root.edge) first = next[twin[first]];
  for (let edge = first; ; edge = twin[previous[edge]]) {
    scan(search, cone, owner[edge]);
    if (!isOpen(previous[edge]) || twin[previous[edge]] === first) return;
  }
}

/** A taut route turns only towards a corner's walls: between its heading and the farther of them. */
function turnAtCorner(search: RouteSearch, root: Root, vertex: number): void {
  const { x, z, twin, next, previous, owner } = search.mesh.polygons;
  const corner = search.mesh.vertices.walls[vertex];
  const cone = lookAllRound(search.frontier, root);
  const parent = root.parent ?? root;
  const headingX = root.x - parent.x;
  const headingZ = root.z - parent.z;
  const onRight = cross(corner.outX, corner.outZ, headingX, headingZ);
  const onLeft = cross(headingX, headingZ, corner.backX, corner.backZ);

  if (Math.max(onRight, onLeft) <= TIE) {
    // Along a wall, or from a root that is all but here, the side is in doubt.
    for (let edge = corner.out; edge !== NONE; edge = twin[previous[edge]])
      scan(search, cone, owner[edge]);
  } else if (onRight > onLeft) {
    cone.rightX = corner.outX;
    cone.rightZ = corner.outZ;
    cone.leftX = headingX;
    cone.leftZ = headingZ;
    for (let edge = corner.out; edge !== NONE; edge = twin[previous[edge]]) {
      scan(search, cone, owner[edge]);
      const side = previous[edge];
      if (cross(x[side] - root.x, z[side] - root.z, headingX, headingZ) < 0) return;
    }
  } else {
    cone.rightX = headingX;
    cone.rightZ = headingZ;
    cone.leftX = corner.backX;
    cone.leftZ = corner.backZ;
    for (let edge = corner.back; edge !== NONE; edge = twin[next[edge]]) {
      scan(search, cone, owner[edge]);
      const side = next[next[edge]];
      if (cross(headingX, headingZ, x[side] - root.x, z[side] - root.z) < 0) return;
    }
  }
}
