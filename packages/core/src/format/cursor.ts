/** A place in bytes that are being written or read. All numbers are little-endian. */
export interface Cursor {
  bytes: Uint8Array;
  view: DataView;
  at: number;
  /** Where the bytes of the innermost format end. */
  end: number;
  /** The outermost function, for messages. */
  caller: string;
  /** The nested formats and list items that the cursor is inside, for messages. */
  trail: (Named | number)[];
  /** Whether a read skips the rules that span fields, as `diffSaves` does. */
  allowsInconsistency: boolean;
  /** Whether these are the bytes of `saveTick`, which have no fixed fields. */
  isTick: boolean;
  /** Whether a constant is being encoded. Those are often frozen. */
  isConstant: boolean;
}

/** A field of a layout, as far as a message needs it. */
interface Named {
  path: string;
}

export function createCursor(bytes: Uint8Array, caller: string, isTick = false): Cursor {
  const view = viewOf(bytes);
  return {
    bytes,
    view,
    at: 0,
    end: bytes.length,
    caller,
    trail: [],
    allowsInconsistency: false,
    isTick,
    isConstant: false,
  };
}

/** Makes room to write `size` bytes and returns where they go. It may replace `bytes` and `view`. */
export function reserve(cursor: Cursor, size: number): number {
  const at = cursor.at;
  cursor.at = at + size;
  if (cursor.at > cursor.end) grow(cursor);
  return at;
}

function grow(cursor: Cursor): void {
  const larger = new Uint8Array(Math.max(cursor.at, cursor.end * 2));
  larger.set(cursor.bytes);
  cursor.bytes = larger;
  cursor.view = viewOf(larger);
  cursor.end = larger.length;
}

/** The full name of the value at `node`, such as `players[2].body.position`. */
export function keyAt(cursor: Cursor, node?: Named): string {
  const steps = [...cursor.trail, node];
  const indices = steps.filter((step) => typeof step === 'number');
  const paths = steps.map((step) => (typeof step === 'object' ? step.path : ''));
  return paths
    .filter(Boolean)
    .join('.')
    .replace(/\[\]/g, () => `[${indices.shift()}]`);
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
