// A* (Hart, Nilsson and Raphael, 1968). With no goal it is Dijkstra's flood. Where all the cells
// around have one cost it tries only the steps that jump point search would, one to three of eight.

import { NONE } from '../../none';
import { enqueue } from '../../search/queue';
import { type Outcome, relax, type Search, settleNext, startSearch } from '../../search/search';
import {
  firstDirection,
  legalSteps,
  prunedSteps,
  STEP_X,
  STEP_Y,
  STRAIGHT_DIRECTIONS,
} from '../directions';
import { DIAGONAL, gCostLimit, stepLength, trueCost } from '../distance';
import { type Travel, whileAvoiding } from '../paths/query';
import { cheapestCost, stepsAt } from '../terrain';

interface Run {
  /** The cell to stop at, or `NONE`. */
  readonly goal: number;
  /** False spreads evenly, and not towards the goal. */
  readonly isGuided: boolean;
  /** The most cells to settle. */
  readonly budget: number;
  /** Takes each cell that is settled. */
  readonly settled?: number[];
}

/** Goes on with a search that has been started. */
export function runAStar(travel: Travel, search: Search, run: Run): Outcome {
  const { terrain, diagonals } = travel;
  const { width, costs, offsets, walls, costChanges } = terrain;
  const hasOneWays = terrain.oneWayCount > 0;
  const { arrivals, gCosts, queue } = search;
  const { goal, isGuided, budget, settled } = run;
  const limit = gCostLimit(travel.maxCost);
  const goalX = goal % width;
  const goalY = (goal / width) | 0;
  // The least that the rest of the way costs, for each cell of its longer and its shorter side.
  const perLong = isGuided ? cheapestCost(terrain) : 0;
  const perShort = diagonals ? perLong * (DIAGONAL - 1) : perLong;
  // Every path pays to enter the goal. Left in its key, a costly goal would wait for a flood.
  const goalDiscount = isGuided ? costs[goal] - perLong : 0;

  for (let count = 0; count < budget; count++) {
    const cell = settleNext(search);
    if (cell === NONE) return 'exhausted';
    if (queue.lastKey > limit) return 'over-max-cost';
    settled?.push(cell);
    if (cell === goal) return 'found';

    const y = (cell / width) | 0;
    const x = cell - y * width;
    const gHere = gCosts[cell];
    let steps = hasOneWays ? stepsAt(terrain, cell, 'out') : legalSteps(walls[cell]);
    if (!diagonals) steps &= STRAIGHT_DIRECTIONS;
    else if (!hasOneWays && (costChanges[cell] & steps) === 0)
      steps &= prunedSteps(walls[cell], arrivals[cell]);
    for (; steps !== 0; steps &= steps - 1) {
      const direction = firstDirection(steps);
      const next = cell + offsets[direction];
      const g = gHere + costs[next] * stepLength(direction);
      if (!relax(search, next, cell, g)) continue;
      arrivals[next] = direction;
      const across = Math.abs(x + STEP_X[direction] - goalX);
      const down = Math.abs(y + STEP_Y[direction] - goalY);
      const estimate = Math.max(across, down) * perLong + Math.min(across, down) * perShort;
      enqueue(queue, next, next === goal ? g - goalDiscount : g + estimate);
    }
  }
  return 'unfinished';
}

/** The cells within `maxCost` of an open cell. Their costs are left in `search`. */
export function flood(travel: Travel, search: Search, start: number): number[] {
  const settled: number[] = [];
  startSearch(search, start);
  const run = { goal: NONE, isGuided: false, budget: Infinity, settled };
  whileAvoiding(travel, () => runAStar(travel, search, run));
  return settled.filter((cell) => isAffordable(travel, search, cell));
}

export function isAffordable({ maxCost }: Travel, search: Search, cell: number): boolean {
  return trueCost(search.gCosts[cell]) <= maxCost;
}
