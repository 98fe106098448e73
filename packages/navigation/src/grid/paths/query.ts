// What all searches share: their arguments, and cells that are taken for one search only.
import { checkBoolean, checkList, checkNumber, checkObject, reject } from '@hillock/core/internal';
import type { ReadonlyVec2 } from 'gl-matrix';
import { type Grid, locate, terrainOf } from '../grid';
import { BLOCKED, overwriteCell, type Terrain } from '../terrain';

/** How a unit may move. */
export interface TravelOptions {
  /** 8 allows diagonal steps, and 4 does not. */
  neighbors?: 4 | 8;
  /** Cells that count as blocked for this search only. The start and cells off the grid are ignored. */
  avoid?: readonly ReadonlyVec2[];
  /** The most that a path may cost. */
  maxCost?: number;
}

/** The options of `findPath`. */
export interface PathOptions extends TravelOptions {
  /** When the goal cannot be reached, go to the reachable cell nearest to it. */
  partial?: boolean;
}

/** The defaults of `PathOptions`. */
export const defaultPathOptions: Readonly<Required<PathOptions>> = /* @__PURE__ */ Object.freeze({
  neighbors: 8,
  avoid: /* @__PURE__ */ Object.freeze([]),
  maxCost: Infinity,
  partial: false,
});

/** A checked request. Cells are indices, and −1 is off the grid. */
export interface Query {
  readonly terrain: Terrain;
  readonly from: number;
  readonly to: number;
  readonly diagonals: boolean;
  readonly maxCost: number;
  readonly partial: boolean;
  /** The cells to avoid. */
  readonly taken: number[];
}

export function readQuery(
  fn: string,
  grid: Grid,
  start: ReadonlyVec2,
  goal: ReadonlyVec2,
  options: PathOptions = defaultPathOptions,
  startName = 'start',
): Query {
  const terrain = terrainOf(fn, grid);
  const from = locate(fn, startName, terrain, start);
  const to = locate(fn, 'goal', terrain, goal);
  checkObject(fn, 'options', options);
  const {
    neighbors = defaultPathOptions.neighbors,
    avoid = defaultPathOptions.avoid,
    maxCost = defaultPathOptions.maxCost,
    partial = defaultPathOptions.partial,
  } = options;
  if (neighbors !== 4 && neighbors !== 8) reject(fn, 'neighbors', '4 or 8', neighbors);
  checkNumber(fn, 'maxCost', maxCost, 0, Infinity);
  checkBoolean(fn, 'partial', partial);
  checkList(fn, 'avoid', avoid);

  const taken: number[] = [];
  for (let i = 0; i < avoid.length; i++) {
    const cell = locate(fn, 'avoid', terrain, avoid[i], i);
    if (cell >= 0 && cell !== from) taken.push(cell);
  }
  return { terrain, from, to, diagonals: neighbors === 8, maxCost, partial, taken };
}

export function isFree({ terrain, taken }: Query, cell: number): boolean {
  return terrain.costs[cell] !== BLOCKED && !taken.includes(cell);
}

/** Runs `work` with the query's taken cells blocked. */
export function whileTaken<T>({ terrain, taken }: Query, work: () => T): T {
  const costs = taken.map((cell) => terrain.costs[cell]);
  for (const cell of taken) overwriteCell(terrain, cell, BLOCKED);
  try {
    return work();
  } finally {
    for (let i = 0; i < taken.length; i++) overwriteCell(terrain, taken[i], costs[i]);
  }
}
