import {
  checkBoolean,
  checkInteger,
  checkList,
  checkNumber,
  checkObject,
  reject,
} from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { laneCenterAt } from './lane';
import { createRecipe, defaultSlopeOptions, type SlopeSource } from './recipe';
import { createRows, growRows, REACH, type Rows, rowStart } from './rows';

/** The options of `createSlopeStream`. */
export interface SlopeStreamOptions extends SlopeSource {
  /** How many rows at the top are bare ground. 16 by default. */
  clearRows?: number;
  /** Keeps every hitbox off a wandering corridor 1 m wide. Off by default. */
  clearLane?: boolean;
}

/** The options of `generateSlope`. */
export interface SlopeOptions extends SlopeStreamOptions {
  /** How many rows. */
  length: number;
}

/** One object on a slope. */
export interface SlopeObject {
  /** An index into `mod.objects`. */
  kind: number;
  /** Its centre, in metres from the left edge: its column plus 0.5. */
  x: number;
  /** Its centre, in metres from the top: its row plus 0.5. */
  y: number;
}

/** One row of a slope, from left to right. */
export interface SlopeRow {
  /** Indices into `mod.tiles`. */
  tiles: Uint16Array;
  objects: SlopeObject[];
}

/** A whole slope, row by row. The tile at a column and a row is `tiles[row * width + column]`. */
export interface Slope extends SlopeRow {
  width: number;
  length: number;
}

/** An endless slope that is read a row at a time, in constant memory. */
export interface SlopeStream {
  readonly width: number;
  /** Not API: it may change in any release. */
  readonly internal: { readonly rows: Rows };
}

const STREAM_KEYS = { clearRows: true, clearLane: true };

/** From this many objects on, their density is known well enough to foresee how many will come. */
const DENSITY_SAMPLE = 500_000;

/** Grows a slope. The same mod, seed and options always give the same one. */
export function generateSlope(options: SlopeOptions): Slope {
  const rows = startRows('generateSlope', options, { ...STREAM_KEYS, length: true });
  const { width } = rows.recipe;
  const { length } = options;
  checkInteger('generateSlope', 'length', length, 0, Math.floor(skiGenLimits.tiles / width));

  const slope: Slope = { width, length, tiles: new Uint16Array(width * length), objects: [] };
  for (let y = 0; y < length; y++) {
    growRows(rows, y);
    const count = copyRow(rows, y, slope, y * width, slope.objects.length);
    if (count > DENSITY_SAMPLE)
      checkObjectLimit(count, y + 1 - rows.clearRows, length - rows.clearRows);
  }
  return slope;
}

/** Starts the rows that `generateSlope` would give, with no end. Read them with `nextSlopeRow`. */
export function createSlopeStream(options: SlopeStreamOptions): SlopeStream {
  const rows = startRows('createSlopeStream', options, STREAM_KEYS);
  return { width: rows.recipe.width, internal: { rows } };
}

/** The next row down. Given `out`, it overwrites that row and the objects in it. */
export function nextSlopeRow(stream: SlopeStream, out?: SlopeRow): SlopeRow {
  const rows = rowsOf('nextSlopeRow', 'stream', stream);
  return readRow('nextSlopeRow', rows, rows.next, out);
}

/**
 * The x of the middle of the clear lane at `y`, for a run or a stream: a line for a bot to follow.
 * A stream made without `clearLane` has objects on it.
 */
export function getLaneCenter(slope: SlopeStream, y: number): number {
  const { lane } = rowsOf('getLaneCenter', 'slope', slope);
  return laneCenterAt(lane, checkNumber('getLaneCenter', 'y', y));
}

export function readRow(fn: string, rows: Rows, y: number, out: SlopeRow | undefined): SlopeRow {
  const { width } = rows.recipe;
  if (out !== undefined) {
    checkObject(fn, 'out', out);
    checkInteger(fn, 'out.tiles.length', out.tiles?.length, width, width);
    checkList(fn, 'out.objects', out.objects);
  }
  const row = out ?? { tiles: new Uint16Array(width), objects: [] };
  growRows(rows, y);
  const count = copyRow(rows, y, row, 0, 0);
  if (row.objects.length > count) row.objects.length = count;
  return row;
}

function rowsOf(fn: string, name: string, stream: SlopeStream): Rows {
  return stream?.internal?.rows ?? reject(fn, name, 'a slope stream or a run', stream, 'state');
}

function checkObjectLimit(count: number, rowsGrown: number, rowsWanted: number): void {
  if (count * rowsWanted <= skiGenLimits.objects * rowsGrown) return;
  const limit = `${skiGenLimits.objects} objects. Ask for less length, or use createSlopeStream`;
  throw new RangeError(`generateSlope: this slope would have over ${limit}`);
}

function startRows(fn: string, options: SlopeStreamOptions, keys: object): Rows {
  const recipe = createRecipe(fn, options, keys);
  const { clearRows = defaultSlopeOptions.clearRows, clearLane = defaultSlopeOptions.clearLane } =
    options;
  checkInteger(fn, 'clearRows', clearRows, 0, Number.MAX_VALUE);
  checkBoolean(fn, 'clearLane', clearLane);
  return createRows(recipe, { clearRows, clearLane }, REACH + 1);
}

/** Writes row `y` into `target` from the given tile and object, and returns the next free object. */
function copyRow(
  rows: Rows,
  y: number,
  target: SlopeRow,
  firstTile: number,
  firstObject: number,
): number {
  const { tiles: fromTiles, objects: fromObjects } = rows;
  const { tiles, objects } = target;
  const { width } = rows.recipe;
  const start = rowStart(rows, y);
  let count = firstObject;
  for (let x = 0; x < width; x++) {
    tiles[firstTile + x] = fromTiles[start + x];
    const kind = fromObjects[start + x] - 1;
    if (kind < 0) continue;
    if (count < objects.length) {
      objects[count].kind = kind;
      objects[count].x = x + 0.5;
      objects[count].y = y + 0.5;
    } else objects.push({ kind, x: x + 0.5, y: y + 0.5 });
    count++;
  }
  return count;
}
