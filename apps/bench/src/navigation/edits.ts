// What an edit to a grid costs: mending a flow field, and rolling back across one.
import assert from 'node:assert/strict';
import { createRandom, nextFloat, nextInt } from '@hillock/core';
import {
  createFlowField,
  createGrid,
  findPath,
  type Grid,
  loadGrid,
  mendFlowField,
  prepareGrid,
  saveGrid,
  setBlocked,
} from '@hillock/navigation';
import { percentile, race } from '../measure';
import { report, reportSpeedUp } from '../report';

export function reportEdits(): void {
  console.log('\nAfter an edit');
  reportMending('open ground', createNoise(512, 0));
  reportMending('20% blocked', createNoise(512, 0.2));

  const grid = createNoise(256, 0.2);
  prepareGrid(grid);
  const saved = saveGrid(grid);
  const { rollBack } = race({
    rollBack() {
      setBlocked(grid, 128, 128, true);
      loadGrid(saved, grid);
      findPath(grid, [1, 1], [250, 250], { partial: true });
    },
  });
  report('Edit, load and find a path on a prepared 256² grid', rollBack, 'ms');
}

/** Puts up 100 buildings of 4 × 4 cells at random, and mends the field after each. */
function reportMending(label: string, grid: Grid): void {
  const random = createRandom('buildings');
  const field = createFlowField(grid, [256, 256]);
  const times = Array.from({ length: 100 }, () => {
    const [left, top] = [nextInt(random, 508), nextInt(random, 508)];
    for (let i = 0; i < 16; i++) setBlocked(grid, left + (i & 3), top + (i >> 2), true);
    const start = performance.now();
    mendFlowField(field, grid);
    return performance.now() - start;
  });
  assert.deepEqual(field.costs, createFlowField(grid, [256, 256]).costs);
  const { build } = race(
    { build: () => createFlowField(grid, [256, 256]) },
    { rounds: 5, warmUp: 1 },
  );
  reportSpeedUp(
    `Mending a 512² flow field against building it, ${label}`,
    percentile(times, 0.5),
    build,
    10,
  );
  report('  the slowest of 100', Math.max(...times), 'ms');
}

/** The middle and the corner at (1, 1) are left open. */
function createNoise(side: number, share: number): Grid {
  const random = createRandom('noise');
  const grid = createGrid({ width: side, height: side });
  for (let y = 3; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const isMiddle = Math.abs(x - side / 2) + Math.abs(y - side / 2) < 3;
      if (nextFloat(random) < share && !isMiddle) setBlocked(grid, x, y, true);
    }
  }
  return grid;
}
