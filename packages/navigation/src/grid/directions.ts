// Directions 0 to 3 are +x, +y, −x and −y. Direction 4 + i is the diagonal between i and the next.
// A set of directions is a byte with a bit for each.

export const STEP_X: readonly number[] = [1, 0, -1, 0, 1, -1, -1, 1];
export const STEP_Y: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];

/** In place of the direction in which a search came to its first cell. */
export const START = 8;

export const STRAIGHT_DIRECTIONS = 0x0f;
export const ALL_DIRECTIONS = 0xff;

/** The steps that a cell allows, given the directions in which its neighbours are blocked. */
export function legalSteps(walls: number): number {
  return ~(walls | cutDiagonals(walls)) & ALL_DIRECTIONS;
}

export function opposite(direction: number): number {
  return direction ^ 2;
}

/** Some straight directions, and every diagonal that has a part along one of them. */
export function stepsAlong(straight: number): number {
  return (straight | cutDiagonals(straight)) & ALL_DIRECTIONS;
}

/** The straight directions that a move by (dx, dy) has a part along. */
export function directionsOf(dx: number, dy: number): number {
  return +(dx > 0) | (+(dy > 0) << 1) | (+(dx < 0) << 2) | (+(dy < 0) << 3);
}

/** Whether a cell lies diagonally off an outside corner, the only place a shortest path bends round. */
export function isCorner(walls: number): boolean {
  return (walls & ~cutDiagonals(walls)) >= 16;
}

/**
 * The directions worth trying from a cell that was entered by a step in direction `arrival`, across
 * ground of one cost. Of all equally short paths only those that take their diagonals first need be
 * followed, and these turn from a straight run only just past a corner.
 */
export function worthTrying(walls: number, arrival: number): number {
  if (arrival === START) return ALL_DIRECTIONS;
  const right = (arrival + 1) & 3;
  const left = (arrival + 3) & 3;
  if (arrival >= 4) return (1 << arrival) | (1 << (arrival & 3)) | (1 << right);
  let directions = 1 << arrival;
  if (walls & (16 << right)) directions |= (1 << right) | (16 << arrival);
  if (walls & (16 << (arrival ^ 2))) directions |= 17 << left;
  return directions;
}

/** The lowest bit that is set: 0 to 31. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function cutDiagonals(walls: number): number {
  const straight = walls & STRAIGHT_DIRECTIONS;
  return (straight | (straight >> 1) | (straight << 3)) << 4;
}
