import { checkInteger, checkList, reject, reviveInfinity } from '@hillock/core/internal';
import {
  buildGrid,
  checkGridOptions,
  defaultGridPlacement,
  type Grid,
  type GridPlacement,
  MAX_CELLS,
} from './grid';
import { BLOCKED, MAX_CELL_COST, writeCell } from './terrain';

/** Creates a grid from `rows[y][x]`. A cost is 1 to 65,535, and 0, `Infinity` or `null` is blocked. */
export function createGridFromRows(
  rows: readonly ArrayLike<number | null>[],
  options: GridPlacement = defaultGridPlacement,
): Grid {
  const fn = 'createGridFromRows';
  checkList(fn, 'rows', rows, 1, MAX_CELLS);
  checkGridOptions(fn, options, defaultGridPlacement);
  const width = rows[0]?.length;
  const grid = buildGrid(fn, width, rows.length, options);
  for (const [y, row] of rows.entries()) {
    if (row?.length !== width) reject(fn, `rows[${y}].length`, `${width}`, row?.length);
    for (let x = 0; x < width; x++) {
      const given = reviveInfinity(row[x]);
      const cost = given === Infinity ? BLOCKED : given;
      // Only a cost that fails gets a name made for it.
      if (!(Number.isInteger(cost) && cost >= 0 && cost <= MAX_CELL_COST)) {
        checkInteger(fn, `rows[${y}][${x}]`, cost, 0, MAX_CELL_COST);
      }
      writeCell(grid.internal.terrain, y * width + x, cost);
    }
  }
  return grid;
}
