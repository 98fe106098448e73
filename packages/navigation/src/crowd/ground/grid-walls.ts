// A disc among a grid's cells. For routes it is the smallest square of cells that holds it, named
// by its lowest cell as any wide unit is: its anchor. Against walls it is the disc itself.
import type { Vec2 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { STEP_X, STEP_Y } from '../../grid/directions';
import { terrainFor } from '../../grid/footprint';
import type { Grid } from '../../grid/grid';
import { nearestCells } from '../../grid/paths/nearest';
import { BLOCKED, bansAt, isInside, type Terrain } from '../../grid/terrain';
import type { Agents } from '../agents';
import { addLimit, type Limits } from '../motion/limits';

/** A disc may overlap a wall by this share of its radius, so that it passes a gap of just its width. */
const SQUEEZE = 1e-7;

/** An agent stays this share of a cell short of a border that it may not cross. */
const BORDER = 1e-6;

/** The side of an agent's square, in cells. */
export function widthOf(grid: Grid, { radius }: Agents, slot: number): number {
  return Math.min(
    Math.ceil((2 * radius[slot] * (1 - SQUEEZE / 2)) / grid.cellSize),
    grid.width + 1,
  );
}

/** The anchor on the grid whose square is most nearly centred on point `slot` of two columns. */
export function anchorAt(
  grid: Grid,
  width: number,
  xs: Float64Array,
  zs: Float64Array,
  slot: number,
): number {
  const column = Math.floor((xs[slot] - grid.origin[0]) / grid.cellSize - (width - 1) / 2);
  const row = Math.floor((zs[slot] - grid.origin[1]) / grid.cellSize - (width - 1) / 2);
  const x = Math.max(0, Math.min(column, grid.width - width));
  return (Math.max(0, Math.min(row, grid.height - width)) * grid.width + x) | 0;
}

/** Moves an agent to the nearest spot where it fits, unless it fits already or nowhere. */
export function placeOnGrid(grid: Grid, agents: Agents, slot: number): boolean {
  const { x, z } = agents;
  agents.y[slot] = 0;
  if (fits(grid, x[slot], z[slot], agents.radius[slot])) return true;
  const width = widthOf(grid, agents, slot);
  const terrain = terrainFor(grid.internal, width);
  if (terrain.costCounts.size === 0) return false;
  const column = (x[slot] - grid.origin[0]) / grid.cellSize - width / 2;
  const row = (z[slot] - grid.origin[1]) / grid.cellSize - width / 2;
  const [anchor] = nearestCells(terrain, column, row, (cell) => terrain.costs[cell] !== BLOCKED);
  const spot: Vec2 = [x[slot], z[slot]];
  fitToAnchor(grid, agents, slot, anchor, spot);
  [x[slot], z[slot]] = spot;
  return true;
}

/** Moves `spot` to where the agent fits and is at an open anchor, along as few axes as will do. */
export function fitToAnchor(
  grid: Grid,
  agents: Agents,
  slot: number,
  anchor: number,
  spot: Vec2,
): void {
  const { cellSize, origin } = grid;
  const width = widthOf(grid, agents, slot);
  const radius = agents.radius[slot];
  const middleX = origin[0] + ((anchor % grid.width) + width / 2) * cellSize;
  const middleZ = origin[1] + (Math.floor(anchor / grid.width) + width / 2) * cellSize;
  const slack = Math.max(0, (width * cellSize) / 2 - radius);
  const looseX = Math.min(Math.max(spot[0], middleX - cellSize / 2), middleX + cellSize / 2);
  const looseZ = Math.min(Math.max(spot[1], middleZ - cellSize / 2), middleZ + cellSize / 2);
  const snugX = Math.min(Math.max(looseX, middleX - slack), middleX + slack);
  const snugZ = Math.min(Math.max(looseZ, middleZ - slack), middleZ + slack);
  for (let snug = 0; snug < 4; snug++) {
    spot[0] = snug & 1 ? snugX : looseX;
    spot[1] = snug & 2 ? snugZ : looseZ;
    if (fits(grid, spot[0], spot[1], radius)) return;
  }
}

/** Adds a limit for each face and outside corner of a wall that is in reach. */
export function addGridWalls(
  grid: Grid,
  agents: Agents,
  slot: number,
  dt: number,
  limits: Limits,
): void {
  const { terrain } = grid.internal;
  const { cellSize } = grid;
  if (terrain.oneWayCount > 0) addOneWays(grid, agents, slot, dt, limits);
  // From here on, lengths are in cells.
  const x = (agents.x[slot] - grid.origin[0]) / cellSize;
  const y = (agents.z[slot] - grid.origin[1]) / cellSize;
  const radius = (agents.radius[slot] * (1 - SQUEEZE)) / cellSize;
  const reach = radius + (agents.maxSpeed[slot] * dt) / cellSize;
  const ownColumn = Math.floor(x) | 0;
  const ownRow = Math.floor(y) | 0;
  if (reach < 1 && terrain.walls[ownRow * terrain.width + ownColumn] === 0) return;

  const left = Math.max(-1, Math.floor(x - reach)) | 0;
  const right = Math.min(terrain.width, Math.floor(x + reach)) | 0;
  const bottom = Math.min(terrain.height, Math.floor(y + reach)) | 0;
  for (let row = Math.max(-1, Math.floor(y - reach)) | 0; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      if (!isWall(terrain, column, row)) continue;
      // A corner in the middle of a flat wall would catch a disc that slides along it.
      const backX = Math.sign(ownColumn - column);
      const backY = Math.sign(ownRow - row);
      if (backX !== 0 && isWall(terrain, column + backX, row)) continue;
      if (backY !== 0 && isWall(terrain, column, row + backY)) continue;
      const dx = x - Math.min(Math.max(x, column), column + 1);
      const dy = y - Math.min(Math.max(y, row), row + 1);
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance >= reach || distance === 0) continue;
      addLimit(
        limits,
        dx / distance,
        dy / distance,
        (Math.max(0, distance - radius) * cellSize) / dt,
      );
    }
  }
}

/** Keeps an agent from being pushed the wrong way into or out of a one-way cell. */
function addOneWays(grid: Grid, agents: Agents, slot: number, dt: number, limits: Limits): void {
  const width = widthOf(grid, agents, slot);
  const terrain = terrainFor(grid.internal, width);
  const anchor = anchorAt(grid, width, agents.x, agents.z, slot);
  const offX =
    (agents.x[slot] - grid.origin[0]) / grid.cellSize - (anchor % grid.width) - width / 2;
  const offY =
    (agents.z[slot] - grid.origin[1]) / grid.cellSize - Math.floor(anchor / grid.width) - width / 2;
  for (let direction = 0; direction < 4; direction++) {
    if ((terrain.walls[anchor] >> direction) & 1) continue;
    const bans = bansAt(terrain, anchor) | bansAt(terrain, anchor + terrain.offsets[direction]);
    if (!((bans >> direction) & 1)) continue;
    const room = 0.5 - BORDER - offX * STEP_X[direction] - offY * STEP_Y[direction];
    addLimit(
      limits,
      -STEP_X[direction],
      -STEP_Y[direction],
      (Math.max(0, room) * grid.cellSize) / dt,
    );
  }
}

function fits(grid: Grid, worldX: number, worldZ: number, worldRadius: number): boolean {
  const x = (worldX - grid.origin[0]) / grid.cellSize;
  const y = (worldZ - grid.origin[1]) / grid.cellSize;
  const radius = (worldRadius * (1 - 2 * SQUEEZE)) / grid.cellSize;
  if (x < radius || y < radius || x > grid.width - radius || y > grid.height - radius) return false;
  for (let row = Math.floor(y - radius); row < y + radius; row++) {
    for (let column = Math.floor(x - radius); column < x + radius; column++) {
      const dx = x - clamp(x, column, column + 1);
      const dy = y - clamp(y, row, row + 1);
      if (dx * dx + dy * dy < radius * radius && isWall(grid.internal.terrain, column, row))
        return false;
    }
  }
  return true;
}

function isWall(terrain: Terrain, x: number, y: number): boolean {
  return !isInside(terrain, x, y) || terrain.costs[y * terrain.width + x] === BLOCKED;
}
