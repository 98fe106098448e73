// From a finished search to the points of its route.

import type { MeshState } from '../mesh/nav-mesh';
import type { MeshPoint } from '../mesh/points';
import { costOfWalk } from '../mesh/walk';
import { NONE } from '../none';
import { cross, distanceBetween } from '../plane';
import type { Root } from './frontier';
import type { RouteQuery } from './scan';

export interface Waypoint extends MeshPoint {
  /** The kind of link that it is reached by, or null on foot. */
  link: string | null;
}

/** A turn that is this near the line between its neighbours, in metres, is no turn. */
const STRAIGHT = 1e-7;

export function listWaypoints(query: RouteQuery, goal: MeshPoint, lastRoot: Root): Waypoint[] {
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
