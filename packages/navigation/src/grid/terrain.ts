// The cells of a grid, and everything derived from them. A cell's index is y × width + x.

import type { Vec2 } from '@hillock/core';
import { scramble } from '../scramble';
import {
  DIRECTION_COUNT,
  firstDirection,
  hasDirection,
  legalSteps,
  opposite,
  STEP_X,
  STEP_Y,
  withDiagonals,
} from './directions';
import { noteBlocked, noteOpened, type Regions } from './regions';
import { type Bitboard, createBitboard, toggleBit } from './search/bitboard';

/** The stored cost of a blocked cell. */
export const BLOCKED = 0;
export const MAX_CELL_COST = 0xffff;

/** How many edits a terrain remembers. Whatever has fallen further behind is built again. */
const REMEMBERED_EDITS = 16_384;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Terrain extends Size {
  readonly costs: Uint16Array;
  /** For each cell, the directions in which its neighbour is blocked or off the grid. */
  readonly walls: Uint8Array;
  /** For each cell, the directions in which its neighbour's cost is not its own. */
  readonly costChanges: Uint8Array;
  /** What is added to a cell's index by a step in each direction. */
  readonly offsets: Int32Array;
  readonly rows: Bitboard;
  readonly columns: Bitboard;
  /** How many open cells have each cost. */
  readonly costCounts: Map<number, number>;
  /** The lowest key of `costCounts`, or 0 when it has to be found again. */
  cheapest: number;
  /** For each cell, the straight directions that it bans. It is made for the first one-way cell. */
  bans: Uint8Array | undefined;
  oneWayCount: number;
  /** Counts changes to cells. */
  revision: number;
  /** The cells of the latest changes, in a ring that `revision` indexes. */
  readonly edits: Int32Array;
  /** Equal for equal cells, however they came about, where `revision` is not. */
  hash: number;
  regions: Regions | undefined;
}

export function createTerrain(width: number, height: number): Terrain {
  const terrain: Terrain = {
    width,
    height,
    costs: new Uint16Array(width * height).fill(1),
    walls: new Uint8Array(width * height),
    costChanges: new Uint8Array(width * height),
    offsets: Int32Array.from(STEP_X, (x, direction) => x + STEP_Y[direction] * width),
    rows: createBitboard(width, height),
    columns: createBitboard(height, width),
    costCounts: new Map([[1, width * height]]),
    cheapest: 1,
    bans: undefined,
    oneWayCount: 0,
    revision: 0,
    edits: new Int32Array(Math.min(width * height, REMEMBERED_EDITS)),
    hash: 0,
    regions: undefined,
  };
  // The ring of cells just off the grid counts as blocked.
  for (let y = -1; y <= height; y++) {
    const step = y < 0 || y === height ? 1 : width + 1;
    for (let x = -1; x <= width; x += step) markCell(terrain, x, y, true);
  }
  return terrain;
}

export function isInside(area: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < area.width && y < area.height;
}

/** The one way a cell changes for good. Writing the cost it already has is no change. */
export function writeCell(terrain: Terrain, cell: number, cost: number): void {
  const old = terrain.costs[cell];
  if (cost === old) return;
  noteEdit(terrain, cell, old, cost);
  countCost(terrain, old, -1);
  countCost(terrain, cost, 1);
  overwriteCell(terrain, cell, cost);
  if (cost === BLOCKED) noteBlocked(terrain);
  else if (old === BLOCKED) noteOpened(terrain, cell);
}

export function writeBans(terrain: Terrain, cell: number, bans: number): void {
  const old = bansAt(terrain, cell);
  if (bans === old) return;
  // Complemented, so that no set of bans hashes as a cost does.
  noteEdit(terrain, cell, ~old, ~bans);
  terrain.bans ??= new Uint8Array(terrain.costs.length);
  terrain.bans[cell] = bans;
  terrain.oneWayCount += Math.sign(bans) - Math.sign(old);
}

export function bansAt({ bans }: Terrain, cell: number): number {
  return bans ? bans[cell] : 0;
}

/** The cells that changed after `revision`, or `undefined` when they are no longer known. */
export function editsSince(terrain: Terrain, revision: number): number[] | undefined {
  const { edits } = terrain;
  const length = terrain.revision - revision;
  if (length > edits.length) return undefined;
  return Array.from({ length }, (_, i) => edits[(revision + i) % edits.length]);
}

/** The directions of the steps that may be taken out of an open cell, or into it. */
export function stepsAt(terrain: Terrain, cell: number, way: 'out' | 'in'): number {
  const steps = legalSteps(terrain.walls[cell]);
  return terrain.oneWayCount === 0 ? steps : steps & ~bannedSteps(terrain, cell, steps, way);
}

/** Changes what searches see and no cache, so it must be undone before the call returns. */
export function overwriteCell(terrain: Terrain, cell: number, cost: number): void {
  const { costs, width } = terrain;
  const toggles = (cost === BLOCKED) !== (costs[cell] === BLOCKED);
  costs[cell] = cost;
  markCell(terrain, cell % width, (cell / width) | 0, toggles);
}

export function toCell({ width }: Terrain, cell: number): Vec2 {
  return [cell % width, (cell / width) | 0];
}

export function squaredBetween({ width }: Terrain, a: number, b: number): number {
  const dy = ((a / width) | 0) - ((b / width) | 0);
  const dx = a - b - dy * width;
  return dx * dx + dy * dy;
}

export function cheapestCost(terrain: Terrain): number {
  terrain.cheapest ||= [...terrain.costCounts.keys()].reduce(
    (a, b) => Math.min(a, b),
    MAX_CELL_COST,
  );
  return terrain.cheapest;
}

/** Whether all open cells are alike, as jump point search and a hierarchy need. */
export function isUniform(terrain: Terrain): boolean {
  return terrain.costCounts.size <= 1 && terrain.oneWayCount === 0;
}

/** A one-way cell bans a step that it is an end of, and a diagonal that it is beside. */
function bannedSteps(terrain: Terrain, cell: number, steps: number, way: 'out' | 'in'): number {
  let banned = 0;
  for (let left = steps; left !== 0; left &= left - 1) {
    const direction = firstDirection(left);
    const bans =
      bansAt(terrain, cell) |
      bansAt(terrain, cell + terrain.offsets[direction]) |
      bansAt(terrain, cell + STEP_X[direction]) |
      bansAt(terrain, cell + STEP_Y[direction] * terrain.width);
    const heading = way === 'out' ? direction : opposite(direction);
    if (hasDirection(withDiagonals(bans), heading)) banned |= 1 << direction;
  }
  return banned;
}

function noteEdit(terrain: Terrain, cell: number, old: number, value: number): void {
  terrain.edits[terrain.revision++ % terrain.edits.length] = cell;
  terrain.hash ^= scramble(cell, old) ^ scramble(cell, value);
}

/** Tells a cell's neighbours of its new cost, and whether it `toggles` between open and blocked. */
function markCell(terrain: Terrain, x: number, y: number, toggles: boolean): void {
  const { width, costs, walls, costChanges, offsets } = terrain;
  const cell = y * width + x;
  const isOnGrid = isInside(terrain, x, y);
  let ownChanges = 0;
  if (toggles) {
    toggleBit(terrain.rows, y, x);
    toggleBit(terrain.columns, x, y);
  }
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    if (!isInside(terrain, x - STEP_X[direction], y - STEP_Y[direction])) continue;
    const from = cell - offsets[direction];
    if (toggles) walls[from] ^= 1 << direction;
    if (!isOnGrid) continue;
    const differs = +(costs[from] !== costs[cell]);
    costChanges[from] = (costChanges[from] & ~(1 << direction)) | (differs << direction);
    ownChanges |= differs << opposite(direction);
  }
  if (isOnGrid) costChanges[cell] = ownChanges;
}

function countCost(terrain: Terrain, cost: number, change: number): void {
  if (cost === BLOCKED) return;
  const total = (terrain.costCounts.get(cost) ?? 0) + change;
  if (total > 0) terrain.costCounts.set(cost, total);
  else terrain.costCounts.delete(cost);
  if (cost <= terrain.cheapest) terrain.cheapest = total > 0 ? cost : 0;
}
