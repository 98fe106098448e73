// A* (Hart, Nilsson and Raphael, 1968), one cell a call. With no goal it is Dijkstra's flood.
import {
  ALL_DIRECTIONS,
  legalSteps,
  lowestBit,
  STEP_X,
  STEP_Y,
  STRAIGHT_DIRECTIONS,
} from '../directions';
import { DIAGONAL, trueCost } from '../distance';
import { type Query, whileTaken } from '../query';
import { BLOCKED, cheapestCost, type Terrain } from '../terrain';
import { enqueue, NONE } from './queue';
import { type Search, searchOf, startSearch, takeNext } from './search';

/** What steers one search. */
export interface Course {
  readonly directions: number;
  readonly goalX: number;
  readonly goalY: number;
  /** The least that the rest of the way costs, for each cell of its longer and shorter side. */
  readonly perLong: number;
  readonly perShort: number;
  /** The search runs against the direction of travel, so a step costs the cell that it leaves. */
  readonly backward: boolean;
}

/** `goal` may be `NONE`. */
export function setCourse(terrain: Terrain, query: Query, goal: number, backward = false): Course {
  const perLong = goal === NONE ? 0 : cheapestCost(terrain);
  return {
    directions: query.diagonals ? ALL_DIRECTIONS : STRAIGHT_DIRECTIONS,
    goalX: goal % terrain.width,
    goalY: (goal / terrain.width) | 0,
    perLong,
    perShort: query.diagonals ? perLong * (DIAGONAL - 1) : perLong,
    backward,
  };
}

/** Settles the most promising cell and returns it, or `NONE` when none is left. */
export function settleNext(terrain: Terrain, search: Search, course: Course): number {
  const { sums, parents, marks, stamp, queue } = search;
  const cell = takeNext(search);
  if (cell === NONE) return NONE;

  const { width, costs, offsets } = terrain;
  const { perLong, perShort, backward } = course;
  const y = (cell / width) | 0;
  const fromGoalX = cell - y * width - course.goalX;
  const fromGoalY = y - course.goalY;
  const sumHere = sums[cell];
  let steps = legalSteps(terrain.walls[cell]) & course.directions;
  for (; steps !== 0; steps &= steps - 1) {
    const direction = lowestBit(steps);
    const next = cell + offsets[direction];
    const mark = marks[next];
    if (mark > stamp) continue;
    const sum = sumHere + costs[backward ? cell : next] * (direction < 4 ? 1 : DIAGONAL);
    if (mark === stamp && sum >= sums[next]) continue;
    sums[next] = sum;
    parents[next] = cell;
    marks[next] = stamp;
    const across = Math.abs(fromGoalX + STEP_X[direction]);
    const down = Math.abs(fromGoalY + STEP_Y[direction]);
    const rest = Math.max(across, down) * perLong + Math.min(across, down) * perShort;
    enqueue(queue, next, sum + rest);
  }
  return cell;
}

/** The cells within `maxCost` of `source`, cheapest first. The grid's search keeps their sums. */
export function flood(terrain: Terrain, source: number, query: Query, backward = false): number[] {
  const reached: number[] = [];
  if (source < 0 || terrain.costs[source] === BLOCKED) return reached;
  const search = searchOf(terrain);
  const course = setCourse(terrain, query, NONE, backward);
  startSearch(search, source);
  return whileTaken(terrain, query.taken, () => {
    for (;;) {
      const cell = settleNext(terrain, search, course);
      if (cell === NONE || !isAffordable(search, cell, query)) return reached;
      reached.push(cell);
    }
  });
}

export function isAffordable({ sums }: Search, cell: number, { maxCost }: Query): boolean {
  return sums[cell] <= maxCost || trueCost(sums[cell]) <= maxCost;
}
