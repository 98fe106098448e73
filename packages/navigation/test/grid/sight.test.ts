import { createGridFromRows, findPath, hasLineOfSight, smoothPath } from '@hillock/navigation';
import { expect, test } from 'vitest';
import { cellsOf, gridOf, randomCell, randomMap, TERRAINS } from './oracle';

/** The share of the line from `a` to `b` inside a cell: 0 for a touch, and negative for a miss. */
function shareInside(a, b, cell, half = 0.5) {
  let [enter, leave] = [0, 1];
  for (const axis of [0, 1]) {
    const span = b[axis] - a[axis];
    const [near, far] = [-half, half].map((side) => (cell[axis] + side - a[axis]) / span);
    enter = Math.max(enter, Math.min(near, far));
    leave = Math.min(leave, Math.max(near, far));
  }
  return leave - enter;
}

const isOpenLine = (rows, a, b) =>
  cellsOf(rows).every(([x, y]) => rows[y][x] > 0 || shareInside(a, b, [x, y]) < 0);

const hasRoom = (rows, a, b, clearance) =>
  cellsOf(rows).every(
    ([x, y]) => rows[y][x] > 0 || shareInside(a, b, [x, y], 0.5 + clearance - 1e-6) < 0,
  );

test('a line of sight touches no blocked cell, not even at a corner', () => {
  let seen = 0;
  for (let seed = 0; seed < 20; seed++) {
    const { random, rows, grid } = randomMap(seed, 12, 9, 'patches');
    for (let i = 0; i < 40; i++) {
      const [a, b] = [randomCell(random, rows), randomCell(random, rows)];
      expect(hasLineOfSight(grid, a, b)).toBe(isOpenLine(rows, a, b));
      seen += hasLineOfSight(grid, a, b);
    }
  }
  expect(seen).toBeGreaterThan(200);
  expect(hasLineOfSight(gridOf('..'), [0, 0], [2, 0])).toBe(false);
});

test('a smoothed path stays open, and never crosses dearer ground than it replaces', () => {
  let shortCuts = 0;
  for (let seed = 0; seed < 80; seed++) {
    const { random, rows, grid } = randomMap(seed, 20, 14, TERRAINS[seed % TERRAINS.length]);
    const path = findPath(grid, randomCell(random, rows), randomCell(random, rows));
    if (!path.ok) continue;
    const points = smoothPath(grid, path.cells);
    const places = points.map((point) => path.cells.map(String).indexOf(`${point}`));
    expect([places[0], places.at(-1)]).toEqual([0, path.cells.length - 1]);
    for (let i = 1; i < points.length; i++) {
      const [a, b] = [points[i - 1], points[i]];
      const replaced = path.cells.slice(places[i - 1], places[i] + 1);
      const dearest = Math.max(...replaced.slice(1).map(([x, y]) => rows[y][x]));
      const strays = cellsOf(rows).filter(
        (cell) => shareInside(a, b, cell) > 0 && !replaced.map(String).includes(`${cell}`),
      );
      expect(isOpenLine(rows, a, b)).toBe(true);
      expect(strays.filter(([x, y]) => rows[y][x] > dearest)).toEqual([]);
      shortCuts += strays.length > 0;
    }
  }
  expect(shortCuts).toBeGreaterThan(20);
});

test.each([0.2, 0.4, 0.5])(
  'a smoothed path keeps a clearance of %f from every wall',
  (clearance) => {
    let shortCuts = 0;
    for (let seed = 0; seed < 50; seed++) {
      const { random, rows } = randomMap(seed, 20, 14, 'plain');
      const grid = createGridFromRows(rows, { cellSize: 2, clearance: clearance * 2 });
      const [start, goal] = [randomCell(random, rows), randomCell(random, rows)];
      expect(hasLineOfSight(grid, start, goal, { clearance: grid.clearance })).toBe(
        hasRoom(rows, start, goal, clearance),
      );
      const { cells = [] } = findPath(grid, start, goal);
      const points = smoothPath(grid, cells);
      for (let i = 1; i < points.length; i++)
        expect(hasRoom(rows, points[i - 1], points[i], clearance)).toBe(true);
      shortCuts += cells.length - points.length;
    }
    expect(shortCuts).toBeGreaterThan(150);
  },
);

test.each([0.7, 1.5, 2.2])(
  'a clearance of %f cells that the grid lacks is kept too',
  (clearance) => {
    let seen = 0;
    for (let seed = 0; seed < 100; seed++) {
      const { random, rows, grid } = randomMap(seed, 14, 14, 'plain');
      const [a, b] = [randomCell(random, rows), randomCell(random, rows)];
      if (seed % 4 === 0) b[1] = a[1];
      expect(hasLineOfSight(grid, a, b, { clearance })).toBe(hasRoom(rows, a, b, clearance));
      seen += hasLineOfSight(grid, a, b, { clearance });
    }
    expect(seen).toBeGreaterThan(10);
  },
);

test('open ground gives one straight line, and mud, corners and avoided cells keep their bend', () => {
  const bend = [
    [0, 0],
    [0, 1],
    [1, 1],
    [2, 1],
    [2, 0],
  ];
  const smooth = (grid, options) => smoothPath(grid, bend, options).join(' ');
  expect(smooth(gridOf('...', '...'))).toBe('0,0 2,0');
  expect(smooth(gridOf('.#.', '...'))).toBe('0,0 0,1 2,1 2,0');
  expect(smooth(gridOf('...', '...'), { avoid: [[1, 0]] })).toBe('0,0 0,1 2,1 2,0');
  expect(smooth(gridOf('.9.', '...'))).toBe('0,0 1,1 2,0');
});

test('short lists come back as they are', () => {
  const grid = gridOf('..');
  expect(smoothPath(grid, [])).toEqual([]);
  expect(smoothPath(grid, [[1, 0]])).toEqual([[1, 0]]);
});
