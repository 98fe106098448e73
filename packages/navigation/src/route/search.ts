// Shortest routes at any angle, after Polyanya (Cui, Harabor and Grastien, IJCAI 2017). It is A* over
// cones of sight: from a root, a cone passes through polygon after polygon and narrows at each edge.
// A corner that it lights becomes a root, which looks into the shadow behind that corner. So does the
// far end of each link. A cone that a known way to its edge beats all across is dropped (Xin and Wang,
// ACM TOG 28, 2009). The tests check all this against a visibility graph.
import type { MeshState } from '../mesh/nav-mesh';
import { NONE, type Place } from '../mesh/polygons';
import { BORDER, CORNER, PLAIN } from '../mesh/vertices';
import { cross, lengthOf } from '../shapes/outline';
import {
  addCone,
  addRoot,
  CONE_SLOTS,
  type Frontier,
  INDEX,
  LEFT_X,
  LEFT_Z,
  PARENT,
  pop,
  push,
  RIGHT_X,
  RIGHT_Z,
  ROOT_COST,
  ROOT_SLOTS,
  ROOT_X,
  ROOT_Z,
  startFrontier,
  VIA,
  VIA_HOP,
  VIA_START,
  VIA_VERTEX,
} from './frontier';

/** Which links a search may take: all, none, or those of some kinds. */
export type LinkFilter = boolean | readonly string[];

export interface Search {
  readonly mesh: MeshState;
  readonly frontier: Frontier;
  readonly goal: Place;
  readonly links: LinkFilter;
  /** No way to the goal that takes a shortcut costs less. */
  readonly shortcutCost: number;
  /** The cost of the best route so far, and the root from which it runs straight to the goal. */
  cost: number;
  lastRoot: number;
}

/** A point this near the side of a cone is in it, so that rounding loses none between two cones. */
const ON_SIDE = 1e-9;
/** A root is moved this share of the way to its polygon's middle, so that it sees every edge. */
const NUDGE = 1e-7;
/** Costs that differ by less are equal. It outweighs the nudge. */
const TIE = 1e-4;

/** Finds the cheapest route that costs under `maxCost`. If there is none, `lastRoot` is `NONE`. */
export function searchRoute(
  mesh: MeshState,
  start: Place,
  goal: Place,
  links: LinkFilter,
  maxCost: number,
): Search {
  const frontier = startFrontier(mesh);
  let shortcutCost = Infinity;
  for (const { to, cost } of mesh.shortcuts) {
    const rest = lengthOf(goal.x - to.x, goal.z - to.z) * mesh.leastCost;
    shortcutCost = Math.min(shortcutCost, cost + rest);
  }
  const search = { mesh, frontier, goal, links, shortcutCost, cost: maxCost, lastRoot: NONE };

  const first = addRoot(frontier, NONE, VIA_START, NONE);
  placeRoot(search, first, start);
  frontier.roots[first * ROOT_SLOTS + ROOT_COST] = 0;
  scan(search, aimAllRound(frontier, first), start.polygon, NONE);

  while (frontier.size > 0 && frontier.keys[0] < search.cost) {
    const item = pop(frontier);
    if (item < 0) expandRoot(search, ~item);
    else {
      const edge = frontier.coneEdges[item];
      scan(search, item, mesh.polygons.owner[edge], edge);
    }
  }
  return search;
}

/** Whether a search may take a hop, as things stand. */
export function canTake(mesh: MeshState, hop: number, filter: LinkFilter): boolean {
  const { link, to } = mesh.hops.list[hop];
  if (mesh.costs[to.polygon] === Infinity) return false;
  if (link === NONE) return true;
  if (!mesh.usable[link]) return false;
  return typeof filter === 'boolean' ? filter : filter.includes(mesh.links[link].kind);
}

/** Looks through `polygon` along a cone that came in by `entry`, or whose root is in the polygon. */
function scan(search: Search, cone: number, polygon: number, entry: number): void {
  const { mesh, frontier, goal } = search;
  const { x, z, next, twin, neighbor, firstEdge } = mesh.polygons;
  const { ofEdge, kind } = mesh.vertices;
  const { rank, lowest, span } = mesh.deadEnds;
  const { costs } = mesh;
  const { best } = frontier;
  const root = frontier.coneRoots[cone];
  const rootX = frontier.roots[root * ROOT_SLOTS + ROOT_X];
  const rootZ = frontier.roots[root * ROOT_SLOTS + ROOT_Z];
  const rootCost = frontier.roots[root * ROOT_SLOTS + ROOT_COST];
  const rightX = frontier.cones[cone * CONE_SLOTS + RIGHT_X];
  const rightZ = frontier.cones[cone * CONE_SLOTS + RIGHT_Z];
  const leftX = frontier.cones[cone * CONE_SLOTS + LEFT_X];
  const leftZ = frontier.cones[cone * CONE_SLOTS + LEFT_Z];
  const perMetre = costs[polygon];
  const goalX = goal.x - rootX;
  const goalZ = goal.z - rootZ;
  const goalRank = rank[goal.polygon];

  if (polygon === goal.polygon) {
    const isLit =
      entry === NONE ||
      (cross(rightX, rightZ, goalX, goalZ) >= -ON_SIDE &&
        cross(goalX, goalZ, leftX, leftZ) >= -ON_SIDE);
    const cost = rootCost + lengthOf(goalX, goalZ) * perMetre;
    if (isLit && cost < search.cost) {
      search.cost = cost;
      search.lastRoot = root;
    }
  }
  if (mesh.hops.first[polygon] < mesh.hops.first[polygon + 1])
    lightHops(search, cone, polygon, entry);

  // Round the far side, from right to left. From here on, points are measured from the root.
  const firstFar = entry === NONE ? firstEdge[polygon] : next[entry];
  const stop = entry === NONE ? firstFar : entry;
  let edge = firstFar;
  do {
    const end = next[edge];
    const ax = x[edge] - rootX;
    const az = z[edge] - rootZ;
    const bx = x[end] - rootX;
    const bz = z[end] - rootZ;
    const aPastRight = cross(rightX, rightZ, ax, az);
    const aBeforeLeft = cross(ax, az, leftX, leftZ);
    const here = edge;
    edge = end;

    // The ends of the entry were lit in the polygon before.
    const isNew = entry === NONE || here !== firstFar;
    if (isNew && aPastRight >= -ON_SIDE && aBeforeLeft >= -ON_SIDE) {
      const vertex = ofEdge[here];
      const cost = rootCost + lengthOf(ax, az) * perMetre;
      if (cost < best[vertex] - ON_SIDE) {
        if (best[vertex] === Infinity) frontier.touched[frontier.touchedCount++] = vertex;
        best[vertex] = cost;
        if (kind[vertex] !== PLAIN) addTurn(search, root, here);
      }
    }

    const beyond = neighbor[here];
    const cutsRight = aPastRight < 0;
    if (beyond === NONE || (cutsRight ? cross(rightX, rightZ, bx, bz) : aBeforeLeft) < 0) continue;
    if ((goalRank - lowest[here]) >>> 0 > span[here] || costs[beyond] !== perMetre) continue;
    const facing = cross(ax, az, bx, bz);
    if (facing <= 0) continue;

    // The stretch of the edge that is lit runs from r to l.
    const alongX = bx - ax;
    const alongZ = bz - az;
    const cutsLeft = cross(bx, bz, leftX, leftZ) < 0;
    const newRightX = cutsRight ? rightX : ax;
    const newRightZ = cutsRight ? rightZ : az;
    const newLeftX = cutsLeft ? leftX : bx;
    const newLeftZ = cutsLeft ? leftZ : bz;
    if (cross(newRightX, newRightZ, newLeftX, newLeftZ) <= 0) continue;
    const rScale = cutsRight ? facing / cross(rightX, rightZ, alongX, alongZ) : 1;
    const lScale = cutsLeft ? facing / cross(leftX, leftZ, alongX, alongZ) : 1;
    const rx = newRightX * rScale;
    const rz = newRightZ * rScale;
    const lx = newLeftX * lScale;
    const lz = newLeftZ * lScale;
    const toR = lengthOf(rx, rz);
    const toL = lengthOf(lx, lz);
    const viaA = best[ofEdge[here]] + TIE - rootCost;
    if (viaA < toL * perMetre && viaA < (toL - lengthOf(lx - ax, lz - az)) * perMetre) continue;
    const viaB = best[ofEdge[end]] + TIE - rootCost;
    if (viaB < toR * perMetre && viaB < (toR - lengthOf(rx - bx, rz - bz)) * perMetre) continue;

    // The estimate is the shortest line to the goal that touches the stretch. For a goal on this
    // side of the edge, that is as long as the line to its mirror image.
    const goalSide = cross(alongX, alongZ, goalX - ax, goalZ - az);
    const mirror = goalSide > 0 ? (2 * goalSide) / (alongX * alongX + alongZ * alongZ) : 0;
    const gx = goalX + alongZ * mirror;
    const gz = goalZ - alongX * mirror;
    let distance: number;
    const pastRight = cross(rx, rz, gx, gz) < 0;
    const pastLeft = cross(gx, gz, lx, lz) < 0;
    if (pastRight) distance = toR + lengthOf(gx - rx, gz - rz);
    else if (pastLeft) distance = toL + lengthOf(gx - lx, gz - lz);
    else distance = lengthOf(gx, gz);
    const estimate = rootCost + Math.min(distance * mesh.leastCost, search.shortcutCost);
    if (!(estimate < search.cost)) continue;

    const added = addCone(frontier, root, twin[here]);
    frontier.cones[added * CONE_SLOTS + RIGHT_X] = newRightX;
    frontier.cones[added * CONE_SLOTS + RIGHT_Z] = newRightZ;
    frontier.cones[added * CONE_SLOTS + LEFT_X] = newLeftX;
    frontier.cones[added * CONE_SLOTS + LEFT_Z] = newLeftZ;
    push(frontier, added, estimate);
  } while (edge !== stop);
}

/** Makes a root of the vertex that `edge` starts at, unless the way to it meets its walls head on. */
function addTurn(search: Search, parent: number, edge: number): void {
  const { mesh, frontier } = search;
  const { ofEdge, kind, wallDirections: walls } = mesh.vertices;
  const vertex = ofEdge[edge];
  const x = mesh.polygons.x[edge];
  const z = mesh.polygons.z[edge];
  const headingX = x - frontier.roots[parent * ROOT_SLOTS + ROOT_X];
  const headingZ = z - frontier.roots[parent * ROOT_SLOTS + ROOT_Z];
  const isHeadOn =
    kind[vertex] === CORNER &&
    cross(walls[vertex * 4], walls[vertex * 4 + 1], headingX, headingZ) < -ON_SIDE &&
    cross(headingX, headingZ, walls[vertex * 4 + 2], walls[vertex * 4 + 3]) < -ON_SIDE;
  if (isHeadOn) return;

  const root = addRoot(frontier, parent, VIA_VERTEX, edge);
  frontier.roots[root * ROOT_SLOTS + ROOT_X] = x;
  frontier.roots[root * ROOT_SLOTS + ROOT_Z] = z;
  queueRoot(search, root, vertex);
}

/** Makes a root of the far end of each hop that starts in the cone. */
function lightHops(search: Search, cone: number, polygon: number, entry: number): void {
  const { mesh, frontier } = search;
  const { cones, best } = frontier;
  const parent = frontier.coneRoots[cone];
  const at = cone * CONE_SLOTS;
  for (let hop = mesh.hops.first[polygon]; hop < mesh.hops.first[polygon + 1]; hop++) {
    const { from, to, cost: hopCost } = mesh.hops.list[hop];
    const x = from.x - frontier.roots[parent * ROOT_SLOTS + ROOT_X];
    const z = from.z - frontier.roots[parent * ROOT_SLOTS + ROOT_Z];
    const isLit =
      entry === NONE ||
      (cross(cones[at + RIGHT_X], cones[at + RIGHT_Z], x, z) >= -ON_SIDE &&
        cross(x, z, cones[at + LEFT_X], cones[at + LEFT_Z]) >= -ON_SIDE);
    if (!isLit) continue;
    const target = mesh.vertices.kind.length + hop;
    const walked = lengthOf(x, z) * mesh.costs[polygon];
    const cost = frontier.roots[parent * ROOT_SLOTS + ROOT_COST] + walked + hopCost;
    if (cost >= best[target] - ON_SIDE || !canTake(mesh, hop, search.links)) continue;
    if (best[target] === Infinity) frontier.touched[frontier.touchedCount++] = target;
    best[target] = cost;
    const root = addRoot(frontier, parent, VIA_HOP, hop);
    placeRoot(search, root, to);
    queueRoot(search, root, target);
  }
}

function placeRoot({ mesh, frontier }: Search, root: number, { polygon, x, z }: Place): void {
  frontier.roots[root * ROOT_SLOTS + ROOT_X] = x + (mesh.polygons.middleX[polygon] - x) * NUDGE;
  frontier.roots[root * ROOT_SLOTS + ROOT_Z] = z + (mesh.polygons.middleZ[polygon] - z) * NUDGE;
}

function queueRoot(search: Search, root: number, target: number): void {
  const { frontier, goal } = search;
  const { roots } = frontier;
  const at = root * ROOT_SLOTS;
  roots[at + ROOT_COST] = frontier.best[target];
  const distance = lengthOf(goal.x - roots[at + ROOT_X], goal.z - roots[at + ROOT_Z]);
  const rest = Math.min(distance * search.mesh.leastCost, search.shortcutCost);
  push(frontier, ~root, roots[at + ROOT_COST] + rest);
}

function expandRoot(search: Search, root: number): void {
  const { mesh, frontier } = search;
  const { ofEdge, kind } = mesh.vertices;
  const index = frontier.origins[root * ROOT_SLOTS + INDEX];
  const isHop = frontier.origins[root * ROOT_SLOTS + VIA] === VIA_HOP;
  const target = isHop ? kind.length + index : ofEdge[index];
  if (frontier.roots[root * ROOT_SLOTS + ROOT_COST] > frontier.best[target]) return;
  if (isHop) scan(search, aimAllRound(frontier, root), mesh.hops.list[index].to.polygon, NONE);
  else if (kind[target] === BORDER) lookAllRound(search, root, index);
  else lookIntoShadow(search, root, target);
}

/** At an area's border a route may turn any way, into every open polygon round the vertex. */
function lookAllRound(search: Search, root: number, start: number): void {
  const { polygons, costs } = search.mesh;
  const { twin, next, previous, owner, neighbor } = polygons;
  const isOpen = (edge: number): boolean => twin[edge] !== NONE && costs[neighbor[edge]] < Infinity;
  const cone = aimAllRound(search.frontier, root);
  let first = start;
  while (isOpen(first) && next[twin[first]] !== start) first = next[twin[first]];
  for (let edge = first; ; edge = twin[previous[edge]]) {
    scan(search, cone, owner[edge], NONE);
    if (!isOpen(previous[edge]) || twin[previous[edge]] === first) return;
  }
}

/** A taut route turns only towards a corner's walls: between its heading and the farther of them. */
function lookIntoShadow(search: Search, root: number, vertex: number): void {
  const { mesh, frontier } = search;
  const { twin, previous, owner } = mesh.polygons;
  const { wall, wallDirections: walls } = mesh.vertices;
  const cone = aimAllRound(frontier, root);
  const { roots, cones } = frontier;
  const parent = frontier.origins[root * ROOT_SLOTS + PARENT];
  const headingX = roots[root * ROOT_SLOTS + ROOT_X] - roots[parent * ROOT_SLOTS + ROOT_X];
  const headingZ = roots[root * ROOT_SLOTS + ROOT_Z] - roots[parent * ROOT_SLOTS + ROOT_Z];
  const onRight = cross(walls[vertex * 4], walls[vertex * 4 + 1], headingX, headingZ);
  const onLeft = cross(headingX, headingZ, walls[vertex * 4 + 2], walls[vertex * 4 + 3]);
  // Along a wall, or from a root that is all but here, the side is in doubt and it looks all round.
  if (Math.max(onRight, onLeft) > TIE) {
    const side = cone * CONE_SLOTS + (onRight > onLeft ? LEFT_X : RIGHT_X);
    cones[side] = headingX;
    cones[side + 1] = headingZ;
    const other = cone * CONE_SLOTS + (onRight > onLeft ? RIGHT_X : LEFT_X);
    const at = vertex * 4 + (onRight > onLeft ? 0 : 2);
    cones[other] = walls[at];
    cones[other + 1] = walls[at + 1];
  }
  for (let edge = wall[vertex]; edge !== NONE; edge = twin[previous[edge]]) {
    scan(search, cone, owner[edge], NONE);
  }
}

/** A cone with no sides, which every direction is in. */
function aimAllRound(frontier: Frontier, root: number): number {
  const cone = addCone(frontier, root, NONE);
  for (let slot = 0; slot < CONE_SLOTS; slot++) frontier.cones[cone * CONE_SLOTS + slot] = 0;
  return cone;
}
