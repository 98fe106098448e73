import { readFileSync } from 'node:fs';
import { boxesFromTiles } from '@hillock/physics';
import { dataPath, describeWithData } from '@hillock/test-kit/requirements';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('the bottom left corner is the origin, and like neighbours are one box', () => {
  const legend = { '#': {}, X: { kind: 'solid' }, '/': { ramp: '+x' } };
  expect(boxesFromTiles(['  #X', '//X#?'], legend, { tileSize: 2, depth: 3 })).toEqual([
    { center: [1, 1, 0], size: [2, 2, 3], ramp: '+x' },
    { center: [3, 1, 0], size: [2, 2, 3], ramp: '+x' },
    { center: [6, 2, 0], size: [4, 4, 3] },
  ]);
});

test('seen from above, the top left corner is the origin', () => {
  expect(
    boxesFromTiles([[0, 12], Uint8Array.of(0, 12)], { 12: { layers: 2 } }, { plane: 'xz' }),
  ).toEqual([{ center: [1.5, 0, 1], size: [1, 1000, 2], layers: 2 }]);
});

test('each row of platforms keeps its top, and a ladder is whole beside another', () => {
  const sizes = (rows) =>
    boxesFromTiles(rows, { '=': { kind: 'platform' }, '🪜': { kind: 'ladder' } }).map(({ size }) =>
      size.slice(0, 2),
    );
  expect(sizes(['==', '=='])).toEqual([
    [2, 1],
    [2, 1],
  ]);
  expect(sizes(['🪜🪜', '.🪜', '.🪜'])).toEqual([
    [1, 1],
    [1, 3],
  ]);
});

test('the boxes cover each tile once, as what it is', () => {
  const legend = { 1: { layers: 1 }, 2: { layers: 2, kind: 'platform' } };
  const grids = fc.array(fc.array(fc.integer({ min: 0, max: 2 }), { maxLength: 7 }), {
    maxLength: 7,
  });
  fc.assert(
    fc.property(grids, (rows) => {
      const painted = rows.map((row) => row.map(() => 0));
      for (const { center, size, layers } of boxesFromTiles(rows, legend)) {
        for (let x = center[0] - size[0] / 2; x < center[0] + size[0] / 2; x++) {
          for (let y = center[1] - size[1] / 2; y < center[1] + size[1] / 2; y++)
            painted[rows.length - 1 - y][x] += layers;
        }
      }
      expect(painted).toEqual(rows);
    }),
    { seed: 1 },
  );
});

test.each([
  ['#', { '#': {} }],
  [[null], { '#': {} }],
  [['#'], { wall: {} }],
  [['#'], { '#': { kind: 'wall' } }],
  [['#'], { '#': { type: 'sensor' } }],
  [['#'], { '#': { size: [1, 1, 1] } }],
])('rows %j with the legend %j are refused', (rows, legend) => {
  expect(() => boxesFromTiles(rows, legend)).toThrow(/^boxesFromTiles/);
});

describeWithData('tiles', 'an LDtk project', () => {
  test('has its IntGrid covered by fewer boxes', () => {
    const project = JSON.parse(
      readFileSync(dataPath('tiles', 'Typical_2D_platformer_example.ldtk'), 'utf8'),
    );
    const { intGridCsv, __cWid, __cHei } = project.levels[0].layerInstances.find(
      (layer) => layer.__type === 'IntGrid',
    );
    const rows = Array.from({ length: __cHei }, (_, y) =>
      intGridCsv.slice(y * __cWid, (y + 1) * __cWid),
    );
    const boxes = boxesFromTiles(rows, { 1: {}, 2: { kind: 'ladder' }, 3: {} });
    const filled = intGridCsv.filter(Boolean).length;
    expect(boxes.reduce((area, { size }) => area + size[0] * size[1], 0)).toBe(filled);
    expect(boxes.length).toBeLessThan(filled / 5);
  });
});
