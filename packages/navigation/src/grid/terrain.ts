// The cells of a grid, and everything derived from them. A cell's index is y × width + x.

import { scramble } from '../scramble';
import { legalSteps, opposite, STEP_X, STEP_Y, stepsAlong } from './directions';
import { noteBlocked, noteOpened, type Regions } from './regions';

/** The stored cost of a blocked cell. */
export const BLOCKED = 0;

/** How many edits a terrain remembers. Whatever has fallen further behind is built again. */
const REMEMBERED_EDITS = 16_384;

export interface Terrain {
  readonly width: number;
  readonly height: number;
  readonly costs: Uint16Array;
  /** For each cell, the directions in which its neighbour is blocked or off the grid. */
  readonly walls: Uint8Array;
  /** For each cell, the directions in which its neighbour's cost is not its own. */
  readonly seams: Uint8Array;
  /** What is added to a cell's index by a step in each direction. */
  readonly offsets: Int32Array;
  readonly rows: Bitboard;
  readonly columns: Bitboard;
  /** How many open cells have each cost. */
  readonly census: Map<number, number>;
  /** The lowest key of `census`, or 0 when it has to be found again. */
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

/** A bit for each blocked cell, line by line, inside a blocked border one cell thick. */
export interface Bitboard {
  readonly words: Int32Array;
  /** Words in a line. */
  readonly stride: number;
}

export function createTerrain(width: number, height: number): Terrain {
  const terrain: Terrain = {
    width,
    height,
    costs: new Uint16Array(width * height).fill(1),
    walls: new Uint8Array(width * height),
    seams: new Uint8Array(width * height),
    offsets: Int32Array.from(STEP_X, (x, direction) => x + STEP_Y[direction] * width),
    rows: createBitboard(width, height),
    columns: createBitboard(height, width),
    census: new Map([[1, width * height]]),
    cheapest: 1,
    bans: undefined,
    oneWayCount: 0,
    revision: 0,
    edits: new Int32Array(Math.min(width * height, REMEMBERED_EDITS)),
    hash: 0,
    regions: undefined,
  };
  for (let y = -1; y <= height; y++) {
    const step = y < 0 || y === height ? 1 : width + 1;
    for (let x = -1; x <= width; x += step) markCell(terrain, x, y, true);
  }
  return terrain;
}

export function isInside(area: { width: number; height: number }, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < area.width && y < area.height;
}

/** The one way a cell changes for good. Writing the cost it already has is no change. */
export function writeCell(terrain: Terrain, cell: number, cost: number): void {
  const old = terrain.costs[cell];
  if (cost === old) return;
  noteEdit(terrain, cell, old, cost);
  count(terrain, old, -1);
  count(terrain, cost, 1);
  overwriteCell(terrain, cell, cost);
  if (cost === BLOCKED) noteBlocked(terrain);
  else if (old === BLOCKED) noteOpened(terrain, cell);
}

export function writeBans(terrain: Terrain, cell: number, bans: number): void {
  const old = bansAt(terrain, cell);
  if (bans === old) return;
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

/**
 * Of the steps between an open cell and its neighbours, those that no one-way cell bans: neither an
 * end of the step nor a cell beside a diagonal. With `inward`, they are travelled toward the cell.
 */
export function stepsWithTraffic(terrain: Terrain, cell: number, inward: boolean): number {
  const { walls, offsets } = terrain;
  let steps = legalSteps(walls[cell]);
  for (let direction = 0; direction < 8; direction++) {
    if (!((steps >> direction) & 1)) continue;
    const bans =
      bansAt(terrain, cell) |
      bansAt(terrain, cell + offsets[direction]) |
      bansAt(terrain, cell + STEP_X[direction]) |
      bansAt(terrain, cell + STEP_Y[direction] * terrain.width);
    const travel = inward ? opposite(direction) : direction;
    if ((stepsAlong(bans) >> travel) & 1) steps ^= 1 << direction;
  }
  return steps;
}

/** Changes what searches see and no cache, so it must be undone before the call returns. */
export function overwriteCell(terrain: Terrain, cell: number, cost: number): void {
  const { costs, width } = terrain;
  const toggles = (cost === BLOCKED) !== (costs[cell] === BLOCKED);
  costs[cell] = cost;
  markCell(terrain, cell % width, (cell / width) | 0, toggles);
}

export function squaredBetween({ width }: Terrain, a: number, b: number): number {
  const dy = ((a / width) | 0) - ((b / width) | 0);
  const dx = a - b - dy * width;
  return dx * dx + dy * dy;
}

export function cheapestCost(terrain: Terrain): number {
  terrain.cheapest ||= [...terrain.census.keys()].reduce((a, b) => Math.min(a, b), 0xffff);
  return terrain.cheapest;
}

/** Whether all open cells are alike, as jump point search and a hierarchy need. */
export function isUniform(terrain: Terrain): boolean {
  return terrain.census.size <= 1 && terrain.oneWayCount === 0;
}

function noteEdit(terrain: Terrain, cell: number, old: number, value: number): void {
  terrain.edits[terrain.revision++ % terrain.edits.length] = cell;
  terrain.hash ^= scramble(cell, old) ^ scramble(cell, value);
}

function createBitboard(length: number, lines: number): Bitboard {
  const stride = (length + 2 + 31) >> 5;
  return { words: new Int32Array(stride * (lines + 2)), stride };
}

/** Tells a cell's neighbours of its new cost, and whether it `toggles` between open and blocked. */
function markCell(terrain: Terrain, x: number, y: number, toggles: boolean): void {
  const { width, costs, walls, seams, offsets } = terrain;
  const cell = y * width + x;
  if (toggles) {
    toggleBit(terrain.rows, x, y);
    toggleBit(terrain.columns, y, x);
  }
  for (let direction = 0; direction < 8; direction++) {
    if (!isInside(terrain, x - STEP_X[direction], y - STEP_Y[direction])) continue;
    const from = cell - offsets[direction];
    if (toggles) walls[from] ^= 1 << direction;
    if (!isInside(terrain, x, y)) continue;
    const differs = +(costs[from] !== costs[cell]);
    const back = opposite(direction);
    seams[from] = (seams[from] & ~(1 << direction)) | (differs << direction);
    seams[cell] = (seams[cell] & ~(1 << back)) | (differs << back);
  }
}

function toggleBit(board: Bitboard, along: number, line: number): void {
  board.words[(line + 1) * board.stride + ((along + 1) >> 5)] ^= 1 << (along + 1);
}

function count(terrain: Terrain, cost: number, change: number): void {
  if (cost === BLOCKED) return;
  const total = (terrain.census.get(cost) ?? 0) + change;
  if (total > 0) terrain.census.set(cost, total);
  else terrain.census.delete(cost);
  if (cost <= terrain.cheapest) terrain.cheapest = total > 0 ? cost : 0;
}
