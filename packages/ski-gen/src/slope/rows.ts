// The generator. It keeps its latest rows in a ring, with blank cells between them so that no
// neighbour needs a bounds check. A cell's rolls are hashes of the seed and its place, so the three
// rows above are all the state there is, and a change to the objects never moves a tile.
import { createLane, LANE_WIDTH, type Lane, laneCenterAt } from './lane';
import {
  createObjectOdds,
  createTileOdds,
  LANE_SLOT,
  NO_KIND,
  type Odds,
  pickKind,
  setRanges,
  TILE_SLOT_BITS,
} from './odds';
import { type Recipe, scramble } from './recipe';

export interface Rows {
  readonly recipe: Recipe;
  readonly clearRows: number;
  readonly lane: Lane;
  /** How many rows the ring holds: a power of two, and at least 4. */
  readonly capacity: number;
  /** Cells from one row to the next. */
  readonly stride: number;
  readonly tiles: Uint16Array;
  /** An object's kind plus one, or 0 for none. */
  readonly objects: Uint16Array;
  /** The next row to make. */
  next: number;
  readonly tileOdds: Odds;
  readonly objectOdds: Odds;
  /** How far each object kind keeps from the lane's middle, if the lane is kept clear. */
  readonly clearances: Float64Array | undefined;
}

/** How many rows above it, and cells beside it, a cell looks at. */
export const REACH = 3;

const NO_TILE = 0xffff;
/** A tile's situation has seven bits for each neighbour. With more kinds, one seldom comes again. */
const KIND_MASK = 127;

export function createRows(
  recipe: Recipe,
  { clearRows, clearLane }: { clearRows: number; clearLane: boolean },
  capacity: number,
): Rows {
  const stride = recipe.width + REACH;
  const cells = capacity * stride + REACH;
  const lane = createLane(recipe, clearRows);
  // The lane may slant past a hitbox, so a tall one keeps farther off.
  const clearance = ({ width, height }: Recipe['objects'][number]): number =>
    (LANE_WIDTH + width + lane.steepest * height) / 2;
  return {
    recipe,
    clearRows,
    lane,
    capacity,
    stride,
    tiles: new Uint16Array(cells).fill(NO_TILE),
    objects: new Uint16Array(cells),
    next: 0,
    tileOdds: createTileOdds(recipe),
    objectOdds: createObjectOdds(recipe),
    clearances: clearLane ? Float64Array.from(recipe.objects, clearance) : undefined,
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
  return (y & (rows.capacity - 1)) * rows.stride + REACH;
}

/** Makes every row up to and including `last`. */
export function growRows(rows: Rows, last: number): void {
  for (; rows.next <= last; rows.next++) {
    if (rows.next < rows.clearRows) {
      const start = rowStart(rows, rows.next);
      rows.tiles.fill(rows.recipe.ground, start, start + rows.recipe.width);
    } else {
      layTiles(rows, rows.next);
      placeObjects(rows, rows.next);
    }
  }
}

function layTiles(rows: Rows, y: number): void {
  const { tiles } = rows;
  const { width, ground, seed } = rows.recipe;
  const limit = rows.tileOdds.limits[0];
  const key = scramble(scramble(seed[0], y), seed[1]);
  const row = rowStart(rows, y);
  const above = rowStart(rows, y - 1);
  for (let x = 0; x < width; x++) {
    const roll = scramble(key, x) >>> 1;
    tiles[row + x] = roll > limit ? ground : pickTile(rows, roll, row + x, above + x);
  }
}

/** For the cell at index `at`, below the one at `above`. */
function pickTile(rows: Rows, roll: number, at: number, above: number): number {
  const { tiles, tileOdds: odds } = rows;
  const { kinds, chances, cellChances, situations } = odds;
  const left = tiles[at - 1];
  const upLeft = tiles[above - 1];
  const up = tiles[above];
  const upRight = tiles[above + 1];
  const situation =
    (left & KIND_MASK) |
    ((upLeft & KIND_MASK) << 7) |
    ((up & KIND_MASK) << 14) |
    ((upRight & KIND_MASK) << 21);
  // Fibonacci hashing.
  const slot = Math.imul(situation, 0x9e3779b1) >>> (32 - TILE_SLOT_BITS);
  if (situations[slot] !== situation || kinds > KIND_MASK) {
    situations[slot] = situation;
    for (let kind = 0; kind < kinds; kind++) {
      const alike = same(kind, left) + same(kind, upLeft) + same(kind, up) + same(kind, upRight);
      cellChances[kind] = chances[alike * kinds + kind];
    }
    setRanges(odds, slot, cellChances, rows.recipe.ground);
  }
  return pickKind(odds, slot, roll, rows.recipe.ground);
}

// Of the cells made so far, these 14 have their centres within 3 of the cell marked o:
//   . . . x . . .
//   . x x x x x .
//   . x x x x x .
//   x x x o . . .
function placeObjects(rows: Rows, y: number): void {
  const { objects } = rows;
  const { limits } = rows.objectOdds;
  const { width, seed } = rows.recipe;
  const key = scramble(scramble(seed[2], y), seed[3]);
  const row = rowStart(rows, y);
  const up1 = rowStart(rows, y - 1);
  const up2 = rowStart(rows, y - 2);
  const up3 = rowStart(rows, y - 3);
  const laneX = rows.clearances ? laneCenterAt(rows.lane, y + 0.5) : 0;
  // A running count for the three nearer rows.
  let near = 0;
  for (let x = 0; x < 2; x++) near += taken(objects[up1 + x]) + taken(objects[up2 + x]);
  for (let x = 0; x < width; x++) {
    near += taken(objects[up1 + x + 2]) + taken(objects[up2 + x + 2]);
    const count = near + taken(objects[up3 + x]);
    const roll = scramble(key, x) >>> 1;
    const cell = roll > limits[count] ? 0 : pickObject(rows, roll, count, x + 0.5 - laneX) + 1;
    objects[row + x] = cell;
    near += taken(cell) - taken(objects[row + x - 3]);
    near -= taken(objects[up1 + x - 2]) + taken(objects[up2 + x - 2]);
  }
}

/** For a cell with `count` objects nearby, `offLane` metres to one side of the lane's middle. */
function pickObject(rows: Rows, roll: number, count: number, offLane: number): number {
  const { clearances, objectOdds: odds } = rows;
  if (!clearances) return pickKind(odds, count, roll, NO_KIND);
  const { kinds, chances, cellChances } = odds;
  for (let kind = 0; kind < kinds; kind++) {
    cellChances[kind] = Math.abs(offLane) > clearances[kind] ? chances[count * kinds + kind] : 0;
  }
  setRanges(odds, LANE_SLOT, cellChances, NO_KIND);
  return pickKind(odds, LANE_SLOT, roll, NO_KIND);
}

/** 1 if two 16-bit values are equal, else 0, with no branch to mispredict. */
function same(a: number, b: number): number {
  return ((a ^ b) - 1) >>> 31;
}

/** 1 if a cell holds an object, else 0. */
function taken(cell: number): number {
  return (cell + 0xffff) >>> 16;
}
