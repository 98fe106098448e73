// A crowd on a navigation mesh. Many agents that are bound for one point share a field, and a few
// search for themselves. Either way an agent holds the next edges to cross, and walks round the first
// corner among them.

import type { Unlocked } from '@hillock/core/internal';
import type { NavMesh } from '../../mesh/nav-mesh';
import type { MeshPoint } from '../../mesh/points';
import { NONE } from '../../none';
import { lengthOf } from '../../plane';
import { type Agents, dropRoute, extendRoute, FAR, goalOf, ROUTE_WINDOW, routeOf } from '../agents';
import { createGroups, type Groups, groupOf, joinGroup, leaveGroup } from '../groups';
import { createFunnel, type Funnel, pullToBend, startFunnel } from './funnel';
import { type Ground, isWorthSharing, searchesWithin } from './ground';
import { steerClear, steerRound } from './mesh-corners';
import { chooseExit, createMeshField, type MeshField, spreadField } from './mesh-field';
import {
  createMeshWalls,
  findMeshWalls,
  findRoom,
  type MeshWalls,
  MIN_MARGIN,
  marginOf,
  moveOnMesh,
} from './mesh-walls';

interface MeshRoutes {
  readonly navMesh: NavMesh;
  readonly agents: Agents;
  readonly destinations: Groups<Destination>;
  walls: MeshWalls;
  /** Working memory. */
  field: MeshField | undefined;
  readonly funnel: Funnel;
  readonly position: Unlocked<MeshPoint>;
}

interface Destination {
  /** What the rest was worked out for. */
  walls: MeshWalls | undefined;
  /** The nearest point to the goal where its agents may stand. */
  end: MeshPoint | null;
  field: MeshField | undefined;
}

/** A field is worth building for one agent in each so many edges. */
const EDGES_PER_SHARER = 2048;

/** A step's searches may cover this many edges between them, at worst. */
const SEARCHED_EDGES = 1 << 18;

export function createMeshGround(navMesh: NavMesh, meshRadius: number, agents: Agents): Ground {
  const routes: MeshRoutes = {
    navMesh,
    agents,
    destinations: createGroups(),
    walls: createMeshWalls(navMesh.internal, meshRadius),
    field: undefined,
    funnel: createFunnel(),
    position: { polygon: NONE, x: 0, y: 0, z: 0 },
  };
  return {
    hash: () => wallsOf(routes).hash,
    searchesPerStep: () => searchesWithin(SEARCHED_EDGES, routes.walls.openNeighbor.length),
    place: (slot) => place(routes, slot),
    isValid: (slot) =>
      agents.place[slot] < navMesh.polygonCount &&
      routeOf(agents, slot).every((edge) => edge < wallsOf(routes).openNeighbor.length),
    join: (slot) => join(routes, slot),
    leave: (slot) => leaveGroup(routes.destinations, slot),
    aim: (slot) => aim(routes, slot),
    search: (slot) => search(routes, slot),
    findWalls(slot, dt, out) {
      const margin = marginOf(routes.walls, agents, slot);
      findMeshWalls(
        routes.walls,
        positionOf(agents, slot, routes.position),
        margin,
        agents.maxSpeed[slot] * dt,
        out,
      );
    },
    move: (slot, dt) => moveOnMesh(routes.walls, agents, slot, dt),
  };
}

function wallsOf(routes: MeshRoutes): MeshWalls {
  const { navMesh, walls } = routes;
  if (walls.mesh !== navMesh.internal || walls.revision !== walls.mesh.revision) {
    routes.walls = createMeshWalls(navMesh.internal, walls.meshRadius);
  }
  return routes.walls;
}

function place(routes: MeshRoutes, slot: number): boolean {
  const { agents } = routes;
  const walls = wallsOf(routes);
  const room = findRoom(
    walls,
    [agents.x[slot], agents.y[slot], agents.z[slot]],
    marginOf(walls, agents, slot),
  );
  if (!room) return false;
  agents.place[slot] = room.polygon;
  agents.x[slot] = room.x;
  agents.y[slot] = room.y;
  agents.z[slot] = room.z;
  return true;
}

function join({ agents, walls, destinations }: MeshRoutes, slot: number): void {
  const key = `${goalOf(agents, slot)} ${marginOf(walls, agents, slot)}`;
  joinGroup(destinations, slot, key, () => ({ walls: undefined, end: null, field: undefined }));
}

function aim(routes: MeshRoutes, slot: number): void {
  const { agents, walls } = routes;
  const { members, shared } = groupOf(routes.destinations, slot);
  if (shared.walls !== walls) {
    shared.walls = walls;
    shared.end = findRoom(walls, goalOf(agents, slot), marginOf(walls, agents, slot));
    shared.field = undefined;
  }
  const { end } = shared;
  if (agents.needsRoute[slot] || !keepsToRoute(routes, slot, end)) {
    if (!end || end.polygon === agents.place[slot]) {
      takeRoute(routes, slot, undefined);
    } else if (isWorthSharing(members, walls.openNeighbor.length, EDGES_PER_SHARER)) {
      shared.field ??= buildField(walls, end, marginOf(walls, agents, slot));
      takeRoute(routes, slot, shared.field);
    } else {
      agents.needsRoute[slot] = 1;
      return;
    }
  }
  if (end) setTarget(routes, slot, end);
}

function buildField(walls: MeshWalls, end: MeshPoint, margin: number): MeshField {
  const field = createMeshField(walls);
  spreadField(field, end, margin);
  return field;
}

function search(routes: MeshRoutes, slot: number): void {
  const { agents, walls } = routes;
  const { end } = groupOf(routes.destinations, slot).shared;
  if (!end) return;
  if (routes.field?.walls !== walls) routes.field = createMeshField(walls);
  spreadField(
    routes.field,
    end,
    marginOf(walls, agents, slot),
    positionOf(agents, slot, routes.position),
  );
  takeRoute(routes, slot, routes.field);
  setTarget(routes, slot, end);
}

function positionOf(agents: Agents, slot: number, out: Unlocked<MeshPoint>): MeshPoint {
  out.polygon = agents.place[slot];
  out.x = agents.x[slot];
  out.y = agents.y[slot];
  out.z = agents.z[slot];
  return out;
}

/** Copies the first edges of the agent's way from a field. With none, it has no edge to cross. */
function takeRoute(routes: MeshRoutes, slot: number, field: MeshField | undefined): void {
  const { agents } = routes;
  agents.needsRoute[slot] = 0;
  agents.pastRoute[slot] = 0;
  dropRoute(agents, slot);
  if (!field) return;
  const { parents, gCosts } = field.search;
  let edge = chooseExit(field, positionOf(agents, slot, routes.position));
  for (; edge !== NONE && agents.routeLength[slot] < ROUTE_WINDOW; edge = parents[edge]) {
    extendRoute(agents, slot, edge);
    // It is 0 only where the route is whole.
    agents.pastRoute[slot] =
      parents[edge] === NONE ? 0 : gCosts[edge] / field.walls.mesh.leastCost + MIN_MARGIN;
  }
}

/** Finds the agent's polygon along its route. False when it has left that, or has little of it left. */
function keepsToRoute({ agents, walls }: MeshRoutes, slot: number, end: MeshPoint | null): boolean {
  const { route, routeNext, routeLength } = agents;
  const { owner } = walls.mesh.polygons;
  const polygon = agents.place[slot];
  const first = slot * ROUTE_WINDOW;
  if (polygon === end?.polygon) {
    dropRoute(agents, slot);
    agents.pastRoute[slot] = 0;
    return true;
  }
  // One with no way stays so until an edit.
  if (routeLength[slot] === 0) return agents.pastTarget[slot] === FAR;
  if (routeNext[slot] < routeLength[slot] && owner[route[first + routeNext[slot]]] === polygon)
    return true;
  let next = routeLength[slot] - 1;
  while (next >= 0 && owner[route[first + next]] !== polygon) next--;
  routeNext[slot] = Math.max(0, next);
  return next >= 0 && (agents.pastRoute[slot] === 0 || next < ROUTE_WINDOW / 2);
}

/** Aims past the first corner of the agent's route. */
function setTarget({ agents, walls, funnel }: MeshRoutes, slot: number, end: MeshPoint): void {
  const { polygons } = walls.mesh;
  if (agents.routeLength[slot] === 0 && agents.place[slot] !== end.polygon) return;
  startFunnel(funnel, polygons, agents, slot, end);
  pullToBend(funnel, polygons, agents.route);

  const { corner } = funnel;
  agents.targetX[slot] = funnel.x;
  agents.targetZ[slot] = funnel.z;
  if (corner !== NONE) steerRound(walls, agents, slot, corner, funnel.isOnLeft);
  if (marginOf(walls, agents, slot) > MIN_MARGIN) {
    steerClear(walls, agents, slot, corner === NONE ? funnel.stop : funnel.next);
  }

  // The way past a corner is measured once.
  if (corner === agents.corner[slot] && agents.pastTarget[slot] !== FAR) return;
  agents.corner[slot] = corner;
  agents.pastTarget[slot] = agents.pastRoute[slot];
  while (funnel.corner !== NONE) {
    const { x, z } = funnel;
    pullToBend(funnel, polygons, agents.route);
    agents.pastTarget[slot] += lengthOf(funnel.x - x, funnel.z - z);
  }
}
