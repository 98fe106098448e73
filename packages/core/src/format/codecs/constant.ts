// Objects that never change, such as rules. Each is encoded once, and a load that finds the same
// bytes keeps the object that the state already has.
import { type Cursor, createCursor, writeBytes } from '../cursor';
import { refuseBytes } from '../fault';
import { type Codec, replace } from './codec';

export function constantCodec(inner: Codec): Codec {
  const encodings = new WeakMap<object, Cursor>();

  function encode(value: object): Cursor {
    let encoded = encodings.get(value);
    if (!encoded) {
      const cursor = createCursor(new Uint8Array(64));
      cursor.isConstant = true;
      inner.write(cursor, value);
      encoded = createCursor(cursor.bytes.slice(0, cursor.at));
      encodings.set(value, encoded);
    }
    return encoded;
  }

  return {
    minBytes: inner.minBytes,
    needsCurrent: true,
    write(cursor, value) {
      if (isObject(value)) writeBytes(cursor, encode(value).bytes);
      else inner.write(cursor, value);
    },
    read(cursor, current) {
      if (isObject(current) && skipIfEqual(cursor, encode(current))) return current;
      // A constant is always encoded whole, with any fixed fields inside it.
      const { isTick } = cursor;
      cursor.isTick = false;
      const value = inner.read(cursor, undefined);
      cursor.isTick = isTick;
      return value;
    },
    copy: replace,
  };
}

/** A constant that a tick's save leaves out. */
export function fixedCodec(constant: Codec): Codec {
  return {
    minBytes: 0,
    needsCurrent: true,
    write(cursor, value) {
      if (!cursor.isTick) constant.write(cursor, value);
    },
    read(cursor, current) {
      if (!cursor.isTick) return constant.read(cursor, current);
      if (current !== undefined) return current;
      return refuseBytes('inconsistent', 'the state is of another game', cursor.at);
    },
    copy: replace,
  };
}

function skipIfEqual(cursor: Cursor, { view: expected, end: size }: Cursor): boolean {
  const { view, at } = cursor;
  if (size > cursor.end - at) return false;
  let i = 0;
  for (; i + 4 <= size; i += 4) {
    if (view.getInt32(at + i, true) !== expected.getInt32(i, true)) return false;
  }
  for (; i < size; i++) if (view.getUint8(at + i) !== expected.getUint8(i)) return false;
  cursor.at += size;
  return true;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
