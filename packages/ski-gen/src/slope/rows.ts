// The generator. It keeps its latest rows in a ring, with blank cells between them so that no
// neighbour needs a bounds check. Each row's random numbers come from the seed and its y alone, so
// the three rows above are all the state there is, and objects never disturb the tiles.
import { createRandom, type Random } from '@hillock/core';
import { nextUint32 } from '@hillock/core/internal';
import { objectChance, tileChance } from './chance';
import { createLane, LANE_WIDTH, type Lane, laneAt } from './lane';
import { type Recipe, scramble } from './recipe';

export interface Rows {
  readonly recipe: Recipe;
  readonly clearRows: number;
  readonly lane: Lane;
  /** How many rows the ring holds: a power of two, and at least 4. */
  readonly capacity: number;
  readonly tiles: Uint16Array;
  /** An object's kind plus one, or 0 for none. */
  readonly objects: Uint16Array;
  /** The next row to make. */
  next: number;
  readonly random: Random;
  /** Eight entries a kind, by count of neighbours. */
  readonly tileChances: Float64Array;
  /** Sixteen entries a kind, by count of objects nearby. */
  readonly objectChances: Float64Array;
  /** How far each object kind keeps from the lane's middle, or −1 when there is no lane. */
  readonly clearances: Float64Array;
}

/** How many rows above it, and cells beside it, a cell looks at. */
export const REACH = 3;

const NO_TILE = 0xffff;
const WORD_SCALE = 1 / 0x100000000;

export function createRows(
  recipe: Recipe,
  clearRows: number,
  clearLane: boolean,
  capacity: number,
): Rows {
  const cells = capacity * (recipe.width + REACH) + REACH;
  const lane = createLane(recipe, clearRows);
  return {
    recipe,
    clearRows,
    lane,
    capacity,
    tiles: new Uint16Array(cells).fill(NO_TILE),
    objects: new Uint16Array(cells),
    next: 0,
    random: createRandom(0),
    tileChances: tabulate(recipe.tiles, 8, tileChance),
    objectChances: tabulate(recipe.objects, 16, objectChance),
    clearances: Float64Array.from(recipe.objects, ({ width, height }) =>
      clearLane ? (LANE_WIDTH + width + lane.steepest * height) / 2 : -1,
    ),
  };
}

/** Forgets every row, so that the next one made is `y`. */
export function restartRows(rows: Rows, y: number): void {
  rows.tiles.fill(NO_TILE);
  rows.objects.fill(0);
  rows.next = y;
}

/** Where row `y` starts in `tiles` and `objects`. */
export function rowStart(rows: Rows, y: number): number {
  return (y & (rows.capacity - 1)) * (rows.recipe.width + REACH) + REACH;
}

/** Makes every row up to and including `last`. */
export function growRows(rows: Rows, last: number): void {
  const { width, ground, seed } = rows.recipe;
  for (; rows.next <= last; rows.next++) {
    const y = rows.next;
    if (y < rows.clearRows) {
      rows.tiles.fill(ground, rowStart(rows, y), rowStart(rows, y) + width);
      continue;
    }
    for (let i = 0; i < 4; i++) rows.random.internal[i] = scramble(seed[i], y);
    layTiles(rows, y);
    placeObjects(rows, y);
  }
}

function layTiles(rows: Rows, y: number): void {
  const { tiles, tileChances, random } = rows;
  const { width, ground } = rows.recipe;
  const kinds = rows.recipe.tiles.length;
  const row = rowStart(rows, y);
  const above = rowStart(rows, y - 1);
  let left = NO_TILE;
  let upLeft = NO_TILE;
  let up = tiles[above];
  for (let x = 0; x < width; x++) {
    const upRight = tiles[above + x + 1];
    let kept = ground;
    for (let tries = kinds; tries > 0; tries--) {
      // One number serves twice: its whole part picks the kind, and its fraction keeps it or not.
      const roll = nextUint32(random) * WORD_SCALE * kinds;
      const kind = roll | 0;
      const alike = same(kind, left) + same(kind, upLeft) + same(kind, up) + same(kind, upRight);
      if (roll - kind < tileChances[kind * 8 + alike]) {
        kept = kind;
        break;
      }
    }
    tiles[row + x] = left = kept;
    upLeft = up;
    up = upRight;
  }
}

// Of the cells made so far, these 14 have their centres within 3 of the cell marked o:
//   . . . x . . .
//   . x x x x x .
//   . x x x x x .
//   x x x o . . .
function placeObjects(rows: Rows, y: number): void {
  const { objects, objectChances, clearances, random } = rows;
  const width = rows.recipe.width;
  const kinds = clearances.length;
  const row = rowStart(rows, y);
  const up1 = rowStart(rows, y - 1);
  const up2 = rowStart(rows, y - 2);
  const up3 = rowStart(rows, y - 3);
  const laneColumn = laneAt(rows.lane, y + 0.5) - 0.5;
  // A running count for the three nearer rows.
  let near = 0;
  for (let x = 0; x < 2; x++) near += taken(objects[up1 + x]) + taken(objects[up2 + x]);
  for (let x = 0; x < width; x++) {
    near += taken(objects[up1 + x + 2]) + taken(objects[up2 + x + 2]);
    const count = near + taken(objects[up3 + x]);
    let kept = 0;
    for (let tries = kinds; tries > 0; tries--) {
      const roll = nextUint32(random) * WORD_SCALE * kinds;
      const kind = roll | 0;
      const isLucky = roll - kind < objectChances[kind * 16 + count];
      if (isLucky && Math.abs(x - laneColumn) > clearances[kind]) {
        kept = kind + 1;
        break;
      }
    }
    objects[row + x] = kept;
    near += taken(kept) - taken(objects[row + x - 3]);
    near -= taken(objects[up1 + x - 2]) + taken(objects[up2 + x - 2]);
  }
}

/** 1 if two 16-bit values are equal, else 0, with no branch to mispredict. */
function same(a: number, b: number): number {
  return ((a ^ b) - 1) >>> 31;
}

/** 1 if a cell holds an object, else 0. */
function taken(cell: number): number {
  return (cell + 0xffff) >>> 16;
}

function tabulate(
  kinds: readonly { distribution: number }[],
  counts: number,
  chance: (distribution: number, count: number) => number,
): Float64Array {
  return new Float64Array(kinds.length * counts).map((_, i) =>
    chance(kinds[Math.floor(i / counts)].distribution, i % counts),
  );
}
