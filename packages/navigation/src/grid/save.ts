import type { Format, Vec2 } from '@hillock/core';
import { buildFormat } from '@hillock/core/internal';
import {
  buildGrid,
  type Grid,
  MAX_CELL_SIZE,
  MAX_CELLS,
  MAX_ORIGIN,
  MIN_CELL_SIZE,
  MIN_ORIGIN,
  terrainOf,
} from './grid';
import { createTerrain, writeCell } from './terrain';

/** The format of a grid, to use as a field of `defineFormat`. */
export const gridFormat: Format<Grid, { width: number; height: number }> =
  /* @__PURE__ */ buildFormat({
    tag: 'GRID',
    version: 1,
    name: 'Grid',
    fields: {
      width: { type: 'u32', min: 1, max: MAX_CELLS },
      height: { type: 'u32', min: 1, max: MAX_CELLS },
      cellSize: { type: 'f64', min: MIN_CELL_SIZE, max: MAX_CELL_SIZE },
      origin: { type: 'vec2', min: MIN_ORIGIN, max: MAX_ORIGIN },
      prepared: 'bool',
      costs: { array: 'u16', minLength: 1, maxLength: MAX_CELLS },
    },
    capture(grid: Grid) {
      const { width, height, prepared, costs } = grid.internal;
      return { width, height, cellSize: grid.cellSize, origin: grid.origin, prepared, costs };
    },
    check: ({ width, height, costs }) =>
      costs.length !== width * height && 'the cells do not fill the grid',
    restore(saved, into: Grid | undefined): Grid {
      const { width, height, cellSize, origin, costs } = saved;
      const grid = into ?? buildGrid('loadGrid', width, height, saved);
      const fits = grid.width === width && grid.height === height;
      const internal = fits ? grid.internal : createTerrain(width, height);
      // Cell by cell, so that a load which changes nothing keeps every cache.
      for (let cell = 0; cell < costs.length; cell++) writeCell(internal, cell, costs[cell]);
      internal.prepared = saved.prepared;
      Object.assign(grid.origin as Vec2, origin);
      return Object.assign(grid, { width, height, cellSize, internal });
    },
  });

/** The grid as bytes: a view of `out` when it fits. */
export function saveGrid(grid: Grid, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  terrainOf('saveGrid', grid);
  return gridFormat.save(grid, out);
}

/**
 * Reads a saved grid, in place when given `into`. Bad bytes throw a `FormatError`. A grid that was
 * saved prepared rebuilds its data at the first search that needs it, or at `prepareGrid`.
 */
export function loadGrid(bytes: Uint8Array, into?: Grid): Grid {
  if (into !== undefined) terrainOf('loadGrid', into);
  return gridFormat.load(bytes, into);
}
