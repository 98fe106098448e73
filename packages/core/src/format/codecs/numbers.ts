// Numbers: alone, in a vector and in a typed array.
import { describeRange } from '../../internal/checks';
import { type Cursor, reserve, take } from '../cursor';
import { refuseBytes, refuseValue } from '../fault';
import type { Bounds, NumberType } from '../fields';
import { type Codec, replace } from './codec';
import { LENGTH_BYTES, type Lengths, readLength, writeLength } from './length';

/** How a number is stored, and what it may be. */
export interface NumberRange extends Required<Bounds> {
  readonly type: NumberType;
  readonly width: number;
  readonly isWhole: boolean;
}

interface NumberArray {
  readonly length: number;
  [index: number]: number;
}

interface Storage extends Required<Bounds> {
  readonly array: { new (length: number): NumberArray; readonly BYTES_PER_ELEMENT: number };
}

const MAX_U53 = 9007199254740991;

export const NUMBER_TYPES: Readonly<Record<NumberType, Storage>> = {
  u8: { array: Uint8Array, min: 0, max: 0xff },
  u16: { array: Uint16Array, min: 0, max: 0xffff },
  u32: { array: Uint32Array, min: 0, max: 0xffffffff },
  i32: { array: Int32Array, min: -0x80000000, max: 0x7fffffff },
  u53: { array: Float64Array, min: 0, max: MAX_U53 },
  flicks: { array: Float64Array, min: 0, max: MAX_U53 },
  f32: { array: Float32Array, min: -3.4028234663852886e38, max: 3.4028234663852886e38 },
  f64: { array: Float64Array, min: -1.7976931348623157e308, max: 1.7976931348623157e308 },
};

export function rangeOf(type: NumberType, bounds: Bounds): NumberRange {
  const storage = NUMBER_TYPES[type];
  const isWhole = type !== 'f32' && type !== 'f64';
  let { min = storage.min, max = storage.max } = bounds;
  if (isWhole) [min, max] = [Math.max(min, storage.min), Math.min(max, storage.max)];
  // A value at a bound is rounded as it is stored, and must still load.
  if (type === 'f32')
    [min, max] = [Math.min(min, Math.fround(min)), Math.max(max, Math.fround(max))];
  return { type, width: storage.array.BYTES_PER_ELEMENT, isWhole, min, max };
}

export function numberCodec(range: NumberRange): Codec {
  return {
    minBytes: range.width,
    needsCurrent: false,
    write(cursor, value: number) {
      const at = reserve(cursor, range.width);
      putNumber(cursor.view, at, range, checked(range, value));
    },
    read: (cursor) => getNumber(cursor.view, take(cursor, range.width), range),
    copy: replace,
  };
}

export function vectorCodec(range: NumberRange, length: 2 | 3): Codec {
  return {
    minBytes: length * 8,
    needsCurrent: false,
    write(cursor, vector: ArrayLike<number>) {
      if (vector?.length !== length) refuseValue(`${length} numbers`, vector);
      // Frozen and typed vectors go another way, since a loop that has met them stays slow for all.
      if (cursor.isConstant || !Array.isArray(vector)) return writeNumbers(cursor, range, vector);
      const at = reserve(cursor, length * 8);
      for (let i = 0; i < length; i++) {
        cursor.view.setFloat64(at + i * 8, checked(range, vector[i], i) + 0, true);
      }
    },
    read(cursor) {
      const at = take(cursor, length * 8);
      const x = getFloat(cursor.view, at, range);
      const y = getFloat(cursor.view, at + 8, range);
      return length === 2 ? [x, y] : [x, y, getFloat(cursor.view, at + 16, range)];
    },
    copy: copyNumbers,
  };
}

export function arrayCodec(range: NumberRange, lengths: Lengths): Codec {
  const { width } = range;
  return {
    minBytes: LENGTH_BYTES,
    needsCurrent: false,
    write(cursor, values: ArrayLike<number>) {
      writeLength(cursor, lengths, values?.length);
      writeNumbers(cursor, range, values);
    },
    read(cursor) {
      const length = readLength(cursor, lengths, width);
      const at = take(cursor, length * width);
      const values = new NUMBER_TYPES[range.type].array(length);
      for (let i = 0; i < length; i++) values[i] = getNumber(cursor.view, at + i * width, range);
      return values;
    },
    copy: copyNumbers,
  };
}

function writeNumbers(cursor: Cursor, range: NumberRange, values: ArrayLike<number>): void {
  const { length } = values;
  const at = reserve(cursor, length * range.width);
  for (let i = 0; i < length; i++) {
    putNumber(cursor.view, at + i * range.width, range, checked(range, values[i], i));
  }
}

function checked(range: NumberRange, value: number, index?: number): number {
  if (!fits(range, value)) refuseValue(describe(range), value, 'number', index);
  return value;
}

function putNumber(
  view: DataView,
  at: number,
  { width, isWhole }: NumberRange,
  value: number,
): void {
  // Adding 0 turns −0 into 0, so equal states give equal bytes.
  if (width === 8) view.setFloat64(at, value + 0, true);
  else if (width === 1) view.setUint8(at, value);
  else if (width === 2) view.setUint16(at, value, true);
  else if (isWhole) view.setUint32(at, value, true);
  else view.setFloat32(at, Math.fround(value) + 0, true);
}

function getNumber(view: DataView, at: number, range: NumberRange): number {
  let value: number;
  if (range.width === 8) value = view.getFloat64(at, true) + 0;
  else if (range.width === 1) value = view.getUint8(at);
  else if (range.width === 2) value = view.getUint16(at, true);
  else if (range.type === 'u32') value = view.getUint32(at, true);
  else if (range.type === 'i32') value = view.getInt32(at, true);
  else value = view.getFloat32(at, true) + 0;
  return fits(range, value) ? value : refuseNumber(range, value, at);
}

function getFloat(view: DataView, at: number, range: NumberRange): number {
  const value = view.getFloat64(at, true) + 0;
  return value >= range.min && value <= range.max ? value : refuseNumber(range, value, at);
}

function fits({ min, max, isWhole }: NumberRange, value: number): boolean {
  if (!(typeof value === 'number' && value >= min && value <= max)) return false;
  return !isWhole || Math.floor(value) === value;
}

function refuseNumber(range: NumberRange, value: number, at: number): never {
  refuseBytes('invalid-value', `expected ${describe(range)}, got ${value}`, at);
}

function describe({ min, max, isWhole }: NumberRange): string {
  return describeRange(min, max, isWhole);
}

function copyNumbers(saved: NumberArray, current: NumberArray | undefined): NumberArray {
  if (current?.length !== saved.length) return saved;
  for (let i = 0; i < saved.length; i++) current[i] = saved[i];
  return current;
}
