import type { ReadonlyVec3, Refusal, Vec3 } from '@hillock/core';
import {
  checkBoolean,
  checkKeys,
  checkList,
  checkNumber,
  checkString,
  checkVector,
  type Keys,
  refuse,
} from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { SNAP_DISTANCE } from '../mesh/limits';
import { locate } from '../mesh/locate';
import { type MeshState, type NavMesh, stateOf } from '../mesh/nav-mesh';
import { createPlace, type Place, placeIn, pointOf } from '../mesh/polygons';
import { mayReach } from '../mesh/topology/islands';
import { NONE } from '../none';
import { WELD } from '../shapes/outline';
import { canTake, type LinkFilter } from './scan';
import { searchRoute } from './search';
import { listWaypoints, type Waypoint } from './waypoints';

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
const NO_OPTIONS: RouteOptions = {};

/** The cheapest route between two points, each of which is first moved onto the mesh. */
export function findRoute(
  navMesh: NavMesh,
  start: ReadonlyVec3,
  goal: ReadonlyVec3,
  options: RouteOptions = NO_OPTIONS,
): RouteResult {
  const mesh = stateOf(FN, navMesh);
  checkVector(FN, 'start', start, 3);
  checkVector(FN, 'goal', goal, 3);
  if (options !== NO_OPTIONS) checkOptions(options);
  const { partial = false, links = true } = options;
  const maxCost = options.maxCost ?? Infinity;

  // One who is caught in a closing door steps out of it, but a goal in it cannot be reached.
  const from = snap(mesh, start, mesh.costs);
  if (!from) return refuse(snap(mesh, start, null) ? 'no-path' : 'off-mesh');
  const to = snapGoal(mesh, goal);
  const whole = to && findWaypoints(mesh, from, to, links, maxCost);
  if (whole) return describeRoute(whole, false);
  if (!partial) return refuse(to ? 'no-path' : 'off-mesh');

  const nearest = findNearestReachable(mesh, from, to ? pointOf(to) : goal, links);
  const part = findWaypoints(mesh, from, nearest, links, maxCost);
  return part ? describeRoute(part, true) : refuse('no-path');
}

/** The turns and links from one place to another, or null if there is no way under `maxCost`. */
function findWaypoints(
  mesh: MeshState,
  from: Place,
  to: Place,
  links: LinkFilter,
  maxCost: number,
): Waypoint[] | null {
  const { islands, costs } = mesh;
  if (costs[to.polygon] === Infinity) return null;
  const isApart = islands.ofPolygon[from.polygon] !== islands.ofPolygon[to.polygon];
  if (isApart && (links === false || !mayReach(islands, from.polygon, to.polygon))) return null;
  // The search wants a cost under its limit, and a route that costs just `maxCost` is allowed.
  const search = searchRoute(mesh, from, to, links, maxCost + 1e-3);
  return search.lastRoot && listWaypoints(search, from);
}

function checkOptions(options: RouteOptions): void {
  checkKeys(FN, 'options', options, KEYS);
  const { partial = false, links = true, maxCost } = options;
  checkBoolean(FN, 'partial', partial);
  checkNumber(FN, 'maxCost', maxCost ?? 0, 0, Infinity);
  if (typeof links === 'boolean') return;
  checkList(FN, 'links', links);
  for (const [index, kind] of links.entries()) checkString(FN, `links[${index}]`, kind);
}

function snap(mesh: MeshState, point: ReadonlyVec3, costs: Float64Array | null): Place | null {
  const place = createPlace();
  const isNear = locate(mesh.polygons, costs, point[0], point[1], point[2], SNAP_DISTANCE, place);
  return isNear ? place : null;
}

function snapGoal(mesh: MeshState, goal: ReadonlyVec3): Place | null {
  const place = snap(mesh, goal, null);
  if (!place || mesh.costs[place.polygon] < Infinity) return place;
  // The very border of a closed area is open.
  const open = createPlace();
  return locate(mesh.polygons, mesh.costs, place.x, place.y, place.z, WELD, open) ? open : place;
}

function findNearestReachable(
  mesh: MeshState,
  from: Place,
  goal: ReadonlyVec3,
  links: LinkFilter,
): Place {
  const { polygons, costs, hops } = mesh;
  const { firstEdge, neighbor } = polygons;
  let nearest = from;
  const reached = new Set([from.polygon]);
  for (const polygon of reached) {
    const place = placeIn(polygons, polygon, goal[0], goal[2], createPlace());
    if (vec3.distance(pointOf(place), goal) < vec3.distance(pointOf(nearest), goal))
      nearest = place;
    for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
      if (neighbor[edge] !== NONE && costs[neighbor[edge]] < Infinity) reached.add(neighbor[edge]);
    }
    for (let hop = hops.first[polygon]; hop < hops.first[polygon + 1]; hop++) {
      if (canTake(mesh, hop, links)) reached.add(hops.list[hop].to.polygon);
    }
  }
  return nearest;
}

function describeRoute(waypoints: readonly Waypoint[], partial: boolean): RouteResult {
  const points = [pointOf(waypoints[0])];
  const links: (string | null)[] = [];
  let length = 0;
  for (let i = 1; i < waypoints.length; i++) {
    const { x, y, z } = waypoints[i - 1];
    const point = pointOf(waypoints[i]);
    const rise = point[1] - y;
    length += Math.sqrt(
      (point[0] - x) * (point[0] - x) + rise * rise + (point[2] - z) * (point[2] - z),
    );
    points.push(point);
    links.push(waypoints[i].link);
  }
  return { ok: true, points, links, length, partial };
}
