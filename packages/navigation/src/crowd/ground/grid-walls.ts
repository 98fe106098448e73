// A disc among a grid's cells. For routes it is the smallest square of cells that holds it, named
// by its lowest cell as any wide unit is: its anchor. Against walls it is the disc itself.

import { clamp } from '@hillock/core/internal';
import { FIRST_DIAGONAL, hasDirection, STEP_X, STEP_Y } from '../../grid/directions';
import { terrainFor } from '../../grid/footprint';
import type { Grid } from '../../grid/grid';
import { nearestCells } from '../../grid/paths/nearest';
import { BLOCKED, bansAt, isInside, type Terrain } from '../../grid/terrain';
import { lengthOf, type Spot } from '../../plane';
import type { Agent } from '../agents';
import { addConstraint, type Constraints } from '../motion/constraints';

/** A disc may overlap a wall by this share of its radius, so that it passes a gap of just its width. */
const TOLERANCE = 1e-7;

/** An agent stays this share of a cell short of a border that it may not cross. */
const BORDER = 1e-6;

/** A world x in cells from the grid's origin. */
export function toColumn({ origin, cellSize }: Grid, x: number): number {
  return (x - origin[0]) / cellSize;
}

export function toRow({ origin, cellSize }: Grid, z: number): number {
  return (z - origin[1]) / cellSize;
}

/** The side of the square that holds a disc, in cells. */
export function widthInCells(grid: Grid, radius: number): number {
  return Math.min(Math.ceil((2 * radius * (1 - TOLERANCE / 2)) / grid.cellSize), grid.width + 1);
}

/** The anchor on the grid whose square is most nearly centred on a point of the world. */
export function anchorAt(grid: Grid, width: number, x: number, z: number): number {
  const column = Math.min(Math.floor(toColumn(grid, x) - (width - 1) / 2), grid.width - width);
  const row = Math.min(Math.floor(toRow(grid, z) - (width - 1) / 2), grid.height - width);
  return (Math.max(0, row) * grid.width + Math.max(0, column)) | 0;
}

/** The middle of an anchor's square, in the world. */
export function middleOfAnchor(grid: Grid, width: number, anchor: number): Spot {
  return {
    x: grid.origin[0] + ((anchor % grid.width) + width / 2) * grid.cellSize,
    z: grid.origin[1] + (Math.floor(anchor / grid.width) + width / 2) * grid.cellSize,
  };
}

/** The nearest spot to `spot` where a disc fits, or null if it fits nowhere. */
export function findRoomOnGrid(grid: Grid, spot: Spot, radius: number): Spot | null {
  if (fits(grid, spot, radius)) return spot;
  const width = widthInCells(grid, radius);
  const terrain = terrainFor(grid.internal, width);
  if (terrain.costCounts.size === 0) return null;
  const column = toColumn(grid, spot.x) - width / 2;
  const row = toRow(grid, spot.z) - width / 2;
  const [anchor] = nearestCells(terrain, column, row);
  return fitToAnchor(grid, anchor, spot, radius);
}

/** Moves `spot` to where a disc is at an open anchor, and then into its square along as few axes as will do. */
export function fitToAnchor(grid: Grid, anchor: number, spot: Spot, radius: number): Spot {
  const { cellSize } = grid;
  const width = widthInCells(grid, radius);
  const middle = middleOfAnchor(grid, width, anchor);
  const within = ({ x, z }: Spot, reach: number): Spot => ({
    x: clamp(x, middle.x - reach, middle.x + reach),
    z: clamp(z, middle.z - reach, middle.z + reach),
  });
  const loose = within(spot, cellSize / 2);
  const snug = within(loose, Math.max(0, (width * cellSize) / 2 - radius));
  const tries = [loose, { x: snug.x, z: loose.z }, { x: loose.x, z: snug.z }];
  return tries.find((each) => fits(grid, each, radius)) ?? snug;
}

/** Adds to `out` each face and outside corner of a wall that an agent could reach in `dt` seconds. */
export function findGridWalls(grid: Grid, agent: Agent, dt: number, out: Constraints): void {
  const { terrain } = grid.internal;
  const { cellSize } = grid;
  if (terrain.oneWayCount > 0) findOneWays(grid, agent, out);
  // From here on, lengths are in cells.
  const x = toColumn(grid, agent.x);
  const y = toRow(grid, agent.z);
  const radius = (agent.radius * (1 - TOLERANCE)) / cellSize;
  const reach = radius + (agent.maxSpeed * dt) / cellSize;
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
      const dx = x - clamp(x, column, column + 1);
      const dy = y - clamp(y, row, row + 1);
      const distance = lengthOf(dx, dy);
      if (distance >= reach || distance === 0) continue;
      addConstraint(out, dx / distance, dy / distance, (distance - radius) * cellSize);
    }
  }
}

/** The border that an agent may not be pushed across, into or out of a one-way cell, is a wall to it. */
function findOneWays(grid: Grid, agent: Agent, out: Constraints): void {
  const width = widthInCells(grid, agent.radius);
  const terrain = terrainFor(grid.internal, width);
  const anchor = anchorAt(grid, width, agent.x, agent.z);
  const offX = toColumn(grid, agent.x) - (anchor % grid.width) - width / 2;
  const offY = toRow(grid, agent.z) - Math.floor(anchor / grid.width) - width / 2;
  for (let direction = 0; direction < FIRST_DIAGONAL; direction++) {
    if (hasDirection(terrain.walls[anchor], direction)) continue;
    const bans = bansAt(terrain, anchor) | bansAt(terrain, anchor + terrain.offsets[direction]);
    if (!hasDirection(bans, direction)) continue;
    const room = 0.5 - BORDER - offX * STEP_X[direction] - offY * STEP_Y[direction];
    addConstraint(out, -STEP_X[direction], -STEP_Y[direction], room * grid.cellSize);
  }
}

function fits(grid: Grid, spot: Spot, worldRadius: number): boolean {
  const { terrain } = grid.internal;
  const x = toColumn(grid, spot.x);
  const y = toRow(grid, spot.z);
  const radius = (worldRadius * (1 - 2 * TOLERANCE)) / grid.cellSize;
  if (x < radius || y < radius || x > grid.width - radius || y > grid.height - radius) return false;
  for (let row = Math.floor(y - radius); row < y + radius; row++) {
    for (let column = Math.floor(x - radius); column < x + radius; column++) {
      const dx = x - clamp(x, column, column + 1);
      const dy = y - clamp(y, row, row + 1);
      if (dx * dx + dy * dy < radius * radius && isWall(terrain, column, row)) return false;
    }
  }
  return true;
}

function isWall(terrain: Terrain, x: number, y: number): boolean {
  return !isInside(terrain, x, y) || terrain.costs[y * terrain.width + x] === BLOCKED;
}
