// What all searches share: their arguments, and cells that are taken for one search only.
import type { ReadonlyVec2 } from '@hillock/core';
import {
  checkBoolean,
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  reject,
} from '@hillock/core/internal';
import { footprintOf } from '../footprint';
import { type Grid, type GridState, locate, MAX_CELLS, terrainOf } from '../grid';
import { BLOCKED, overwriteCell, type Terrain } from '../terrain';

/** How a unit may move. */
export interface TravelOptions {
  /** 8 allows diagonal steps, and 4 does not. */
  neighbors?: 4 | 8;
  /** The side of the square that the unit fills, in cells. Its own cell is the lowest x and y. */
  width?: number;
  /** Cells that count as blocked for this search only. Those under the start or off the grid are ignored. */
  avoid?: readonly ReadonlyVec2[];
  /** The most that a path may cost. `null` is no limit. */
  maxCost?: number | null;
}

/** The options of `findPath`. */
export interface PathOptions extends TravelOptions {
  /** When the goal cannot be reached, go to the reachable cell nearest to it. */
  partial?: boolean;
}

/** The defaults of `PathOptions`. */
export const defaultPathOptions: Readonly<Required<PathOptions> & { maxCost: number }> =
  /* @__PURE__ */ Object.freeze({
    neighbors: 8,
    width: 1,
    avoid: /* @__PURE__ */ Object.freeze([]),
    maxCost: Infinity,
    partial: false,
  });

/** Checked options, with the ground as that unit meets it. */
export interface Travel {
  readonly state: GridState;
  /** The grid's own terrain, or a footprint when the unit is wide or has cells to avoid. */
  readonly terrain: Terrain;
  readonly width: number;
  readonly diagonals: boolean;
  readonly maxCost: number;
  readonly partial: boolean;
  /** Where the unit may not stand, as it would cover a cell to avoid. */
  readonly taken: number[];
}

/** A checked request. Cells are indices, and −1 is off the grid. */
export interface Query extends Travel {
  readonly from: number;
  readonly to: number;
}

export function readQuery(
  fn: string,
  grid: Grid,
  start: ReadonlyVec2,
  goal: ReadonlyVec2,
  options: PathOptions = defaultPathOptions,
): Query {
  const own = terrainOf(fn, grid);
  const from = locate(fn, 'start', own, start);
  const to = locate(fn, 'goal', own, goal);
  return readTravel(fn, grid, options, [start], from, to);
}

/** Cells to avoid are ignored where the unit covers them from one of `ends`. */
export function readTravel(
  fn: string,
  grid: Grid,
  options: PathOptions,
  ends: readonly ReadonlyVec2[],
  from = -1,
  to = -1,
): Query {
  const state = grid.internal;
  if (options !== defaultPathOptions) {
    checkKeys(fn, 'options', options, defaultPathOptions, undefined, state.passedKeys);
  }
  const {
    neighbors = defaultPathOptions.neighbors,
    width = defaultPathOptions.width,
    avoid = defaultPathOptions.avoid,
    partial = defaultPathOptions.partial,
  } = options;
  const maxCost = options.maxCost ?? defaultPathOptions.maxCost;
  if (neighbors !== 4 && neighbors !== 8) reject(fn, 'neighbors', '4 or 8', neighbors);
  if (width !== 1) checkInteger(fn, 'width', width, 1, MAX_CELLS);
  checkNumber(fn, 'maxCost', maxCost, 0, Infinity);
  checkBoolean(fn, 'partial', partial);
  checkList(fn, 'avoid', avoid);

  const taken: number[] = [];
  for (let i = 0; i < avoid.length; i++) {
    if (locate(fn, 'avoid', state.terrain, avoid[i], i) < 0) continue;
    const x = avoid[i][0];
    const y = avoid[i][1];
    if (isCovered(x, y, ends, width)) continue;
    for (let row = Math.max(0, y - width + 1); row <= y; row++) {
      for (let column = Math.max(0, x - width + 1); column <= x; column++) {
        taken.push(row * grid.width + column);
      }
    }
  }
  const terrain = width === 1 && taken.length === 0 ? state.terrain : footprintOf(state, width);
  return { state, terrain, width, diagonals: neighbors === 8, maxCost, partial, taken, from, to };
}

/** Brings a request that was kept up to date with the edits to its grid. */
export function catchUp({ state, terrain, width }: Travel): void {
  if (terrain !== state.terrain) footprintOf(state, width);
}

export function isFree({ terrain, taken }: Query, cell: number): boolean {
  return terrain.costs[cell] !== BLOCKED && !taken.includes(cell);
}

/** Runs `work` with the taken cells blocked. They are blocked in a footprint, never in the grid. */
export function whileTaken<T>({ terrain, taken }: Travel, work: () => T): T {
  const costs = taken.map((cell) => terrain.costs[cell]);
  for (const cell of taken) overwriteCell(terrain, cell, BLOCKED);
  try {
    return work();
  } finally {
    for (let i = 0; i < taken.length; i++) overwriteCell(terrain, taken[i], costs[i]);
  }
}

function isCovered(x: number, y: number, ends: readonly ReadonlyVec2[], width: number): boolean {
  for (const end of ends) {
    if (x >= end[0] && x < end[0] + width && y >= end[1] && y < end[1] + width) return true;
  }
  return false;
}
