// The 32-bit count before a string, a list, an array or a nested save.
import { describeRange } from '../../internal/checks';
import { type Cursor, requireBytes, reserve, take } from '../cursor';
import { refuseBytes, refuseValue } from '../fault';
import type { LengthBounds } from '../fields';

export const LENGTH_BYTES = 4;

export type Lengths = Required<LengthBounds>;

export function lengthsOf({ minLength = 0, maxLength = 0xffffffff }: LengthBounds): Lengths {
  return { minLength, maxLength };
}

export function writeLength(cursor: Cursor, lengths: Lengths, length: number): void {
  if (!(length >= lengths.minLength && length <= lengths.maxLength)) {
    refuseValue(describeLengths(lengths), length, 'number', 'length');
  }
  const at = reserve(cursor, LENGTH_BYTES);
  cursor.view.setUint32(at, length, true);
}

/** Reads a count, and sees that there are bytes left for that many items. */
export function readLength(cursor: Cursor, lengths: Lengths, itemBytes: number): number {
  const at = take(cursor, LENGTH_BYTES);
  const length = cursor.view.getUint32(at, true);
  if (length < lengths.minLength || length > lengths.maxLength) {
    const code = length > lengths.maxLength ? 'too-large' : 'invalid-value';
    refuseBytes(code, `the length must be ${describeLengths(lengths)}, got ${length}`, at);
  }
  requireBytes(cursor, length * itemBytes);
  return length;
}

function describeLengths({ minLength, maxLength }: Lengths): string {
  return describeRange(minLength, maxLength, true);
}
