// The cells of a grid, and everything derived from them. A cell's index is y × width + x.
import { STEP_X, STEP_Y } from './directions';
import type { Hierarchy } from './prepared/hierarchy';
import { noteBlocked, noteOpened, type Regions } from './regions';
import type { Search } from './search/search';

/** The stored cost of a blocked cell. */
export const BLOCKED = 0;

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
  /** Counts changes to cells. */
  revision: number;
  prepared: boolean;
  hierarchy: Hierarchy | undefined;
  regions: Regions | undefined;
  spareSearch: Search | undefined;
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
    revision: 0,
    prepared: false,
    hierarchy: undefined,
    regions: undefined,
    spareSearch: undefined,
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
  terrain.revision++;
  terrain.prepared = false;
  terrain.hierarchy = undefined;
  count(terrain, old, -1);
  count(terrain, cost, 1);
  overwriteCell(terrain, cell, cost);
  if (cost === BLOCKED) noteBlocked(terrain);
  else if (old === BLOCKED) noteOpened(terrain, cell);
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

export function isUniform(terrain: Terrain): boolean {
  return terrain.census.size <= 1;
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
    const back = direction ^ 2;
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
