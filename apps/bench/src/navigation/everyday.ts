// What a game asks all day, on the largest grid: short paths, and goals that are walled off.
import assert from 'node:assert/strict';
import {
  arrive,
  createGrid,
  createPathFollower,
  findPath,
  followPath,
  type Grid,
  prepareGrid,
  separate,
  setBlocked,
  setCost,
  type Vec2,
} from '@hillock/navigation';
import { bytesPerCall, race } from '../measure';
import { duration, report } from '../report';

const CALLS = 1000;

export function reportEverydayWork(): void {
  console.log('\nOn 2,000 × 2,000 cells, as a multiple of the time on 40 × 40');
  const grids = [createYard(2000), createYard(40)];
  compare('A short path round a wall', grids, [2, 0], true);
  compare('A goal that is walled off', grids, [6, 6], false);
  for (const grid of grids) prepareGrid(grid);
  compare('A short path, prepared', grids, [2, 0], true);
  for (const grid of grids) setCost(grid, 0, 0, 2);
  compare('A short path, weighted', grids, [2, 0], true);

  const follower = createPathFollower([[1e9, 0.5]]);
  const position: Vec2 = [0.5, 0.5];
  const velocity: Vec2 = [0.5, 0.5];
  const others: Vec2[] = [[1.5, 0.25]];
  const steer = (): void => {
    followPath(follower, position, 3, 1 / 64, position);
    arrive(position, others[0], 3, 2, 1 / 64, velocity);
    separate(position, others, 2, 3, velocity);
  };
  report('Allocated by following, arriving and separating', bytesPerCall(steer), 'B');
}

/** In the middle: a wall three cells long, and a cell that is shut in. */
function createYard(side: number): Grid {
  const grid = createGrid({ width: side, height: side });
  const walls = [
    [1, -1],
    [1, 0],
    [1, 1],
    [5, 6],
    [7, 6],
    [6, 5],
    [6, 7],
  ];
  for (const [x, y] of walls) setBlocked(grid, side / 2 + x, side / 2 + y, true);
  return grid;
}

function compare(label: string, [huge, small]: Grid[], [dx, dy]: Vec2, isFound: boolean): void {
  const ask = (grid: Grid) => (): void => {
    const middle = grid.width / 2;
    for (let i = 0; i < CALLS; i++) {
      assert.equal(findPath(grid, [middle, middle], [middle + dx, middle + dy]).ok, isFound);
    }
  };
  const times = race({ huge: ask(huge), small: ask(small) });
  report(label, times.huge / times.small, '×', { detail: duration(times.huge / CALLS) });
}
