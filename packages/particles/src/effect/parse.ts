import { createFormatError } from '@hillock/core';
import {
  checkString,
  decodeText,
  type JsonNode,
  readJson,
  reject,
  show,
  toJsonValue,
} from '@hillock/core/internal';
import { particlesLimits } from '../limits';
import { effectRule } from './check';
import type { EffectOptions } from './options';
import { child, type Fault } from './rules';

type Fail = (code: string, message: string, line: number, key: string) => never;

const MAX_LISTED_FAULTS = 20;
// Each is far past any effect, and together they bound the memory that the keys take.
const MAX_DEPTH = 17;
const MAX_VALUES = 10_000;
const MAX_KEY_LENGTH = 500;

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

  const { textLength } = particlesLimits;
  if (source.length > textLength) {
    fail('too-large', `the file's length is ${source.length}, over ${textLength}`, 1, '');
  }
  const root = readJson(decodeText(source), MAX_DEPTH, ({ code, why, line, path }) =>
    fail(code === 'syntax' ? 'bad-syntax' : 'too-large', why, line, path.reduce<string>(child, '')),
  );
  const lines = indexLines(root, fail);
  const faults: Fault[] = [];
  const effect = effectRule('file')(toJsonValue(root), '', faults);
  const [first, ...rest] = faults
    .map((fault) => ({ ...fault, line: findLine(lines, fault.key) }))
    .sort((a, b) => a.line - b.line);
  if (!first) return effect as EffectOptions;

  const listed = rest.slice(0, MAX_LISTED_FAULTS - 1);
  const more = listed.map(({ line, message }) => place(line) + message);
  if (rest.length > listed.length) more.push(`and ${rest.length - listed.length} more`);
  return fail(first.code, [first.message, ...more].join('\n'), first.line, first.key);
}

/** The line of each value, by its key, such as `bursts[0].count`. The root's key is empty. */
function indexLines(root: JsonNode, fail: Fail): Map<string, number> {
  const lines = new Map<string, number>();
  function add({ line, children = [] }: JsonNode, key: string): void {
    if (lines.has(key)) {
      fail('duplicate-key', `${show(key)} is also set on line ${lines.get(key)}`, line, key);
    }
    if (lines.size >= MAX_VALUES || key.length > MAX_KEY_LENGTH) {
      const limits = `${MAX_VALUES} values or keys of ${MAX_KEY_LENGTH} characters`;
      fail('too-large', `the file goes past ${limits}`, line, key);
    }
    lines.set(key, line);
    for (const node of children) add(node, child(key, node.key));
  }
  add(root, '');
  return lines;
}

/** A key that is missing is placed at the object that lacks it. */
function findLine(lines: ReadonlyMap<string, number>, key: string): number {
  const parent = key.slice(0, Math.max(0, key.lastIndexOf('.')));
  return lines.get(key) ?? lines.get(parent) ?? 1;
}
