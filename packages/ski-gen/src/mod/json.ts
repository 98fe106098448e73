// JSON as people type it: with comments and trailing commas, as VS Code's jsonc-parser reads it.
// That library is the tests' reference, but would put this entry over its size budget, and works at
// import. Here every value keeps its line, nesting is bounded, and each slip gets words of advice.
import { show } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import type { ModJson } from './mod';
import { type ModProblem, note } from './problems';

/** A value and where it was written. */
export interface JsonNode {
  /** The key as typed, or `''` for an item of a list and for the whole file. */
  readonly key: string;
  readonly line: number;
  /** The value's first token as typed: `{` for an object and `[` for a list. */
  readonly source: string;
  readonly scalar?: string | number | boolean | null;
  readonly children?: JsonNode[];
}

interface Reader {
  readonly tokens: Iterator<RegExpMatchArray>;
  readonly file: string;
  readonly problems: ModProblem[];
  /** The token in hand as typed, or `''` at the end. */
  token: string;
  line: number;
  previousLine: number;
  /** The latest key, which is where a person will look. */
  key: string;
}

const STOP = 'the problem has been noted';
/** Space, two kinds of comment, a string, a bare word or number, or any other one character. */
const TOKEN =
  /\s+|\/\/[^\r\n]*|\/\*.*?(?:\*\/|$)|"[^"\\\r\n]*(?:\\[^\r\n][^"\\\r\n]*)*"?|[^\s"{}[\]:,/]+|./gs;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

/** Reads a file, or notes its first slip: whatever follows one is seldom a fault of its own. */
export function parseJson(
  text: string,
  file: string,
  problems: ModProblem[],
): JsonNode | undefined {
  const reader: Reader = {
    tokens: text.matchAll(TOKEN),
    file,
    problems,
    token: '',
    line: 1,
    previousLine: 1,
    key: '',
  };
  try {
    advance(reader);
    if (!reader.token) stop(reader, 'the file is empty. Fill it in or delete it.');
    const root = readValue(reader, '', reader.line, 1);
    if (reader.token) unexpected(reader, 'the end of the file, which describes one thing');
    return root;
  } catch (error) {
    if (error !== STOP) throw error;
    return undefined;
  }
}

/** The plain, frozen value of a node. */
export function toValue(node: JsonNode): ModJson {
  if (!node.children) return node.scalar as ModJson;
  if (node.source === '[') return Object.freeze(node.children.map(toValue));
  // `fromEntries` makes even `__proto__` an ordinary key.
  return Object.freeze(Object.fromEntries(node.children.map((item) => [item.key, toValue(item)])));
}

function readValue(reader: Reader, key: string, line: number, depth: number): JsonNode {
  const source = reader.token;
  if (source === '{' || source === '[') {
    return { key, line, source, children: readChildren(reader, depth) };
  }
  let scalar: JsonNode['scalar'];
  if (source[0] === '"') scalar = unquote(source);
  else if (NUMBER.test(source) || /^(true|false|null)$/.test(source)) scalar = JSON.parse(source);
  else if (depth === 1) unexpected(reader, 'the file to start with {');
  else unexpected(reader, `a value for ${show(reader.key)}, such as 0.5, true or "snow.png"`);
  if (scalar === Infinity || scalar === -Infinity) {
    stop(reader, `the number after ${show(reader.key)} is too large.`, 'invalid-value');
  }
  advance(reader);
  return { key, line, source, scalar };
}

function readChildren(reader: Reader, depth: number): JsonNode[] {
  const { token: opener, line: openedAt } = reader;
  const closer = opener === '{' ? '}' : ']';
  if (depth > skiGenLimits.nesting) {
    stop(reader, `brackets are nested more than ${skiGenLimits.nesting} deep.`, 'too-deep');
  }
  const children: JsonNode[] = [];
  advance(reader);
  while (reader.token !== closer) {
    if (!reader.token)
      stop(reader, `the ${opener} on line ${openedAt} needs a ${closer} to end it.`);
    const line = reader.line;
    const key = opener === '{' ? readKey(reader, children.at(-1)) : '';
    children.push(readValue(reader, key, line, depth + 1));
    if (reader.token === ',') {
      advance(reader);
    } else if (reader.token[0] === '"' && reader.line > reader.previousLine) {
      reader.line = reader.previousLine;
      stop(reader, `a comma is missing at the end of the line, after ${show(reader.key)}.`);
    } else if (reader.token && reader.token !== closer) {
      unexpected(reader, `a comma or ${closer} after ${show(reader.key)}`);
    }
  }
  advance(reader);
  return children;
}

function readKey(reader: Reader, before: JsonNode | undefined): string {
  if (/^\d+$/.test(reader.token) && before && /^-?\d+$/.test(before.source)) {
    const meant = `${before.source}.${reader.token}`.slice(0, 30);
    stop(reader, `${show(before.key)} has a comma in its number. Write ${meant}, with a point.`);
  }
  if (reader.token[0] !== '"') unexpected(reader, 'a key in double quotes, such as "texture"');
  const key = unquote(reader.token);
  reader.key = key;
  advance(reader);
  if (reader.token !== ':') unexpected(reader, `a colon after ${show(key)}`);
  advance(reader);
  return key;
}

/** Moves to the next token that is neither space nor a comment. */
function advance(reader: Reader): void {
  reader.previousLine = reader.line;
  let line = reader.line;
  let token: string;
  do {
    token = reader.tokens.next().value?.[0] ?? '';
    if (token.trim()) reader.line = line;
    if (token.startsWith('/*') && !token.slice(2).endsWith('*/')) {
      stop(reader, 'this comment needs a */ to end it.');
    }
    line += token.match(/\r\n?|\n/g)?.length ?? 0;
  } while (/^(\s|\/[/*])/.test(token));

  reader.token = token;
  if (token[0] === '"' && !token.replace(/\\./gs, '').slice(1).endsWith('"')) {
    stop(reader, 'a straight double quote (") is missing on this line.');
  }
}

/** A backslash that starts no escape is kept, since it was typed as part of a path. */
function unquote(source: string): string {
  const escapes = /\\(u[\da-fA-F]{4}|["\\/bfnrt])/g;
  return source.slice(1, -1).replace(escapes, (found) => JSON.parse(`"${found}"`));
}

function unexpected(reader: Reader, wanted: string): never {
  const { token } = reader;
  let hint = '';
  if (/^['‘’“”„«]/.test(token)) hint = ' Use straight double quotes (").';
  else if (/^(true|false|null)$/i.test(token)) hint = ' Write it in small letters.';
  else if (/^[.+]\d|^\d+\.$/.test(token)) hint = ` Write ${Number.parseFloat(token)}.`;
  else if (token.startsWith('```')) hint = ' Delete the lines that start with ```.';
  else if (token[0] === '#') hint = ' Start a comment with //.';
  else if (token[0] === '\0') hint = ' Save the file as UTF-8 text.';
  else if (token.startsWith('\\rtf')) hint = ' Save the file as plain text, not rich text.';
  const found = token ? show(token[0] === '"' ? unquote(token) : token) : 'the end of the file';
  stop(reader, `expected ${wanted}, but found ${found}.${hint}`);
}

function stop(reader: Reader, why: string, code = 'syntax'): never {
  note(reader.problems, code, reader, why);
  throw STOP;
}
