// Searches add up costs with √2 rounded to 29 binary places, 1.1e-11 too high. Their sums are then
// exact up to 2²⁴, so equally cheap paths tie exactly, in whatever order their steps are added.

const PLACES = 0x20000000;
const EXACT_BELOW = 0x1000000;

/** 759,250,125 / 2²⁹. */
export const DIAGONAL = 1.4142135623842478;

/** Times 759,250,125, this leaves 1 modulo 2²⁹. */
const INVERSE = 27332613;

/** The length of the shortest 8-way path across open ground, with no branch to mispredict. */
export function octile(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return (across + down) * (DIAGONAL / 2) + Math.abs(across - down) * (1 - DIAGONAL / 2);
}

/** A search's sum as users see it. Its fraction tells how much of it was spent on diagonals. */
export function trueCost(sum: number): number {
  if (sum >= EXACT_BELOW) return sum;
  const diagonal = Math.imul((sum - Math.floor(sum)) * PLACES, INVERSE) & (PLACES - 1);
  return sum - diagonal * DIAGONAL + diagonal * Math.SQRT2;
}

/** A sum that no path within `maxCost` exceeds. */
export function sumLimit(maxCost: number): number {
  return maxCost * (1 + 1e-9);
}
