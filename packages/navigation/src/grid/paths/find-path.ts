import type { ReadonlyVec2, Refusal } from '@hillock/core';
import { refuse } from '@hillock/core/internal';
import { NONE } from '../../none';
import { startSearch, traceBack } from '../../search/search';
import { type Grid, type GridState, searchOf } from '../grid';
import { climb } from '../prepared/climb';
import { hierarchyOf, isPrepared } from '../prepared/prepare';
import { areSeparated, labelRegion } from '../regions';
import { flood, runAStar } from '../search/a-star';
import { runJumps } from '../search/jump-points';
import { BLOCKED, isUniform, squaredBetween, toCell } from '../terrain';
import { betterEnd, nearestCells } from './nearest';
import { buildPath, type GridPath, type PathRefusal, type PathResult } from './path';
import {
  isFree,
  type PathOptions,
  type Query,
  readQuery,
  type Travel,
  whileAvoiding,
} from './query';

/** A goal within this many cells gets this many jumps, before a hierarchy looks all round it. */
const NEARBY = 16;

/** With more links than this to a corner, the ground is so open that jumps are usually quicker. */
const OPEN_GROUND_LINKS = 28;
const OPEN_GROUND_JUMPS = 1000;

/**
 * Finds a cheapest path. A step costs the cell that it enters, times √2 on a diagonal, and a
 * diagonal needs both cells beside it open. The same grid and query always give the same path.
 */
export function findPath(
  grid: Grid,
  start: ReadonlyVec2,
  goal: ReadonlyVec2,
  options?: PathOptions,
): PathResult {
  const query = readQuery('findPath', grid, start, goal, options);
  return (
    checkEnds(query) ??
    findPathTo(query, query.goal) ??
    (query.travel.partial ? findPartialPath(query) : null) ??
    refuse('no-path')
  );
}

export function checkEnds({ travel, start, goal }: Query): Refusal<PathRefusal> | null {
  if (start === NONE || goal === NONE) return refuse('out-of-bounds');
  const isBlocked =
    travel.terrain.costs[start] === BLOCKED || !(travel.partial || isFree(travel, goal));
  return isBlocked ? refuse('blocked-endpoint') : null;
}

function findPathTo({ travel, start, goal }: Query, end: number): GridPath | null {
  if (!isFree(travel, end) || areSeparated(travel.terrain, start, end)) return null;
  const turns = findTurns(travel, start, end);
  const path = turns && buildPath(travel.terrain, turns, end !== goal);
  return path && path.cost <= travel.maxCost ? path : null;
}

/** Tries the nearest cells that might be reachable, and floods only when none of them is. */
function findPartialPath(query: Query): GridPath | null {
  const { travel, start, goal } = query;
  const { terrain } = travel;
  const mightReach = (cell: number): boolean => !areSeparated(terrain, start, cell);
  const ends = whileAvoiding(travel, () =>
    nearestCells(terrain, ...toCell(terrain, goal), mightReach),
  );
  let best: GridPath | null = null;
  for (const end of ends) {
    const path = end === goal ? null : findPathTo(query, end);
    if (path && (!best || path.cost < best.cost)) best = path;
  }
  if (best) return best;

  const search = searchOf(travel.state);
  const nearest = flood(travel, search, start).reduce((a, b) => betterEnd(query, search, a, b));
  // Searching again gives the very path that a lucky guess above would have given.
  return findPathTo(query, nearest);
}

/**
 * The cells at which a cheapest path between two open cells may turn, from its goal to its start.
 * Which search finds them depends on the grid and the query alone.
 */
function findTurns(travel: Travel, start: number, goal: number): number[] | null {
  const { state, terrain } = travel;
  const canJump = travel.diagonals && isUniform(terrain);
  const canClimb = canJump && terrain === state.terrain && isPrepared(state);
  const budget = canClimb ? jumpsBeforeClimbing(state, start, goal) : Infinity;

  const search = searchOf(state);
  startSearch(search, start);
  const outcome = whileAvoiding(travel, () =>
    canJump
      ? runJumps(travel, search, goal, budget)
      : runAStar(travel, search, { goal, isGuided: true, budget }),
  );
  if (outcome === 'found') return traceBack(search, goal);
  if (outcome === 'over-max-cost') return null;
  const turns = outcome === 'unfinished' ? climb(terrain, hierarchyOf(state), start, goal) : null;
  if (!turns) labelRegion(terrain, start);
  return turns;
}

function jumpsBeforeClimbing(state: GridState, start: number, goal: number): number {
  const { firstLink, targets } = hierarchyOf(state);
  if (targets.length > firstLink.length * OPEN_GROUND_LINKS) return OPEN_GROUND_JUMPS;
  return squaredBetween(state.terrain, start, goal) <= NEARBY * NEARBY ? NEARBY : 0;
}
