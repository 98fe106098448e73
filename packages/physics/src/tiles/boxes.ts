import {
  checkInteger,
  checkKeys,
  checkList,
  checkObject,
  checkPositive,
  type Keys,
  reject,
} from '@hillock/core/internal';
import type { BoxOptions } from '../level/options';
import { MAX_COORDINATE, MAX_COUNT } from '../limits';
import { getOrCreate } from '../lists';
import { type Mergeable, mergeTiles, type Patch } from './merge';
import {
  allowedMerges,
  createOptionsReader,
  type MapPlacement,
  readPlacement,
  type TileOptions,
} from './options';

/** Options of `boxesFromTiles`. */
export interface TileGridOptions extends MapPlacement {
  /** Metres along a tile's side. 1 by default. */
  readonly tileSize?: number;
}

interface Tile extends Mergeable {
  readonly options: TileOptions;
}

/** The most tiles in a grid, empty ones too. */
const MAX_TILES = 25_000_000;

const FN = 'boxesFromTiles';
const OPTIONS: Keys<TileGridOptions> = { tileSize: 0, plane: 0, depth: 0 };

/**
 * Turns rows of tiles, the top one first, into boxes for `createLevel({ scenery })`. `legend` gives
 * the box options of each character or number, and any other is empty. Like neighbours are merged.
 */
export function boxesFromTiles(
  rows: readonly (string | ArrayLike<number>)[],
  legend: Readonly<Record<string | number, TileOptions>>,
  options: TileGridOptions = {},
): BoxOptions[] {
  checkKeys(FN, 'options', options, OPTIONS);
  const { plane, depth } = readPlacement(FN, options);
  const { tileSize = 1 } = options;
  const { tiles, places } = readLegend(legend, plane);
  const patch = readRows(rows, places);
  checkPositive(FN, 'tileSize', tileSize, MAX_COORDINATE / Math.max(patch.rows, patch.columns, 1));

  const blocks = mergeTiles([patch], (place) => tiles[place], MAX_COUNT);
  if (blocks.length > MAX_COUNT)
    throw new RangeError(`${FN}: rows make more than ${MAX_COUNT} boxes`);
  return blocks.map((block) => {
    const x = (block.column + block.columns / 2) * tileSize;
    const middle = block.row + block.rows / 2;
    const y = (patch.rows - middle) * tileSize;
    const [width, height] = [block.columns * tileSize, block.rows * tileSize];
    return plane === 'xy'
      ? { center: [x, y, 0], size: [width, height, depth], ...block.tile.options }
      : { center: [x, 0, middle * tileSize], size: [width, depth, height], ...block.tile.options };
  });
}

/** The tiles, after the empty one, and the place among them of each character and number. */
function readLegend(
  legend: Readonly<Record<string, TileOptions>>,
  plane: 'xy' | 'xz',
): { tiles: (Tile | null)[]; places: Map<string | number, number> } {
  checkObject(FN, 'legend', legend);
  const readOptions = createOptionsReader(FN);
  const tiles: (Tile | null)[] = [null];
  const distinct = new Map<TileOptions, Tile>();
  const places = new Map<string | number, number>();
  for (const [key, value] of Object.entries(legend)) {
    const isNumber = String(Number(key)) === key;
    if (!isNumber && [...key].length !== 1) {
      reject(FN, 'a key of legend', 'one character or a number', key, 'string');
    }
    const options = readOptions(`legend['${key}']`, value);
    const create = () => ({ options, ...allowedMerges(options, plane) });
    const place = tiles.push(getOrCreate(distinct, options, create)) - 1;
    places.set(key, place);
    if (isNumber) places.set(Number(key), place);
  }
  return { tiles, places };
}

/** A short row ends in empty tiles. */
function readRows(
  rows: readonly (string | ArrayLike<number>)[],
  places: Map<string | number, number>,
): Patch {
  checkList(FN, 'rows', rows);
  let columns = 0;
  for (const [i, row] of rows.entries()) {
    if (!Number.isInteger(row?.length)) reject(FN, `rows[${i}]`, 'a string or a list', row, 'list');
    columns = Math.max(columns, row.length);
  }
  const tiles = new Uint32Array(
    checkInteger(FN, 'the number of tiles', columns * rows.length, 0, MAX_TILES),
  );
  rows.forEach((row, i) => {
    // By code point, so that an emoji is one tile.
    const cells = typeof row === 'string' ? [...row] : row;
    for (let j = 0; j < cells.length; j++) tiles[i * columns + j] = places.get(cells[j]) ?? 0;
  });
  return { column: 0, row: 0, columns, rows: rows.length, tiles };
}
