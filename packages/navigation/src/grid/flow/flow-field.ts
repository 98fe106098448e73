import type { Vec2 } from '@hillock/core';
import { reject } from '@hillock/core/internal';
import type { ReadonlyVec2, vec2 } from 'gl-matrix';
import { pair } from '../../pair';
import { trueCost } from '../distance';
import { cellAt, type Grid } from '../grid';
import { readQuery, type TravelOptions } from '../paths/query';
import { flood } from '../search/a-star';
import { NONE } from '../search/queue';
import { searchOf } from '../search/search';

/** The cheapest way to one goal from every cell. Later changes to the grid do not affect it. */
export interface FlowField {
  readonly width: number;
  readonly height: number;
  /** The cost to the goal from cell y × width + x: `Infinity` where there is no path. */
  readonly costs: Float64Array;
  /** Not API: it may change in any release. */
  readonly internal: Int32Array;
}

/** Creates the field of `goal`. No cell has a path to a goal that is blocked or off the grid. */
export function createFlowField(
  grid: Grid,
  goal: ReadonlyVec2,
  options?: TravelOptions,
): FlowField {
  const query = readQuery('createFlowField', grid, goal, goal, options, 'goal');
  const { terrain } = query;
  const { width, height } = terrain;
  const costs = new Float64Array(width * height).fill(Infinity);
  const nextCells = new Int32Array(width * height).fill(NONE);
  const { sums, parents } = searchOf(terrain);
  for (const cell of flood(query, true)) {
    costs[cell] = trueCost(sums[cell]);
    nextCells[cell] = parents[cell];
  }
  return { width, height, costs, internal: nextCells };
}

/** The step to take from a cell, each part −1, 0 or 1. It is zero at the goal and with no path. */
export function getFlowStep<Out extends vec2 = Vec2>(
  field: FlowField,
  x: number,
  y: number,
  out?: Out,
): Out {
  if (!field?.costs) reject('getFlowStep', 'field', 'a flow field', field, 'field');
  const next = field.internal[cellAt('getFlowStep', field, x, y)];
  if (next === NONE) return pair(0, 0, out);
  return pair((next % field.width) - x, ((next / field.width) | 0) - y, out);
}
