// Inputs shrink best one column at a time: the same byte of the same seat, tick after tick. A held
// key is then one long run, and a smooth turn is runs too once its differences are taken, as a PNG
// filter takes them. What is left goes through DEFLATE.
import { deflateSync, inflateSync } from 'fflate';
import { createFormatError } from '../../format-error';

export interface Column {
  /** How many times the differences between neighbours were taken. */
  order: number;
  runLengths: Uint8Array<ArrayBuffer>;
  runValues: Uint8Array<ArrayBuffer>;
}

export const MAX_ORDER = 2;
const LONGEST_RUN = 255;
/** DEFLATE cannot shrink anything further than this. */
const BEST_RATIO = 1032;

export function encodeColumns(rows: Uint8Array, rowBytes: number): Column[] {
  const ticks = rows.length / rowBytes;
  const sizeOf = (column: Column): number => column.runLengths.length + column.runValues.length;
  return Array.from({ length: rowBytes }, (_, offset) => {
    const values = new Uint8Array(ticks).map((_, tick) => rows[tick * rowBytes + offset]);
    let best = encodeRuns(values, 0);
    for (let order = 1; order <= MAX_ORDER; order++) {
      for (let tick = ticks - 1; tick > 0; tick--) values[tick] -= values[tick - 1];
      const column = encodeRuns(values, order);
      if (sizeOf(column) < sizeOf(best)) best = column;
    }
    return best;
  });
}

export function decodeColumns(columns: readonly Column[], ticks: number): Uint8Array {
  const rows = new Uint8Array(ticks * columns.length);
  for (const [offset, column] of columns.entries()) {
    const values = decodeRuns(column, ticks);
    for (let order = 0; order < column.order; order++) {
      for (let tick = 1; tick < ticks; tick++) values[tick] += values[tick - 1];
    }
    for (let tick = 0; tick < ticks; tick++) rows[tick * columns.length + offset] = values[tick];
  }
  return rows;
}

export function deflate(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  return deflateSync(bytes) as Uint8Array<ArrayBuffer>;
}

/** Gives at most `maxLength` bytes, whatever a stranger's data would swell to. */
export function inflate(bytes: Uint8Array, maxLength: number): Uint8Array {
  const out = new Uint8Array(Math.min(maxLength, bytes.length * BEST_RATIO));
  try {
    return inflateSync(bytes, { out });
  } catch {
    return refuseFile('its compressed data cannot be read');
  }
}

export function refuseFile(why: string): never {
  throw createFormatError('inconsistent', `loadReplay: the file is damaged: ${why}`, { offset: 0 });
}

function encodeRuns(values: Uint8Array, order: number): Column {
  const lengths: number[] = [];
  const runValues: number[] = [];
  for (let start = 0, end = 0; start < values.length; start = end) {
    while (values[end] === values[start] && end - start < LONGEST_RUN) end++;
    lengths.push(end - start);
    runValues.push(values[start]);
  }
  return {
    order,
    runLengths: deflate(new Uint8Array(lengths)),
    runValues: deflate(new Uint8Array(runValues)),
  };
}

function decodeRuns(column: Column, ticks: number): Uint8Array {
  const lengths = inflate(column.runLengths, ticks);
  const runValues = inflate(column.runValues, ticks);
  const values = new Uint8Array(ticks);
  let end = 0;
  for (const [run, length] of lengths.entries()) {
    values.fill(runValues[run], end, end + length);
    end += length;
  }
  if (end !== ticks || runValues.length !== lengths.length) refuseFile('some inputs are missing');
  return values;
}
