// A bit for each blocked cell, line by line, so that jump point search can scan 32 cells at a time.
// A blocked border one cell thick runs all round, so place `n` of a line is its bit `n + 1`.
import { NONE } from '../../none';

export interface Bitboard {
  readonly words: Int32Array;
  /** Words in a line. */
  readonly stride: number;
}

/** The most words that one scan reads. */
const SCAN_WORDS = 8;

export function createBitboard(length: number, lines: number): Bitboard {
  const stride = Math.ceil((length + 2) / 32);
  return { words: new Int32Array(stride * (lines + 2)), stride };
}

export function toggleBit({ words, stride }: Bitboard, line: number, place: number): void {
  words[(line + 1) * stride + ((place + 1) >> 5)] ^= 1 << (place + 1);
}

/**
 * Where a run along `line` must next stop: at `goal`, just past a corner, or where the scan gives up.
 * It is `NONE` at a dead end. A `goal` equal to `from` is no goal.
 */
export function scanLine(
  { words, stride }: Bitboard,
  line: number,
  from: number,
  sign: number,
  goal: number,
): number {
  const lineStart = (line + 1) * stride;
  let word = lineStart + ((from + 1) >> 5);
  let ahead = sign > 0 ? ~1 << (from + 1) : ~(~0 << (from + 1));
  let lastAbove = 0;
  let lastBelow = 0;
  let stops = ~0;
  for (let read = 1; read < SCAN_WORDS; read++, word += sign) {
    const above = words[word - stride];
    const below = words[word + stride];
    const corners = wallEnds(above, lastAbove, sign) | wallEnds(below, lastBelow, sign);
    const found = (words[word] | corners) & ahead;
    if (found !== 0) {
      stops = found;
      break;
    }
    ahead = ~0;
    lastAbove = above;
    lastBelow = below;
  }
  const nearestBit = 31 - Math.clz32(sign > 0 ? stops & -stops : stops);
  const stop = (word - lineStart) * 32 + nearestBit - 1;
  if (sign > 0 ? goal > from && goal <= stop : goal < from && goal >= stop) return goal;
  return (words[word] >>> nearestBit) & 1 ? NONE : stop;
}

/** The open cells of a word that come just after a blocked one, which may be in the word before. */
function wallEnds(word: number, before: number, sign: number): number {
  return ~word & (sign > 0 ? (word << 1) | (before >>> 31) : (word >>> 1) | (before << 31));
}
