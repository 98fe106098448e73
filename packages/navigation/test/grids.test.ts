import { nextInt } from '@hillock/core';
import {
  cellToWorld,
  createGrid,
  createGridFromBoxes,
  createGridFromRows,
  findPath,
  getCost,
  hasCell,
  isBlocked,
  isGridPrepared,
  loadGrid,
  parseMovingAiMap,
  prepareGrid,
  saveGrid,
  setBlocked,
  setCost,
  worldToCell,
} from '@hillock/navigation';
import { fuzz } from '@hillock/test-kit/fuzz';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { describe, expect, test } from 'vitest';
import { gridOf } from './oracle';

function draw(grid) {
  const tile = (x, y) => (isBlocked(grid, x, y) ? '#' : getCost(grid, x, y));
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => tile(x, y)).join(''),
  ).join(' ');
}

describe('cells', () => {
  test('a blocked cell ignores costs, and opens at cost 1', () => {
    const grid = gridOf('55');
    setBlocked(grid, 0, 0, true);
    setCost(grid, 0, 0, 7);
    expect(getCost(grid, 0, 0)).toBe(Infinity);
    setBlocked(grid, 0, 0, false);
    setBlocked(grid, 1, 0, false);
    expect(draw(grid)).toBe('15');
  });

  test('hasCell knows whole numbers inside the grid', () => {
    const has = (x) => hasCell(gridOf('.#'), x, 0);
    expect([0, 1, 2, -1, 0.5, NaN].map(has)).toEqual([true, true, false, false, false, false]);
  });

  test.each([
    [() => createGrid({ width: 0, height: 1 }), 'createGrid: width must be a whole number from 1'],
    [() => createGrid({ width: 2001, height: 2000 }), 'width × height must be'],
    [() => createGrid({ width: 1, height: 1, cellSize: 0 }), 'cellSize must be'],
    [() => setCost(gridOf('#'), 0, 0, 1.5), 'setCost: cost must be a whole number from 1 to 65535'],
    [() => setCost(gridOf('.'), 0, 0, 65_536), 'got 65536'],
    [() => setBlocked(gridOf('.'), 0, 0, 1), 'blocked must be true or false, got 1'],
    [() => isBlocked(gridOf('.'), 0, 1), 'isBlocked: y must be a whole number from 0 to 0, got 1'],
    [() => getCost({}, 0, 0), 'getCost: grid must be a grid, got an object'],
    [() => createGridFromRows([[1, 1], [1]]), 'rows[1].length must be 2, got 1'],
    [() => createGridFromRows([[1, -1]]), 'rows[0][1] must be'],
    [() => createGridFromRows([]), 'rows.length must be'],
    [() => createGridFromBoxes([], { min: [0, 0], max: [1, 0] }), 'max[1] must be above 0'],
    [() => createGridFromBoxes([{ center: [0, 0, 0] }], {}), 'boxes[0].size must be 3 numbers'],
  ])('a mistake names its argument (%#)', (mistake, message) => {
    expect(mistake).toThrow(message);
  });
});

test('rows hold costs, and 0 or Infinity where blocked', () => {
  expect(draw(createGridFromRows([[1, 0, 4], Float64Array.of(Infinity, 2, 3)]))).toBe('1#4 #23');
});

describe('boxes', () => {
  const area = { min: [-2, -1], max: [2, 2] };
  const crate = { center: [0.5, 1, 0.5], size: [1, 2, 1] };

  test('block the cells that they overlap, and not those they touch', () => {
    expect(draw(createGridFromBoxes([crate], area))).toBe('1111 11#1 1111');
    expect(draw(createGridFromBoxes([crate], { ...area, clearance: 0.1 }))).toBe('1### 1### 1###');
    const thin = { center: [0.25, 0, 0], size: [0.1, 1, 9] };
    const tenths = { min: [0, 0], max: [0.1 + 0.2 + 0.3, 0.1], cellSize: 0.1 };
    expect(draw(createGridFromBoxes([thin], tenths))).toBe('11#111');
  });

  test('floors, roofs and boxes elsewhere block nothing', () => {
    const slab = (y) => ({ center: [0, y, 0], size: [99, 1, 99] });
    const boxes = [slab(-0.5), slab(2.5), { ...crate, center: [-50, 1, 0] }];
    expect(draw(createGridFromBoxes(boxes, { ...area, minY: 0, maxY: 2 }))).toBe('1111 1111 1111');
    expect(draw(createGridFromBoxes(boxes, area))).toBe('#### #### ####');
  });

  test('places convert both ways, in place too', () => {
    const grid = loadGrid(saveGrid(createGridFromBoxes([], { ...area, cellSize: 0.5 })));
    const point = [3, 1];
    expect(cellToWorld(grid, point, point)).toBe(point);
    expect(point).toEqual([-0.25, -0.25]);
    expect(worldToCell(grid, point, point)).toEqual([3, 1]);
    expect(worldToCell(grid, [-2.1, -1])).toEqual([-1, 0]);
  });
});

describe('Moving AI text', () => {
  const text = 'type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n';

  test.each([
    ['as published', text],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with CR alone', text.replaceAll('\n', '\r')],
    ['with spaces after each line', text.replaceAll('\n', ' \t\n')],
    ['with a space as the last cell of a row', text.replace('@', ' ')],
    ['with a byte-order mark', `\uFEFF${text}`],
    ['with blank lines at the end', `${text}\n \r\n\n`],
    ['with no last line break', text.trimEnd()],
  ])('reads %s', (_, variant) => {
    expect(draw(parseMovingAiMap(variant))).toBe('111# ###1');
  });

  test.each([
    ['', 'bad-header', 1],
    [text.replace('2', '0'), 'bad-header', 2],
    [text.replace('4', '4.5'), 'bad-header', 3],
    [text.replace('map\n', ''), 'bad-header', 4],
    [text.replace('@', ''), 'bad-shape', 5],
    [text.replace('W', 'WW'), 'bad-shape', 6],
    [text.replace('2', '3'), 'bad-shape', 7],
    [`${text}\n....`, 'bad-shape', 8],
    [text.replace('2', '9'.repeat(400)), 'too-large', 2],
    [text.replace('4', '2000001'), 'too-large', 3],
  ])('refuses a wrong shape with its line (%#)', (bad, code, line) => {
    const error = expect.objectContaining({ name: 'FormatError', code, line });
    expect(() => parseMovingAiMap(bad)).toThrow(error);
  });

  test.each([
    [text.replace('@', ''), '2 rows of 4 cells, got one of 3 (line 5)'],
    [text.replace('2', '3'), '3 rows of 4 cells, got 2 (line 7)'],
    [`${text}....`, '2 rows of 4 cells, got one more (line 7)'],
  ])('says what is wrong with the rows (%#)', (bad, message) => {
    expect(() => parseMovingAiMap(bad)).toThrow(message);
  });

  test('fuzz: damaged text is refused, or gives a grid that works', () => {
    const counts = fuzz({
      samples: [Buffer.from(text)],
      text: true,
      read: (bytes) => parseMovingAiMap(Buffer.from(bytes).toString()),
      use: (grid) => findPath(loadGrid(saveGrid(grid)), [0, 0], [3, 1], { partial: true }),
    });
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(0);
  });
});

test('being prepared is saved, and loads either way over the same cells', () => {
  const grid = gridOf('...', '.#.');
  const plain = saveGrid(grid);
  prepareGrid(grid);
  const prepared = saveGrid(grid);
  expect(isGridPrepared(loadGrid(plain, grid))).toBe(false);
  expect(isGridPrepared(loadGrid(prepared, grid))).toBe(true);
});

describeSaveContract({
  name: 'grid',
  tag: 'GRID',
  create: (seed) =>
    createGrid(
      seed % 2 ? { width: 9, height: 7 } : { width: 33, height: 3, cellSize: 0.5, origin: [-4, 2] },
    ),
  step(grid, random) {
    const cell = () => [nextInt(random, grid.width), nextInt(random, grid.height)];
    const path = findPath(grid, cell(), cell(), { partial: true });
    // The edit depends on the path, so a different path would show in the bytes.
    const [x, y] = path.ok ? path.cells[path.cells.length >> 1] : cell();
    const action = nextInt(random, 40);
    if (action < 8) setBlocked(grid, x, y, true);
    else if (action < 28) setBlocked(grid, ...cell(), false);
    else if (action === 28) setCost(grid, x, y, 1 + nextInt(random, 3));
    else prepareGrid(grid);
  },
  save: saveGrid,
  load: loadGrid,
  held: (grid) => [grid.origin],
  fixtures: new URL('fixtures/', import.meta.url),
});
