import { createFormatError } from '@hillock/core';
import { checkString } from '@hillock/core/internal';
import { buildGrid, type Grid, MAX_CELLS } from './grid';
import { BLOCKED, writeCell } from './terrain';

const HEADER: readonly [pattern: RegExp, expected: string][] = [
  [/^type\s+octile$/, 'type octile'],
  [/^height\s+0*([1-9]\d*)$/, 'height and a number above 0'],
  [/^width\s+0*([1-9]\d*)$/, 'width and a number above 0'],
  [/^map$/, 'map'],
];

/**
 * Reads a map in the text format of the Moving AI benchmarks. `.`, `G` and `S` are open and every
 * other character is blocked. Text of the wrong shape throws a `FormatError` with its line.
 */
export function parseMovingAiMap(text: string): Grid {
  checkString('parseMovingAiMap', 'text', text);
  const lines = text.split(/\r\n?|\n/);
  // Trimming also removes a byte-order mark.
  const [, height, width] = HEADER.map(([pattern, expected], i) =>
    Number((pattern.exec(lines[i]?.trim()) ?? fail('bad-header', `expected ${expected}`, i))[1]),
  );
  if (width * height > MAX_CELLS) {
    fail('too-large', `a map has at most ${MAX_CELLS} cells`, height > MAX_CELLS ? 1 : 2);
  }
  for (let y = 0, i = HEADER.length; y < height || i < lines.length; y++, i++) {
    const row = lines[i] ?? '';
    const cells = y < height ? width : 0;
    if (row.length < cells || row.trimEnd().length > cells) {
      const found = y >= height ? 'one more' : row ? `one of ${row.length}` : `${y}`;
      fail('bad-shape', `expected ${height} rows of ${width} cells, got ${found}`, i);
    }
  }

  const grid = buildGrid('parseMovingAiMap', width, height, {});
  for (let cell = 0; cell < width * height; cell++) {
    const tile = lines[HEADER.length + ((cell / width) | 0)][cell % width];
    if (!'.GS'.includes(tile)) writeCell(grid.internal, cell, BLOCKED);
  }
  return grid;
}

function fail(code: string, why: string, index: number): never {
  const line = index + 1;
  throw createFormatError(code, `parseMovingAiMap: ${why} (line ${line})`, { line });
}
