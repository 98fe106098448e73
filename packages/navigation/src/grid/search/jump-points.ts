// Jump point search for 8-way grids of one cost, from Harabor and Grastien, "Improving Jump Point
// Search" (2014). Only cells where a path may turn are queued. A straight step counts as 1.
//
// A scan that has gone far, or a diagonal that leads away from the goal, is queued to be continued
// later. That keeps a short search short on open ground.

import { NONE } from '../../none';
import { enqueue } from '../../search/queue';
import { type Outcome, relax, type Search, settleNext } from '../../search/search';
import {
  firstDirection,
  hasDirection,
  isDiagonal,
  legalSteps,
  MINUS_X,
  MINUS_Y,
  PLUS_X,
  PLUS_Y,
  prunedSteps,
  STEP_X,
  STEP_Y,
} from '../directions';
import { gCostLimit, octile } from '../distance';
import type { Travel } from '../paths/query';
import type { Terrain } from '../terrain';
import { scanLine } from './bitboard';

interface Jumps {
  readonly terrain: Terrain;
  readonly search: Search;
  readonly goalX: number;
  readonly goalY: number;
}

/** How many steps away from the goal a diagonal takes before it pauses. */
const MAX_DETOURS = 8;

/** Goes on with a search that has been started, for up to `budget` jump points. */
export function runJumps(travel: Travel, search: Search, goal: number, budget: number): Outcome {
  const { terrain, maxCost } = travel;
  const { width, walls } = terrain;
  const jumps = { terrain, search, goalX: goal % width, goalY: (goal / width) | 0 };
  const limit = gCostLimit(maxCost) / terrain.costs[goal];
  for (let count = 0; count < budget; count++) {
    const cell = settleNext(search);
    if (cell === NONE) return 'exhausted';
    if (search.queue.lastKey > limit) return 'over-max-cost';
    if (cell === goal) return 'found';

    const y = (cell / width) | 0;
    const x = cell - y * width;
    let steps = legalSteps(walls[cell]) & prunedSteps(walls[cell], search.arrivals[cell]);
    for (; steps !== 0; steps &= steps - 1) {
      const direction = firstDirection(steps);
      if (isDiagonal(direction)) jumpDiagonally(jumps, cell, x, y, direction);
      else if (STEP_X[direction] !== 0) jumpAlongX(jumps, cell, x, y, STEP_X[direction]);
      else jumpAlongY(jumps, cell, x, y, STEP_Y[direction]);
    }
  }
  return 'unfinished';
}

/** Jumps along both axes from each cell of a diagonal. */
function jumpDiagonally(
  jumps: Jumps,
  parent: number,
  x: number,
  y: number,
  direction: number,
): void {
  const { terrain, goalX, goalY } = jumps;
  const dx = STEP_X[direction];
  const dy = STEP_Y[direction];
  let detours = 0;
  do {
    x += dx;
    y += dy;
    if ((x - goalX) * dx > 0 || (y - goalY) * dy > 0) detours++;
    if ((x === goalX && y === goalY) || detours === MAX_DETOURS) {
      addJumpPoint(jumps, parent, x, y, direction);
      return;
    }
    jumpAlongX(jumps, parent, x, y, dx);
    jumpAlongY(jumps, parent, x, y, dy);
  } while (hasDirection(legalSteps(terrain.walls[y * terrain.width + x]), direction));
}

function jumpAlongX(jumps: Jumps, parent: number, x: number, y: number, sign: number): void {
  const stop = scanLine(jumps.terrain.rows, y, x, sign, y === jumps.goalY ? jumps.goalX : x);
  if (stop !== NONE) addJumpPoint(jumps, parent, stop, y, sign > 0 ? PLUS_X : MINUS_X);
}

function jumpAlongY(jumps: Jumps, parent: number, x: number, y: number, sign: number): void {
  const stop = scanLine(jumps.terrain.columns, x, y, sign, x === jumps.goalX ? jumps.goalY : y);
  if (stop !== NONE) addJumpPoint(jumps, parent, x, stop, sign > 0 ? PLUS_Y : MINUS_Y);
}

function addJumpPoint(jumps: Jumps, parent: number, x: number, y: number, arrival: number): void {
  const { search } = jumps;
  const { width } = jumps.terrain;
  const cell = y * width + x;
  const parentY = (parent / width) | 0;
  const g = search.gCosts[parent] + octile(x - (parent - parentY * width), y - parentY);
  if (!relax(search, cell, parent, g)) return;
  search.arrivals[cell] = arrival;
  enqueue(search.queue, cell, g + octile(jumps.goalX - x, jumps.goalY - y));
}
