import { refuseBytes } from './fault';

/** A place in bytes that are being written or read. All numbers are little-endian. */
export interface Cursor {
  bytes: Uint8Array;
  view: DataView;
  at: number;
  /** Where the bytes of the innermost format end. */
  end: number;
  /** Whether these are the bytes of `saveTick`, which have no fixed fields. */
  isTick: boolean;
  /** Whether a constant is being encoded. Those are often frozen. */
  isConstant: boolean;
  /** Whether a read skips the rules that span fields, as `diffSaves` does. */
  allowsInconsistency: boolean;
}

export function createCursor(bytes: Uint8Array, isTick = false): Cursor {
  const view = viewOf(bytes);
  return {
    bytes,
    view,
    at: 0,
    end: bytes.length,
    isTick,
    isConstant: false,
    allowsInconsistency: false,
  };
}

/** Steps over `size` bytes to read, and returns where they start. */
export function take(cursor: Cursor, size: number): number {
  const at = cursor.at;
  requireBytes(cursor, size);
  cursor.at = at + size;
  return at;
}

export function requireBytes({ at, end }: Cursor, size: number): void {
  if (size > end - at) refuseBytes('truncated', 'the bytes end too soon', at);
}

/** Makes room to write `size` bytes and returns where they go. It may replace `bytes` and `view`. */
export function reserve(cursor: Cursor, size: number): number {
  const at = cursor.at;
  cursor.at = at + size;
  if (cursor.at > cursor.end) grow(cursor);
  return at;
}

export function writeBytes(cursor: Cursor, bytes: Uint8Array): void {
  const at = reserve(cursor, bytes.length);
  cursor.bytes.set(bytes, at);
}

function grow(cursor: Cursor): void {
  const larger = new Uint8Array(Math.max(cursor.at, cursor.end * 2));
  larger.set(cursor.bytes);
  cursor.bytes = larger;
  cursor.view = viewOf(larger);
  cursor.end = larger.length;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
