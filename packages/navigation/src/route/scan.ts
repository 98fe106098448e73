// The inner loop of a route search: what one cone sees in one polygon. A cone that a known way to its
// edge beats all across is dropped (Xin and Wang, ACM Transactions on Graphics 28, 2009). `scan` is one
// piece, since its stages share some twenty numbers.
import type { MeshState } from '../mesh/nav-mesh';
import type { MeshPoint } from '../mesh/points';
import { leadsTowards } from '../mesh/topology/dead-ends';
import { CORNER, PLAIN } from '../mesh/topology/vertices';
import { NONE } from '../none';
import { cross, lengthOf } from '../plane';
import { push } from '../search/heap';
import { addCone, addRoot, type Cone, type Frontier, type Root, setBest } from './frontier';

/** A request for a route that costs under `maxCost`. */
export interface RouteQuery {
  readonly mesh: MeshState;
  readonly start: MeshPoint;
  /** Which it may take: all, none, or those of some kinds. */
  readonly links: boolean | readonly string[];
  readonly maxCost: number;
}

export interface RouteSearch extends Pick<RouteQuery, 'mesh' | 'links'> {
  readonly frontier: Frontier;
  readonly goal: MeshPoint;
  /** No way to the goal that takes a shortcut costs less. */
  readonly shortcutCost: number;
  /** The cost of the best route so far, and the root from which it runs straight to the goal. */
  cost: number;
  lastRoot: Root | null;
}

/** A point this near the side of a cone is in it, so that rounding loses none between two cones. */
const ON_SIDE = 1e-9;
/** A cone this narrow holds nothing that the cones beside it do not. */
const HAIRLINE = 1e-12;
/** A root is moved this share of the way to its polygon's middle, so that it sees every edge. */
const NUDGE = 1e-7;
/** Costs that differ by less are equal. It outweighs the nudge. */
export const TIE = 1e-4;

/** Queues the corners and hops that a cone lights in `polygon`, and what it sees beyond each edge. */
export function scan(search: RouteSearch, cone: Cone, polygon: number): void {
  const { mesh, frontier, goal } = search;
  const { x, z, next, neighbor } = mesh.polygons;
  const { ofEdge, kind } = mesh.vertices;
  const { best } = frontier;
  const { root, entry, rightX, rightZ, leftX, leftZ } = cone;
  const { x: rootX, z: rootZ, cost: rootCost } = root;
  const perMetre = mesh.costs[polygon];
  // No straight line enters a polygon twice, but a hairline that is all rounding error may.
  if (cone.depth > mesh.polygons.count) return;
  if (polygon === goal.polygon) lightGoal(search, cone);
  if (mesh.hops.first[polygon] < mesh.hops.first[polygon + 1]) lightHops(search, cone, polygon);

  // Round the far side, from right to left. Each edge runs from a to b, as seen from the root.
  const first = entry === NONE ? mesh.polygons.firstEdge[polygon] : next[entry];
  const stop = entry === NONE ? first : entry;
  let end = first;
  let bx = x[first] - rootX;
  let bz = z[first] - rootZ;
  let bPastRight = rightX * bz - rightZ * bx;
  let bBeforeLeft = bx * leftZ - bz * leftX;
  do {
    const edge = end;
    const ax = bx;
    const az = bz;
    const aPastRight = bPastRight;
    const aBeforeLeft = bBeforeLeft;
    end = next[edge];
    bx = x[end] - rootX;
    bz = z[end] - rootZ;
    bPastRight = rightX * bz - rightZ * bx;
    bBeforeLeft = bx * leftZ - bz * leftX;

    // The ends of the entry were lit in the polygon before.
    if (aPastRight >= -ON_SIDE && aBeforeLeft >= -ON_SIDE && (edge !== first || entry === NONE)) {
      const vertex = ofEdge[edge];
      const cost = rootCost + Math.sqrt(ax * ax + az * az) * perMetre;
      if (cost < best[vertex] - ON_SIDE) {
        setBest(frontier, vertex, cost);
        if (kind[vertex] !== PLAIN) addTurn(search, root, edge, cost);
      }
    }

    const beyond = neighbor[edge];
    const cutsRight = aPastRight < 0;
    if (beyond === NONE || (cutsRight ? bPastRight : aBeforeLeft) < 0) continue;
    const facing = ax * bz - az * bx;
    if (facing <= 0 || mesh.costs[beyond] !== perMetre) continue;
    if (!leadsTowards(mesh.deadEnds, edge, goal.polygon)) continue;

    // The stretch of the edge that is lit runs from r to l.
    const cutsLeft = bBeforeLeft < 0;
    const newRightX = cutsRight ? rightX : ax;
    const newRightZ = cutsRight ? rightZ : az;
    const newLeftX = cutsLeft ? leftX : bx;
    const newLeftZ = cutsLeft ? leftZ : bz;
    const width = newRightX * newLeftZ - newRightZ * newLeftX;
    if (width <= (newRightX * newLeftX + newRightZ * newLeftZ > 0 ? HAIRLINE : 0)) continue;
    const rScale = cutsRight ? facing / (bPastRight - aPastRight) : 1;
    const lScale = cutsLeft ? facing / (aBeforeLeft - bBeforeLeft) : 1;
    const rx = newRightX * rScale;
    const rz = newRightZ * rScale;
    const lx = newLeftX * lScale;
    const lz = newLeftZ * lScale;
    const toR = Math.sqrt(rx * rx + rz * rz);
    const toL = Math.sqrt(lx * lx + lz * lz);

    // How much longer than the known way to a, or to b, this way is to the stretch's far end.
    const overA = toL - (best[ofEdge[edge]] + TIE - rootCost) / perMetre;
    if (overA > 0 && overA * overA > (lx - ax) * (lx - ax) + (lz - az) * (lz - az)) continue;
    const overB = toR - (best[ofEdge[end]] + TIE - rootCost) / perMetre;
    if (overB > 0 && overB * overB > (rx - bx) * (rx - bx) + (rz - bz) * (rz - bz)) continue;

    // The estimate is the shortest line to the goal that touches the stretch. For a goal on this
    // side of the edge, that is as long as the line to its mirror image.
    const alongX = bx - ax;
    const alongZ = bz - az;
    let gx = goal.x - rootX;
    let gz = goal.z - rootZ;
    const goalSide = alongX * (gz - az) - alongZ * (gx - ax);
    if (goalSide > 0) {
      const mirror = (2 * goalSide) / (alongX * alongX + alongZ * alongZ);
      gx += alongZ * mirror;
      gz -= alongX * mirror;
    }
    let distance = 0;
    if (rx * gz < rz * gx) {
      distance = toR;
      gx -= rx;
      gz -= rz;
    } else if (gx * lz < gz * lx) {
      distance = toL;
      gx -= lx;
      gz -= lz;
    }
    const rest = (distance + Math.sqrt(gx * gx + gz * gz)) * mesh.leastCost;
    const estimate = rootCost + Math.min(rest, search.shortcutCost);
    if (!(estimate < search.cost)) continue;

    const added = addCone(frontier, root, mesh.polygons.twin[edge]);
    added.depth = cone.depth + 1;
    added.rightX = newRightX;
    added.rightZ = newRightZ;
    added.leftX = newLeftX;
    added.leftZ = newLeftZ;
    push(frontier.heap, added.item, estimate);
  } while (end !== stop);
}

/** Whether a search may take a hop, as things stand. */
export function canTake(mesh: MeshState, hop: number, filter: RouteQuery['links']): boolean {
  const { link, to } = mesh.hops.list[hop];
  if (mesh.costs[to.polygon] === Infinity) return false;
  if (link === NONE) return true;
  if (!mesh.usable[link]) return false;
  return typeof filter === 'boolean' ? filter : filter.includes(mesh.links[link].kind);
}

/** Where a frontier's `best` has the end of a hop. */
export function targetOfHop({ vertices }: MeshState, hop: number): number {
  return vertices.kind.length + hop;
}

export function placeRoot({ polygons }: MeshState, root: Root, { polygon, x, z }: MeshPoint): void {
  root.x = x + (polygons.middleX[polygon] - x) * NUDGE;
  root.z = z + (polygons.middleZ[polygon] - z) * NUDGE;
}

function lightGoal(search: RouteSearch, cone: Cone): void {
  const cost = costInCone(search.mesh, cone, search.goal);
  if (!(cost < search.cost)) return;
  search.cost = cost;
  search.lastRoot = cone.root;
}

/** Makes a root of the far end of each hop that starts in the cone. */
function lightHops(search: RouteSearch, cone: Cone, polygon: number): void {
  const { mesh, frontier } = search;
  const { best } = frontier;
  for (let hop = mesh.hops.first[polygon]; hop < mesh.hops.first[polygon + 1]; hop++) {
    const { from, to, cost: hopCost } = mesh.hops.list[hop];
    const target = targetOfHop(mesh, hop);
    const cost = costInCone(mesh, cone, from) + hopCost;
    if (!(cost < best[target] - ON_SIDE) || !canTake(mesh, hop, search.links)) continue;
    setBest(frontier, target, cost);
    const root = addRoot(frontier, cone.root, NONE, hop);
    placeRoot(mesh, root, to);
    queueRoot(search, root, cost);
  }
}

/** The cost of the way to a place in the polygon that is being scanned: infinite if it is not lit. */
function costInCone({ costs }: MeshState, cone: Cone, place: MeshPoint): number {
  const x = place.x - cone.root.x;
  const z = place.z - cone.root.z;
  const isLit =
    cone.entry === NONE ||
    (cross(cone.rightX, cone.rightZ, x, z) >= -ON_SIDE &&
      cross(x, z, cone.leftX, cone.leftZ) >= -ON_SIDE);
  return isLit ? cone.root.cost + lengthOf(x, z) * costs[place.polygon] : Infinity;
}

/** Makes a root of the vertex that `edge` starts at, unless the way to it meets its walls head on. */
function addTurn(search: RouteSearch, parent: Root, edge: number, cost: number): void {
  const { polygons, vertices } = search.mesh;
  const vertex = vertices.ofEdge[edge];
  const { outX, outZ, backX, backZ } = vertices.walls[vertex];
  const headingX = polygons.x[edge] - parent.x;
  const headingZ = polygons.z[edge] - parent.z;
  const isHeadOn =
    vertices.kind[vertex] === CORNER &&
    outX * headingZ - outZ * headingX < -ON_SIDE &&
    headingX * backZ - headingZ * backX < -ON_SIDE;
  if (isHeadOn) return;

  const root = addRoot(search.frontier, parent, edge, NONE);
  root.x = polygons.x[edge];
  root.z = polygons.z[edge];
  queueRoot(search, root, cost);
}

function queueRoot(search: RouteSearch, root: Root, cost: number): void {
  const { mesh, frontier, goal, shortcutCost } = search;
  const rest = lengthOf(goal.x - root.x, goal.z - root.z) * mesh.leastCost;
  root.cost = cost;
  push(frontier.heap, root.item, cost + Math.min(rest, shortcutCost));
}
