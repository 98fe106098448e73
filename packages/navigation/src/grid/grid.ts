import type { Vec2 } from '@hillock/core';
import {
  checkBoolean,
  checkInteger,
  checkNumber,
  checkObject,
  checkVector,
  reject,
} from '@hillock/core/internal';
import type { ReadonlyVec2 } from 'gl-matrix';
import { BLOCKED, createTerrain, isInside, type Terrain, writeCell } from './terrain';

/** A rectangle of cells, each blocked or open at some cost. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The side of a cell, in metres. */
  readonly cellSize: number;
  /** Where the outer corner of cell (0, 0) lies on the ground, as world `[x, z]`. */
  readonly origin: Readonly<Vec2>;
  /** Not API: it may change in any release. */
  readonly internal: Terrain;
}

/** Where a grid lies in the world. Searches ignore it. */
export interface GridPlacement {
  /** The side of a cell, in metres. */
  cellSize?: number;
  /** Where the outer corner of cell (0, 0) lies on the ground, as world `[x, z]`. */
  origin?: ReadonlyVec2;
}

/** What `createGrid` needs. */
export interface GridOptions extends GridPlacement {
  width: number;
  height: number;
}

export const MAX_CELLS = 4_000_000;
export const MAX_CELL_COST = 0xffff;
export const MIN_CELL_SIZE = 1e-6;
export const MAX_CELL_SIZE = 1e6;
export const MIN_ORIGIN = -1e9;
export const MAX_ORIGIN = 1e9;

/** The defaults of `GridPlacement`. */
export const defaultGridPlacement: { readonly cellSize: number; readonly origin: Readonly<Vec2> } =
  /* @__PURE__ */ Object.freeze({
    cellSize: 1,
    origin: /* @__PURE__ */ Object.freeze<Vec2>([0, 0]),
  });

/** Creates a grid of up to 4,000,000 cells, all open at cost 1. */
export function createGrid(options: GridOptions): Grid {
  checkObject('createGrid', 'options', options);
  return buildGrid('createGrid', options.width, options.height, options);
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

/** Sets what a straight step into a cell costs, from 1 to 65,535. A blocked cell ignores it. */
export function setCost(grid: Grid, x: number, y: number, cost: number): void {
  const terrain = terrainOf('setCost', grid);
  const cell = cellAt('setCost', terrain, x, y);
  checkInteger('setCost', 'cost', cost, 1, MAX_CELL_COST);
  if (terrain.costs[cell] !== BLOCKED) writeCell(terrain, cell, cost);
}

export function buildGrid(fn: string, width: number, height: number, place: GridPlacement): Grid {
  const { cellSize = defaultGridPlacement.cellSize, origin = defaultGridPlacement.origin } = place;
  checkInteger(fn, 'width', width, 1, MAX_CELLS);
  checkInteger(fn, 'height', height, 1, MAX_CELLS);
  checkInteger(fn, 'width × height', width * height, 1, MAX_CELLS);
  checkNumber(fn, 'cellSize', cellSize, MIN_CELL_SIZE, MAX_CELL_SIZE);
  checkVector(fn, 'origin', origin, 2, MIN_ORIGIN, MAX_ORIGIN);
  const internal = createTerrain(width | 0, height | 0);
  return { width, height, cellSize, origin: [origin[0], origin[1]], internal };
}

export function terrainOf(fn: string, grid: Grid): Terrain {
  if (!grid?.internal?.walls) reject(fn, 'grid', 'a grid', grid, 'grid');
  return grid.internal;
}

/** The index of a cell that the caller must know to be inside. */
export function cellAt(
  fn: string,
  { width, height }: { width: number; height: number },
  x: number,
  y: number,
): number {
  checkInteger(fn, 'x', x, 0, width - 1);
  checkInteger(fn, 'y', y, 0, height - 1);
  return (y * width + x) | 0;
}

/** The index of a pair of whole numbers, or −1 when it is off the grid. `item` is its place in a list. */
export function locate(
  fn: string,
  name: string,
  terrain: Terrain,
  cell: ReadonlyVec2,
  item = -1,
): number {
  if (!(cell?.length === 2 && Number.isInteger(cell[0]) && Number.isInteger(cell[1]))) {
    const label = item < 0 ? name : `${name}[${item}]`;
    checkVector(fn, label, cell, 2);
    const axis = Number.isInteger(cell[0]) ? 1 : 0;
    reject(fn, `${label}[${axis}]`, 'a whole number', cell[axis]);
  }
  return isInside(terrain, cell[0], cell[1]) ? (cell[1] * terrain.width + cell[0]) | 0 : -1;
}

export function toCell({ width }: Terrain, cell: number): Vec2 {
  return [cell % width, (cell / width) | 0];
}
