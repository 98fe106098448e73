// A crowd on a navigation mesh. Many agents that are bound for one point share a field, and a few
// search for themselves. Either way an agent holds the next edges to cross, and walks round the first
// corner among them.

import { clamp } from '@hillock/core/internal';
import type { NavMesh } from '../../mesh/nav-mesh';
import { createPlace, type Place } from '../../mesh/polygons';
import { NONE } from '../../none';
import { type Agents, dropRoute, FAR, ROUTE_WINDOW, routeOf } from '../agents';
import { createGroups, type Groups, groupOf, joinGroup, leaveGroup } from '../groups';
import { createFunnel, type Funnel, pullToBend } from './funnel';
import type { Ground } from './ground';
import { steerClear, steerRound } from './mesh-corners';
import { chooseExit, createMeshField, type MeshField, spreadField } from './mesh-field';
import {
  addMeshWalls,
  createMeshWalls,
  findRoom,
  LEAST_MARGIN,
  type MeshWalls,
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
  readonly place: Place;
}

interface Destination {
  /** What the rest was worked out for. */
  walls: MeshWalls | undefined;
  /** The nearest place to the goal where its agents may stand. */
  end: Place | undefined;
  field: MeshField | undefined;
}

/** A field is worth building for one agent in each so many edges, and never for fewer than 4. */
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
    place: createPlace(),
  };
  return {
    hash: () => wallsOf(routes).hash,
    searchesPerStep: () => clamp(Math.floor(SEARCHED_EDGES / routes.walls.beyond.length), 4, 256),
    place: (slot) => place(routes, slot),
    knows: (slot) =>
      agents.place[slot] < navMesh.polygonCount &&
      routeOf(agents, slot).every((edge) => edge < wallsOf(routes).beyond.length),
    join(slot) {
      const key = `${agents.goalX[slot]} ${agents.goalY[slot]} ${agents.goalZ[slot]} ${marginOf(routes.walls, agents, slot)}`;
      joinGroup(routes.destinations, slot, key, () => ({
        walls: undefined,
        end: undefined,
        field: undefined,
      }));
    },
    leave: (slot) => leaveGroup(routes.destinations, slot),
    aim: (slot) => aim(routes, slot),
    search: (slot) => search(routes, slot),
    addWalls: (slot, dt, limits) =>
      addMeshWalls(routes.walls, agents, slot, placeOf(routes, slot), dt, limits),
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
  const room = findRoom(wallsOf(routes), agents, slot, [
    agents.x[slot],
    agents.y[slot],
    agents.z[slot],
  ]);
  if (!room) return false;
  agents.place[slot] = room.polygon;
  agents.x[slot] = room.x;
  agents.y[slot] = room.y;
  agents.z[slot] = room.z;
  return true;
}

function placeOf({ agents, place }: MeshRoutes, slot: number): Place {
  place.polygon = agents.place[slot];
  place.x = agents.x[slot];
  place.z = agents.z[slot];
  return place;
}

function aim(routes: MeshRoutes, slot: number): void {
  const { agents, walls } = routes;
  const { members, shared } = groupOf(routes.destinations, slot);
  if (shared.walls !== walls) findEnd(routes, shared, slot);
  const { end } = shared;
  if (agents.stale[slot] || !keepsToRoute(routes, slot, end)) {
    const isShared = members >= Math.max(4, walls.beyond.length / EDGES_PER_SHARER);
    agents.stale[slot] = 1;
    if (!end || end.polygon === agents.place[slot]) takeRoute(routes, slot, undefined);
    else if (isShared)
      takeRoute(routes, slot, shared.field ?? buildField(routes, shared, end, slot));
    else return;
  }
  if (end) setTarget(routes, slot, end);
}

function findEnd({ agents, walls }: MeshRoutes, destination: Destination, slot: number): void {
  destination.walls = walls;
  destination.end = findRoom(walls, agents, slot, [
    agents.goalX[slot],
    agents.goalY[slot],
    agents.goalZ[slot],
  ]);
  destination.field = undefined;
}

function buildField(
  { agents, walls }: MeshRoutes,
  destination: Destination,
  end: Place,
  slot: number,
): MeshField {
  destination.field = createMeshField(walls);
  spreadField(destination.field, end, marginOf(walls, agents, slot));
  return destination.field;
}

function search(routes: MeshRoutes, slot: number): void {
  const { agents, walls } = routes;
  const end = groupOf(routes.destinations, slot).shared.end as Place;
  if (routes.field?.walls !== walls) routes.field = createMeshField(walls);
  spreadField(routes.field, end, marginOf(walls, agents, slot), placeOf(routes, slot));
  takeRoute(routes, slot, routes.field);
  setTarget(routes, slot, end);
}

/** Copies the first edges of the agent's way from a field. With none, it has no edge to cross. */
function takeRoute(routes: MeshRoutes, slot: number, field: MeshField | undefined): void {
  const { agents } = routes;
  agents.stale[slot] = 0;
  agents.tail[slot] = 0;
  dropRoute(agents, slot);
  if (!field) return;
  const { parents, gCosts: sums } = field.search;
  let edge = chooseExit(field, placeOf(routes, slot));
  for (; edge !== NONE && agents.routeLength[slot] < ROUTE_WINDOW; edge = parents[edge]) {
    agents.route[slot * ROUTE_WINDOW + agents.routeLength[slot]++] = edge;
    agents.tail[slot] =
      parents[edge] === NONE ? 0 : sums[edge] / field.walls.mesh.leastCost + LEAST_MARGIN;
  }
}

/** Finds the agent's polygon along its route. False when it has left that, or has little of it left. */
function keepsToRoute(
  { agents, walls }: MeshRoutes,
  slot: number,
  end: Place | undefined,
): boolean {
  const { route, routeNext, routeLength } = agents;
  const { owner } = walls.mesh.polygons;
  const polygon = agents.place[slot];
  const first = slot * ROUTE_WINDOW;
  if (polygon === end?.polygon) {
    dropRoute(agents, slot);
    agents.tail[slot] = 0;
    return true;
  }
  // One with no way stays so until an edit.
  if (routeLength[slot] === 0) return agents.beyond[slot] === FAR;
  if (routeNext[slot] < routeLength[slot] && owner[route[first + routeNext[slot]]] === polygon)
    return true;
  let next = routeLength[slot] - 1;
  while (next >= 0 && owner[route[first + next]] !== polygon) next--;
  routeNext[slot] = Math.max(0, next);
  return next >= 0 && (agents.tail[slot] === 0 || next < ROUTE_WINDOW / 2);
}

/** Aims past the first corner of the agent's route. */
function setTarget({ agents, walls, funnel }: MeshRoutes, slot: number, end: Place): void {
  const { polygons } = walls.mesh;
  if (agents.routeLength[slot] === 0 && agents.place[slot] !== end.polygon) return;
  funnel.x = agents.x[slot];
  funnel.z = agents.z[slot];
  funnel.next = slot * ROUTE_WINDOW + agents.routeNext[slot];
  funnel.stop = slot * ROUTE_WINDOW + agents.routeLength[slot];
  funnel.endX = end.x;
  funnel.endZ = end.z;
  if (agents.tail[slot] > 0 && funnel.next < funnel.stop) {
    const last = agents.route[--funnel.stop];
    funnel.endX = (polygons.x[last] + polygons.x[polygons.next[last]]) / 2;
    funnel.endZ = (polygons.z[last] + polygons.z[polygons.next[last]]) / 2;
  }
  pullToBend(funnel, polygons, agents.route);

  const { corner } = funnel;
  agents.targetX[slot] = funnel.x;
  agents.targetZ[slot] = funnel.z;
  if (corner !== NONE) steerRound(walls, agents, slot, corner, funnel.isOnLeft);
  if (marginOf(walls, agents, slot) > LEAST_MARGIN) {
    steerClear(walls, agents, slot, corner === NONE ? funnel.stop : funnel.next);
  }

  // The way past a corner is measured once.
  if (corner === agents.corner[slot] && agents.beyond[slot] !== FAR) return;
  agents.corner[slot] = corner;
  agents.beyond[slot] = agents.tail[slot];
  while (funnel.corner !== NONE) {
    const { x, z } = funnel;
    pullToBend(funnel, polygons, agents.route);
    agents.beyond[slot] += Math.sqrt(
      (funnel.x - x) * (funnel.x - x) + (funnel.z - z) * (funnel.z - z),
    );
  }
}
