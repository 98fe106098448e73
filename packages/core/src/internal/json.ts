// JSON as people type it: with comments, trailing commas, `True`, a web page's no-break spaces and
// a Windows path's backslashes. Every value keeps its line, and a mistake gets words of advice.
import { printParseErrorCode, visit } from 'jsonc-parser';
import { show } from './show';

/** A value and where it was written. */
export interface JsonNode {
  /** Its key in an object, or its index in a list. The whole file has `''`. */
  key: string | number;
  /** The line of its key, or else of the value. */
  line: number;
  /** Its first token as typed: `{` for an object and `[` for a list. */
  source: string;
  /** Where that token starts in the text. */
  offset: number;
  scalar?: string | number | boolean | null;
  /** In the order typed. A key may come twice. */
  children?: JsonNode[];
}

/** The first mistake in a file. Whatever follows one is seldom a mistake of its own. */
export interface JsonFault {
  readonly code: 'syntax' | 'too-deep';
  readonly line: number;
  /** The way to the last key or item before it, which is where a person will look. */
  readonly path: (string | number)[];
  readonly why: string;
}

/** How far the reading has come. */
interface Progress {
  readonly text: string;
  /** The file as a list of one value, then each object and list that is still open. */
  readonly open: JsonNode[];
  /** The line on which the latest value ended. */
  lastLine: number;
}

/** Reads `text`, or calls `fail`, which must throw. */
export function readJson(
  text: string,
  maxDepth: number,
  fail: (fault: JsonFault) => never,
): JsonNode {
  const file: JsonNode = { key: '', line: 1, source: '[', offset: 0, children: [] };
  const progress: Progress = { text, open: [file], lastLine: 1 };
  const { open } = progress;
  const siblings = (): JsonNode[] => open[open.length - 1].children as JsonNode[];
  const stop = (code: JsonFault['code'], line: number, why: string): never => {
    const path = lastBranch(file).map(({ key }) => key);
    return fail({ code, line, why, path: path.slice(2) });
  };

  // jsonc-parser counts lines from 0.
  function addValue(offset: number, length: number, lineIndex: number): JsonNode {
    const token = { source: text.slice(offset, offset + length), offset };
    const isItem = open[open.length - 1].source === '[';
    if (isItem) siblings().push({ key: siblings().length, line: lineIndex + 1, ...token });
    progress.lastLine = lineIndex + 1;
    return Object.assign(siblings().at(-1) as JsonNode, token);
  }
  function begin(offset: number, length: number, lineIndex: number): void {
    const node = Object.assign(addValue(offset, length, lineIndex), { children: [] });
    if (open.push(node) - 1 > maxDepth) {
      stop('too-deep', lineIndex + 1, `brackets are nested more than ${maxDepth} deep.`);
    }
  }
  function end(offset: number, _length: number, lineIndex: number): void {
    // The end of the text also ends what is open, just before that is reported.
    if (offset === text.length) return;
    open.pop();
    progress.lastLine = lineIndex + 1;
  }

  visit(
    toStrictSpelling(text),
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(_, offset, length, lineIndex) {
        const key = unquote(text.slice(offset, offset + length));
        siblings().push({ key, line: lineIndex + 1, source: '', offset });
        progress.lastLine = lineIndex + 1;
      },
      onLiteralValue(value, offset, length, lineIndex) {
        const node = addValue(offset, length, lineIndex);
        node.scalar = typeof value === 'string' ? unquote(node.source) : value;
      },
      onError(error, offset, _length, lineIndex) {
        const name = printParseErrorCode(error);
        if (name === 'InvalidEscapeCharacter' || name === 'InvalidUnicode') return;
        if (name !== 'InvalidCharacter')
          stop('syntax', ...explain(progress, name, offset, lineIndex + 1));
      },
    },
    { allowTrailingComma: true },
  );
  return { ...siblings()[0], key: '' };
}

/** The plain value of a node. Of two equal keys the later wins, as in `JSON.parse`. */
export function toJsonValue({ source, scalar, children }: JsonNode): unknown {
  if (!children) return scalar;
  if (source === '[') return children.map(toJsonValue);
  // `fromEntries` makes even `__proto__` an ordinary key.
  return Object.fromEntries(children.map((child) => [child.key, toJsonValue(child)]));
}

/** Every character keeps its offset, so strings can still be read from the text as it was typed. */
function toStrictSpelling(text: string): string {
  return text
    .replace(/[^\S \r\n]|\\(?=[\r\n])/g, (found) => (found === '\\' ? '?' : ' '))
    .replace(/true|false|null/gi, (word) => word.toLowerCase());
}

/** A backslash that starts no escape is kept, since it was typed as part of a path. */
function unquote(source: string): string {
  const escapes = /\\(u[\da-fA-F]{4}|["\\/bfnrt])/g;
  return source.slice(1, -1).replace(escapes, (found) => JSON.parse(`"${found}"`));
}

/** `node`, its last child, and so on down. */
function lastBranch(node: JsonNode): JsonNode[] {
  const last = node.children?.at(-1);
  return last ? [node, ...lastBranch(last)] : [node];
}

function explain(
  { text, open, lastLine }: Progress,
  error: string,
  offset: number,
  line: number,
): [line: number, why: string] {
  const [found] = /^("[^"\r\n]*"|[^\s"{}[\]:,/]+|.?)/s.exec(text.slice(offset)) as string[];
  const parent = open[open.length - 1];
  const before = parent.children?.at(-1);
  const closer = parent.source === '{' ? '}' : ']';
  const after = typeof before?.key === 'string' ? ` after ${show(before.key)}` : '';

  if (error === 'UnexpectedEndOfComment') return [line, 'this comment needs a */ to end it.'];
  if (error === 'UnexpectedEndOfString') {
    return [line, 'a straight double quote (") is missing on this line.'];
  }
  if (found === '') {
    if (open.length === 1) return [1, 'the file is empty. Fill it in or delete it.'];
    return [lastLine, `the ${parent.source} on line ${parent.line} needs a ${closer} to end it.`];
  }
  if (error === 'CommaExpected' && line > lastLine && !':]}'.includes(found)) {
    return [lastLine, `a comma is missing at the end of the line${after && `,${after}`}.`];
  }
  if (error === 'PropertyNameExpected' && /^-?\d+\.\d+$/.test(`${before?.source}.${found}`)) {
    const meant = `${before?.source}.${found}`.slice(0, 30);
    return [line, `${show(before?.key)} has a comma in its number. Write ${meant}, with a point.`];
  }

  const shown = show(found.replace(/^"(.*)"$/, '$1'));
  const wanted = {
    PropertyNameExpected: 'a key in double quotes',
    ColonExpected: `a colon${after}`,
    CommaExpected: `a comma or ${closer}${after}`,
    ValueExpected: `a value${after}`,
    EndOfFileExpected: 'the end of the file, which describes one thing',
  }[error];
  if (wanted) return [line, `expected ${wanted}, but found ${shown}.`];
  return [line, `${shown}${after} is not JSON. ${advise(found)}`];
}

function advise(found: string): string {
  if (/^['‘’“”„«]/.test(found)) return 'Use straight double quotes (").';
  if (/^[.+]\d|^\d+\.$/.test(found)) return `Write ${Number.parseFloat(found)}.`;
  if (/^-?(NaN|Infinity)$/.test(found)) return 'A number must be finite.';
  if (found.startsWith('```')) return 'Delete the lines that start with ```.';
  if (found.startsWith('\\rtf')) return 'Save the file as plain text, not rich text.';
  if (found[0] === '\0') return 'Save the file as UTF-8 text.';
  if (found === '/' || found === '#') return 'Start a comment with //.';
  return 'Put keys and text in double quotes, and write numbers like -0.5, with no unit.';
}
