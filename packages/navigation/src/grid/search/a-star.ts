// A* (Hart, Nilsson and Raphael, 1968). With no goal it is Dijkstra's flood. Where all the cells
// around have one cost it tries only the steps that jump point search would, one to three of eight.
import {
  legalSteps,
  lowestBit,
  STEP_X,
  STEP_Y,
  STRAIGHT_DIRECTIONS,
  worthTrying,
} from '../directions';
import { DIAGONAL, sumLimit, trueCost } from '../distance';
import { searchOf } from '../grid';
import { type Query, whileTaken } from '../paths/query';
import { BLOCKED, cheapestCost, stepsWithTraffic } from '../terrain';
import { enqueue, NONE } from './queue';
import { type Outcome, type Search, startSearch, takeNext } from './search';

/** Settles up to `budget` cells on the way to `goal`, which may be `NONE`, and adds them to `settled`. */
export function runAStar(
  query: Query,
  search: Search,
  goal: number,
  budget: number,
  settled?: number[],
): Outcome {
  const { terrain, diagonals } = query;
  const { width, costs, walls, seams, offsets } = terrain;
  const { sums, parents, arrivals, marks, stamp, queue } = search;
  const hasOneWays = terrain.oneWayCount > 0;
  const limit = sumLimit(query.maxCost);
  const goalX = goal % width;
  const goalY = (goal / width) | 0;
  // The least that the rest of the way costs, for each cell of its longer and its shorter side.
  const perLong = goal === NONE ? 0 : cheapestCost(terrain);
  const perShort = diagonals ? perLong * (DIAGONAL - 1) : perLong;
  // Every path pays this to enter the goal. Left in its key, a dear goal would wait for a flood.
  const toll = goal === NONE ? 0 : costs[goal] - perLong;

  for (let count = 0; count < budget; count++) {
    const cell = takeNext(search);
    if (cell === NONE) return 'cut-off';
    if (queue.level > limit) return 'too-dear';
    settled?.push(cell);
    if (cell === query.to) return 'found';

    let steps = hasOneWays ? stepsWithTraffic(terrain, cell, false) : legalSteps(walls[cell]);
    if (!diagonals) steps &= STRAIGHT_DIRECTIONS;
    else if (!hasOneWays && (seams[cell] & steps) === 0) {
      steps &= worthTrying(walls[cell], arrivals[cell]);
    }
    const y = (cell / width) | 0;
    const sumHere = sums[cell];
    for (; steps !== 0; steps &= steps - 1) {
      const direction = lowestBit(steps);
      const next = cell + offsets[direction];
      const sum = sumHere + costs[next] * (direction < 4 ? 1 : DIAGONAL);
      if (marks[next] >= stamp && sum >= sums[next]) continue;
      sums[next] = sum;
      parents[next] = cell;
      arrivals[next] = direction;
      marks[next] = stamp;
      const across = Math.abs(cell - y * width - goalX + STEP_X[direction]);
      const down = Math.abs(y - goalY + STEP_Y[direction]);
      const rest = Math.max(across, down) * perLong + Math.min(across, down) * perShort;
      enqueue(queue, next, sum + (next === goal ? 0 - toll : rest));
    }
  }
  return 'unfinished';
}

/** The cells within `maxCost` of the query's start, cheapest first. The grid's search keeps sums. */
export function flood(query: Query): number[] {
  const reached: number[] = [];
  const { terrain, from } = query;
  if (from < 0 || terrain.costs[from] === BLOCKED) return reached;
  const search = searchOf(query.state);
  startSearch(search, from);
  whileTaken(query, () => runAStar({ ...query, to: NONE }, search, NONE, Infinity, reached));
  return reached.filter((cell) => isAffordable(query, search, cell));
}

export function isAffordable({ maxCost }: Query, { sums }: Search, cell: number): boolean {
  return trueCost(sums[cell]) <= maxCost;
}
