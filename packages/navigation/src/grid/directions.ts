// Directions 0 to 3 are +x, +y, −x and −y. Direction 4 + i is the diagonal between i and the next.
// A set of directions is a byte with a bit for each. The functions here are the innermost of every
// search, and spell out their masks: once bundled, a named constant is a load, and costs a sixth.

export const STEP_X: readonly number[] = [1, 0, -1, 0, 1, -1, -1, 1];
export const STEP_Y: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];

export const PLUS_X = 0;
export const PLUS_Y = 1;
export const MINUS_X = 2;
export const MINUS_Y = 3;
export const FIRST_DIAGONAL = 4;
export const DIRECTION_COUNT = 8;

/** How a search came to its first cell, and the way to go from a goal. */
export const NO_DIRECTION = 8;

export const STRAIGHT_DIRECTIONS = 0x0f;
export const ALL_DIRECTIONS = 0xff;

export function isDiagonal(direction: number): boolean {
  return direction >= 4;
}

export function opposite(direction: number): number {
  return direction ^ 2;
}

/** The straight direction a quarter turn on from a straight one. */
export function quarterTurn(straight: number): number {
  return (straight + 1) & 3;
}

export function hasDirection(directions: number, direction: number): boolean {
  return (directions & (1 << direction)) !== 0;
}

/** The lowest direction in a set. `directions &= directions - 1` then takes it out. */
export function firstDirection(directions: number): number {
  return 31 - Math.clz32(directions & -directions);
}

/** The steps that a cell allows, given the directions in which its neighbours are blocked. */
export function legalSteps(walls: number): number {
  return ~(walls | diagonalsBeside(walls)) & 0xff;
}

/** Some directions, and the two diagonals beside each straight one among them. */
export function withDiagonals(directions: number): number {
  return directions | diagonalsBeside(directions);
}

/** The straight directions that a move by (dx, dy) has a part along. */
export function directionsOf(dx: number, dy: number): number {
  const alongX = dx === 0 ? 0 : 1 << (dx > 0 ? PLUS_X : MINUS_X);
  return alongX | (dy === 0 ? 0 : 1 << (dy > 0 ? PLUS_Y : MINUS_Y));
}

/** Whether a cell lies diagonally off an outside corner, the only place a shortest path bends round. */
export function isCorner(walls: number): boolean {
  return (walls & ~diagonalsBeside(walls)) > STRAIGHT_DIRECTIONS;
}

/**
 * Jump point search's natural and forced neighbours of a cell that was entered in direction
 * `arrival`. Of all equally short paths only those that take their diagonals first need be followed,
 * and these turn from a straight run only just past a corner.
 */
export function prunedSteps(walls: number, arrival: number): number {
  if (arrival === NO_DIRECTION) return ALL_DIRECTIONS;
  if (isDiagonal(arrival)) {
    const straight = arrival - 4;
    return (1 << arrival) | (1 << straight) | (1 << quarterTurn(straight));
  }
  const right = quarterTurn(arrival);
  const left = opposite(right);
  let steps = 1 << arrival;
  if (walls & diagonalAfter(right)) steps |= (1 << right) | diagonalAfter(arrival);
  if (walls & diagonalAfter(opposite(arrival))) steps |= (1 << left) | diagonalAfter(left);
  return steps;
}

/** The set of the one diagonal between a straight direction and the next. */
function diagonalAfter(straight: number): number {
  return 0x10 << straight;
}

function diagonalsBeside(directions: number): number {
  const straight = directions & 0x0f;
  const turnedBack = ((straight >> 1) | (straight << 3)) & 0x0f;
  return (straight | turnedBack) << 4;
}
