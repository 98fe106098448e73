import { refuse } from '@hillock/core/internal';
import type { ReadonlyVec2 } from 'gl-matrix';
import { lowestBit, STRAIGHT_DIRECTIONS } from './directions';
import { type Grid, locate, terrainOf, toCell } from './grid';
import { betterEnd, nearestCells } from './nearest';
import { buildPath, type GridPath, type PathResult } from './path';
import { type PathOptions, type Query, readQuery } from './query';
import { areSeparated, labelRegion } from './regions';
import { flood } from './search/a-star';
import { searchRoute } from './search/method';
import { searchOf } from './search/search';
import { BLOCKED, type Terrain } from './terrain';

/** The most cells of an enclosure round the goal that is noticed without a search. */
const POCKET_CELLS = 24;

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
  const terrain = terrainOf('findPath', grid);
  const from = locate('findPath', 'start', terrain, start);
  const to = locate('findPath', 'goal', terrain, goal);
  const query = readQuery('findPath', terrain, from, options);
  if (from < 0 || to < 0) return refuse('out-of-bounds');
  if (hasBlockedEnd(terrain, from, to, query)) return refuse('blocked-endpoint');

  if (query.taken.length > 0) takePocket(terrain, from, to, query.taken);
  const path = findRoute(terrain, from, to, query, false);
  return path ?? (query.partial ? findPartialRoute(terrain, from, to, query) : refuse('no-path'));
}

export function hasBlockedEnd(terrain: Terrain, from: number, to: number, query: Query): boolean {
  if (terrain.costs[from] === BLOCKED) return true;
  return !query.partial && !isFree(terrain, to, query);
}

function isFree(terrain: Terrain, cell: number, query: Query): boolean {
  return terrain.costs[cell] !== BLOCKED && !query.taken.includes(cell);
}

/** Units that surround a goal leave no label behind, so the cells they shut in are taken too. */
function takePocket(terrain: Terrain, from: number, to: number, taken: number[]): void {
  if (terrain.costs[to] === BLOCKED || taken.includes(to)) return;
  const pocket = [to];
  for (const cell of pocket) {
    if (cell === from || pocket.length > POCKET_CELLS) return;
    for (let open = ~terrain.walls[cell] & STRAIGHT_DIRECTIONS; open !== 0; open &= open - 1) {
      const next = cell + terrain.offsets[lowestBit(open)];
      if (!pocket.includes(next) && !taken.includes(next)) pocket.push(next);
    }
  }
  taken.push(...pocket);
}

function findRoute(
  terrain: Terrain,
  from: number,
  to: number,
  query: Query,
  partial: boolean,
): GridPath | undefined {
  if (!isFree(terrain, to, query) || areSeparated(terrain, from, to)) return undefined;
  const search = searchOf(terrain);
  const outcome = searchRoute(terrain, from, to, query);
  if (outcome === 'cut-off') labelRegion(terrain, from, search.parents);
  if (outcome !== 'found') return undefined;
  const path = buildPath(terrain, search, partial);
  return path.cost <= query.maxCost ? path : undefined;
}

/** Tries the nearest cells that might be reachable, and floods only when none of them is. */
function findPartialRoute(terrain: Terrain, from: number, to: number, query: Query): PathResult {
  const mightReach = (cell: number): boolean =>
    !areSeparated(terrain, from, cell) && isFree(terrain, cell, query);
  let best: GridPath | undefined;
  for (const cell of nearestCells(terrain, ...toCell(terrain, to), mightReach)) {
    const path = cell === to ? undefined : findRoute(terrain, from, cell, query, true);
    if (path && (!best || path.cost < best.cost)) best = path;
  }
  if (best) return best;

  const search = searchOf(terrain);
  const end = flood(terrain, from, query).reduce((a, b) => betterEnd(terrain, search, to, a, b));
  // Searching again gives the very path that a lucky guess above would have given.
  return findRoute(terrain, from, end, query, true) ?? refuse('no-path');
}
