// A crowd on a navigation mesh. Many agents that are bound for one point share a field, and a few
// search for themselves. Either way an agent holds the next edges to cross, and walks round the first
// corner among them.
import type { MeshState, NavMesh } from '../../mesh/nav-mesh';
import { contains, heightAt, type MeshPoint } from '../../mesh/points';
import { walkStraight } from '../../mesh/walk';
import { NONE } from '../../none';
import { lengthOf } from '../../plane';
import { type Agent, dropRoute, FAR, goalOf, isRouteWithin, ROUTE_WINDOW } from '../agents';
import { createGroups, type Groups, groupOf, joinGroup, leaveGroup } from '../groups';
import {
  createFunnel,
  type Funnel,
  pullToBend,
  startFunnel,
  steerClear,
  steerRound,
} from './funnel';
import { type Ground, isWorthSharing, searchesWithin } from './ground';
import { chooseExit, createMeshField, type MeshField, spreadField } from './mesh-field';
import {
  createMeshWalls,
  findMeshWalls,
  findRoom,
  type MeshWalls,
  MIN_MARGIN,
  marginOf,
} from './mesh-walls';

interface MeshRoutes {
  readonly navMesh: NavMesh;
  readonly destinations: Groups<Destination>;
  walls: MeshWalls;
  /** Working memory. */
  field: MeshField | undefined;
  readonly funnel: Funnel;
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

export function createMeshGround(navMesh: NavMesh, meshRadius: number): Ground {
  const routes: MeshRoutes = {
    navMesh,
    destinations: createGroups(),
    walls: createMeshWalls(navMesh.internal, meshRadius),
    field: undefined,
    funnel: createFunnel(),
  };
  return {
    hash: () => wallsOf(routes).hash,
    searchesPerStep: () => searchesWithin(SEARCHED_EDGES, routes.walls.openNeighbor.length),
    place: (agent) => place(routes, agent),
    isValid: (agent) =>
      agent.place < navMesh.polygonCount &&
      isRouteWithin(agent, navMesh.internal.polygons.twin.length),
    join: (agent) => join(routes, agent),
    leave: (agent) => leaveGroup(routes.destinations, agent),
    aim: (agent) => aim(routes, agent),
    search: (agent) => search(routes, agent),
    findWalls(agent, dt, out) {
      const { walls } = routes;
      findMeshWalls(walls, agent.place, agent, marginOf(walls, agent), agent.maxSpeed * dt, out);
    },
    move: (agent, dt) => move(navMesh.internal, agent, dt),
  };
}

function wallsOf(routes: MeshRoutes): MeshWalls {
  const { navMesh, walls } = routes;
  if (walls.mesh !== navMesh.internal || walls.revision !== walls.mesh.revision) {
    routes.walls = createMeshWalls(navMesh.internal, walls.meshRadius);
  }
  return routes.walls;
}

function place(routes: MeshRoutes, agent: Agent): void {
  const walls = wallsOf(routes);
  const room = findRoom(walls, [agent.x, agent.y, agent.z], marginOf(walls, agent));
  if (room) standAt(agent, room);
  else agent.place = NONE;
}

function join({ walls, destinations }: MeshRoutes, agent: Agent): void {
  const key = `${agent.goalX} ${agent.goalY} ${agent.goalZ} ${marginOf(walls, agent)}`;
  joinGroup(destinations, agent, key, () => ({ walls: undefined, end: null, field: undefined }));
}

function aim(routes: MeshRoutes, agent: Agent): void {
  const { walls } = routes;
  const { members, shared } = groupOf(routes.destinations, agent);
  if (shared.walls !== walls) {
    shared.walls = walls;
    shared.end = findRoom(walls, goalOf(agent), marginOf(walls, agent));
    shared.field = undefined;
  }
  const { end } = shared;
  if (agent.needsRoute || !keepsToRoute(routes, agent, end)) {
    if (!end || end.polygon === agent.place) {
      takeRoute(agent, undefined);
    } else if (isWorthSharing(members, walls.openNeighbor.length, EDGES_PER_SHARER)) {
      shared.field ??= spreadField(createMeshField(walls), end, marginOf(walls, agent));
      takeRoute(agent, shared.field);
    } else {
      agent.needsRoute = true;
      return;
    }
  }
  if (end) setTarget(routes, agent, end);
}

function search(routes: MeshRoutes, agent: Agent): void {
  const { walls } = routes;
  const { end } = groupOf(routes.destinations, agent).shared;
  if (!end) return;
  if (routes.field?.walls !== walls) routes.field = createMeshField(walls);
  takeRoute(agent, spreadField(routes.field, end, marginOf(walls, agent), positionOf(agent)));
  setTarget(routes, agent, end);
}

function move(mesh: MeshState, agent: Agent, dt: number): void {
  if (agent.velocityX === 0 && agent.velocityZ === 0) return;
  const x = agent.x + agent.velocityX * dt;
  const z = agent.z + agent.velocityZ * dt;
  if (contains(mesh.polygons, agent.place, x, z)) {
    agent.x = x;
    agent.y = heightAt(mesh.polygons, agent.place, x, z);
    agent.z = z;
  } else {
    standAt(agent, walkStraight(mesh, positionOf(agent), x, z).end);
  }
}

function standAt(agent: Agent, { polygon, x, y, z }: MeshPoint): void {
  agent.place = polygon;
  agent.x = x;
  agent.y = y;
  agent.z = z;
}

function positionOf({ place, x, y, z }: Agent): MeshPoint {
  return { polygon: place, x, y, z };
}

/** Copies the first edges of the agent's way from a field. With none, it has no edge to cross. */
function takeRoute(agent: Agent, field: MeshField | undefined): void {
  agent.needsRoute = false;
  agent.pastRoute = 0;
  dropRoute(agent);
  if (!field) return;
  const { parents, gCosts } = field.search;
  let edge = chooseExit(field, positionOf(agent));
  for (; edge !== NONE && agent.routeLength < ROUTE_WINDOW; edge = parents[edge]) {
    agent.route[agent.routeLength++] = edge;
    // It is 0 only where the route is whole.
    agent.pastRoute =
      parents[edge] === NONE ? 0 : gCosts[edge] / field.walls.mesh.leastCost + MIN_MARGIN;
  }
}

/** Finds the agent's polygon along its route. False when it has left that, or has little of it left. */
function keepsToRoute({ walls }: MeshRoutes, agent: Agent, end: MeshPoint | null): boolean {
  const { owner } = walls.mesh.polygons;
  const polygon = agent.place;
  if (polygon === end?.polygon) {
    dropRoute(agent);
    agent.pastRoute = 0;
    return true;
  }
  // One with no way stays so until an edit.
  if (agent.routeLength === 0) return agent.pastTarget === FAR;
  if (owner[agent.route[agent.routeNext]] === polygon) return true;
  let next = agent.routeLength - 1;
  while (next >= 0 && owner[agent.route[next]] !== polygon) next--;
  agent.routeNext = Math.max(0, next);
  return next >= 0 && (agent.pastRoute === 0 || next < ROUTE_WINDOW / 2);
}

/** Aims past the first corner of the agent's route. */
function setTarget({ walls, funnel }: MeshRoutes, agent: Agent, end: MeshPoint): void {
  const { polygons } = walls.mesh;
  if (agent.routeLength === 0 && agent.place !== end.polygon) return;
  startFunnel(funnel, polygons, agent, end);
  pullToBend(funnel, polygons, agent.route);

  const { corner } = funnel;
  agent.targetX = funnel.x;
  agent.targetZ = funnel.z;
  if (corner !== NONE) steerRound(walls, agent, corner, funnel.isOnLeft);
  if (marginOf(walls, agent) > MIN_MARGIN) {
    steerClear(walls, agent, corner === NONE ? funnel.stop : funnel.next);
  }

  // The way past a corner is measured once.
  if (corner === agent.corner && agent.pastTarget !== FAR) return;
  agent.corner = corner;
  agent.pastTarget = agent.pastRoute;
  while (funnel.corner !== NONE) {
    const { x, z } = funnel;
    pullToBend(funnel, polygons, agent.route);
    agent.pastTarget += lengthOf(funnel.x - x, funnel.z - z);
  }
}
