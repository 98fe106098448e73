import type { ReadonlyVec2, Vec2 } from '@hillock/core';
import { reject } from '@hillock/core/internal';
import type { vec2 } from 'gl-matrix';
import { NONE } from '../../none';
import { toVec2 } from '../../plane';
import { NO_DIRECTION, STEP_X, STEP_Y } from '../directions';
import { cellAt, type Grid, readCell, terrainOf } from '../grid';
import { findEnds } from '../paths/nearest';
import { readTravel, type TravelOptions, terrainToSearch, whileAvoiding } from '../paths/query';
import { editsSince } from '../terrain';
import { createFlow, type Flow, repairFlow, spreadFlow } from './flow';

/** The cheapest way to the nearest goal from every cell. It changes only when it is mended. */
export interface FlowField {
  readonly width: number;
  readonly height: number;
  /** The cost to a goal from cell y × width + x: `Infinity` where there is no path. */
  readonly costs: Float64Array;
  /** Not API: it may change in any release. */
  readonly internal: FieldState;
}

/** The options of `createFlowField`. */
export interface FlowOptions extends TravelOptions {
  /** In place of a goal that is blocked, such as a building, go to the open cells nearest to it. */
  partial?: boolean;
}

interface FieldState {
  readonly flow: Flow;
  /** The cells asked for, less those off the grid. */
  readonly goals: readonly number[];
  /** The revision of the flow's terrain that it matches. */
  revision: number;
}

/** Creates the field of one goal, or of a list of them. A goal that is blocked or off the grid draws nobody. */
export function createFlowField(
  grid: Grid,
  goals: ReadonlyVec2 | readonly ReadonlyVec2[],
  options?: FlowOptions,
): FlowField {
  const fn = 'createFlowField';
  const terrain = terrainOf(fn, grid);
  const isList = Array.isArray(goals) && (goals.length === 0 || typeof goals[0] === 'object');
  const list = (isList ? goals : [goals]) as readonly ReadonlyVec2[];
  const cells = Array.from(list, (goal, i) =>
    readCell(fn, 'goal', terrain, goal, isList ? i : NONE),
  );
  const flow = createFlow(readTravel(fn, grid, list, options));
  const internal = { flow, goals: cells.filter((cell) => cell !== NONE), revision: -Infinity };
  update(internal);
  return { width: grid.width, height: grid.height, costs: flow.costs, internal };
}

/**
 * Brings a field up to date with the edits to its grid, and works only on the cells whose way has
 * changed. The result is that of `createFlowField`, bit for bit.
 */
export function mendFlowField(field: FlowField, grid: Grid): void {
  const fn = 'mendFlowField';
  const state = stateOf(fn, field);
  terrainOf(fn, grid);
  if (grid.width !== field.width || grid.height !== field.height) {
    const size = `${grid.width} × ${grid.height}`;
    reject(fn, 'grid', `${field.width} × ${field.height} cells, as the field is`, size, 'string');
  }
  const { travel } = state.flow;
  const terrain = terrainToSearch(grid.internal, travel.width, travel.avoided);
  if (terrain !== travel.terrain) {
    state.flow.travel = { ...travel, state: grid.internal, terrain };
    state.revision = -Infinity;
  }
  if (state.revision !== terrain.revision) update(state);
}

/** The step to take from a cell, each part −1, 0 or 1. It is zero at a goal and with no path. */
export function getFlowStep<Out extends vec2 = Vec2>(
  field: FlowField,
  x: number,
  y: number,
  out?: Out,
): Out {
  const step = stateOf('getFlowStep', field).flow.steps[cellAt('getFlowStep', field, x, y)];
  return step === NO_DIRECTION ? toVec2(0, 0, out) : toVec2(STEP_X[step], STEP_Y[step], out);
}

function update(state: FieldState): void {
  const { flow } = state;
  const { terrain } = flow.travel;
  const edits = editsSince(terrain, state.revision);
  whileAvoiding(flow.travel, () => {
    const ends = new Set(state.goals.flatMap((goal) => findEnds(flow.travel, goal)));
    if (edits) repairFlow(flow, ends, edits);
    else spreadFlow(flow, ends);
  });
  state.revision = terrain.revision;
}

function stateOf(fn: string, field: FlowField): FieldState {
  if (!field?.internal?.flow) reject(fn, 'field', 'a flow field', field, 'field');
  return field.internal;
}
