import { reject } from '../internal/checks';
import { type Cursor, createCursor, keyAt, reserve } from './cursor';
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

/** Appends `value`. One that the reader would refuse throws, naming its key. */
export function writeValue(cursor: Cursor, node: Node, value: unknown): void {
  switch (node.kind) {
    case NUMBER:
      writeNumber(cursor, node, value as number);
      break;
    case CHOICE:
      writeChoice(cursor, node, value);
      break;
    case VECTOR:
      writeVector(cursor, node, value as ArrayLike<number>);
      break;
    case ARRAY:
      writeLength(cursor, node, (value as ArrayLike<number>)?.length);
      writeNumbers(cursor, node, value as ArrayLike<number>);
      break;
    case STRUCT:
      writeStruct(cursor, node, value as Record<string, unknown>);
      break;
    case NULLABLE:
      writeByte(cursor, value === null ? 0 : 1);
      if (value !== null) writeValue(cursor, node.children[0], value);
      break;
    case LIST: {
      if (!Array.isArray(value)) refuseValue(cursor, node, 'a list', value);
      writeLength(cursor, node, value.length);
      if (value.length === 0) break;
      const depth = cursor.trail.push(0) - 1;
      for (let i = 0; i < value.length; i++) {
        cursor.trail[depth] = i;
        writeValue(cursor, node.children[0], value[i]);
      }
      cursor.trail.pop();
      break;
    }
    case STRING: {
      if (typeof value !== 'string') refuseValue(cursor, node, 'a string', value);
      writeLength(cursor, node, value.length);
      // UTF-16 code units, so that every string survives, even one with half a surrogate pair.
      const at = reserve(cursor, value.length * 2);
      for (let i = 0; i < value.length; i++) {
        cursor.view.setUint16(at + i * 2, value.charCodeAt(i), true);
      }
      break;
    }
    case CONSTANT:
    case FIXED:
      if (node.kind === FIXED && cursor.isTick) break;
      writeBytes(cursor, encodeConstant(cursor, node, value as object).bytes);
      break;
    default:
      writeNested(cursor, node, value);
  }
}

/** The bytes of an object that never changes, made once for each object. */
export function encodeConstant(cursor: Cursor, node: Node, value: object): Cursor {
  let encoded = node.encoded?.get(value);
  if (!encoded) {
    const own = createCursor(new Uint8Array(64), cursor.caller);
    own.trail = cursor.trail;
    own.isConstant = true;
    writeValue(own, node.children[0], value);
    encoded = createCursor(own.bytes.slice(0, own.at), cursor.caller);
    node.encoded?.set(value, encoded);
  }
  return encoded;
}

export function fits(node: Node, value: number): boolean {
  return (
    typeof value === 'number' &&
    value >= node.min &&
    value <= node.max &&
    (!node.whole || Math.floor(value) === value)
  );
}

function writeStruct(cursor: Cursor, node: Node, record: Record<string, unknown>): void {
  if (typeof record !== 'object' || !record) refuseValue(cursor, node, 'an object', record);
  const { children } = node;
  let next = 0;
  // Engines fetch the value of a for-in's own key three times faster than that of any other. So
  // fields are taken as they come, for as long as the object has them in the order stored.
  for (const key in record) {
    if (next === children.length) return;
    const child = children[next];
    if (key !== child.key) continue;
    const value = record[key];
    if (child.kind === NUMBER) writeNumber(cursor, child, value as number);
    else writeValue(cursor, child, value);
    next++;
  }
  for (; next < children.length; next++)
    writeValue(cursor, children[next], record[children[next].key]);
}

function writeNumber(cursor: Cursor, node: Node, value: number): void {
  if (!fits(node, value)) refuseValue(cursor, node, describeValue(node), value);
  const at = reserve(cursor, node.width);
  putNumber(cursor.view, at, node, value);
}

function writeChoice(cursor: Cursor, node: Node, value: unknown): void {
  const { choices } = node;
  let index = 0;
  while (index < choices.length && choices[index] !== value) index++;
  if (index === choices.length) refuseValue(cursor, node, describeValue(node), value);
  writeByte(cursor, index);
}

/** Frozen and typed vectors go another way, since a loop that has met them stays slow for all. */
function writeVector(cursor: Cursor, node: Node, vector: ArrayLike<number>): void {
  const length = node.minLength;
  if (cursor.isConstant || !Array.isArray(vector) || vector.length !== length) {
    if (vector?.length !== length) refuseValue(cursor, node, `${length} numbers`, vector);
    writeNumbers(cursor, node, vector);
    return;
  }
  const at = reserve(cursor, length * 8);
  for (let i = 0; i < length; i++) {
    const value = vector[i];
    if (!fits(node, value)) refuseValue(cursor, node, describeValue(node), value, `[${i}]`);
    cursor.view.setFloat64(at + i * 8, value + 0, true);
  }
}

function writeNumbers(cursor: Cursor, node: Node, values: ArrayLike<number>): void {
  const length = values.length;
  const width = node.width;
  const at = reserve(cursor, length * width);
  const view = cursor.view;
  for (let i = 0; i < length; i++) {
    const value = values[i];
    if (!fits(node, value)) refuseValue(cursor, node, describeValue(node), value, `[${i}]`);
    putNumber(view, at + i * width, node, value);
  }
}

function putNumber(view: DataView, at: number, { width, whole }: Node, value: number): void {
  // Adding 0 turns −0 into 0, so equal states give equal bytes.
  if (width === 8) view.setFloat64(at, value + 0, true);
  else if (!whole) view.setFloat32(at, Math.fround(value) + 0, true);
  else if (width === 4) view.setUint32(at, value, true);
  else if (width === 2) view.setUint16(at, value, true);
  else view.setUint8(at, value);
}

function writeNested(cursor: Cursor, node: Node, state: unknown): void {
  const format = node.nested as NestedFormat;
  const prefix = reserve(cursor, 4);
  cursor.trail.push(node);
  if (format.internal) format.internal.write(cursor, state);
  else writeBytes(cursor, format.save(state));
  cursor.trail.pop();
  cursor.view.setUint32(prefix, cursor.at - prefix - 4, true);
}

function writeLength(cursor: Cursor, node: Node, length: number): void {
  if (!(length >= node.minLength && length <= node.maxLength)) {
    refuseValue(cursor, node, describeLength(node), length, '.length');
  }
  const at = reserve(cursor, 4);
  cursor.view.setUint32(at, length, true);
}

function writeByte(cursor: Cursor, byte: number): void {
  const at = reserve(cursor, 1);
  cursor.bytes[at] = byte;
}

function writeBytes(cursor: Cursor, bytes: Uint8Array): void {
  const at = reserve(cursor, bytes.length);
  cursor.bytes.set(bytes, at);
}

function refuseValue(cursor: Cursor, node: Node, want: string, got: unknown, part = ''): never {
  const type = node.kind === CHOICE ? typeof node.choices[0] : 'number';
  reject(cursor.caller, (keyAt(cursor, node) || 'the state') + part, want, got, type);
}
