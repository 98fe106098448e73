// A crowd on a grid. Many agents of one width that are bound for one cell share a flow field, and a
// few find a path each. Either way an agent walks at the farthest point of its way that it can see.

import type { Vec2 } from '@hillock/core';
import { NO_DIRECTION } from '../../grid/directions';
import { createFlowField, type Flow, type FlowField, mendFlowField } from '../../grid/flow-field';
import { terrainFor } from '../../grid/footprint';
import type { Grid } from '../../grid/grid';
import { findPath } from '../../grid/paths/find-path';
import { findEnds, nearestCells } from '../../grid/paths/nearest';
import { canCutAcross, farthestInSight, WHOLE_CELL } from '../../grid/paths/sight';
import {
  BLOCKED,
  cheapestCost,
  isInside,
  MAX_CELL_COST,
  squaredBetween,
  type Terrain,
  toCell,
} from '../../grid/terrain';
import { NONE } from '../../none';
import { scramble } from '../../scramble';
import { type Agent, dropRoute, isRouteWithin, ROUTE_WINDOW } from '../agents';
import { createGroups, type Group, type Groups, groupOf, joinGroup, leaveGroup } from '../groups';
import {
  anchorAt,
  findGridWalls,
  findRoomOnGrid,
  fitToAnchor,
  middleOfAnchor,
  toColumn,
  toRow,
  widthInCells,
} from './grid-walls';
import { type Ground, isWorthSharing, searchesWithin } from './ground';

interface Destination {
  readonly anchor: number;
  flow: SharedFlow | undefined;
}

interface SharedFlow {
  readonly field: FlowField;
  /** For each anchor the one to walk at, or `NONE` until somebody asks. */
  readonly aims: Int32Array;
}

/** How many cells along a flow an agent looks. */
const LOOK_AHEAD = 96;

/** A flow field is worth building for one agent in each so many cells. */
const CELLS_PER_SHARER = 4096;

/** A step's searches may cover this many cells between them, at worst. */
const SEARCHED_CELLS = 1 << 22;

export function createGridGround(grid: Grid): Ground {
  const destinations = createGroups<Destination>();
  return {
    hash: () => hashOf(grid),
    searchesPerStep: () => searchesWithin(SEARCHED_CELLS, grid.width * grid.height),
    place: (agent) => place(grid, agent),
    isValid: (agent) => isValid(grid, agent),
    join: (agent) => join(grid, destinations, agent),
    leave: (agent) => leaveGroup(destinations, agent),
    aim: (agent) => aim(grid, agent, groupOf(destinations, agent)),
    search: (agent) => search(grid, agent, groupOf(destinations, agent).shared.anchor),
    findWalls: (agent, dt, out) => findGridWalls(grid, agent, dt, out),
    move(agent, dt) {
      agent.x += agent.velocityX * dt;
      agent.z += agent.velocityZ * dt;
    },
  };
}

/** A saved crowd holds this, so it may never be worked out another way. */
function hashOf({ width, height, cellSize, origin, internal }: Grid): number {
  const placement = scramble((origin[0] * 1024) | 0, (origin[1] * 1024) | 0) ^ (cellSize * 65_536);
  return (internal.terrain.hash ^ scramble(width, height) ^ placement) >> 1;
}

function place(grid: Grid, agent: Agent): void {
  const room = findRoomOnGrid(grid, agent, agent.radius);
  agent.x = (room ?? agent).x;
  agent.y = 0;
  agent.z = (room ?? agent).z;
  // Any cell will do: `aim` notices that it is at another anchor.
  agent.place = room ? Math.max(agent.place, 0) : NONE;
}

function isValid(grid: Grid, agent: Agent): boolean {
  const isOnGrid =
    isInside(grid, toColumn(grid, agent.x), toRow(grid, agent.z)) &&
    widthInCells(grid, agent.radius) <= Math.min(grid.width, grid.height);
  return (isOnGrid || agent.place === NONE) && isRouteWithin(agent, grid.width * grid.height);
}

function join(grid: Grid, destinations: Groups<Destination>, agent: Agent): void {
  const width = widthInCells(grid, agent.radius);
  const anchor = anchorAt(grid, width, agent.goalX, agent.goalZ);
  joinGroup(destinations, agent, `${anchor} ${width}`, () => ({ anchor, flow: undefined }));
}

/** Looks again whenever the agent has come to another anchor. */
function aim(grid: Grid, agent: Agent, { members, shared }: Group<Destination>): void {
  const width = widthInCells(grid, agent.radius);
  const anchor = anchorAt(grid, width, agent.x, agent.z);
  if (anchor === agent.place && !agent.needsRoute) return;
  agent.place = anchor;

  const terrain = terrainFor(grid.internal, width);
  const from = openAnchorNear(grid, terrain, agent);
  if (isWorthSharing(members, terrain.costs.length, CELLS_PER_SHARER)) {
    followFlow(grid, flowTo(grid, shared, width), agent, from);
  } else if (agent.needsRoute && isInSight(terrain, from, shared.anchor)) {
    takeRoute(grid, terrain, agent, [from, shared.anchor]);
  } else if (!followRoute(grid, terrain, agent, from)) {
    agent.needsRoute = true;
  }
}

/** The agent's own anchor, but for a disc that rounds a corner more tightly than its square could. */
function openAnchorNear(grid: Grid, terrain: Terrain, agent: Agent): number {
  const own = agent.place;
  if (terrain.costs[own] !== BLOCKED) return own;
  const width = widthInCells(grid, agent.radius);
  const x = toColumn(grid, agent.x) - width / 2;
  const y = toRow(grid, agent.z) - width / 2;
  const [nearest] = nearestCells(terrain, x, y);
  if (nearest === undefined) return own;
  const [column, row] = toCell(terrain, nearest);
  return Math.max(Math.abs(column - x), Math.abs(row - y)) <= width ? nearest : own;
}

function flowTo(grid: Grid, destination: Destination, width: number): SharedFlow {
  const terrain = terrainFor(grid.internal, width);
  let { flow } = destination;
  if (flow?.field.internal.travel.terrain !== terrain) {
    const goal = toCell(terrain, destination.anchor);
    const field = createFlowField(grid, goal, { width, partial: true });
    flow = destination.flow = { field, aims: new Int32Array(terrain.costs.length).fill(NONE) };
  } else if (flow.field.internal.revision !== terrain.revision) {
    mendFlowField(flow.field, grid);
    flow.aims.fill(NONE);
  }
  return flow;
}

function followFlow(grid: Grid, { field, aims }: SharedFlow, agent: Agent, from: number): void {
  const { steps, costs, travel } = field.internal;
  const { terrain } = travel;
  agent.needsRoute = false;
  dropRoute(agent);
  if (costs[from] === Infinity) return;
  if (aims[from] === NONE) aims[from] = lookAlong(field.internal, from);
  const target = aims[from];
  // Measured from its own anchor, so that neighbours who see different corners are ranked alike.
  const cells =
    costs[from] / cheapestCost(terrain) - Math.sqrt(squaredBetween(terrain, from, target));
  agent.pastTarget = steps[target] === NO_DIRECTION ? 0 : Math.max(cells, 1) * grid.cellSize;
  setTarget(grid, agent, target);
}

/** The farthest cell of a flow's way that a short cut from `from` reaches. */
function lookAlong({ steps, travel: { terrain } }: Flow, from: number): number {
  const way = [from];
  for (let cell = from; way.length < LOOK_AHEAD && steps[cell] !== NO_DIRECTION; ) {
    cell += terrain.offsets[steps[cell]];
    way.push(cell);
  }
  return way.length === 1 ? from : way[farthestInSight(terrain, way, 0, WHOLE_CELL)];
}

function isInSight(terrain: Terrain, from: number, to: number): boolean {
  return (
    terrain.costs[from] !== BLOCKED &&
    canCutAcross(terrain, from, to, cheapestCost(terrain), WHOLE_CELL)
  );
}

function search(grid: Grid, agent: Agent, anchor: number): void {
  const width = widthInCells(grid, agent.radius);
  const terrain = terrainFor(grid.internal, width);
  const start = toCell(terrain, openAnchorNear(grid, terrain, agent));
  let cells: Vec2[] = [];
  let least = Infinity;
  for (const end of findEnds({ state: grid.internal, terrain, width, partial: true }, anchor)) {
    const path = findPath(grid, start, toCell(terrain, end), { width, maxCost: least });
    if (path.ok) ({ cells, cost: least } = path);
  }
  const path = cells.map(([x, y]) => y * grid.width + x);
  takeRoute(grid, terrain, agent, path);
}

/** Keeps the first corners of a path, which may be empty. */
function takeRoute(grid: Grid, terrain: Terrain, agent: Agent, path: number[]): void {
  agent.needsRoute = false;
  dropRoute(agent);
  if (path.length === 0) return;
  let at = 0;
  do {
    at = Math.min(farthestInSight(terrain, path, at, WHOLE_CELL), path.length - 1);
    agent.route[agent.routeLength++] = path[at];
  } while (at < path.length - 1 && agent.routeLength < ROUTE_WINDOW);
  agent.pastRoute = (path.length - 1 - at) * grid.cellSize;
  followRoute(grid, terrain, agent, path[0]);
}

/** Skips the waypoints that the agent can see past. False when it has lost sight of its way. */
function followRoute(grid: Grid, terrain: Terrain, agent: Agent, from: number): boolean {
  const { route } = agent;
  if (agent.routeLength === 0) return false;
  const last = agent.routeLength - 1;
  let next = agent.routeNext;
  for (; next < last; next++) {
    const costliest = Math.min(terrain.costs[route[next]], terrain.costs[route[next + 1]]);
    const seesPast =
      route[next] === from || canCutAcross(terrain, from, route[next + 1], costliest, WHOLE_CELL);
    if (!seesPast) break;
  }
  agent.routeNext = next;
  agent.pastTarget = agent.pastRoute;
  for (let at = next; at < last; at++) {
    agent.pastTarget +=
      Math.sqrt(squaredBetween(terrain, route[at], route[at + 1])) * grid.cellSize;
  }
  setTarget(grid, agent, route[next]);
  const isRunningOut = next === last && agent.pastRoute > 0;
  return !isRunningOut && canCutAcross(terrain, from, route[next], MAX_CELL_COST, 0);
}

/** The middle of an anchor's square or, at the end of the way, the spot there that is nearest the goal. */
function setTarget(grid: Grid, agent: Agent, anchor: number): void {
  const { radius } = agent;
  const { x, z } =
    agent.pastTarget === 0
      ? fitToAnchor(grid, anchor, { x: agent.goalX, z: agent.goalZ }, radius)
      : middleOfAnchor(grid, widthInCells(grid, radius), anchor);
  agent.targetX = x;
  agent.targetZ = z;
}
