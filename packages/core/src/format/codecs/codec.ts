import type { Cursor } from '../cursor';

/** Writes, reads and restores the values of one field. */
export interface Codec {
  /** The fewest bytes that a value takes, so that a lying count is caught before it allocates. */
  readonly minBytes: number;
  /** Whether `read` looks at `current`, as a constant does in order to keep it. */
  readonly needsCurrent: boolean;
  /** Appends a value. One that `read` would refuse throws. */
  write(cursor: Cursor, value: unknown): void;
  /** Reads and checks a value. It changes nothing of `current`, which the value will replace. */
  read(cursor: Cursor, current: unknown): unknown;
  /** Moves what was read into `current`, keeping its objects and arrays, and returns the result. */
  copy(saved: unknown, current: unknown): unknown;
}

/** The `copy` of a value that is replaced whole. */
export function replace(saved: unknown): unknown {
  return saved;
}
