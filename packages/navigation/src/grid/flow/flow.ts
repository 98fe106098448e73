// Dijkstra's search outward from the ends, and its repair after edits, as in Ramalingam and Reps,
// "An Incremental Algorithm for a Generalization of the Shortest-Path Problem" (1996).
//
// Of equally cheap steps a cell always takes the lowest direction. So a flow depends on the cells
// alone, and not on the edits that led to them.
import {
  ALL_DIRECTIONS,
  legalSteps,
  lowestBit,
  opposite,
  STEP_X,
  STEP_Y,
  STRAIGHT_DIRECTIONS,
} from '../directions';
import { DIAGONAL, trueCost } from '../distance';
import type { Travel } from '../paths/query';
import { clearQueue, createQueue, dequeue, enqueue, NONE, type Queue } from '../search/queue';
import { BLOCKED, isInside, stepsWithTraffic } from '../terrain';

export interface Flow {
  travel: Travel;
  ends: ReadonlySet<number>;
  /** For each cell, the search's sum to the nearest end, and that as users see it. */
  readonly sums: Float64Array;
  readonly costs: Float64Array;
  /** For each cell, the direction of its first step. */
  readonly steps: Uint8Array;
  readonly queue: Queue;
}

/** The step of an end, and of a cell with no path. */
export const NO_STEP = 8;

export function createFlow(travel: Travel): Flow {
  const cells = travel.terrain.costs.length;
  return {
    travel,
    ends: new Set(),
    sums: new Float64Array(cells),
    costs: new Float64Array(cells),
    steps: new Uint8Array(cells),
    queue: createQueue(),
  };
}

/** Works out every cell afresh. */
export function spreadFlow(flow: Flow, ends: ReadonlySet<number>): void {
  flow.ends = ends;
  flow.sums.fill(Infinity);
  flow.costs.fill(Infinity);
  flow.steps.fill(NO_STEP);
  relax(flow, [...ends]);
}

/** Forgets each cell that has lost its cheapest way, then searches on from what is left. */
export function repairFlow(flow: Flow, ends: ReadonlySet<number>, edits: readonly number[]): void {
  const { sums, costs, steps } = flow;
  const { width, offsets, walls } = flow.travel.terrain;
  const touched = new Set([...flow.ends, ...ends]);
  flow.ends = ends;
  for (const cell of edits) {
    touched.add(cell);
    for (let direction = 0; direction < 8; direction++) {
      const x = (cell % width) + STEP_X[direction];
      const y = Math.floor(cell / width) + STEP_Y[direction];
      if (isInside(flow.travel.terrain, x, y)) touched.add(cell + offsets[direction]);
    }
  }

  const doubtful = [...touched];
  const changed = [...touched];
  for (let cell = doubtful.pop(); cell !== undefined; cell = doubtful.pop()) {
    if (sums[cell] === Infinity || (sums[cell] === 0 && ends.has(cell))) continue;
    // Another way may be just as cheap, and then nothing behind this cell changes.
    steps[cell] = cheapestStep(flow, cell);
    if (sumBy(flow, cell, steps[cell]) <= sums[cell]) continue;
    sums[cell] = costs[cell] = Infinity;
    steps[cell] = NO_STEP;
    changed.push(cell);
    for (let open = ~walls[cell] & ALL_DIRECTIONS; open !== 0; open &= open - 1) {
      const direction = lowestBit(open);
      const neighbour = cell + offsets[direction];
      if (steps[neighbour] === opposite(direction)) doubtful.push(neighbour);
    }
  }
  relax(flow, changed);
}

/** Gives each of `cells` the best way that its neighbours offer, and passes on every gain. */
function relax(flow: Flow, cells: readonly number[]): void {
  const { sums, costs, steps, queue, travel } = flow;
  const { offsets, costs: tolls } = travel.terrain;
  clearQueue(queue);
  for (const cell of cells) {
    const isEnd = flow.ends.has(cell);
    const step = isEnd ? NO_STEP : cheapestStep(flow, cell);
    const sum = isEnd ? 0 : sumBy(flow, cell, step);
    if (sum === Infinity || sum > sums[cell] || trueCost(sum) > travel.maxCost) continue;
    steps[cell] = step;
    sums[cell] = sum;
    enqueue(queue, cell, sum);
  }

  const isBounded = travel.maxCost < Infinity;
  for (let cell = dequeue(queue); cell !== NONE; cell = dequeue(queue)) {
    const sumHere = sums[cell];
    if (sumHere < queue.level) continue;
    costs[cell] = trueCost(sumHere);
    for (let ways = stepsAt(travel, cell, true); ways !== 0; ways &= ways - 1) {
      const direction = lowestBit(ways);
      const from = cell + offsets[direction];
      const sum = sumHere + tolls[cell] * (direction < 4 ? 1 : DIAGONAL);
      if (sum > sums[from] || (isBounded && trueCost(sum) > travel.maxCost)) continue;
      if (sum === sums[from]) {
        steps[from] = Math.min(steps[from], opposite(direction));
      } else {
        steps[from] = opposite(direction);
        sums[from] = sum;
        enqueue(queue, from, sum);
      }
    }
  }
}

function cheapestStep(flow: Flow, cell: number): number {
  let best = NO_STEP;
  let least = Infinity;
  for (let ways = stepsAt(flow.travel, cell, false); ways !== 0; ways &= ways - 1) {
    const sum = sumBy(flow, cell, lowestBit(ways));
    if (sum >= least) continue;
    least = sum;
    best = lowestBit(ways);
  }
  return best;
}

/** The sum from `cell` when its first step is `step`. */
function sumBy({ sums, travel: { terrain } }: Flow, cell: number, step: number): number {
  if (step === NO_STEP) return Infinity;
  const next = cell + terrain.offsets[step];
  return sums[next] + terrain.costs[next] * (step < 4 ? 1 : DIAGONAL);
}

function stepsAt({ terrain, diagonals }: Travel, cell: number, inward: boolean): number {
  if (terrain.costs[cell] === BLOCKED) return 0;
  const steps =
    terrain.oneWayCount > 0
      ? stepsWithTraffic(terrain, cell, inward)
      : legalSteps(terrain.walls[cell]);
  return diagonals ? steps : steps & STRAIGHT_DIRECTIONS;
}
