// What all searches share: their arguments, and cells that are blocked for one search only.
import type { ReadonlyVec2 } from '@hillock/core';
import {
  checkBoolean,
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  reject,
} from '@hillock/core/internal';
import { NONE } from '../../none';
import { terrainFor } from '../footprint';
import { type Grid, type GridState, MAX_CELLS, readCell, terrainOf } from '../grid';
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
  readonly avoided: readonly number[];
}

/** A checked request for a path. An end that is off the grid is `NONE`. */
export interface Query {
  readonly travel: Travel;
  readonly start: number;
  readonly goal: number;
}

export function readQuery(
  fn: string,
  grid: Grid,
  start: ReadonlyVec2,
  goal: ReadonlyVec2,
  options?: PathOptions,
): Query {
  const terrain = terrainOf(fn, grid);
  return {
    start: readCell(fn, 'start', terrain, start),
    goal: readCell(fn, 'goal', terrain, goal),
    travel: readTravel(fn, grid, [start], options),
  };
}

/** Cells to avoid are ignored where the unit covers them from one of `ends`. */
export function readTravel(
  fn: string,
  { internal: state }: Grid,
  ends: readonly ReadonlyVec2[],
  options: PathOptions = defaultPathOptions,
): Travel {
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
  checkInteger(fn, 'width', width, 1, MAX_CELLS);
  checkNumber(fn, 'maxCost', maxCost, 0, Infinity);
  checkBoolean(fn, 'partial', partial);
  checkList(fn, 'avoid', avoid);

  const avoided: number[] = [];
  for (let i = 0; i < avoid.length; i++) {
    const cell = readCell(fn, 'avoid', state.terrain, avoid[i], i);
    if (cell === NONE || isCovered(avoid[i], ends, width)) continue;
    for (let up = Math.min(width - 1, avoid[i][1]); up >= 0; up--) {
      for (let left = Math.min(width - 1, avoid[i][0]); left >= 0; left--) {
        avoided.push(cell - up * state.terrain.width - left);
      }
    }
  }
  const terrain = terrainFor(state, width, avoided.length > 0);
  return { state, terrain, width, diagonals: neighbors === 8, maxCost, partial, avoided };
}

export function isFree({ terrain, avoided }: Travel, cell: number): boolean {
  return terrain.costs[cell] !== BLOCKED && !avoided.includes(cell);
}

/** Runs `work` with the avoided cells blocked. They are blocked in a footprint, never in the grid. */
export function whileAvoiding<T>({ terrain, avoided }: Travel, work: () => T): T {
  if (avoided.length === 0) return work();
  const costs = avoided.map((cell) => terrain.costs[cell]);
  for (const cell of avoided) overwriteCell(terrain, cell, BLOCKED);
  try {
    return work();
  } finally {
    for (const [i, cell] of avoided.entries()) overwriteCell(terrain, cell, costs[i]);
  }
}

function isCovered([x, y]: ReadonlyVec2, ends: readonly ReadonlyVec2[], width: number): boolean {
  return ends.some((end) => x >= end[0] && x < end[0] + width && y >= end[1] && y < end[1] + width);
}
