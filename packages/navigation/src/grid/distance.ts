// Searches add up costs with √2 rounded to 29 binary places, 1.1e-11 too high. Their g-costs are
// then exact up to 2²⁴, so equally cheap paths tie exactly, in whatever order their steps are added.
import { isDiagonal } from './directions';

const PLACES = 0x20000000;
const EXACT_BELOW = 0x1000000;

/** 759,250,125 / 2²⁹. */
export const DIAGONAL = 1.4142135623842478;

/** Times 759,250,125, this leaves 1 modulo 2²⁹. */
const INVERSE = 27332613;

export function stepLength(direction: number): number {
  return isDiagonal(direction) ? DIAGONAL : 1;
}

/** The length of the shortest 8-way path across open ground, with no branch to mispredict. */
export function octile(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return (across + down) * (DIAGONAL / 2) + Math.abs(across - down) * (1 - DIAGONAL / 2);
}

/** A g-cost as users see it. Its fraction tells how much of it was spent on diagonals. */
export function trueCost(gCost: number): number {
  if (gCost >= EXACT_BELOW) return gCost;
  const diagonal = Math.imul((gCost - Math.floor(gCost)) * PLACES, INVERSE) & (PLACES - 1);
  return gCost - diagonal * DIAGONAL + diagonal * Math.SQRT2;
}

/** A g-cost that no path within `maxCost` exceeds. */
export function gCostLimit(maxCost: number): number {
  return maxCost * (1 + 1e-9);
}
