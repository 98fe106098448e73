import {
  createFlowField,
  createGrid,
  createPathSearch,
  findNearestOpenCell,
  findPath,
  findReachableCells,
  getFlowStep,
  isGridPrepared,
  loadGrid,
  prepareGrid,
  saveGrid,
  setBlocked,
  setCost,
  stepPathSearch,
} from '@hillock/navigation';
import { describe, expect, test } from 'vitest';
import { gridOf } from './oracle';

const refused = (reason) => ({ ok: false, reason });
const route = (path) => path.cells.join(' ');

describe('findPath', () => {
  test('gives every cell, and charges each one entered', () => {
    const path = findPath(gridOf('923'), [0, 0], [2, 0]);
    expect({ ...path, cells: route(path) }).toEqual({
      ok: true,
      cells: '0,0 1,0 2,0',
      cost: 5,
      partial: false,
    });
  });

  test('a diagonal costs √2 and needs both cells beside it open', () => {
    expect(findPath(gridOf('33', '33'), [0, 0], [1, 1]).cost).toBe(3 * Math.SQRT2);
    expect(route(findPath(gridOf('.#', '..'), [0, 0], [1, 1]))).toBe('0,0 0,1 1,1');
    expect(findPath(gridOf('.#', '#.'), [0, 0], [1, 1])).toEqual(refused('no-path'));
    expect(findPath(gridOf('..', '..'), [0, 0], [1, 1], { neighbors: 4 }).cost).toBe(2);
  });

  test('start equal to goal is one cell at no cost, even when avoided', () => {
    const grid = gridOf('5');
    const stay = { ok: true, cells: [[0, 0]], cost: 0, partial: false };
    expect(findPath(grid, [0, 0], [0, 0], { avoid: [[0, 0]], maxCost: 0 })).toEqual(stay);
    prepareGrid(grid);
    expect(findPath(grid, [-0, 0], new Float32Array(2))).toEqual(stay);
  });

  test('ends that are off the grid, blocked or avoided are refused', () => {
    const grid = gridOf('..#');
    expect(findPath(grid, [-1, 0], [2, 0])).toEqual(refused('out-of-bounds'));
    expect(findPath(grid, [0, 0], [0, 2 ** 32], { partial: true })).toEqual(
      refused('out-of-bounds'),
    );
    expect(findPath(grid, [0, 0], [2, 0])).toEqual(refused('blocked-endpoint'));
    expect(findPath(grid, [2, 0], [0, 0], { partial: true })).toEqual(refused('blocked-endpoint'));
    expect(findPath(grid, [0, 0], [1, 0], { avoid: [[1, 0]] })).toEqual(
      refused('blocked-endpoint'),
    );
  });

  test('avoided cells hold for one search, and leave the grid as it was', () => {
    const grid = gridOf('...', '...');
    prepareGrid(grid);
    const before = saveGrid(grid);
    const avoid = [
      [1, 0],
      [1, 0],
      [9, 9],
    ];
    expect(findPath(grid, [0, 0], [2, 0], { avoid }).cost).toBe(4);
    expect(findPath(grid, [0, 0], [2, 0]).cost).toBe(2);
    expect(saveGrid(grid)).toEqual(before);
  });

  test('a partial path ends on the nearest cell, and the cheaper of two as near', () => {
    const grid = gridOf('.....', '..#..', '.....');
    expect(findPath(grid, [4, 1], [2, 1], { partial: true })).toMatchObject({
      cost: 1,
      partial: true,
    });
    expect(route(findPath(grid, [0, 0], [4, 0], { partial: true, maxCost: 2 }))).toBe(
      '0,0 1,0 2,0',
    );
    expect(route(findPath(gridOf('.#.'), [0, 0], [2, 0], { partial: true }))).toBe('0,0');
  });

  test('a path may cost exactly maxCost, in a search and in a range', () => {
    for (const grid of [createGrid({ width: 9, height: 8 }), gridOf('1234', '5678', '9123')]) {
      for (const { cell, cost } of findReachableCells(grid, [0, 0], Infinity).slice(1)) {
        expect(findPath(grid, [0, 0], cell, { maxCost: cost }).cost).toBe(cost);
        expect(findPath(grid, [0, 0], cell, { maxCost: cost - 1e-13 })).toEqual(refused('no-path'));
        expect(findReachableCells(grid, [0, 0], cost)).toContainEqual({ cell, cost });
      }
    }
  });

  test('a wall that was found closed can be opened, and closed again', () => {
    const grid = gridOf('..#..#.');
    const ask = (x) => findPath(grid, [0, 0], [x, 0]).ok;
    expect([ask(4), ask(4), findPath(grid, [6, 0], [3, 0]).ok]).toEqual([false, false, false]);
    setBlocked(grid, 2, 0, false);
    expect([ask(4), ask(6)]).toEqual([true, false]);
    setBlocked(grid, 3, 0, true);
    expect([ask(2), ask(4)]).toEqual([true, false]);
  });

  test('the answer holds after more searches than its marks can count', () => {
    const grid = gridOf('.2...', '.....');
    const far = findPath(grid, [0, 0], [4, 0]);
    for (let i = 0; i < 32_766; i++) findPath(grid, [4, 1], [4, 1]);
    expect(findPath(grid, [0, 0], [4, 0])).toEqual(far);
  });

  test.each([process.env.HILLOCK_FUZZ ? [2000, 2000] : [600, 600], [70_000, 3], [3, 70_000]])(
    'crosses %i × %i cells, prepared or not',
    (width, height) => {
      const grid = createGrid({ width, height });
      const goal = [width - 1, height - 1];
      setBlocked(grid, 1, 1, true);
      const diagonals = Math.min(width, height) - (width === height ? 3 : 1);
      const cost = width + height - 2 - diagonals * 2 + diagonals * Math.SQRT2;
      expect(findPath(grid, [0, 0], goal).cost).toBe(cost);
      prepareGrid(grid);
      expect(findPath(grid, [0, 0], goal).cost).toBe(cost);
    },
  );

  test('the dearest ground adds up exactly', () => {
    const grid = createGrid({ width: 70_000, height: 1 });
    for (let x = 1; x < grid.width; x++) setCost(grid, x, 0, 65_535);
    expect(findPath(grid, [0, 0], [69_999, 0]).cost).toBe(69_999 * 65_535);
  });
});

test('a grid stays prepared until a cell really changes', () => {
  const grid = gridOf('..#');
  prepareGrid(grid);
  setBlocked(grid, 2, 0, true);
  setBlocked(grid, 0, 0, false);
  setCost(grid, 1, 0, 1);
  setCost(grid, 2, 0, 9);
  expect(isGridPrepared(grid)).toBe(true);
  setCost(grid, 1, 0, 2);
  setCost(grid, 1, 0, 1);
  expect(isGridPrepared(grid)).toBe(false);
});

describe('a sliced search', () => {
  const corridor = () => createGrid({ width: 10, height: 1 });

  test('expands no more than its budget, and then keeps its answer', () => {
    const grid = corridor();
    const search = createPathSearch(grid, [0, 0], [9, 0]);
    expect([4, 0, 5].map((budget) => stepPathSearch(search, budget))).toEqual([null, null, null]);
    const path = stepPathSearch(search, 1);
    expect(path.cost).toBe(9);
    setBlocked(grid, 5, 0, true);
    expect(stepPathSearch(search, Infinity)).toBe(path);
  });

  test.each([4, 8])('reaches a dear goal nearby without a flood, %i-way', (neighbors) => {
    const grid = createGrid({ width: 200, height: 200 });
    setCost(grid, 100, 100, 65_535);
    const search = createPathSearch(grid, [95, 100], [100, 100], { neighbors });
    expect(stepPathSearch(search, 10)?.cost).toBe(4 + 65_535);
    const tooDear = { neighbors, maxCost: 65_538 };
    expect(findPath(grid, [95, 100], [100, 100], tooDear)).toEqual(refused('no-path'));
    const sliced = createPathSearch(grid, [95, 100], [100, 100], tooDear);
    expect(stepPathSearch(sliced, 10)).toEqual(refused('no-path'));
  });

  test('runs beside others on one grid', () => {
    const grid = corridor();
    const searches = [
      createPathSearch(grid, [0, 0], [9, 0]),
      createPathSearch(grid, [8, 0], [1, 0]),
    ];
    const costs = () => searches.map((search) => stepPathSearch(search, 5)?.cost);
    expect([costs(), costs()]).toEqual([
      [undefined, undefined],
      [9, 7],
    ]);
  });

  test('takes as many slices whatever other searches have learnt', () => {
    const grid = gridOf('....#.');
    findPath(grid, [0, 0], [5, 0]);
    const search = createPathSearch(grid, [0, 0], [5, 0]);
    expect([stepPathSearch(search, 3), stepPathSearch(search, 3)]).toEqual([
      null,
      refused('no-path'),
    ]);
  });

  test('gives up when a grid of another size is loaded over its own', () => {
    const grid = corridor();
    const search = createPathSearch(grid, [0, 0], [9, 0]);
    loadGrid(saveGrid(gridOf('..')), grid);
    expect(stepPathSearch(search, 99)).toEqual(refused('out-of-bounds'));
  });
});

describe('a flow field', () => {
  test('leads to its goal from within maxCost, round avoided cells', () => {
    const field = createFlowField(gridOf('.3..', '....'), [0, 0], { maxCost: 3, avoid: [[1, 1]] });
    expect([...field.costs]).toEqual([0, 1, Infinity, Infinity, 1, Infinity, Infinity, Infinity]);
    expect(getFlowStep(field, 0, 1)).toEqual([0, -1]);
    expect(getFlowStep(field, 0, 0)).toEqual([0, 0]);
    expect(() => getFlowStep(field, 4, 0)).toThrow(RangeError);
  });

  test('leads nowhere when its goal is blocked', () => {
    const field = createFlowField(gridOf('..#'), [2, 0]);
    expect([...field.costs]).toEqual([Infinity, Infinity, Infinity]);
    expect(getFlowStep(field, 1, 0)).toEqual([0, 0]);
  });
});

test('a start that is blocked or off the grid has nothing in range', () => {
  expect(findReachableCells(gridOf('#.'), [0, 0], 5)).toEqual([]);
  expect(findReachableCells(gridOf('#.'), [2, 0], 5)).toEqual([]);
});

test('the nearest open cell is found from on or off the grid', () => {
  const grid = gridOf('#####.', '######', '######', '######', '####.#');
  expect(findNearestOpenCell(grid, [0, 0])).toEqual([5, 0]);
  expect(findNearestOpenCell(grid, [4, 4])).toEqual([4, 4]);
  expect(findNearestOpenCell(grid, [-100, 0])).toEqual([4, 4]);
  expect(findNearestOpenCell(gridOf('##'), [0, 0])).toBe(null);
});
