// Jump point search for 8-way grids of one cost, from Harabor and Grastien, "Improving Jump Point
// Search" (2014). Only cells where a path may turn are queued, and straight runs are scanned for
// them 32 cells at a time.
//
// A scan that has gone far, or a diagonal that leads away from the goal, is queued to be continued
// later. That keeps a short search short on open ground.
import { legalSteps, lowestBit, STEP_X, STEP_Y, worthTrying } from '../directions';
import { DIAGONAL, sumLimit } from '../distance';
import type { Query } from '../paths/query';
import type { Bitboard, Terrain } from '../terrain';
import { enqueue, NONE } from './queue';
import { type Outcome, type Search, takeNext } from './search';

/** The most words that one scan reads. */
const SCAN_WORDS = 8;

/** How many steps away from the goal a diagonal takes before it pauses. */
const MOST_DETOURS = 8;

/** Settles up to `budget` jump points. Sums count a straight step as 1. */
export function runJumps(query: Query, search: Search, budget: number): Outcome {
  const { terrain, from, to } = query;
  const limit = sumLimit(query.maxCost) / terrain.costs[from];
  for (let count = 0; count < budget; count++) {
    const cell = takeNext(search);
    if (cell === NONE) return 'cut-off';
    if (search.queue.level > limit) return 'too-dear';
    if (cell === to) return 'found';
    jumpFrom(terrain, search, cell, to);
  }
  return 'unfinished';
}

function jumpFrom(terrain: Terrain, search: Search, cell: number, goal: number): void {
  const { width, walls, offsets, rows, columns } = terrain;
  const { sums, parents, arrivals, marks, stamp, queue } = search;
  const goalY = (goal / width) | 0;
  const goalX = goal - goalY * width;
  const startY = (cell / width) | 0;
  let directions = legalSteps(walls[cell]) & worthTrying(walls[cell], arrivals[cell]);
  for (; directions !== 0; directions &= directions - 1) {
    const direction = lowestBit(directions);
    const dx = STEP_X[direction];
    const dy = STEP_Y[direction];
    let at = cell;
    let x = cell - startY * width;
    let y = startY;
    let sumHere = sums[cell];
    let detours = 0;
    let pauses = false;
    do {
      if (direction >= 4) {
        at += offsets[direction];
        x += dx;
        y += dy;
        sumHere += DIAGONAL;
        if ((x - goalX) * dx > 0 || (y - goalY) * dy > 0) detours++;
        pauses = at === goal || detours === MOST_DETOURS;
      }
      // From here, one scan along x and one along y. A pause queues this cell itself.
      for (let axis = dx === 0 || pauses ? 1 : 0; axis < (dy === 0 ? 1 : 2); axis++) {
        const toX = axis === 0 ? scan(rows, y, x, dx, y === goalY ? goalX : x) : x;
        const toY = axis === 1 && !pauses ? scan(columns, x, y, dy, x === goalX ? goalY : y) : y;
        if (toX === NONE || toY === NONE) continue;
        const next = toY * width + toX;
        const sum = sumHere + Math.abs(toX - x + toY - y);
        if (marks[next] >= stamp && sum >= sums[next]) continue;
        sums[next] = sum;
        parents[next] = cell;
        arrivals[next] = pauses ? direction : axis + 1 - (axis === 0 ? dx : dy);
        marks[next] = stamp;
        // Not `octile`: where a call is not inlined, the fraction that it returns is allocated.
        const across = Math.abs(goalX - toX);
        const down = Math.abs(goalY - toY);
        enqueue(queue, next, sum + across + down + Math.min(across, down) * (DIAGONAL - 2));
      }
    } while (direction >= 4 && !pauses && (legalSteps(walls[at]) >> direction) & 1);
  }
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
