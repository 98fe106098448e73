import { createFormatError } from '@hillock/core';
import { checkString, decodeText, reject } from '@hillock/core/internal';
import { MAX_TEXT_LENGTH } from '../limits';
import { findFaults } from './check';
import { type Fail, readJson } from './json';
import type { EffectOptions } from './options';

const MAX_LISTED_FAULTS = 20;

/**
 * Reads an effect file, as text or bytes, for `createEmitter` or `createEffect`. It is JSON that
 * may have comments and trailing commas. A bad file throws a `FormatError` whose `code`, `line` and
 * `key` are those of its first fault, and whose message lists them all. `file` names it there.
 */
export function parseEffect(source: string | Uint8Array, file?: string): EffectOptions {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    reject('parseEffect', 'source', 'a string or a Uint8Array', source, 'text');
  }
  if (file !== undefined) checkString('parseEffect', 'file', file);
  const place = (line: number): string => (file ? `${file}:${line}: ` : `line ${line}: `);
  const fail: Fail = (code, message, line, key) => {
    throw createFormatError(code, place(line) + message, { file, line, key });
  };

  if (source.length > MAX_TEXT_LENGTH) {
    fail('too-large', `the file's length is ${source.length}, over ${MAX_TEXT_LENGTH}`, 1, '');
  }
  const { value, lines } = readJson(decodeText(source), fail);
  const [first, ...rest] = findFaults(value, 'file')
    .map((fault) => ({ ...fault, line: findLine(lines, fault.key) }))
    .sort((a, b) => a.line - b.line);
  if (!first) return value as EffectOptions;

  const listed = rest.slice(0, MAX_LISTED_FAULTS - 1);
  const more = listed.map(({ line, message }) => place(line) + message);
  if (rest.length > listed.length) more.push(`and ${rest.length - listed.length} more`);
  return fail(first.code, [first.message, ...more].join('\n'), first.line, first.key);
}

/** A key that is missing is placed at the object that lacks it. */
function findLine(lines: ReadonlyMap<string, number>, key: string): number {
  const parent = key.slice(0, Math.max(0, key.lastIndexOf('.')));
  return lines.get(key) ?? lines.get(parent) ?? 1;
}
