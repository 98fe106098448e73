// One step ends, and the next begins, by asking what the body stands on. It keeps the answer beside
// its list of nearby parts, and uses it again only if the question is the very same.
import type { Piece } from '../level/piece';

export interface Footing {
  /** Where the body was, half its size, and the ground's normal. */
  numbers: number[];
  rules: object | null;
  lockedAxis: number;
  piece: Piece | null;
  triangle: number;
}

export const POSITION = 0;
export const HALF = 3;
export const NORMAL = 6;

export function createFooting(): Footing {
  const numbers = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
  return { numbers, rules: null, lockedAxis: -1, piece: null, triangle: 0 };
}
