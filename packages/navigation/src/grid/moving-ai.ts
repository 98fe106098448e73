import { createFormatError } from '@hillock/core';
import { checkString } from '@hillock/core/internal';
import { buildGrid, type Grid, MAX_CELLS } from './grid';
import { BLOCKED, writeCell } from './terrain';

const HEADER_LINES = 4;

/**
 * Reads a map in the text format of the Moving AI benchmarks. `.`, `G` and `S` are open and every
 * other character is blocked. Text of the wrong shape throws a `FormatError` with its line.
 */
export function parseMovingAiMap(text: string): Grid {
  checkString('parseMovingAiMap', 'text', text);
  const lines = text.split(/\r\n?|\n/);
  const { width, height } = readHeader(lines);
  for (let y = 0, i = HEADER_LINES; y < height || i < lines.length; y++, i++) {
    const row = lines[i] ?? '';
    const cells = y < height ? width : 0;
    if (row.length < cells || row.trimEnd().length > cells) {
      const found = y >= height ? 'one more' : row ? `one of ${row.length}` : `${y}`;
      fail('bad-shape', `expected ${height} rows of ${width} cells, got ${found}`, i);
    }
  }

  const grid = buildGrid('parseMovingAiMap', width, height, {});
  for (let cell = 0; cell < width * height; cell++) {
    const tile = lines[HEADER_LINES + ((cell / width) | 0)][cell % width];
    if (!'.GS'.includes(tile)) writeCell(grid.internal.terrain, cell, BLOCKED);
  }
  return grid;
}

/** The type and the two sizes in any order, then `map`, all in any case. */
function readHeader(lines: readonly string[]): { width: number; height: number } {
  const expected = new Set(['type', 'height', 'width']);
  const size = { width: 1, height: 1 };
  for (let i = 0; i < HEADER_LINES - 1; i++) {
    // Trimming also removes a byte-order mark.
    const [key, value, ...rest] = (lines[i] ?? '').trim().toLowerCase().split(/\s+/);
    if (!expected.has(key)) fail('bad-header', `expected ${[...expected].join(' or ')}`, i);
    expected.delete(key);
    if (key === 'width' || key === 'height') {
      if (rest.length > 0 || !/^0*[1-9]\d*$/.test(value)) {
        fail('bad-header', `expected ${key} and a number above 0`, i);
      }
      size[key] = Number(value);
      if (size.width * size.height > MAX_CELLS) {
        fail('too-large', `a map has at most ${MAX_CELLS} cells`, i);
      }
    } else if (rest.length > 0 || value !== 'octile') {
      fail('bad-header', 'expected type octile', i);
    }
  }
  const last = HEADER_LINES - 1;
  if (lines[last]?.trim().toLowerCase() !== 'map') fail('bad-header', 'expected map', last);
  return size;
}

function fail(code: string, why: string, index: number): never {
  const line = index + 1;
  throw createFormatError(code, `parseMovingAiMap: ${why} (line ${line})`, { line });
}
