// A walker takes path after path on a changing map. Each kind of map has its own search method.
import { createRandom, defineFormat, nextInt } from '@hillock/core';
import * as nav from '@hillock/navigation';
import { listOf, oneIn } from './dice';

const SIDE = 96;

const { save, load } = defineFormat({
  tag: 'TREK',
  version: 1,
  fields: { grid: nav.gridFormat, follower: nav.pathFollowerFormat, position: 'vec2' },
});

export const weightedGridGame = createGridGame({ highestCost: 9, editEvery: 3 });
export const plainGridGame = createGridGame({ highestCost: 1, editEvery: 3 });
// Midway falls between two edits, so a loaded game has to build what the first one had kept.
export const preparedGridGame = createGridGame({ highestCost: 1, editEvery: 250, prepared: true });

function createGridGame({ highestCost, editEvery, prepared = false }) {
  return {
    ticks: 1200,
    create: () => ({
      grid: createRooms(highestCost),
      follower: nav.createPathFollower(),
      position: [0.1, 0.2],
    }),
    step(trek, turn) {
      const { grid } = trek;
      if (turn.tick % editEvery === 0) {
        nav.setBlocked(grid, ...anyCell(turn.random), oneIn(turn.random, 4));
        if (prepared) nav.prepareGrid(grid);
      }
      turn.count(nav.isGridPrepared(grid) ? 'prepared' : 'unprepared');
      search(grid, turn);
      if (turn.tick % 40 === 0) survey(grid, turn);
      walk(trek, turn);
    },
    save,
    load,
    atLeast: {
      [prepared ? 'prepared' : 'unprepared']: 1200,
      found: 500,
      cells: 30_000,
      partial: 20,
      'no-path': 5,
      walked: 20,
    },
  };
}

function createRooms(highestCost) {
  const random = createRandom('rooms');
  const costAt = (x, y) => {
    const isBlocked = x % 12 === 11 || y % 12 === 11 ? !oneIn(random, 6) : oneIn(random, 14);
    // Patches of one cost, so that many paths tie.
    return isBlocked ? 0 : 1 + (((x >> 2) * 7 + (y >> 2) * (x >> 3)) % highestCost);
  };
  const rows = listOf(SIDE, (y) => listOf(SIDE, (x) => costAt(x, y)));
  return nav.createGridFromRows(rows, { cellSize: 0.7, origin: [-3.3, -1.9] });
}

function anyCell(random) {
  return [nextInt(random, SIDE), nextInt(random, SIDE)];
}

function search(grid, { random, note, count }) {
  const options = {
    neighbors: oneIn(random, 8) ? 4 : 8,
    avoid: oneIn(random, 8) ? listOf(40, () => anyCell(random)) : [],
    width: oneIn(random, 16) ? 2 : 1,
    partial: oneIn(random, 4),
    maxCost: oneIn(random, 8) ? 60 : Infinity,
  };
  const path = note(nav.findPath(grid, anyCell(random), anyCell(random), options));
  if (!path.ok) return count(path.reason);
  count(path.partial ? 'partial' : 'found');
  count('cells', path.cells.length);
}

function survey(grid, { random, note }) {
  const [from, to] = listOf(2, () => nav.findNearestOpenCell(grid, anyCell(random)));
  const field = nav.createFlowField(grid, to);
  note([field.costs, nav.getFlowStep(field, ...from), nav.findReachableCells(grid, from, 12)]);
  const sliced = nav.createPathSearch(grid, from, to);
  while (note(nav.stepPathSearch(sliced, 100)) === null);
}

function walk(trek, { random, note, count }) {
  const { grid, position } = trek;
  if (nav.hasArrived(trek.follower)) {
    const start = nav.findNearestOpenCell(grid, anyCell(random));
    nav.cellToWorld(grid, start, position);
    const { cells } = nav.findPath(grid, start, anyCell(random), { partial: true });
    const waypoints = nav.smoothPath(grid, cells).map((cell) => nav.cellToWorld(grid, cell));
    trek.follower = nav.createPathFollower(waypoints);
    count('walked');
  }
  note(nav.worldToCell(grid, position));
  const before = [...position];
  nav.followPath(trek.follower, position, 5.3, 0.3, position);
  note([nav.arrive(before, position, 4, 3), nav.separate(position, [before, [30, 30]], 9, 4)]);
}
