import type { Vec2 } from '@hillock/core';
import { reject } from '@hillock/core/internal';
import type { ReadonlyVec2, vec2 } from 'gl-matrix';
import { trueCost } from './distance';
import { cellAt, type Grid, locate, terrainOf } from './grid';
import { pair } from './pair';
import { readQuery, type TravelOptions, whileTaken } from './query';
import { flood } from './search/a-star';
import { NONE } from './search/queue';
import { searchOf, startSearch } from './search/search';
import { BLOCKED } from './terrain';

/** The cheapest way to one goal from every cell. Later changes to the grid do not affect it. */
export interface FlowField {
  readonly width: number;
  readonly height: number;
  /** The cost to the goal from cell y × width + x: `Infinity` where there is no path. */
  readonly costs: Float64Array;
  /** Not API: it may change in any release. */
  readonly internal: Int8Array;
}

/** Creates the field of `goal`. No cell has a path to a goal that is blocked or off the grid. */
export function createFlowField(
  grid: Grid,
  goal: ReadonlyVec2,
  options?: TravelOptions,
): FlowField {
  const { width, height } = terrainOf('createFlowField', grid);
  const costs = new Float64Array(width * height);
  const field = { width, height, costs, internal: new Int8Array(costs.length * 2) };
  fillField('createFlowField', field, grid, goal, options);
  return field;
}

/** Computes a field again in place, for a new goal or a changed grid of the same size. */
export function updateFlowField(
  field: FlowField,
  grid: Grid,
  goal: ReadonlyVec2,
  options?: TravelOptions,
): void {
  const fn = 'updateFlowField';
  checkField(fn, field);
  const { width, height } = terrainOf(fn, grid);
  if (width !== field.width) reject(fn, 'grid.width', `${field.width}`, width);
  if (height !== field.height) reject(fn, 'grid.height', `${field.height}`, height);
  fillField(fn, field, grid, goal, options);
}

/** The step to take from a cell, each part −1, 0 or 1. It is zero at the goal and with no path. */
export function getFlowStep<Out extends vec2 = Vec2>(
  field: FlowField,
  x: number,
  y: number,
  out?: Out,
): Out {
  checkField('getFlowStep', field);
  const cell = cellAt('getFlowStep', field, x, y);
  return pair(field.internal[cell * 2], field.internal[cell * 2 + 1], out);
}

/** The cost to the goal from a cell: `Infinity` when there is no path. */
export function getFlowCost(field: FlowField, x: number, y: number): number {
  checkField('getFlowCost', field);
  return field.costs[cellAt('getFlowCost', field, x, y)];
}

function fillField(
  fn: string,
  { width, costs, internal: steps }: FlowField,
  { internal: terrain }: Grid,
  goal: ReadonlyVec2,
  options: TravelOptions | undefined,
): void {
  const to = locate(fn, 'goal', terrain, goal);
  const query = readQuery(fn, terrain, to, options);
  costs.fill(Infinity);
  steps.fill(0);
  if (to < 0 || terrain.costs[to] === BLOCKED) return;

  const search = searchOf(terrain);
  startSearch(search, to);
  whileTaken(terrain, query.taken, () =>
    flood(terrain, search, query, true, (cell) => {
      costs[cell] = trueCost(search.sums[cell]);
      const next = search.parents[cell];
      if (next === NONE) return;
      const dy = ((next / width) | 0) - ((cell / width) | 0);
      steps[cell * 2] = next - cell - dy * width;
      steps[cell * 2 + 1] = dy;
    }),
  );
}

function checkField(fn: string, field: FlowField): void {
  if (!field?.costs) reject(fn, 'field', 'a flow field', field, 'field');
}
