import type { ReadonlyVec3, Refusal, Vec3 } from '@hillock/core';
import {
  checkBoolean,
  checkKeys,
  checkList,
  checkNumber,
  checkVector,
  type Keys,
  refuse,
} from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { SNAP_DISTANCE } from '../mesh/limits';
import { checkKind } from '../mesh/links';
import { type MeshState, meshOf, type NavMesh } from '../mesh/nav-mesh';
import { locate, type MeshPoint, nearestIn, toVec3 } from '../mesh/points';
import { neighborsOf } from '../mesh/polygons';
import { mayReach } from '../mesh/topology/islands';
import { costOfWalk } from '../mesh/walk';
import { NONE } from '../none';
import { cross, distanceBetween } from '../plane';
import { WELD } from '../shapes/outline';
import type { Root } from './frontier';
import { canTake, type RouteQuery } from './scan';
import { searchRoute } from './search';

/** The way from one point to another. */
export interface Route {
  /** The start, each turn, both ends of each link, and the goal. */
  points: Vec3[];
  /** How `points[i + 1]` is reached: null on foot, or else the kind of a link. */
  links: (string | null)[];
  /** In metres, straight from each point to the next. */
  length: number;
  /** It ends as near to the goal as can be reached, and not at it. */
  partial: boolean;
}

/** An end is over 2 m from the mesh, or there is no way between them. */
export type RouteRefusal = 'off-mesh' | 'no-path';

/** What `findRoute` returns. */
export type RouteResult = ({ readonly ok: true } & Route) | Refusal<RouteRefusal>;

/** What `findRoute` takes. */
export interface RouteOptions {
  /** If the goal cannot be reached, go as near to it as can be. False by default. */
  readonly partial?: boolean;
  /** False keeps to foot, and a list allows only those kinds of link. True by default. */
  readonly links?: boolean | readonly string[];
  /** Give up, with `'no-path'`, if the route would cost more. It bounds the work. None by default. */
  readonly maxCost?: number | null;
}

const FN = 'findRoute';
const KEYS: Keys<RouteOptions> = { partial: 0, links: 0, maxCost: 0 };

/** The search wants a cost under its limit, and a route that costs just `maxCost` is allowed. */
const COST_SLACK = 1e-3;

interface Waypoint extends MeshPoint {
  /** The kind of link that it is reached by, or null on foot. */
  link: string | null;
}

/** A turn that is this near the line between its neighbours, in metres, is no turn. */
const STRAIGHT = 1e-7;

/** The cheapest route between two points, each of which is first moved onto the mesh. */
export function findRoute(
  navMesh: NavMesh,
  start: ReadonlyVec3,
  goal: ReadonlyVec3,
  options?: RouteOptions,
): RouteResult {
  const mesh = meshOf(FN, navMesh);
  checkVector(FN, 'start', start, 3);
  checkVector(FN, 'goal', goal, 3);
  if (options !== undefined) checkOptions(mesh, options);

  // One who is caught in a closing door steps out of it, but a goal in it cannot be reached.
  const from = locate(mesh.polygons, start, SNAP_DISTANCE, mesh.costs);
  if (!from) return refuse(locate(mesh.polygons, start) ? 'no-path' : 'off-mesh');
  const maxCost = (options?.maxCost ?? Infinity) + COST_SLACK;
  const query = { mesh, start: from, links: options?.links ?? true, maxCost };
  const to = locateGoal(mesh, goal);
  const whole = to && findRouteTo(query, to, false);
  if (whole) return whole;
  if (!options?.partial) return refuse(to ? 'no-path' : 'off-mesh');

  const nearest = findNearestReachable(query, to ? toVec3(to) : goal);
  return findRouteTo(query, nearest, true) ?? refuse('no-path');
}

function findRouteTo(query: RouteQuery, to: MeshPoint, partial: boolean): RouteResult | null {
  const { mesh, start: from, links } = query;
  const { islands, costs } = mesh;
  if (costs[to.polygon] === Infinity) return null;
  const isApart = islands.ofPolygon[from.polygon] !== islands.ofPolygon[to.polygon];
  if (isApart && (links === false || !mayReach(islands, from.polygon, to.polygon))) return null;
  const lastRoot = searchRoute(query, to);
  return lastRoot && describeRoute(listWaypoints(query, to, lastRoot), partial);
}

function checkOptions(mesh: MeshState, options: RouteOptions): void {
  checkKeys(FN, 'options', options, KEYS);
  const { partial = false, links = true, maxCost } = options;
  checkBoolean(FN, 'partial', partial);
  checkNumber(FN, 'maxCost', maxCost ?? 0, 0, Infinity);
  if (typeof links === 'boolean') return;
  checkList(FN, 'links', links);
  for (const [index, kind] of links.entries())
    checkKind(FN, `links[${index}]`, kind, mesh.linkKinds);
}

function locateGoal({ polygons, costs }: MeshState, goal: ReadonlyVec3): MeshPoint | null {
  const point = locate(polygons, goal);
  if (!point || costs[point.polygon] < Infinity) return point;
  // The very border of a closed area is open.
  return locate(polygons, toVec3(point), WELD, costs) ?? point;
}

function findNearestReachable(query: RouteQuery, goal: ReadonlyVec3): MeshPoint {
  const { mesh, start: from, links } = query;
  const { polygons, costs, hops } = mesh;
  let nearest = from;
  let least = vec3.distance(toVec3(from), goal);
  const reached = new Set([from.polygon]);
  for (const polygon of reached) {
    const point = nearestIn(polygons, polygon, goal[0], goal[2]);
    const distance = vec3.distance(toVec3(point), goal);
    if (distance < least) [nearest, least] = [point, distance];
    for (const other of neighborsOf(polygons, polygon))
      if (costs[other] < Infinity) reached.add(other);
    for (let hop = hops.first[polygon]; hop < hops.first[polygon + 1]; hop++) {
      if (canTake(mesh, hop, links)) reached.add(hops.list[hop].to.polygon);
    }
  }
  return nearest;
}

function describeRoute(waypoints: readonly Waypoint[], partial: boolean): RouteResult {
  const points = waypoints.map(toVec3);
  const links: Route['links'] = [];
  let length = 0;
  for (let i = 1; i < points.length; i++) {
    length += vec3.distance(points[i - 1], points[i]);
    links.push(waypoints[i].link);
  }
  return { ok: true, points, links, length, partial };
}

/** From a finished search to the points of its route. */
function listWaypoints(query: RouteQuery, goal: MeshPoint, lastRoot: Root): Waypoint[] {
  const { mesh, start } = query;
  const { x, y, z, owner } = mesh.polygons;
  const backwards = [waypointAt(goal, null)];
  for (let root = lastRoot; root.parent; root = root.parent) {
    const { edge, hop } = root;
    if (hop === NONE) {
      backwards.push({ polygon: owner[edge], x: x[edge], y: y[edge], z: z[edge], link: null });
      continue;
    }
    const { from, to, link } = mesh.hops.list[hop];
    backwards.push(waypointAt(to, link === NONE ? null : mesh.links[link].kind));
    if (link !== NONE) backwards.push(waypointAt(from, null));
  }

  const waypoints = [waypointAt(start, null)];
  for (let i = backwards.length - 1; i >= 0; i--) {
    const point = backwards[i];
    while (point.link === null && isNeedless(mesh, waypoints, point)) waypoints.pop();
    const before = waypoints[waypoints.length - 1];
    const isThere = point.link === null && point.x === before.x && point.z === before.z;
    if (!isThere || backwards.length === 1) waypoints.push(point);
  }
  return waypoints;
}

function waypointAt({ polygon, x, y, z }: MeshPoint, link: string | null): Waypoint {
  return { polygon, x, y, z, link };
}

/** Whether the last waypoint can be left out on the way to `to`. */
function isNeedless(mesh: MeshState, waypoints: readonly Waypoint[], to: Waypoint): boolean {
  if (waypoints.length < 2) return false;
  const from = waypoints[waypoints.length - 2];
  const turn = waypoints[waypoints.length - 1];
  if (turn.link !== null) return false;
  if (mesh.hasCosts) {
    // A gate bends a route a little even where straight on would be cheapest.
    const bent = costOfWalk(mesh, from, turn) + costOfWalk(mesh, turn, to);
    return bent < Infinity && costOfWalk(mesh, from, to) <= bent + STRAIGHT;
  }
  const inX = turn.x - from.x;
  const inZ = turn.z - from.z;
  const outX = to.x - turn.x;
  const outZ = to.z - turn.z;
  const length = distanceBetween(from, to);
  return inX * outX + inZ * outZ >= 0 && Math.abs(cross(inX, inZ, outX, outZ)) <= STRAIGHT * length;
}
