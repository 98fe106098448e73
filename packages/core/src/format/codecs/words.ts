// One of a few values, and free text.
import { describeChoices } from '../../internal/checks';
import { type Cursor, reserve, take } from '../cursor';
import { refuseBytes, refuseValue } from '../fault';
import { type Codec, replace } from './codec';
import { LENGTH_BYTES, type Lengths, readLength, writeLength } from './length';

/** A choice is stored as its index, in one byte. */
export const MAX_CHOICES = 256;

export function choiceCodec(choices: readonly unknown[]): Codec {
  return {
    minBytes: 1,
    needsCurrent: false,
    write(cursor, value) {
      let index = 0;
      while (index < choices.length && choices[index] !== value) index++;
      if (index === choices.length) refuseValue(describeChoices(choices), value, typeof choices[0]);
      writeIndex(cursor, index);
    },
    read: (cursor) => choices[readIndex(cursor, choices.length)],
    copy: replace,
  };
}

/** UTF-16 code units, so that every string survives, even one with half a surrogate pair. */
export function stringCodec(lengths: Lengths): Codec {
  return {
    minBytes: LENGTH_BYTES,
    needsCurrent: false,
    write(cursor, text) {
      if (typeof text !== 'string') refuseValue('a string', text, 'string');
      writeLength(cursor, lengths, text.length);
      const at = reserve(cursor, text.length * 2);
      for (let i = 0; i < text.length; i++) {
        cursor.view.setUint16(at + i * 2, text.charCodeAt(i), true);
      }
    },
    read(cursor) {
      let text = '';
      for (let left = readLength(cursor, lengths, 2); left > 0; left--) {
        text += String.fromCharCode(cursor.view.getUint16(take(cursor, 2), true));
      }
      return text;
    },
    copy: replace,
  };
}

export function writeIndex(cursor: Cursor, index: number): void {
  const at = reserve(cursor, 1);
  cursor.view.setUint8(at, index);
}

export function readIndex(cursor: Cursor, count: number): number {
  const at = take(cursor, 1);
  const index = cursor.view.getUint8(at);
  return index < count ? index : refuseBytes('invalid-value', `no choice ${index}`, at);
}
