// Wide units, one-way cells, and flow fields that follow edits.
import { nextInt } from '@hillock/core';
import {
  createFlowField,
  createPathSearch,
  findPath,
  getFlowStep,
  getOneWay,
  loadGrid,
  mendFlowField,
  prepareGrid,
  saveGrid,
  setBlocked,
  setOneWay,
  smoothPath,
  stepPathSearch,
} from '@hillock/navigation';
import { describe, expect, test } from 'vitest';
import {
  cellsOf,
  costsFrom,
  editBoth,
  expectRight,
  gridOf,
  isClose,
  randomCell,
  randomMap,
  randomOptions,
  stepCost,
  TERRAINS,
} from './oracle';

const SCALE = Number(process.env.HILLOCK_FUZZ ?? 1);

/** A random map with `edit()`, and `seenBy(width)` for its rows as a unit of that width meets them. */
function changingMap(seed) {
  const terrain = TERRAINS[seed % TERRAINS.length];
  const { random, rows, grid } = randomMap(seed, 23, 17, terrain);
  const ways = rows.map((row) => row.map(() => null));
  const under = (table, x, y, width) =>
    Array.from(
      { length: width * width },
      (_, i) => table[y + Math.floor(i / width)]?.[x + (i % width)],
    );
  const dearest = (costs) => (costs.every(Boolean) ? Math.max(...costs) : 0);
  return {
    random,
    rows,
    grid,
    edit() {
      if (seed % 3 > 0 || nextInt(random, 3) === 0)
        return editBoth(random, grid, rows, terrain === 'patches');
      const [x, y] = randomCell(random, rows);
      ways[y][x] = ['+x', '-x', '+y', '-y', null][nextInt(random, 5)];
      setOneWay(grid, x, y, ways[y][x]);
    },
    seenBy: (width) =>
      Object.assign(
        rows.map((row, y) => row.map((_, x) => dearest(under(rows, x, y, width)))),
        { ways: rows.map((row, y) => row.map((_, x) => under(ways, x, y, width).filter(Boolean))) },
      ),
  };
}

const stepsOf = (field, rows) =>
  cellsOf(rows)
    .map((cell) => getFlowStep(field, ...cell))
    .join(' ');

test('paths are right for every width, with one-way cells, through edits', () => {
  for (let seed = 0; seed < 18 * SCALE; seed++) {
    const { random, rows, grid, edit, seenBy } = changingMap(seed);
    for (let round = 0; round < 5; round++) {
      const width = 1 + nextInt(random, 3);
      const [start, goal] = [randomCell(random, rows), randomCell(random, rows)];
      const options = { ...randomOptions(random, rows), avoid: undefined, width };
      const sliced = createPathSearch(grid, start, goal, options);
      for (let i = nextInt(random, 12); i > 0; i--) edit();
      if (nextInt(random, 2)) prepareGrid(grid);
      const seen = seenBy(width);
      expectRight(stepPathSearch(sliced, Infinity), seen, start, goal, options);
      expectRight(findPath(grid, start, goal, options), seen, start, goal, options);
    }
  }
});

test('a wide unit avoids a cell with any part of it, unless it stands there', () => {
  const grid = gridOf('......', '......', '......');
  expect(findPath(grid, [0, 0], [4, 0], { width: 2, avoid: [[3, 1]] }).ok).toBe(false);
  expect(findPath(grid, [0, 0], [4, 0], { width: 2, avoid: [[1, 1]] }).cost).toBe(4);
  expect(findPath(grid, [0, 0], [0, 0], { width: 9 }).reason).toBe('blocked-endpoint');
});

test('a one-way cell is crossed one way, by paths and short cuts, and is saved', () => {
  const grid = gridOf('.....', '.....');
  setOneWay(grid, 2, 0, '+x');
  const back = findPath(grid, [4, 0], [0, 0]);
  expect([findPath(grid, [0, 0], [4, 0]).cost, back.cost]).toEqual([4, 2 + 2 * Math.SQRT2]);
  expect(smoothPath(grid, back.cells).length).toBeGreaterThan(2);
  expect([getOneWay(loadGrid(saveGrid(grid)), 2, 0), getOneWay(grid, 1, 0)]).toEqual(['+x', null]);
});

describe('a flow field', () => {
  test('leads to the cheapest of its goals', () => {
    for (let seed = 0; seed < 24 * SCALE; seed++) {
      const { random, rows, grid, edit, seenBy } = changingMap(seed);
      for (let i = 0; i < 30; i++) edit();
      const width = 1 + (seed % 2);
      const goals = Array.from({ length: 3 }, () => randomCell(random, rows));
      const neighbors = seed % 4 === 2 ? 4 : 8;
      const field = createFlowField(grid, goals, { width, neighbors });
      const seen = seenBy(width);
      for (let i = 0; i < 3; i++) {
        let cell = randomCell(random, rows);
        const costs = costsFrom(seen, cell, neighbors);
        const best = Math.min(...goals.map(([x, y]) => costs[y][x]));
        expect(isClose(field.costs[cell[1] * field.width + cell[0]], best)).toBe(true);
        let walked = 0;
        for (
          let step = getFlowStep(field, ...cell);
          step[0] || step[1];
          step = getFlowStep(field, ...cell)
        ) {
          const next = [cell[0] + step[0], cell[1] + step[1]];
          walked += stepCost(seen, cell, next, neighbors);
          cell = next;
        }
        expect(isClose(walked, best === Infinity ? 0 : best)).toBe(true);
      }
    }
  });

  test('is unchanged until it is mended, and is then what a new one would be', () => {
    for (let seed = 0; seed < 12 * SCALE; seed++) {
      const { random, rows, grid, edit } = changingMap(seed);
      const goals = Array.from({ length: 1 + nextInt(random, 3) }, () => randomCell(random, rows));
      const options = { ...randomOptions(random, rows), width: 1 + nextInt(random, 2) };
      const field = createFlowField(grid, goals, options);
      const read = (of) => `${of.costs} ${stepsOf(of, rows)}`;
      for (let round = 0; round < 8; round++) {
        const before = read(field);
        for (let i = round === 5 ? 500 : nextInt(random, 20); i > 0; i--) edit();
        if (round % 3 === 2) setBlocked(grid, ...goals[0], round === 2);
        expect(read(field)).toBe(before);
        const copy = loadGrid(saveGrid(grid));
        mendFlowField(field, round === 6 ? copy : grid);
        expect(read(field)).toBe(read(createFlowField(copy, goals, options)));
      }
    }
  });

  test('goes to the edge of a building when asked, on every side', () => {
    const grid = gridOf('.....', '..#..', '.....');
    const row = (options) => [...createFlowField(grid, [2, 1], options).costs.slice(5, 10)];
    expect(row({ partial: true })).toEqual([1, 0, Infinity, 0, 1]);
    expect(row({ partial: true, width: 2 })).toEqual([0, Infinity, Infinity, 0, Infinity]);
  });
});
