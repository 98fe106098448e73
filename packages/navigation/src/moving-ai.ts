import { createFormatError } from '@hillock/core';
import { checkString, show } from '@hillock/core/internal';
import { buildGrid, type Grid, MAX_CELLS } from './grid';
import { BLOCKED, writeCell } from './terrain';

interface Reader {
  readonly text: string;
  at: number;
  /** The number of the line last read, from 1. */
  line: number;
}

/**
 * Reads a map in the text format of the Moving AI benchmarks. `.`, `G` and `S` are open and every
 * other character is blocked. Text of the wrong shape throws a `FormatError` with its line.
 */
export function parseMovingAiMap(text: string): Grid {
  checkString('parseMovingAiMap', 'text', text);
  const reader = { text, at: 0, line: 0 };
  readHeader(reader, /^type\s+octile$/, '"type octile"');
  const first = readSide(reader, /^(height|width)\s+(\d+)$/, 'height', 1);
  const other = first.name === 'height' ? 'width' : 'height';
  const second = readSide(reader, new RegExp(`^(${other})\\s+(\\d+)$`), other, first.cells);
  readHeader(reader, /^map$/, '"map"');

  const [height, width] = (other === 'width' ? [first, second] : [second, first]).map(
    (side) => side.cells,
  );
  const grid = buildGrid('parseMovingAiMap', width, height, {});
  for (let y = 0; y < height; y++) {
    const row = readLine(reader, `row ${y + 1} of ${height}`);
    if (row.length !== width) fail(reader, 'bad-row', `expected ${width} cells, got ${row.length}`);
    for (let x = 0; x < width; x++) {
      if (!'.GS'.includes(row[x])) writeCell(grid.internal, y * width + x, BLOCKED);
    }
  }
  while (reader.at < text.length) {
    if (readLine(reader, '').trim()) fail(reader, 'trailing-data', `expected only ${height} rows`);
  }
  return grid;
}

function readSide(
  reader: Reader,
  pattern: RegExp,
  expected: string,
  otherSide: number,
): { name: string; cells: number } {
  const [, name, digits] = readHeader(reader, pattern, `"${expected}" and a whole number`);
  const cells = Number(digits);
  if (cells === 0) fail(reader, 'bad-header', `the ${name} must be at least 1`);
  if (cells * otherSide > MAX_CELLS) {
    fail(reader, 'too-large', `a map has at most ${MAX_CELLS} cells`);
  }
  return { name, cells };
}

function readHeader(reader: Reader, pattern: RegExp, expected: string): string[] {
  // Trimming also removes a byte-order mark.
  const line = readLine(reader, expected).trim();
  return (
    pattern.exec(line) ?? fail(reader, 'bad-header', `expected ${expected}, got ${show(line)}`)
  );
}

function readLine(reader: Reader, expected: string): string {
  const { text, at } = reader;
  reader.line++;
  if (at >= text.length) fail(reader, 'truncated', `the text ends before ${expected}`);
  const feed = text.indexOf('\n', at);
  const end = feed < 0 ? text.length : feed;
  reader.at = end + 1;
  return text.slice(at, text[end - 1] === '\r' ? end - 1 : end);
}

function fail({ line }: Reader, code: string, why: string): never {
  throw createFormatError(code, `parseMovingAiMap: ${why} (line ${line})`, { line });
}
