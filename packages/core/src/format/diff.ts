import { checkBytes, reject } from '../internal/checks';
import type { NestedFormat } from './codecs/nested';
import { createCursor } from './cursor';
import { rethrow } from './fault';
import type { Pending } from './fields';

/** A value that is `a` in one save and `b` in the other. */
export interface SaveDifference {
  /** Such as `players[2].body.velocity[0]`, or `players.length`. */
  readonly path: string;
  readonly a: unknown;
  readonly b: unknown;
}

/**
 * Names every value in which two saves of one format differ, in the order stored, and looks into
 * nested saves. Given only a `load`, it compares the states that this gives.
 */
export function diffSaves(
  format: { load(bytes: Uint8Array): unknown },
  a: Uint8Array,
  b: Uint8Array,
): SaveDifference[] {
  if (typeof format?.load !== 'function') reject('diffSaves', 'format', 'a format', format, '');
  checkBytes('diffSaves', 'a', a);
  checkBytes('diffSaves', 'b', b);
  const differences: SaveDifference[] = [];
  // A loaded state, unlike a record of fields, may refer to itself.
  const entered = new Set<object>();

  function compare(path: string, first: unknown, second: unknown): void {
    const left = unwrap(first);
    const right = unwrap(second);
    if (!isObject(left) || !isObject(right)) {
      if (!Object.is(left, right)) differences.push({ path, a: left, b: right });
      return;
    }
    if (entered.has(left)) return;
    entered.add(left);
    if (isList(left) && isList(right)) {
      compare(`${path}.length`, left.length, right.length);
      for (let i = 0; i < Math.min(left.length, right.length); i++) {
        if (left[i] !== right[i]) compare(`${path}[${i}]`, left[i], right[i]);
      }
    } else if (Symbol.iterator in left && Symbol.iterator in right) {
      compare(path, [...(left as Iterable<unknown>)], [...(right as Iterable<unknown>)]);
    } else {
      for (const key of Object.keys({ ...left, ...right })) {
        compare(path ? `${path}.${key}` : key, left[key], right[key]);
      }
    }
    entered.delete(left);
  }

  compare('', inspect(format as NestedFormat, a), inspect(format as NestedFormat, b));
  return differences;
}

/** The fields as stored. They may contradict each other: that can be the very fault being sought. */
function inspect(format: NestedFormat, bytes: Uint8Array): unknown {
  if (!format.internal?.read) return format.load(bytes);
  const cursor = createCursor(bytes);
  cursor.allowsInconsistency = true;
  try {
    return format.internal.read(cursor, undefined).saved;
  } catch (error) {
    return rethrow('diffSaves', error);
  }
}

function unwrap(value: unknown): unknown {
  return isPending(value) ? value.saved : value;
}

function isPending(value: unknown): value is Pending<unknown> {
  return isObject(value) && typeof value.restore === 'function' && 'saved' in value;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}
