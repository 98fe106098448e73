// Jump point search for 8-way grids of one cost, from Harabor and Grastien, "Improving Jump Point
// Search" (2014). Of all equally short paths it follows only those that take diagonals first, and
// these turn only beside a corner. Straight runs are scanned for corners 32 cells at a time.
//
// A scan that has gone far, or a diagonal that leads away from the goal, is queued to be continued
// later. That keeps a short search short on open ground.
import {
  diagonalToward,
  legalSteps,
  lowestBit,
  STEP_X,
  STEP_Y,
  straightToward,
} from '../directions';
import { DIAGONAL, octile } from '../distance';
import type { Bitboard, Terrain } from '../terrain';
import { enqueue, NONE } from './queue';
import { type Search, takeNext } from './search';

/** The most words that one scan reads. */
const SCAN_WORDS = 8;

/** How much a diagonal may lengthen the estimate before it is put off. */
const DETOUR = 12;

/** Settles the most promising jump point and returns it, or `NONE`. Sums count a step as 1. */
export function jumpNext(terrain: Terrain, search: Search, goal: number): number {
  const { queue } = search;
  const cell = takeNext(search);
  if (cell === NONE || cell === goal) return cell;

  const { width, walls, offsets, rows, columns } = terrain;
  const goalY = (goal / width) | 0;
  const goalX = goal - goalY * width;
  const startY = (cell / width) | 0;
  const startX = cell - startY * width;
  let directions = legalSteps(walls[cell]) & worthTrying(terrain, cell, search.parents[cell]);
  for (; directions !== 0; directions &= directions - 1) {
    const direction = lowestBit(directions);
    const dx = STEP_X[direction];
    const dy = STEP_Y[direction];
    let at = cell;
    let x = startX;
    let y = startY;
    do {
      if (direction >= 4) {
        at += offsets[direction];
        x += dx;
        y += dy;
        const estimate = search.sums[cell] + (x - startX) * dx * DIAGONAL;
        if (at === goal || estimate + octile(goalX - x, goalY - y) > queue.level + DETOUR) {
          reach(search, cell, at, x - startX, y - startY, goalX - x, goalY - y);
          break;
        }
      }
      const toX = dx === 0 ? NONE : scan(rows, y, x, dx, y === goalY ? goalX : x);
      if (toX !== NONE) {
        reach(search, cell, at + toX - x, toX - startX, y - startY, goalX - toX, goalY - y);
      }
      const toY = dy === 0 ? NONE : scan(columns, x, y, dy, x === goalX ? goalY : y);
      if (toY !== NONE) {
        reach(search, cell, toY * width + x, x - startX, toY - startY, goalX - x, goalY - toY);
      }
    } while (direction >= 4 && (legalSteps(walls[at]) >> direction) & 1);
  }
  return cell;
}

/** The directions in which no path that skips `cell` is as good. */
function worthTrying({ width, walls }: Terrain, cell: number, parent: number): number {
  if (parent === NONE) return 0xff;
  const dy = ((cell / width) | 0) - ((parent / width) | 0);
  const dx = cell - parent - dy * width;
  if (Math.abs(dx) === Math.abs(dy)) {
    const diagonal = diagonalToward(dx, dy);
    return (1 << diagonal) | (1 << (diagonal & 3)) | (1 << ((diagonal + 1) & 3));
  }
  const ahead = straightToward(dx, dy);
  const right = (ahead + 1) & 3;
  const behind = (ahead + 2) & 3;
  const left = (ahead + 3) & 3;
  let directions = 1 << ahead;
  if (walls[cell] & (16 << right)) directions |= (1 << right) | (16 << ahead);
  if (walls[cell] & (16 << behind)) directions |= (1 << left) | (16 << left);
  return directions;
}

/** Where a run along `line` must next stop: at `goal`, just past a corner, or `NONE` at a dead end. */
function scan(board: Bitboard, line: number, from: number, sign: number, goal: number): number {
  const { words, stride } = board;
  const lineStart = (line + 1) * stride;
  let word = lineStart + ((from + 1) >> 5);
  let mask = sign > 0 ? -2 << (from + 1) : ~(-1 << (from + 1));
  let carry = 0;
  let otherCarry = 0;
  let bit = 0;
  for (let left = SCAN_WORDS; ; word += sign) {
    const side = words[word - stride];
    const otherSide = words[word + stride];
    const passed = sign > 0 ? (side << 1) | (carry >>> 31) : (side >>> 1) | (carry << 31);
    const otherPassed =
      sign > 0 ? (otherSide << 1) | (otherCarry >>> 31) : (otherSide >>> 1) | (otherCarry << 31);
    const stops =
      --left === 0 ? -1 : (words[word] | (passed & ~side) | (otherPassed & ~otherSide)) & mask;
    if (stops !== 0) {
      bit = 31 - Math.clz32(sign > 0 ? stops & -stops : stops);
      break;
    }
    mask = -1;
    carry = side;
    otherCarry = otherSide;
  }
  const stop = ((word - lineStart) << 5) + bit - 1;
  if (sign > 0 ? goal > from && goal <= stop : goal < from && goal >= stop) return goal;
  return (words[word] >>> bit) & 1 ? NONE : stop;
}

/** Records a jump of (dx, dy) from `parent` to `cell`, which leaves (restX, restY) to go. */
function reach(
  search: Search,
  parent: number,
  cell: number,
  dx: number,
  dy: number,
  restX: number,
  restY: number,
): void {
  const { sums, marks, stamp } = search;
  const sum = sums[parent] + octile(dx, dy);
  if (marks[cell] >= stamp && sum >= sums[cell]) return;
  sums[cell] = sum;
  search.parents[cell] = parent;
  marks[cell] = stamp;
  enqueue(search.queue, cell, sum + octile(restX, restY));
}
