// Dijkstra's search outward from the ends, and its repair after edits, as in Ramalingam and Reps,
// "An Incremental Algorithm for a Generalization of the Shortest-Path Problem" (1996).
//
// Of equally cheap steps a cell always takes the lowest direction. So a flow depends on the cells
// alone, and not on the edits that led to them.
import { NONE } from '../../none';
import { clearQueue, createQueue, dequeue, enqueue, type Queue } from '../../search/queue';
import {
  ALL_DIRECTIONS,
  firstDirection,
  NO_DIRECTION,
  opposite,
  STEP_X,
  STEP_Y,
  STRAIGHT_DIRECTIONS,
} from '../directions';
import { stepLength, trueCost } from '../distance';
import type { Travel } from '../paths/query';
import { BLOCKED, isInside, stepsAt, type Terrain, toCell } from '../terrain';

export interface Flow {
  travel: Travel;
  ends: ReadonlySet<number>;
  /** For each cell, the search's g-cost to the nearest end, and that as users see it. */
  readonly gCosts: Float64Array;
  readonly costs: Float64Array;
  /** For each cell, the direction of its first step: none at an end, or with no path. */
  readonly steps: Uint8Array;
  readonly queue: Queue;
}

export function createFlow(travel: Travel): Flow {
  const cells = travel.terrain.costs.length;
  return {
    travel,
    ends: new Set(),
    gCosts: new Float64Array(cells),
    costs: new Float64Array(cells),
    steps: new Uint8Array(cells),
    queue: createQueue(),
  };
}

/** Works out every cell afresh. */
export function spreadFlow(flow: Flow, ends: ReadonlySet<number>): void {
  flow.ends = ends;
  flow.gCosts.fill(Infinity);
  flow.costs.fill(Infinity);
  flow.steps.fill(NO_DIRECTION);
  propagate(flow, [...ends]);
}

/** Forgets each cell that has lost its cheapest way, then searches on from what is left. */
export function repairFlow(flow: Flow, ends: ReadonlySet<number>, edits: readonly number[]): void {
  const { gCosts, costs, steps } = flow;
  const { offsets, walls } = flow.travel.terrain;
  const touched = new Set([...flow.ends, ...ends]);
  flow.ends = ends;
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
