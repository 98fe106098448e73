import { checkInteger, checkKeys, checkList, reject } from '@hillock/core/internal';
import {
  buildGrid,
  defaultGridPlacement,
  type Grid,
  type GridPlacement,
  isGrid,
  MAX_CELL_COST,
  MAX_CELLS,
} from './grid';
import { BLOCKED, writeCell } from './terrain';

/** Creates a grid from `rows[y][x]`. A cost is 1 to 65,535, and 0 or `Infinity` is blocked. */
export function createGridFromRows(
  rows: readonly ArrayLike<number>[],
  options: GridPlacement = defaultGridPlacement,
): Grid {
  const fn = 'createGridFromRows';
  checkList(fn, 'rows', rows, 1, MAX_CELLS);
  if (!isGrid(options)) checkKeys(fn, 'options', options, defaultGridPlacement);
  const width = rows[0]?.length;
  const grid = buildGrid(fn, width, rows.length, options);
  for (const [y, row] of rows.entries()) {
    if (row?.length !== width) reject(fn, `rows[${y}].length`, `${width}`, row?.length);
    for (let x = 0; x < width; x++) {
      const cost = row[x] === Infinity ? BLOCKED : row[x];
      // Only a cost that fails gets a name made for it.
      if (typeof cost !== 'number' || (cost & MAX_CELL_COST) !== cost) {
        checkInteger(fn, `rows[${y}][${x}]`, cost, 0, MAX_CELL_COST);
      }
      writeCell(grid.internal.terrain, y * width + x, cost);
    }
  }
  return grid;
}
