import { checkList, checkObject, reject } from '@hillock/core/internal';
import { buildGrid, type Grid, type GridPlacement, MAX_CELL_COST, MAX_CELLS } from './grid';
import { BLOCKED, writeCell } from './terrain';

/** The options of `createGridFromRows`. */
export interface RowGridOptions extends GridPlacement {
  /** Turns a tile number into a cost. Without it, the numbers are the costs. */
  costOf?(tile: number, x: number, y: number): number;
}

/** Creates a grid from `rows[y][x]`. A cost is 1 to 65,535, and 0 or `Infinity` is blocked. */
export function createGridFromRows(
  rows: readonly ArrayLike<number>[],
  options: RowGridOptions = {},
): Grid {
  const fn = 'createGridFromRows';
  checkList(fn, 'rows', rows, 1, MAX_CELLS);
  checkObject(fn, 'options', options);
  const { costOf } = options;
  if (costOf !== undefined && typeof costOf !== 'function') {
    reject(fn, 'costOf', 'a function', costOf, 'function');
  }
  const width = rows[0]?.length;
  for (const [y, row] of rows.entries()) {
    if (typeof row?.length !== 'number') reject(fn, `rows[${y}]`, 'a list', row, 'list');
    if (row.length !== width) reject(fn, `rows[${y}].length`, `${width}`, row.length);
  }

  const grid = buildGrid(fn, width, rows.length, options);
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < width; x++) {
      const given = costOf ? costOf(row[x], x, y) : row[x];
      const cost = given === Infinity ? BLOCKED : given;
      if (!(Number.isInteger(cost) && cost >= 0 && cost <= MAX_CELL_COST)) {
        reject(fn, `the cost of rows[${y}][${x}]`, 'a whole number from 0 to 65535', cost);
      }
      writeCell(grid.internal, y * width + x, cost);
    }
  }
  return grid;
}
