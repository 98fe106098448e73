// A* (Hart, Nilsson and Raphael, 1968), one cell a call. With no goal it is Dijkstra's flood.
import {
  ALL_DIRECTIONS,
  legalSteps,
  lowestBit,
  STEP_X,
  STEP_Y,
  STRAIGHT_DIRECTIONS,
} from '../directions';
import { DIAGONAL, sumLimit, trueCost } from '../distance';
import type { Query } from '../query';
import { cheapestCost, type Terrain } from '../terrain';
import { dequeue, enqueue, NONE } from './queue';
import type { Search } from './search';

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
  const settled = stamp + 1;
  let cell = dequeue(queue);
  while (cell !== NONE && marks[cell] === settled) cell = dequeue(queue);
  if (cell === NONE) return NONE;
  marks[cell] = settled;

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
    if (mark === settled) continue;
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

/** Calls `visit` for each cell within `maxCost` of the search's start, cheapest first. */
export function flood(
  terrain: Terrain,
  search: Search,
  query: Query,
  backward: boolean,
  visit: (cell: number) => void,
): void {
  const course = setCourse(terrain, query, NONE, backward);
  for (;;) {
    const cell = settleNext(terrain, search, course);
    if (cell === NONE || search.sums[cell] > sumLimit(query.maxCost)) return;
    if (isAffordable(search, cell, query)) visit(cell);
  }
}

export function isAffordable({ sums }: Search, cell: number, { maxCost }: Query): boolean {
  return sums[cell] <= maxCost || trueCost(sums[cell]) <= maxCost;
}
