import { defineFormat, type Format, type Vec2 } from '@hillock/core';
import { NONE } from '../none';
import { MAX_MAGNITUDE } from '../plane';
import { firstDirection } from './directions';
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
import { isPrepared } from './prepared/prepare';
import { type Terrain, writeBans, writeCell } from './terrain';

/** The format of a grid, to use as a field of `defineFormat`. */
export const gridFormat: Format<Grid, { width: number; height: number }> =
  /* @__PURE__ */ defineGridFormat();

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

function defineGridFormat(): Format<Grid, { width: number; height: number }> {
  const firstFields = {
    width: { type: 'u32', min: 1, max: MAX_CELLS },
    height: { type: 'u32', min: 1, max: MAX_CELLS },
    cellSize: { type: 'f64', min: MIN_CELL_SIZE, max: MAX_CELL_SIZE },
    origin: { type: 'vec2', min: MIN_ORIGIN, max: MAX_ORIGIN },
    prepared: 'bool',
    costs: { array: 'u16', minLength: 1, maxLength: MAX_CELLS },
  } as const;
  return defineFormat({
    tag: 'GRID',
    version: 2,
    name: 'Grid',
    fields: {
      ...firstFields,
      clearance: { type: 'f64', min: 0, max: MAX_MAGNITUDE },
      // In the order of their cells, each as `packOneWay` gives it.
      oneWays: { array: 'u32', maxLength: MAX_CELLS },
    },
    upgrades: {
      1: {
        fields: firstFields,
        // Its blocked cells were grown by the clearance already.
        upgrade: (saved: object) => ({ ...saved, clearance: 0, oneWays: new Uint32Array() }),
      },
    },
    capture({ width, height, cellSize, origin, clearance, internal }: Grid) {
      const { costs } = internal.terrain;
      const prepared = isPrepared(internal);
      const oneWays = listOneWays(internal.terrain);
      return { width, height, cellSize, origin, prepared, costs, clearance, oneWays };
    },
    check({ width, height, costs, oneWays }) {
      if (costs.length !== width * height) return 'the cells do not fill the grid';
      const isMisplaced = (entry: number, i: number): boolean =>
        cellOf(entry) >= costs.length || (i > 0 && cellOf(entry) <= cellOf(oneWays[i - 1]));
      return oneWays.some(isMisplaced) && 'a one-way cell is off the grid or out of order';
    },
    restore(saved, into: Grid | undefined): Grid {
      const { width, height, cellSize, origin, clearance, costs } = saved;
      const fits = into?.width === width && into.height === height;
      const grid = fits ? into : buildGrid('loadGrid', width, height, saved);
      const { internal } = grid;
      const { terrain } = internal;
      // Cell by cell, so that a load which changes nothing keeps every cache.
      for (let cell = 0; cell < costs.length; cell++) writeCell(terrain, cell, costs[cell]);
      restoreOneWays(terrain, saved.oneWays);
      internal.preparedAt = saved.prepared ? terrain.revision : NONE;
      if (!into) return grid;
      Object.assign(into.origin as Vec2, origin);
      return Object.assign(into, { width, height, cellSize, clearance, internal });
    },
  });
}

function listOneWays({ bans, oneWayCount }: Terrain): number[] {
  const oneWays: number[] = [];
  for (let cell = 0; bans && oneWays.length < oneWayCount; cell++) {
    if (bans[cell] !== 0) oneWays.push(packOneWay(cell, bans[cell]));
  }
  return oneWays;
}

function restoreOneWays(terrain: Terrain, oneWays: Uint32Array): void {
  if (oneWays.length === 0 && terrain.oneWayCount === 0) return;
  for (let cell = 0, next = 0; cell < terrain.costs.length; cell++) {
    const isOneWay = next < oneWays.length && cellOf(oneWays[next]) === cell;
    writeBans(terrain, cell, isOneWay ? bansOf(oneWays[next++]) : 0);
  }
}

/** The low two bits are the direction that the cell bans. */
function packOneWay(cell: number, bans: number): number {
  return (cell << 2) | firstDirection(bans);
}

function cellOf(oneWay: number): number {
  return oneWay >>> 2;
}

function bansOf(oneWay: number): number {
  return 1 << (oneWay & 3);
}
