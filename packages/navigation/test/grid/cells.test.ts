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
  setOneWay,
  worldToCell,
} from '@hillock/navigation';
import { fuzz } from '@hillock/test-kit/fuzz';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { describe, expect, test } from 'vitest';
import { editBoth, gridOf, randomCell, randomMap } from './oracle';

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
});

test('rows hold costs, and 0 or Infinity where blocked', () => {
  expect(draw(createGridFromRows([[1, 0, 4], Float64Array.of(Infinity, 2, 3)]))).toBe('1#4 #23');
});

describe('boxes', () => {
  const area = { min: [-2, -1], max: [2, 2] };
  const crate = { center: [0.5, 1, 0.5], size: [1, 2, 1] };

  test('block the cells that they overlap, and not those they touch', () => {
    expect(draw(createGridFromBoxes([crate], area))).toBe('1111 11#1 1111');
    const thin = { center: [0.25, 0, 0], size: [0.1, 1, 9] };
    const tenths = { min: [0, 0], max: [0.1 + 0.2 + 0.3, 0.1], cellSize: 0.1 };
    expect(draw(createGridFromBoxes([thin], tenths))).toBe('11#111');
  });

  test('floors, roofs and boxes elsewhere block nothing', () => {
    const slab = (y) => ({ center: [0, y, 0], size: [99, 1, 99] });
    const boxes = [slab(-0.5), slab(2.5), { ...crate, center: [-50, 1, 0] }];
    expect(draw(createGridFromBoxes(boxes, { ...area, minY: 0, maxY: 2 }))).toBe('1111 1111 1111');
    expect(draw(createGridFromBoxes(boxes, area))).toBe('1111 1111 1111');
  });

  const block = (x, width, bottom, top, extra) => ({
    center: [x + width / 2, (bottom + top) / 2, 0.5],
    size: [width, top - bottom, 3],
    ...extra,
  });
  const strip = (boxes, options) =>
    draw(createGridFromBoxes(boxes, { min: [0, 0], max: [8, 1], ...options }));

  test('a clearance blocks the cells whose centres are within it, and leaves a door open', () => {
    const jambs = [block(0, 3, 0, 2), block(5, 3, 0, 2)];
    expect(strip(jambs, { clearance: 0.4 })).toBe('###11###');
    expect(strip(jambs, { clearance: 0.5 })).toBe('###11###');
    expect(strip(jambs, { clearance: 0.6 })).toBe('########');
  });

  test.each([0, -7, 1, 12.5])('a pit in a floor at %f blocks, and so does a wall on it', (y) => {
    const level = [block(0, 3, y - 1, y), block(5, 3, y - 1, y), block(7, 1, y, y + 3)];
    expect(strip(level)).toBe('111##11#');
    expect(strip(level, { minY: y + 0.1 })).toBe('111##11#');
    expect(strip(level, { floorY: y, clearance: 0.4 })).toBe('111##11#');
  });

  test('the bottom of a pit, a kerb and a crack are told from the floor', () => {
    const floor = [block(0, 3, -1, 0), block(5, 1.37, -1, 0), block(6.38, 1.62, -1, 0)];
    expect(strip([...floor, block(0, 8, -5, -4), block(1, 1, 0, 0.2)])).toBe('111##111');
    expect(strip(floor, { floorY: null, minY: 0 })).toBe('11111111');
  });

  test('with no floor the ground is open, whatever stands on it', () => {
    expect(strip([block(0, 5, 0, 2), block(7, 1, 0, 0.2)])).toBe('#####11#');
    expect(strip([block(0, 1, 0, 2), block(7, 1, 0, 0.2)], { minY: 0.5 })).toBe('#1111111');
  });

  test('a sensor is nothing, and a platform is only a floor', () => {
    const [sensor, platform] = [{ kind: 'sensor' }, { kind: 'platform' }];
    const floor = [block(0, 4, -1, 0), block(4, 2, -0.1, 0, platform), block(6, 2, -1, 0, sensor)];
    expect(strip([...floor, block(0, 1, 0, 2, sensor), block(2, 1, 0.9, 1, platform)])).toBe(
      '111111##',
    );
  });

  test('a turned box blocks the cells that it crosses', () => {
    const rotation = [0, Math.sin(Math.PI / 8), 0, Math.cos(Math.PI / 8)];
    const wall = { center: [1.5, 1, 1.6], size: [9, 2, 0.1], rotation };
    expect(draw(createGridFromBoxes([wall], { min: [0, 0], max: [3, 3] }))).toBe('11# 1## ##1');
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
    ['in capitals', text.toUpperCase()],
    ['with the width first', text.replace('height 2\nwidth 4', 'Width\t4\nHeight  2')],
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
    [text.replace('width', 'height'), 'bad-header', 3],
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

test('a rollback across edits finds the paths that it found before', () => {
  const { random, rows, grid } = randomMap('rollback', 60, 50, 'plain');
  const ends = Array.from({ length: 30 }, () => [
    randomCell(random, rows),
    randomCell(random, rows),
  ]);
  const history = Array.from({ length: 12 }, () => {
    editBoth(random, grid, rows, false);
    prepareGrid(grid);
    return { bytes: saveGrid(grid), paths: ends.map((pair) => findPath(grid, ...pair)) };
  });
  for (const { bytes, paths } of history.reverse()) {
    loadGrid(bytes, grid);
    expect(ends.map((pair) => findPath(grid, ...pair))).toEqual(paths);
  }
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
    else if (action === 29) setOneWay(grid, x, y, ['+x', '-y', null][nextInt(random, 3)]);
    else prepareGrid(grid);
  },
  save: saveGrid,
  load: loadGrid,
  held: (grid) => [grid.origin],
  fixtures: new URL('../fixtures/', import.meta.url),
});
