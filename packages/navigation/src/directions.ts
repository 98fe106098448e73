// Directions 0 to 3 are +x, +y, −x and −y. Direction 4 + i is the diagonal between i and the next.
// A set of directions is a byte with a bit for each.

export const STEP_X: readonly number[] = [1, 0, -1, 0, 1, -1, -1, 1];
export const STEP_Y: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];

export const STRAIGHT_DIRECTIONS = 0x0f;
export const ALL_DIRECTIONS = 0xff;

/** The steps that a cell allows, given the directions in which its neighbours are blocked. */
export function legalSteps(walls: number): number {
  return ~(walls | cutDiagonals(walls)) & ALL_DIRECTIONS;
}

/** Whether a cell lies diagonally off an outside corner, the only place a shortest path bends round. */
export function isCorner(walls: number): boolean {
  return (walls & ~cutDiagonals(walls)) >= 16;
}

/** The diagonal direction with the signs of (dx, dy). */
export function diagonalToward(dx: number, dy: number): number {
  if (dy > 0) return dx > 0 ? 4 : 5;
  return dx > 0 ? 7 : 6;
}

/** The straight direction along the longer part of (dx, dy). */
export function straightToward(dx: number, dy: number): number {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 0 : 2;
  return dy > 0 ? 1 : 3;
}

/** The lowest bit that is set: 0 to 31. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function cutDiagonals(walls: number): number {
  const straight = walls & STRAIGHT_DIRECTIONS;
  return (straight | (straight >> 1) | (straight << 3)) << 4;
}
