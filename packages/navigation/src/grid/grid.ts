import type { ReadonlyVec2, Vec2 } from '@hillock/core';
import {
  checkBoolean,
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  checkOneOf,
  checkSlips,
  checkVector,
  type Keys,
  type PassedKeys,
  reject,
  reviveInfinity,
} from '@hillock/core/internal';
import { NONE } from '../none';
import { MAX_MAGNITUDE } from '../plane';
import { createSearch, type Search } from '../search/search';
import { firstDirection, opposite } from './directions';
import type { Footprint } from './footprint';
import type { Hierarchy } from './prepared/hierarchy';
import {
  BLOCKED,
  bansAt,
  createTerrain,
  isInside,
  MAX_CELL_COST,
  type Size,
  type Terrain,
  writeBans,
  writeCell,
} from './terrain';

/** A rectangle of cells, each blocked or open at some cost. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The side of a cell, in metres. */
  readonly cellSize: number;
  /** Where the outer corner of cell (0, 0) lies on the ground, as world `[x, z]`. */
  readonly origin: Readonly<Vec2>;
  /** The room that `smoothPath` leaves on each side, in metres. */
  readonly clearance: number;
  /** Not API: it may change in any release. */
  readonly internal: GridState;
}

/** A grid's cells, and what it keeps to make searches quick. */
export interface GridState {
  readonly terrain: Terrain;
  /** The terrain's revision when it was last prepared, or `NONE`. */
  preparedAt: number;
  /** What preparing built for these cells and for earlier ones, the last used first. */
  readonly hierarchies: Prepared[];
  /** By the unit's width. */
  readonly footprints: Map<number, Footprint>;
  spareSearch: Search | undefined;
  readonly passedKeys: PassedKeys;
}

interface Prepared {
  readonly hierarchy: Hierarchy;
  /** The bitboard that it was built for, and the last revision known to match that. */
  readonly blocked: Int32Array;
  revision: number;
}

/** The way that traffic goes through a one-way cell. */
export type OneWay = '+x' | '+y' | '-x' | '-y';

/** Where a grid lies in the world. Searches ignore it. */
export interface GridPlacement {
  /** The side of a cell, in metres. */
  cellSize?: number;
  /** Where the outer corner of cell (0, 0) lies on the ground, as world `[x, z]`. */
  origin?: ReadonlyVec2;
  /** Half the width of whoever walks, in metres: the room that `smoothPath` leaves. */
  clearance?: number;
}

/** What `createGrid` needs. */
export interface GridOptions extends GridPlacement {
  width: number;
  height: number;
}

export const MAX_CELLS = 4_000_000;
export const MIN_CELL_SIZE = 1e-6;
export const MAX_CELL_SIZE = 1e6;
export const MIN_ORIGIN = -1e9;
export const MAX_ORIGIN = 1e9;

/** In the order of their directions. */
const ONE_WAYS: readonly OneWay[] = ['+x', '+y', '-x', '-y'];

const GRID_KEYS: Keys<GridOptions> = { width: 0, height: 0, cellSize: 0, origin: 0, clearance: 0 };

/** The defaults of `GridPlacement`. */
export const defaultGridPlacement: Pick<Grid, keyof GridPlacement> = /* @__PURE__ */ Object.freeze({
  cellSize: 1,
  origin: /* @__PURE__ */ Object.freeze<Vec2>([0, 0]),
  clearance: 0,
});

/** Creates a grid of up to 4,000,000 cells, all open at cost 1. */
export function createGrid(options: GridOptions): Grid {
  checkGridOptions('createGrid', options, GRID_KEYS);
  return buildGrid('createGrid', options.width, options.height, options);
}

/** Creates a grid from `rows[y][x]`. A cost is 1 to 65,535, and 0, `Infinity` or `null` is blocked. */
export function createGridFromRows(
  rows: readonly ArrayLike<number | null>[],
  options: GridPlacement = defaultGridPlacement,
): Grid {
  const fn = 'createGridFromRows';
  checkList(fn, 'rows', rows, 1, MAX_CELLS);
  checkGridOptions(fn, options, defaultGridPlacement);
  const width = rows[0]?.length;
  const grid = buildGrid(fn, width, rows.length, options);
  for (const [y, row] of rows.entries()) {
    if (row?.length !== width) reject(fn, `rows[${y}].length`, `${width}`, row?.length);
    for (let x = 0; x < width; x++) {
      const given = reviveInfinity(row[x]);
      const cost = given === Infinity ? BLOCKED : given;
      // Only a cost that fails gets a name made for it.
      if (!(Number.isInteger(cost) && cost >= 0 && cost <= MAX_CELL_COST)) {
        checkInteger(fn, `rows[${y}][${x}]`, cost, 0, MAX_CELL_COST);
      }
      writeCell(grid.internal.terrain, y * width + x, cost);
    }
  }
  return grid;
}

/** Whether (x, y) is one of the grid's cells. */
export function hasCell(grid: Grid, x: number, y: number): boolean {
  return isInside(terrainOf('hasCell', grid), x, y) && Number.isInteger(x) && Number.isInteger(y);
}

/** Whether nothing may enter a cell. */
export function isBlocked(grid: Grid, x: number, y: number): boolean {
  const terrain = terrainOf('isBlocked', grid);
  return terrain.costs[cellAt('isBlocked', terrain, x, y)] === BLOCKED;
}

/** Blocks or opens a cell. Opening a blocked cell resets its cost to 1. */
export function setBlocked(grid: Grid, x: number, y: number, blocked: boolean): void {
  const terrain = terrainOf('setBlocked', grid);
  const cell = cellAt('setBlocked', terrain, x, y);
  checkBoolean('setBlocked', 'blocked', blocked);
  writeCell(terrain, cell, blocked ? BLOCKED : terrain.costs[cell] || 1);
}

/** What a straight step into a cell costs: `Infinity` when it is blocked. */
export function getCost(grid: Grid, x: number, y: number): number {
  const terrain = terrainOf('getCost', grid);
  return terrain.costs[cellAt('getCost', terrain, x, y)] || Infinity;
}

/**
 * Sets what a straight step into a cell costs, from 1 to 65,535. A blocked cell ignores it, and also
 * takes the `Infinity` that `getCost` gives for it.
 */
export function setCost(grid: Grid, x: number, y: number, cost: number): void {
  const terrain = terrainOf('setCost', grid);
  const cell = cellAt('setCost', terrain, x, y);
  const isOpen = terrain.costs[cell] !== BLOCKED;
  if (isOpen || reviveInfinity(cost) !== Infinity)
    checkInteger('setCost', 'cost', cost, 1, MAX_CELL_COST);
  if (isOpen) writeCell(terrain, cell, cost);
}

/** The way that a cell may be crossed, or `null` when it is any way. */
export function getOneWay(grid: Grid, x: number, y: number): OneWay | null {
  const terrain = terrainOf('getOneWay', grid);
  const bans = bansAt(terrain, cellAt('getOneWay', terrain, x, y));
  return bans === 0 ? null : ONE_WAYS[opposite(firstDirection(bans))];
}

/** Bans every step into, out of or past a corner of a cell that goes against `way`. `null` lifts it. */
export function setOneWay(grid: Grid, x: number, y: number, way: OneWay | null): void {
  const terrain = terrainOf('setOneWay', grid);
  const cell = cellAt('setOneWay', terrain, x, y);
  if (way !== null) checkOneOf('setOneWay', 'way', way, ONE_WAYS);
  writeBans(terrain, cell, way === null ? 0 : 1 << opposite(ONE_WAYS.indexOf(way)));
}

/** A grid may stand for its own options, with whatever hangs on it. */
function checkGridOptions(fn: string, options: GridPlacement, keys: object): void {
  (isGrid(options) ? checkSlips : checkKeys)(fn, 'options', options, keys);
}

export function buildGrid(fn: string, width: number, height: number, place: GridPlacement): Grid {
  const {
    cellSize = defaultGridPlacement.cellSize,
    origin = defaultGridPlacement.origin,
    clearance = defaultGridPlacement.clearance,
  } = place;
  checkInteger(fn, 'width', width, 1, MAX_CELLS);
  checkInteger(fn, 'height', height, 1, MAX_CELLS);
  checkInteger(fn, 'width × height', width * height, 1, MAX_CELLS);
  checkNumber(fn, 'cellSize', cellSize, MIN_CELL_SIZE, MAX_CELL_SIZE);
  checkVector(fn, 'origin', origin, 2, MIN_ORIGIN, MAX_ORIGIN);
  checkNumber(fn, 'clearance', clearance, 0, MAX_MAGNITUDE);
  const internal: GridState = {
    terrain: createTerrain(width | 0, height | 0),
    preparedAt: NONE,
    hierarchies: [],
    footprints: new Map(),
    spareSearch: undefined,
    passedKeys: [],
  };
  return { width, height, cellSize, origin: [origin[0], origin[1]], clearance, internal };
}

export function isGrid(value: unknown): value is Grid {
  return (value as Grid | undefined)?.internal?.terrain !== undefined;
}

export function terrainOf(fn: string, grid: Grid): Terrain {
  if (!isGrid(grid)) reject(fn, 'grid', 'a grid', grid, 'grid');
  return grid.internal.terrain;
}

/** The grid's own working memory, for a search that ends before the call returns. */
export function searchOf(state: GridState): Search {
  state.spareSearch ??= createSearch(state.terrain.costs.length);
  return state.spareSearch;
}

/** The index of a cell that the caller must know to be inside. */
export function cellAt(fn: string, { width, height }: Size, x: number, y: number): number {
  checkInteger(fn, 'x', x, 0, width - 1);
  checkInteger(fn, 'y', y, 0, height - 1);
  return (y * width + x) | 0;
}

/** The index of a pair of whole numbers, or `NONE` when it is off the grid. `item` is its place in a list. */
export function readCell(
  fn: string,
  name: string,
  terrain: Terrain,
  cell: ReadonlyVec2,
  item = NONE,
): number {
  if (!(cell?.length === 2 && Number.isInteger(cell[0]) && Number.isInteger(cell[1]))) {
    const label = item === NONE ? name : `${name}[${item}]`;
    checkVector(fn, label, cell, 2);
    const axis = Number.isInteger(cell[0]) ? 1 : 0;
    reject(fn, `${label}[${axis}]`, 'a whole number', cell[axis]);
  }
  return isInside(terrain, cell[0], cell[1]) ? (cell[1] * terrain.width + cell[0]) | 0 : NONE;
}
