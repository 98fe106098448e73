import { readFileSync } from 'node:fs';
import { checksum, nextInt } from '@hillock/core';
import {
  createGridFromRows,
  createPathSearch,
  findPath,
  findReachableCells,
  loadGrid,
  parseMovingAiMap,
  prepareGrid,
  saveGrid,
  stepPathSearch,
} from '@hillock/navigation';
import { dataPath, describeWithData } from '@hillock/test-kit/requirements';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  cellsOf,
  costsFrom,
  editBoth,
  expectRight,
  isClose,
  randomCell,
  randomMap,
  randomOptions,
  TERRAINS,
  without,
} from './oracle';

const SCALE = Number(process.env.HILLOCK_FUZZ ?? 1);

// Bitboards have 32 cells to a word and a border, and a scan pauses after eight words.
const long = fc.constantFrom(1, 2, 3, 7, 29, 30, 31, 32, 33, 62, 63, 64, 65, 95, 257, 300);
const short = fc.constantFrom(1, 2, 3, 5, 9, 14);
const shapes = fc.oneof(fc.tuple(long, short), fc.tuple(short, long), fc.constant([33, 31]));

function forMaps(runs, check, terrains = TERRAINS, shape = shapes) {
  const property = fc.property(
    fc.nat(),
    shape,
    fc.constantFrom(...terrains),
    (seed, size, kind) => {
      check({ ...randomMap(seed, ...size, kind), weighted: !['plain', 'dear'].includes(kind) });
    },
  );
  fc.assert(property, { seed: 4, numRuns: runs * SCALE });
}

describe('against a plain Dijkstra', () => {
  test('every path is right, with any options, prepared or not, through edits', () => {
    forMaps(25, ({ random, rows, grid, weighted }) => {
      for (let round = 0; round < 8; round++) {
        if (nextInt(random, 2)) prepareGrid(grid);
        const [start, goal] = [randomCell(random, rows), randomCell(random, rows)];
        const options = randomOptions(random, rows);
        expectRight(findPath(grid, start, goal, options), rows, start, goal, options);
        for (let i = nextInt(random, 4); i > 0; i--) editBoth(random, grid, rows, weighted);
      }
    });
  });

  test('paths across wider maps are right, with and without preparing', () => {
    const check = ({ random, rows, grid }) => {
      const prepared = createGridFromRows(rows);
      prepareGrid(prepared);
      const start = randomCell(random, rows);
      const costs = costsFrom(rows, start);
      for (let i = 0; i < 30; i++) {
        const goal = randomCell(random, rows);
        expectRight(findPath(grid, start, goal), rows, start, goal, {}, costs);
        expectRight(findPath(prepared, start, goal), rows, start, goal, {}, costs);
      }
    };
    forMaps(8, check, ['plain', 'plain', 'patches'], fc.constantFrom([70, 61], [270, 20]));
  });

  test('a path depends on the grid and the query, and not on what came before', () => {
    forMaps(20, ({ random, rows, grid, weighted }) => {
      for (let round = 0; round < 10; round++) {
        if (nextInt(random, 2)) editBoth(random, grid, rows, weighted);
        if (nextInt(random, 4) === 0) prepareGrid(grid);
        const query = [randomCell(random, rows), randomCell(random, rows)];
        query.push(randomOptions(random, rows));
        const fresh = JSON.stringify(findPath(loadGrid(saveGrid(grid)), ...query));
        expect(JSON.stringify(findPath(grid, ...query))).toBe(fresh);
        expect(JSON.stringify(findPath(grid, ...query))).toBe(fresh);
      }
    });
  });

  test('a sliced search is right for the grid as it is at the end', () => {
    forMaps(80, ({ random, rows, grid, weighted }) => {
      const [start, goal] = [randomCell(random, rows), randomCell(random, rows)];
      const options = randomOptions(random, rows);
      const search = createPathSearch(grid, start, goal, options);
      let result = stepPathSearch(search, 0);
      for (let slice = 0; !result; slice++) {
        if (slice < 4 && nextInt(random, 2)) editBoth(random, grid, rows, weighted);
        if (slice < 8) findPath(grid, randomCell(random, rows), goal);
        result = stepPathSearch(search, 1 + nextInt(random, 20));
      }
      expectRight(result, rows, start, goal, options);
    });
  });

  test('a range holds just the cells within its cost', () => {
    forMaps(40, ({ random, rows, grid }) => {
      const start = randomCell(random, rows);
      const { neighbors, avoid = [], maxCost = 25.37 } = randomOptions(random, rows);
      const costs = costsFrom(without(rows, avoid, start), start, neighbors);
      const range = findReachableCells(grid, start, maxCost, { neighbors, avoid });
      const expected = cellsOf(rows).filter(([x, y]) => costs[y][x] <= maxCost);
      expect(range.map(({ cell }) => `${cell}`).sort()).toEqual(expected.map(String).sort());
      expect(range.filter(({ cell: [x, y], cost }) => !isClose(cost, costs[y][x]))).toEqual([]);
      expect(range.filter(({ cost }, i) => cost < range[i - 1]?.cost)).toEqual([]);
    });
  });
});

test('the choice among equally cheap paths is pinned', () => {
  const paths = ['plain', 'patches'].flatMap((terrain, seed) => {
    const { random, rows, grid } = randomMap(`pinned ${seed}`, 80, 60, terrain);
    return Array.from({ length: 100 }, (_, i) => {
      if (i === 50) prepareGrid(grid);
      const ends = [randomCell(random, rows), randomCell(random, rows)];
      return findPath(grid, ...ends, randomOptions(random, rows));
    });
  });
  expect(paths.filter((path) => path.ok).length).toBeGreaterThan(100);
  expect(checksum(Buffer.from(JSON.stringify(paths)))).toBe(900141403);
});

describeWithData('movingai', 'the Moving AI scenarios', () => {
  const large = ['brc202d', 'Berlin_0_512', 'maze512-8-0', 'random512-10-0'];
  const maps = ['arena', 'den520d', '16room_000', ...(SCALE > 1 ? large : [])];

  test.each(maps)('a sample on %s gives the published lengths, prepared or not', (name) => {
    const read = (suffix) => readFileSync(dataPath('movingai', name + suffix), 'utf8');
    const grid = parseMovingAiMap(read('.map'));
    const lines = read('.map.scen').trim().split('\n').slice(1);
    const sample = lines.filter((_, i) => i % Math.floor(lines.length / 40) === 0);
    expect(sample.length).toBeGreaterThanOrEqual(40);
    for (const prepared of [false, true]) {
      if (prepared) prepareGrid(grid);
      for (const line of sample) {
        const [x, y, goalX, goalY, length] = line.split('\t').slice(4).map(Number);
        const { cost } = findPath(grid, [x, y], [goalX, goalY]);
        // Some files give six significant digits.
        expect(Math.abs(cost - length)).toBeLessThanOrEqual(length * 1e-5);
      }
    }
  });
});
