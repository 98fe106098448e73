// Dijkstra's search outward from the ends, and its repair after edits, as in Ramalingam and Reps,
// "An Incremental Algorithm for a Generalization of the Shortest-Path Problem" (1996).
//
// Of equally cheap steps a cell always takes the lowest direction. So a flow depends on the cells
// alone, and not on the edits that led to them.
import type { ReadonlyVec2, Vec2 } from '@hillock/core';
import { reject } from '@hillock/core/internal';
import type { vec2 } from 'gl-matrix';
import { NONE } from '../none';
import { toVec2 } from '../plane';
import { clearQueue, createQueue, dequeue, enqueue, type Queue } from '../search/queue';
import {
  ALL_DIRECTIONS,
  firstDirection,
  NO_DIRECTION,
  opposite,
  STEP_X,
  STEP_Y,
  STRAIGHT_DIRECTIONS,
} from './directions';
import { stepLength, trueCost } from './distance';
import { terrainFor } from './footprint';
import { cellAt, type Grid, readCell, terrainOf } from './grid';
import { findEnds } from './paths/nearest';
import { readTravel, type Travel, type TravelOptions, whileAvoiding } from './paths/query';
import { BLOCKED, editsSince, isInside, stepsAt, type Terrain, toCell } from './terrain';

/** The cheapest way to the nearest goal from every cell. It changes only when it is mended. */
export interface FlowField {
  readonly width: number;
  readonly height: number;
  /** The cost to a goal from cell y × width + x: `Infinity` where there is no path. */
  readonly costs: Float64Array;
  /** Not API: it may change in any release. */
  readonly internal: Flow;
}

/** The options of `createFlowField`. */
export interface FlowOptions extends TravelOptions {
  /** In place of a goal that is blocked, such as a building, go to the open cells nearest to it. */
  partial?: boolean;
}

export interface Flow {
  travel: Travel;
  /** The revision of its terrain that it matches. */
  revision: number;
  /** The cells asked for, less those off the grid, and those that stand for them. */
  readonly goals: readonly number[];
  ends: ReadonlySet<number>;
  /** For each cell, the search's g-cost to the nearest end, and that as users see it. */
  readonly gCosts: Float64Array;
  readonly costs: Float64Array;
  /** For each cell, the direction of its first step: none at an end, or with no path. */
  readonly steps: Uint8Array;
  readonly queue: Queue;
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
  const internal: Flow = {
    travel: readTravel(fn, grid, list, options),
    revision: -Infinity,
    goals: cells.filter((cell) => cell !== NONE),
    ends: new Set(),
    gCosts: new Float64Array(terrain.costs.length),
    costs: new Float64Array(terrain.costs.length),
    steps: new Uint8Array(terrain.costs.length),
    queue: createQueue(),
  };
  updateFlow(internal);
  return { width: grid.width, height: grid.height, costs: internal.costs, internal };
}

/**
 * Brings a field up to date with the edits to its grid, and works only on the cells whose way has
 * changed. The result is that of `createFlowField`, bit for bit.
 */
export function mendFlowField(field: FlowField, grid: Grid): void {
  const fn = 'mendFlowField';
  const flow = stateOf(fn, field);
  terrainOf(fn, grid);
  if (grid.width !== field.width || grid.height !== field.height) {
    const size = `${grid.width} × ${grid.height}`;
    reject(fn, 'grid', `${field.width} × ${field.height} cells, as the field is`, size, 'string');
  }
  const { travel } = flow;
  const terrain = terrainFor(grid.internal, travel.width, travel.avoided.length > 0);
  if (terrain !== travel.terrain) {
    flow.travel = { ...travel, state: grid.internal, terrain };
    flow.revision = -Infinity;
  }
  if (flow.revision !== terrain.revision) updateFlow(flow);
}

/** The step to take from a cell, each part −1, 0 or 1. It is zero at a goal and with no path. */
export function getFlowStep<Out extends vec2 = Vec2>(
  field: FlowField,
  x: number,
  y: number,
  out?: Out,
): Out {
  const step = stateOf('getFlowStep', field).steps[cellAt('getFlowStep', field, x, y)];
  return step === NO_DIRECTION ? toVec2(0, 0, out) : toVec2(STEP_X[step], STEP_Y[step], out);
}

function stateOf(fn: string, field: FlowField): Flow {
  if (!field?.internal?.steps) reject(fn, 'field', 'a flow field', field, 'field');
  return field.internal;
}

/** Brings a flow up to date: from the edits since its revision where those are known, or else afresh. */
function updateFlow(flow: Flow): void {
  const { travel, goals } = flow;
  const edits = editsSince(travel.terrain, flow.revision);
  whileAvoiding(travel, () => {
    const oldEnds = flow.ends;
    flow.ends = new Set(goals.flatMap((goal) => findEnds(travel, goal)));
    if (edits) return repair(flow, oldEnds, edits);
    flow.gCosts.fill(Infinity);
    flow.costs.fill(Infinity);
    flow.steps.fill(NO_DIRECTION);
    propagate(flow, [...flow.ends]);
  });
  flow.revision = travel.terrain.revision;
}

/** Forgets each cell that has lost its cheapest way, then searches on from what is left. */
function repair(flow: Flow, oldEnds: ReadonlySet<number>, edits: readonly number[]): void {
  const { gCosts, costs, steps, ends } = flow;
  const { offsets, walls } = flow.travel.terrain;
  const touched = new Set([...oldEnds, ...ends]);
  for (const cell of edits) addSquare(flow.travel.terrain, cell, touched);

  const doubtful = [...touched];
  const changed = [...touched];
  for (let cell = doubtful.pop(); cell !== undefined; cell = doubtful.pop()) {
    if (gCosts[cell] === Infinity || (gCosts[cell] === 0 && ends.has(cell))) continue;
    // Another way may be just as cheap, and then nothing behind this cell changes.
    steps[cell] = cheapestStep(flow, cell);
    if (gCostBy(flow, cell, steps[cell]) <= gCosts[cell]) continue;
    gCosts[cell] = costs[cell] = Infinity;
    steps[cell] = NO_DIRECTION;
    changed.push(cell);
    for (let open = ~walls[cell] & ALL_DIRECTIONS; open !== 0; open &= open - 1) {
      const direction = firstDirection(open);
      const neighbor = cell + offsets[direction];
      if (steps[neighbor] === opposite(direction)) doubtful.push(neighbor);
    }
  }
  propagate(flow, changed);
}

/** Adds a cell and its neighbours to `cells`. */
function addSquare(terrain: Terrain, cell: number, cells: Set<number>): void {
  const [x, y] = toCell(terrain, cell);
  cells.add(cell);
  for (const [direction, offset] of terrain.offsets.entries()) {
    if (isInside(terrain, x + STEP_X[direction], y + STEP_Y[direction])) cells.add(cell + offset);
  }
}

/** Gives each of `cells` the best way that its neighbours offer, and passes on every gain. */
function propagate(flow: Flow, cells: readonly number[]): void {
  const { gCosts, costs, steps, queue, travel } = flow;
  const { terrain } = travel;
  clearQueue(queue);
  for (const cell of cells) {
    const isEnd = flow.ends.has(cell);
    const step = isEnd ? NO_DIRECTION : cheapestStep(flow, cell);
    const g = isEnd ? 0 : gCostBy(flow, cell, step);
    if (g === Infinity || g > gCosts[cell] || trueCost(g) > travel.maxCost) continue;
    steps[cell] = step;
    gCosts[cell] = g;
    enqueue(queue, cell, g);
  }

  const isBounded = travel.maxCost < Infinity;
  for (let cell = dequeue(queue); cell !== NONE; cell = dequeue(queue)) {
    const gHere = gCosts[cell];
    if (gHere < queue.lastKey) continue;
    costs[cell] = trueCost(gHere);
    for (let ways = allowedSteps(travel, cell, 'in'); ways !== 0; ways &= ways - 1) {
      const direction = firstDirection(ways);
      const from = cell + terrain.offsets[direction];
      const g = gHere + terrain.costs[cell] * stepLength(direction);
      if (g > gCosts[from] || (isBounded && trueCost(g) > travel.maxCost)) continue;
      if (g === gCosts[from]) {
        steps[from] = Math.min(steps[from], opposite(direction));
      } else {
        steps[from] = opposite(direction);
        gCosts[from] = g;
        enqueue(queue, from, g);
      }
    }
  }
}

function cheapestStep(flow: Flow, cell: number): number {
  let best = NO_DIRECTION;
  let least = Infinity;
  for (let ways = allowedSteps(flow.travel, cell, 'out'); ways !== 0; ways &= ways - 1) {
    const g = gCostBy(flow, cell, firstDirection(ways));
    if (g >= least) continue;
    least = g;
    best = firstDirection(ways);
  }
  return best;
}

/** The g-cost from `cell` when its first step is `step`. */
function gCostBy({ gCosts, travel: { terrain } }: Flow, cell: number, step: number): number {
  if (step === NO_DIRECTION) return Infinity;
  const next = cell + terrain.offsets[step];
  return gCosts[next] + terrain.costs[next] * stepLength(step);
}

function allowedSteps({ terrain, diagonals }: Travel, cell: number, way: 'out' | 'in'): number {
  if (terrain.costs[cell] === BLOCKED) return 0;
  const steps = stepsAt(terrain, cell, way);
  return diagonals ? steps : steps & STRAIGHT_DIRECTIONS;
}
