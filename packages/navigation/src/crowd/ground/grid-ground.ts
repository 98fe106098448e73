// A crowd on a grid. Many agents of one width that are bound for one cell share a flow field, and a
// few find a path each. Either way an agent walks at the farthest point of its way that it can see.

import type { Vec2 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { NO_DIRECTION } from '../../grid/directions';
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
import { type Agents, dropRoute, NOWHERE, ROUTE_WINDOW, routeOf } from '../agents';
import { createGroups, type Groups, groupOf, joinGroup, leaveGroup } from '../groups';
import { addGridWalls, anchorAt, fitToAnchor, placeOnGrid, widthOf } from './grid-walls';
import type { Ground } from './ground';

interface GridRoutes {
  readonly grid: Grid;
  readonly agents: Agents;
  readonly destinations: Groups<Destination>;
  /** Working memory. */
  readonly spot: Vec2;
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

/** A flow field is worth building for one agent in each so many cells, and never for fewer than 4. */
const CELLS_PER_SHARER = 4096;

/** A step's searches may cover this many cells between them, at worst. */
const SEARCHED_CELLS = 1 << 22;

export function createGridGround(grid: Grid, agents: Agents): Ground {
  const routes: GridRoutes = {
    grid,
    agents,
    destinations: createGroups(),
    spot: [0.5, 0.5],
  };
  return {
    hash: () => hashOf(grid),
    searchesPerStep: () => clamp(Math.floor(SEARCHED_CELLS / (grid.width * grid.height)), 4, 256),
    place: (slot) => place(routes, slot),
    knows: (slot) => knows(routes, slot),
    join: (slot) => join(routes, slot),
    leave: (slot) => leaveGroup(routes.destinations, slot),
    aim: (slot) => aim(routes, slot),
    search: (slot) => search(routes, slot),
    addWalls: (slot, dt, limits) => addGridWalls(grid, agents, slot, dt, limits),
    move(slot, dt) {
      agents.x[slot] += agents.velocityX[slot] * dt;
      agents.z[slot] += agents.velocityZ[slot] * dt;
    },
  };
}

function hashOf({ width, height, cellSize, origin, internal }: Grid): number {
  const placement = scramble((origin[0] * 1024) | 0, (origin[1] * 1024) | 0) ^ (cellSize * 65_536);
  return (internal.terrain.hash ^ scramble(width, height) ^ placement) >> 1;
}

function place({ grid, agents }: GridRoutes, slot: number): boolean {
  // `aim` notices the new anchor, if it is one.
  agents.place[slot] = Math.max(0, agents.place[slot]);
  return placeOnGrid(grid, agents, slot);
}

function knows({ grid, agents }: GridRoutes, slot: number): boolean {
  const column = (agents.x[slot] - grid.origin[0]) / grid.cellSize;
  const row = (agents.z[slot] - grid.origin[1]) / grid.cellSize;
  const cells = grid.width * grid.height;
  const isPlaced =
    agents.place[slot] === NOWHERE ||
    (isInside(grid, column, row) &&
      widthOf(grid, agents, slot) <= Math.min(grid.width, grid.height));
  return isPlaced && routeOf(agents, slot).every((cell) => cell < cells);
}

function join({ grid, agents, destinations }: GridRoutes, slot: number): void {
  const width = widthOf(grid, agents, slot);
  const anchor = anchorAt(grid, width, agents.goalX, agents.goalZ, slot);
  joinGroup(destinations, slot, `${anchor} ${width}`, () => ({ anchor, flow: undefined }));
}

/** Looks again whenever the agent has come to another anchor. */
function aim(routes: GridRoutes, slot: number): void {
  const { grid, agents } = routes;
  const width = widthOf(grid, agents, slot);
  const anchor = anchorAt(grid, width, agents.x, agents.z, slot);
  if (anchor === agents.place[slot] && !agents.stale[slot]) return;
  agents.place[slot] = anchor;

  const terrain = terrainFor(grid.internal, width);
  const from = openAnchorNear(routes, terrain, slot);
  const { members, shared } = groupOf(routes.destinations, slot);
  if (members >= Math.max(4, terrain.costs.length / CELLS_PER_SHARER)) {
    followFlow(routes, flowTo(grid, shared, width), slot, from);
  } else if (agents.stale[slot] && isInSight(terrain, from, shared.anchor)) {
    takeRoute(routes, terrain, slot, [from, shared.anchor]);
  } else if (!followRoute(routes, terrain, slot, from)) {
    agents.stale[slot] = 1;
  }
}

/** The agent's own anchor, but for a disc that rounds a corner more tightly than its square could. */
function openAnchorNear({ grid, agents }: GridRoutes, terrain: Terrain, slot: number): number {
  const own = agents.place[slot];
  if (terrain.costs[own] !== BLOCKED) return own;
  const width = widthOf(grid, agents, slot);
  const x = (agents.x[slot] - grid.origin[0]) / grid.cellSize - width / 2;
  const y = (agents.z[slot] - grid.origin[1]) / grid.cellSize - width / 2;
  let nearest = own;
  let least = Infinity;
  for (let row = Math.max(0, Math.ceil(y - width)); row <= y + width && row < grid.height; row++) {
    for (
      let column = Math.max(0, Math.ceil(x - width));
      column <= x + width && column < grid.width;
      column++
    ) {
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
    const field = createFlowField(grid, toCell(terrain, destination.anchor), {
      width,
      partial: true,
    });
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
  agents.stale[slot] = 0;
  dropRoute(agents, slot);
  if (costs[from] === Infinity) return;
  if (aims[from] === NONE) {
    const ahead = [from];
    for (
      let cell = from;
      ahead.length < LOOK_AHEAD && steps[cell] !== NO_DIRECTION;
      ahead.push(cell)
    ) {
      cell += terrain.offsets[steps[cell]];
    }
    aims[from] = ahead[farthestInSight(terrain, ahead, 0, WHOLE_CELL)] ?? from;
  }
  const target = aims[from];
  // Measured from its own anchor, so that neighbours who see different corners are ranked alike.
  const cells =
    costs[from] / cheapestCost(terrain) - Math.sqrt(squaredBetween(terrain, from, target));
  agents.beyond[slot] = steps[target] === NO_DIRECTION ? 0 : Math.max(cells, 1) * grid.cellSize;
  setTarget(routes, slot, target);
}

function isInSight(terrain: Terrain, from: number, to: number): boolean {
  return (
    terrain.costs[from] !== BLOCKED &&
    canCutAcross(terrain, from, to, cheapestCost(terrain), WHOLE_CELL)
  );
}

function search(routes: GridRoutes, slot: number): void {
  const { grid, agents } = routes;
  const width = widthOf(grid, agents, slot);
  const terrain = terrainFor(grid.internal, width);
  const start = toCell(terrain, openAnchorNear(routes, terrain, slot));
  let cells: Vec2[] = [];
  let least = Infinity;
  const { anchor } = groupOf(routes.destinations, slot).shared;
  for (const end of findEnds({ state: grid.internal, terrain, width, partial: true }, anchor)) {
    const path = findPath(grid, start, toCell(terrain, end), { width, maxCost: least });
    if (path.ok) ({ cells, cost: least } = path);
  }
  takeRoute(
    routes,
    terrain,
    slot,
    cells.map(([x, y]) => y * grid.width + x),
  );
}

/** Keeps the first corners of a path, which may be empty. */
function takeRoute(routes: GridRoutes, terrain: Terrain, slot: number, path: number[]): void {
  const { agents } = routes;
  agents.stale[slot] = 0;
  dropRoute(agents, slot);
  if (path.length === 0) return;
  let at = 0;
  do {
    at = Math.min(farthestInSight(terrain, path, at, WHOLE_CELL), path.length - 1);
    agents.route[slot * ROUTE_WINDOW + agents.routeLength[slot]++] = path[at];
  } while (at < path.length - 1 && agents.routeLength[slot] < ROUTE_WINDOW);
  agents.tail[slot] = (path.length - 1 - at) * routes.grid.cellSize;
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
    const dearest = Math.min(terrain.costs[route[next]], terrain.costs[route[next + 1]]);
    if (route[next] !== from && !canCutAcross(terrain, from, route[next + 1], dearest, WHOLE_CELL))
      break;
  }
  agents.routeNext[slot] = next - slot * ROUTE_WINDOW;
  agents.beyond[slot] = agents.tail[slot];
  for (let at = next; at < last; at++) {
    agents.beyond[slot] +=
      Math.sqrt(squaredBetween(terrain, route[at], route[at + 1])) * grid.cellSize;
  }
  setTarget(routes, slot, route[next]);
  const isRunningOut = next === last && agents.tail[slot] > 0;
  return !isRunningOut && canCutAcross(terrain, from, route[next], MAX_CELL_COST, 0);
}

/** The middle of an anchor's square or, at the end of the way, the spot there that is nearest the goal. */
function setTarget({ grid, agents, spot }: GridRoutes, slot: number, anchor: number): void {
  if (agents.beyond[slot] === 0) {
    spot[0] = agents.goalX[slot];
    spot[1] = agents.goalZ[slot];
    fitToAnchor(grid, agents, slot, anchor, spot);
  } else {
    const half = widthOf(grid, agents, slot) / 2;
    spot[0] = grid.origin[0] + ((anchor % grid.width) + half) * grid.cellSize;
    spot[1] = grid.origin[1] + (Math.floor(anchor / grid.width) + half) * grid.cellSize;
  }
  agents.targetX[slot] = spot[0];
  agents.targetZ[slot] = spot[1];
}
