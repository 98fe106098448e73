// Another state, as its own save behind a length.
import { type Cursor, reserve, take, writeBytes } from '../cursor';
import type { Pending } from '../fields';
import type { Codec } from './codec';
import { LENGTH_BYTES, lengthsOf, readLength } from './length';

/** The two phases of a format, through which an outer format shares its cursor. */
export interface Phases<State, Preview = unknown> {
  write(cursor: Cursor, state: State): void;
  read(cursor: Cursor, into: State | undefined): Pending<State, Preview>;
}

/** A whole format, or a bare pair of functions. */
export interface NestedFormat {
  save(state: unknown): Uint8Array;
  load(bytes: Uint8Array, into?: unknown): unknown;
  readonly internal?: Phases<unknown>;
}

export function nestedCodec(format: NestedFormat): Codec {
  const phases = format.internal ?? phasesOf(format);
  const lengths = lengthsOf({});
  return {
    minBytes: LENGTH_BYTES,
    needsCurrent: true,
    write(cursor, state) {
      const at = reserve(cursor, LENGTH_BYTES);
      phases.write(cursor, state);
      cursor.view.setUint32(at, cursor.at - at - LENGTH_BYTES, true);
    },
    read(cursor, current) {
      const length = readLength(cursor, lengths, 1);
      const outerEnd = cursor.end;
      cursor.end = cursor.at + length;
      const pending = phases.read(cursor, current ?? undefined);
      cursor.end = outerEnd;
      return pending;
    },
    copy: (saved: Pending<unknown>, current) => saved.restore(current ?? undefined),
  };
}

/** A bare pair has no separate check, so it loads once to prove the bytes and again to restore. */
function phasesOf(pair: NestedFormat): Phases<unknown> {
  return {
    write: (cursor, state) => writeBytes(cursor, pair.save(state)),
    read(cursor) {
      const bytes = cursor.bytes.subarray(take(cursor, cursor.end - cursor.at), cursor.end);
      const saved = pair.load(bytes);
      return { saved, restore: (into) => (into ? pair.load(bytes, into) : saved) };
    },
  };
}
