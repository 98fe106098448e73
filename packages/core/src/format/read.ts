import { createFormatError } from '../format-error';
import { type Cursor, keyAt } from './cursor';
import type { Pending } from './fields';
import {
  ARRAY,
  CHOICE,
  CONSTANT,
  describeLength,
  describeValue,
  FIXED,
  LIST,
  type NestedFormat,
  type Node,
  NULLABLE,
  NUMBER,
  STRING,
  STRUCT,
  VECTOR,
} from './layout';
import { encodeConstant, fits } from './write';

/** Reads and checks one value. `current`, the value it will replace, is only looked at. */
export function readValue(cursor: Cursor, node: Node, current: unknown): unknown {
  switch (node.kind) {
    case NUMBER:
      return readNumber(cursor, node, take(cursor, node.width, node));
    case CHOICE:
      return node.choices[readChoice(cursor, node, node.choices.length)];
    case VECTOR:
      return readVector(cursor, node);
    case STRUCT:
      return readStruct(cursor, node, current as Record<string, unknown> | undefined);
    case NULLABLE:
      return readChoice(cursor, node, 2) ? readValue(cursor, node.children[0], current) : null;
    case LIST: {
      const item = node.children[0];
      const length = readLength(cursor, node, item.minBytes || 1);
      const list: unknown[] = [];
      if (length === 0) return list;
      const depth = cursor.trail.push(0) - 1;
      for (let i = 0; i < length; i++) {
        cursor.trail[depth] = i;
        list.push(
          readValue(cursor, item, item.needsCurrent ? (current as unknown[])?.[i] : undefined),
        );
      }
      cursor.trail.pop();
      return list;
    }
    case ARRAY:
      return readArray(cursor, node);
    case STRING: {
      let text = '';
      for (let left = readLength(cursor, node, 2); left > 0; left--) {
        text += String.fromCharCode(cursor.view.getUint16(take(cursor, 2, node), true));
      }
      return text;
    }
    case CONSTANT:
      return readConstant(cursor, node, current);
    case FIXED:
      if (!cursor.isTick) return readConstant(cursor, node, current);
      return (
        current ?? fail(cursor, 'inconsistent', 'the state is of another game', cursor.at, node)
      );
    default:
      return readNested(cursor, node, current ?? undefined);
  }
}

/** Steps over `size` bytes and returns where they start. */
export function take(cursor: Cursor, size: number, node?: Node): number {
  const at = cursor.at;
  if (size > cursor.end - at) fail(cursor, 'truncated', 'the bytes end too soon', at, node);
  cursor.at = at + size;
  return at;
}

export function fail(
  cursor: Cursor,
  code: string,
  why: string,
  offset: number,
  node?: Node,
): never {
  const key = keyAt(cursor, node);
  const message = `${cursor.caller}: ${why} (${key && `${key}, `}offset ${offset})`;
  throw createFormatError(code, message, key ? { offset, key } : { offset });
}

function readStruct(cursor: Cursor, { children }: Node, current?: Record<string, unknown>): object {
  const record: Record<string, unknown> = {};
  for (let i = 0; i < children.length; i++) {
    const child = children[i];
    record[child.key] =
      child.kind === NUMBER
        ? readNumber(cursor, child, take(cursor, child.width, child))
        : readValue(cursor, child, child.needsCurrent ? current?.[child.key] : undefined);
  }
  return record;
}

function readVector(cursor: Cursor, node: Node): number[] {
  const at = take(cursor, node.minBytes, node);
  const x = readFloat(cursor, node, at);
  const y = readFloat(cursor, node, at + 8);
  return node.minLength === 2 ? [x, y] : [x, y, readFloat(cursor, node, at + 16)];
}

function readFloat(cursor: Cursor, node: Node, at: number): number {
  const value = cursor.view.getFloat64(at, true) + 0;
  if (!(value >= node.min && value <= node.max)) refuseNumber(cursor, node, at, value);
  return value;
}

function readNumber(cursor: Cursor, node: Node, at: number): number {
  const { view } = cursor;
  let value: number;
  if (node.width === 8) value = view.getFloat64(at, true) + 0;
  else if (node.width === 1) value = view.getUint8(at);
  else if (node.width === 2) value = view.getUint16(at, true);
  else if (!node.whole) value = view.getFloat32(at, true) + 0;
  else value = node.signed ? view.getInt32(at, true) : view.getUint32(at, true);
  if (!fits(node, value)) refuseNumber(cursor, node, at, value);
  return value;
}

function refuseNumber(cursor: Cursor, node: Node, at: number, value: number): never {
  fail(cursor, 'invalid-value', `expected ${describeValue(node)}, got ${value}`, at, node);
}

function readChoice(cursor: Cursor, node: Node, count: number): number {
  const at = take(cursor, 1, node);
  const index = cursor.bytes[at];
  if (!(index >= 0 && index < count)) fail(cursor, 'invalid-value', `no choice ${index}`, at, node);
  return index;
}

function readLength(cursor: Cursor, node: Node, itemBytes: number): number {
  const at = take(cursor, 4, node);
  const length = cursor.view.getUint32(at, true);
  if (length < node.minLength || length > node.maxLength) {
    const code = length > node.maxLength ? 'too-large' : 'invalid-value';
    fail(cursor, code, `the length must be ${describeLength(node)}, got ${length}`, at, node);
  }
  if (length * itemBytes > cursor.end - cursor.at) take(cursor, length * itemBytes, node);
  return length;
}

function readArray(cursor: Cursor, node: Node): ArrayLike<number> {
  const width = node.width;
  const length = readLength(cursor, node, width);
  const at = take(cursor, length * width, node);
  const values = createArray(node, length);
  for (let i = 0; i < length; i++) values[i] = readNumber(cursor, node, at + i * width);
  return values;
}

function createArray(node: Node, length: number): { length: number; [i: number]: number } {
  if (node.width === 8) return new Float64Array(length);
  if (node.width === 2) return new Uint16Array(length);
  if (node.width === 1) return new Uint8Array(length);
  if (!node.whole) return new Float32Array(length);
  return node.signed ? new Int32Array(length) : new Uint32Array(length);
}

function readConstant(cursor: Cursor, node: Node, current: unknown): unknown {
  if (current && skipIfEqual(cursor, encodeConstant(cursor, node, current))) return current;
  // A constant is always encoded whole, with any fixed fields inside it.
  const { isTick } = cursor;
  cursor.isTick = false;
  const value = readValue(cursor, node.children[0], undefined);
  cursor.isTick = isTick;
  return value;
}

function skipIfEqual(cursor: Cursor, { view: expected, end: size }: Cursor): boolean {
  const { view, at } = cursor;
  if (size > cursor.end - at) return false;
  let i = 0;
  for (; i + 4 <= size; i += 4) if (view.getInt32(at + i) !== expected.getInt32(i)) return false;
  for (; i < size; i++) if (view.getUint8(at + i) !== expected.getUint8(i)) return false;
  cursor.at += size;
  return true;
}

function readNested(cursor: Cursor, node: Node, current: unknown): Pending<unknown> {
  const format = node.nested as NestedFormat;
  const length = readLength(cursor, node, 1);
  if (format.internal) {
    const outerEnd = cursor.end;
    cursor.end = cursor.at + length;
    cursor.trail.push(node);
    const pending = format.internal.read(cursor, current);
    cursor.trail.pop();
    cursor.end = outerEnd;
    return pending;
  }
  // A bare pair has no separate check, so it loads once to prove the bytes and again to restore.
  const at = take(cursor, length, node);
  const bytes = cursor.bytes.subarray(at, at + length);
  const saved = format.load(bytes);
  return { saved, restore: (into) => (into ? format.load(bytes, into) : saved) };
}
