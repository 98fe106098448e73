// Merges like tiles into rectangles: first down each column, then equal runs side by side.
// Columns come first so that a ladder is one box from its foot to its top.
import { getOrCreate } from '../lists';

/** A rectangle of tiles, row by row from the top. A map is one patch, or many chunks. */
export interface Patch {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
  readonly tiles: ArrayLike<number>;
}

/** What a tile is. Neighbours merge when they have the very same object, in the ways that it allows. */
export interface Mergeable {
  readonly mergesAcross: boolean;
  readonly mergesDown: boolean;
}

/** A rectangle of like tiles. */
export interface Block<Tile> {
  readonly tile: Tile;
  readonly column: number;
  readonly row: number;
  columns: number;
  rows: number;
}

/**
 * The blocks of a map, the same however it is cut into patches. `tileOf` gives null for an empty
 * tile. It stops soon after `limit` blocks, so that the caller can refuse the map.
 */
export function mergeTiles<Tile extends Mergeable>(
  patches: readonly Patch[],
  tileOf: (value: number) => Tile | null,
  limit: number,
): Block<Tile>[] {
  const blocks: Block<Tile>[] = [];
  let onLeft = new Map<number, Block<Tile>>();
  for (const [column, crossed] of groupByColumn(patches)) {
    const byRow = new Map<number, Block<Tile>>();
    for (const run of findRuns(crossed, column, tileOf)) {
      const left = onLeft.get(run.row);
      const isAlike = left?.tile === run.tile && left.rows === run.rows;
      const merges = isAlike && run.tile.mergesAcross && left.column + left.columns === column;
      if (merges) left.columns++;
      else blocks.push(run);
      byRow.set(run.row, merges ? left : run);
    }
    if (blocks.length > limit) break;
    onLeft = byRow;
  }
  return blocks;
}

/** Each column from the left, with the patches that it crosses from the top. */
function groupByColumn(patches: readonly Patch[]): [column: number, crossed: Patch[]][] {
  const columns = new Map<number, Patch[]>();
  for (const patch of [...patches].sort((a, b) => a.row - b.row)) {
    for (let column = patch.column; column < patch.column + patch.columns; column++) {
      getOrCreate(columns, column, () => []).push(patch);
    }
  }
  return [...columns].sort(([a], [b]) => a - b);
}

function findRuns<Tile extends Mergeable>(
  patches: readonly Patch[],
  column: number,
  tileOf: (value: number) => Tile | null,
): Block<Tile>[] {
  const runs: Block<Tile>[] = [];
  let run: Block<Tile> | undefined;
  for (const patch of patches) {
    for (let i = 0; i < patch.rows; i++) {
      const tile = tileOf(patch.tiles[i * patch.columns + column - patch.column]);
      if (!tile) continue;
      const row = patch.row + i;
      if (run?.tile === tile && tile.mergesDown && run.row + run.rows === row) {
        run.rows++;
      } else {
        run = { tile, column, row, columns: 1, rows: 1 };
        runs.push(run);
      }
    }
  }
  return runs;
}
