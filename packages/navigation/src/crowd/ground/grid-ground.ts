// A crowd on a grid. Many agents of one width that are bound for one cell share a flow field, and a
// few find a path each. Either way an agent walks at the farthest point of its way that it can see.

import type { Vec2 } from '@hillock/core';
import { NO_DIRECTION } from '../../grid/directions';
import type { Flow } from '../../grid/flow/flow';
import { createFlowField, type FlowField, mendFlowField } from '../../grid/flow/flow-field';
import { terrainFor } from '../../grid/footprint';
import type { Grid } from '../../grid/grid';
import { findPath } from '../../grid/paths/find-path';
import { findEnds } from '../../grid/paths/nearest';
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
import { type Agents, dropRoute, extendRoute, ROUTE_WINDOW, routeOf } from '../agents';
import { createGroups, type Groups, groupOf, joinGroup, leaveGroup } from '../groups';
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

interface GridRoutes {
  readonly grid: Grid;
  readonly agents: Agents;
  readonly destinations: Groups<Destination>;
}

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

export function createGridGround(grid: Grid, agents: Agents): Ground {
  const routes: GridRoutes = {
    grid,
    agents,
    destinations: createGroups(),
  };
  return {
    hash: () => hashOf(grid),
    searchesPerStep: () => searchesWithin(SEARCHED_CELLS, grid.width * grid.height),
    place: (slot) => place(routes, slot),
    isValid: (slot) => isValid(routes, slot),
    join: (slot) => join(routes, slot),
    leave: (slot) => leaveGroup(routes.destinations, slot),
    aim: (slot) => aim(routes, slot),
    search: (slot) => search(routes, slot),
    findWalls: (slot, dt, out) => findGridWalls(grid, agents, slot, dt, out),
    move(slot, dt) {
      agents.x[slot] += agents.velocityX[slot] * dt;
      agents.z[slot] += agents.velocityZ[slot] * dt;
    },
  };
}

/** A saved crowd holds this, so it may never be worked out another way. */
function hashOf({ width, height, cellSize, origin, internal }: Grid): number {
  const placement = scramble((origin[0] * 1024) | 0, (origin[1] * 1024) | 0) ^ (cellSize * 65_536);
  return (internal.terrain.hash ^ scramble(width, height) ^ placement) >> 1;
}

function place({ grid, agents }: GridRoutes, slot: number): boolean {
  const room = findRoomOnGrid(grid, { x: agents.x[slot], z: agents.z[slot] }, agents.radius[slot]);
  agents.y[slot] = 0;
  if (!room) return false;
  agents.x[slot] = room.x;
  agents.z[slot] = room.z;
  // Any cell will do: `aim` notices that it is at another anchor.
  if (agents.place[slot] === NONE) agents.place[slot] = 0;
  return true;
}

function isValid({ grid, agents }: GridRoutes, slot: number): boolean {
  const isOnGrid =
    isInside(grid, toColumn(grid, agents.x[slot]), toRow(grid, agents.z[slot])) &&
    widthInCells(grid, agents.radius[slot]) <= Math.min(grid.width, grid.height);
  const cells = grid.width * grid.height;
  return (
    (isOnGrid || agents.place[slot] === NONE) && routeOf(agents, slot).every((cell) => cell < cells)
  );
}

function join({ grid, agents, destinations }: GridRoutes, slot: number): void {
  const width = widthInCells(grid, agents.radius[slot]);
  const anchor = anchorAt(grid, width, agents.goalX[slot], agents.goalZ[slot]);
  joinGroup(destinations, slot, `${anchor} ${width}`, () => ({ anchor, flow: undefined }));
}

/** Looks again whenever the agent has come to another anchor. */
function aim(routes: GridRoutes, slot: number): void {
  const { grid, agents } = routes;
  const width = widthInCells(grid, agents.radius[slot]);
  const anchor = anchorAt(grid, width, agents.x[slot], agents.z[slot]);
  if (anchor === agents.place[slot] && !agents.needsRoute[slot]) return;
  agents.place[slot] = anchor;

  const terrain = terrainFor(grid.internal, width);
  const from = openAnchorNear(routes, terrain, slot);
  const { members, shared } = groupOf(routes.destinations, slot);
  if (isWorthSharing(members, terrain.costs.length, CELLS_PER_SHARER)) {
    followFlow(routes, flowTo(grid, shared, width), slot, from);
  } else if (agents.needsRoute[slot] && isInSight(terrain, from, shared.anchor)) {
    takeRoute(routes, terrain, slot, [from, shared.anchor]);
  } else if (!followRoute(routes, terrain, slot, from)) {
    agents.needsRoute[slot] = 1;
  }
}

/** The agent's own anchor, but for a disc that rounds a corner more tightly than its square could. */
function openAnchorNear({ grid, agents }: GridRoutes, terrain: Terrain, slot: number): number {
  const own = agents.place[slot];
  if (terrain.costs[own] !== BLOCKED) return own;
  const width = widthInCells(grid, agents.radius[slot]);
  const x = toColumn(grid, agents.x[slot]) - width / 2;
  const y = toRow(grid, agents.z[slot]) - width / 2;
  let nearest = own;
  let least = Infinity;
  const left = Math.max(0, Math.ceil(x - width));
  const right = Math.min(x + width, grid.width - 1);
  const bottom = Math.min(y + width, grid.height - 1);
  for (let row = Math.max(0, Math.ceil(y - width)); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const squared = (column - x) * (column - x) + (row - y) * (row - y);
      if (squared >= least || terrain.costs[row * grid.width + column] === BLOCKED) continue;
      least = squared;
      nearest = row * grid.width + column;
    }
  }
  return nearest | 0;
}

function flowTo(grid: Grid, destination: Destination, width: number): SharedFlow {
  const terrain = terrainFor(grid.internal, width);
  let { flow } = destination;
  if (flow?.field.internal.flow.travel.terrain !== terrain) {
    const goal = toCell(terrain, destination.anchor);
    const field = createFlowField(grid, goal, { width, partial: true });
    flow = destination.flow = { field, aims: new Int32Array(terrain.costs.length).fill(NONE) };
  } else if (flow.field.internal.revision !== terrain.revision) {
    mendFlowField(flow.field, grid);
    flow.aims.fill(NONE);
  }
  return flow;
}

function followFlow(
  routes: GridRoutes,
  { field, aims }: SharedFlow,
  slot: number,
  from: number,
): void {
  const { grid, agents } = routes;
  const { steps, costs, travel } = field.internal.flow;
  const { terrain } = travel;
  agents.needsRoute[slot] = 0;
  dropRoute(agents, slot);
  if (costs[from] === Infinity) return;
  if (aims[from] === NONE) aims[from] = lookAlong(field.internal.flow, from);
  const target = aims[from];
  // Measured from its own anchor, so that neighbours who see different corners are ranked alike.
  const cells =
    costs[from] / cheapestCost(terrain) - Math.sqrt(squaredBetween(terrain, from, target));
  agents.pastTarget[slot] = steps[target] === NO_DIRECTION ? 0 : Math.max(cells, 1) * grid.cellSize;
  setTarget(routes, slot, target);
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

function search(routes: GridRoutes, slot: number): void {
  const { grid, agents } = routes;
  const width = widthInCells(grid, agents.radius[slot]);
  const terrain = terrainFor(grid.internal, width);
  const start = toCell(terrain, openAnchorNear(routes, terrain, slot));
  let cells: Vec2[] = [];
  let least = Infinity;
  const { anchor } = groupOf(routes.destinations, slot).shared;
  for (const end of findEnds({ state: grid.internal, terrain, width, partial: true }, anchor)) {
    const path = findPath(grid, start, toCell(terrain, end), { width, maxCost: least });
    if (path.ok) ({ cells, cost: least } = path);
  }
  const path = cells.map(([x, y]) => y * grid.width + x);
  takeRoute(routes, terrain, slot, path);
}

/** Keeps the first corners of a path, which may be empty. */
function takeRoute(routes: GridRoutes, terrain: Terrain, slot: number, path: number[]): void {
  const { agents } = routes;
  agents.needsRoute[slot] = 0;
  dropRoute(agents, slot);
  if (path.length === 0) return;
  let at = 0;
  do {
    at = Math.min(farthestInSight(terrain, path, at, WHOLE_CELL), path.length - 1);
    extendRoute(agents, slot, path[at]);
  } while (at < path.length - 1 && agents.routeLength[slot] < ROUTE_WINDOW);
  agents.pastRoute[slot] = (path.length - 1 - at) * routes.grid.cellSize;
  followRoute(routes, terrain, slot, path[0]);
}

/** Skips the waypoints that the agent can see past. False when it has lost sight of its way. */
function followRoute(routes: GridRoutes, terrain: Terrain, slot: number, from: number): boolean {
  const { grid, agents } = routes;
  const { route } = agents;
  if (agents.routeLength[slot] === 0) return false;
  const last = slot * ROUTE_WINDOW + agents.routeLength[slot] - 1;
  let next = slot * ROUTE_WINDOW + agents.routeNext[slot];
  for (; next < last; next++) {
    const costliest = Math.min(terrain.costs[route[next]], terrain.costs[route[next + 1]]);
    if (
      route[next] !== from &&
      !canCutAcross(terrain, from, route[next + 1], costliest, WHOLE_CELL)
    )
      break;
  }
  agents.routeNext[slot] = next - slot * ROUTE_WINDOW;
  agents.pastTarget[slot] = agents.pastRoute[slot];
  for (let at = next; at < last; at++) {
    agents.pastTarget[slot] +=
      Math.sqrt(squaredBetween(terrain, route[at], route[at + 1])) * grid.cellSize;
  }
  setTarget(routes, slot, route[next]);
  const isRunningOut = next === last && agents.pastRoute[slot] > 0;
  return !isRunningOut && canCutAcross(terrain, from, route[next], MAX_CELL_COST, 0);
}

/** The middle of an anchor's square or, at the end of the way, the spot there that is nearest the goal. */
function setTarget({ grid, agents }: GridRoutes, slot: number, anchor: number): void {
  const radius = agents.radius[slot];
  const { x, z } =
    agents.pastTarget[slot] === 0
      ? fitToAnchor(grid, anchor, { x: agents.goalX[slot], z: agents.goalZ[slot] }, radius)
      : middleOfAnchor(grid, widthInCells(grid, radius), anchor);
  agents.targetX[slot] = x;
  agents.targetZ[slot] = z;
}
