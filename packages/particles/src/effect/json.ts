// Reads JSON with comments and trailing commas, and remembers the line of every value. The libraries
// for this run code when they are imported, which every game would ship whether it parses or not.
import { show } from '@hillock/core/internal';
import { child } from './rules';

export interface JsonDocument {
  readonly value: unknown;
  /** The line of each value, by its key, such as `bursts[0].count`. The root's key is empty. */
  readonly lines: ReadonlyMap<string, number>;
}

export type Fail = (code: string, message: string, line: number, key: string) => never;

interface Reader {
  readonly text: string;
  readonly pattern: RegExp;
  readonly lines: Map<string, number>;
  readonly fail: Fail;
  /** The token under the cursor, or empty at the end. */
  token: string;
  line: number;
  /** The line of the token before it. */
  lastLine: number;
}

// Each is far past any effect, and together they bound the memory that the keys take.
const MAX_DEPTH = 16;
const MAX_VALUES = 10_000;
const MAX_KEY_LENGTH = 500;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;

export function readJson(source: string, fail: Fail): JsonDocument {
  const text = source.replace(/\r\n?/g, '\n');
  // Space, a comment, a string, a bare word, or any other character.
  const pattern = /\s+|\/\/[^\n]*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|[^\s"{}[\],:/]+|[\s\S]/y;
  const reader: Reader = { text, pattern, lines: new Map(), fail, token: '', line: 1, lastLine: 1 };
  next(reader);
  reader.lines.set('', reader.line);
  const value = readValue(reader, '', 0);
  if (reader.token !== '') unexpected(reader, '', 'the end of the file');
  return { value, lines: reader.lines };
}

function next(reader: Reader): void {
  reader.lastLine = reader.line;
  for (;;) {
    reader.token = reader.pattern.exec(reader.text)?.[0] ?? '';
    if (!/^(\s|\/[/*])/.test(reader.token)) return;
    reader.line += reader.token.split('\n').length - 1;
  }
}

function readValue(reader: Reader, key: string, depth: number): unknown {
  if (depth > MAX_DEPTH || reader.lines.size > MAX_VALUES || key.length > MAX_KEY_LENGTH) {
    const limits = `${MAX_DEPTH} levels, ${MAX_VALUES} values or keys of ${MAX_KEY_LENGTH} characters`;
    reader.fail('too-large', `${about(key)}the file goes past ${limits}`, reader.line, key);
  }
  const { token } = reader;
  if (token === '{') return readObject(reader, key, depth);
  if (token === '[') return readList(reader, key, depth);
  if (token[0] === '"') return readString(reader, key);
  if (!NUMBER.test(token) && !['true', 'false', 'null'].includes(token)) {
    unexpected(reader, key, 'a value');
  }
  next(reader);
  return JSON.parse(token);
}

function readObject(reader: Reader, key: string, depth: number): unknown {
  const entries = new Map<string, unknown>();
  next(reader);
  while (reader.token !== '}') {
    const { line } = reader;
    if (reader.token[0] !== '"') unexpected(reader, key, 'a key in double quotes or "}"');
    const name = readString(reader, key);
    const inner = child(key, name);
    if (entries.has(name)) {
      const message = `${show(inner)} is also set on line ${reader.lines.get(inner)}`;
      reader.fail('duplicate-key', message, line, inner);
    }
    reader.lines.set(inner, line);
    if (reader.token !== ':') unexpected(reader, inner, '":"');
    next(reader);
    entries.set(name, readValue(reader, inner, depth + 1));
    skipComma(reader, inner, '}');
  }
  next(reader);
  return Object.fromEntries(entries);
}

function readList(reader: Reader, key: string, depth: number): unknown[] {
  const items: unknown[] = [];
  next(reader);
  while (reader.token !== ']') {
    const inner = `${key}[${items.length}]`;
    reader.lines.set(inner, reader.line);
    items.push(readValue(reader, inner, depth + 1));
    skipComma(reader, inner, ']');
  }
  next(reader);
  return items;
}

function readString(reader: Reader, key: string): string {
  const { token, line } = reader;
  next(reader);
  try {
    return JSON.parse(token);
  } catch {
    const trouble = token === '"' ? 'has no closing quote' : 'has a tab or a bad escape';
    return reader.fail('bad-syntax', `${about(key)}a string ${trouble}`, line, key);
  }
}

function skipComma(reader: Reader, key: string, closer: string): void {
  if (reader.token === ',') next(reader);
  else if (reader.token !== closer) unexpected(reader, key, `"," or "${closer}"`, reader.lastLine);
}

function unexpected(reader: Reader, key: string, expected: string, line = reader.line): never {
  const { token } = reader;
  const got = token === '' ? 'the end of the file' : show(token.replaceAll('"', ''));
  const message = `${about(key)}expected ${expected}, got ${got}${advise(token, expected)}`;
  return reader.fail('bad-syntax', message, line, key);
}

function about(key: string): string {
  return key && `at ${show(key)}, `;
}

function advise(token: string, expected: string): string {
  if (/^['‘’“”„]/.test(token)) return '; use straight double quotes';
  if (token === '/') return '; a comment is // … or /* … */';
  if (expected.startsWith('a key') && /^\d/.test(token)) return '; write decimals with a point';
  if (expected !== 'a value') return '';
  if (/^-?(NaN|Infinity)$/.test(token)) return '; numbers must be finite';
  if (/^[-+−–.\d]/.test(token)) return '; write numbers like -0.5, with no unit';
  return /^[#\w]/.test(token)
    ? '; text needs double quotes, and true and false are lower case'
    : '';
}
