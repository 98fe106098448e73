// A slow search that is plainly right, and random maps to hold the real ones against it.
import { createRandom, nextFloat, nextInt } from '@hillock/core';
import { createGridFromRows, setBlocked, setCost } from '@hillock/navigation';
import { expect } from 'vitest';

/** `#` is blocked, `.` costs 1, and a digit costs itself. */
function rowsOf(...lines) {
  return lines.map((line) => [...line].map((tile) => (tile === '#' ? 0 : Number(tile) || 1)));
}

export const gridOf = (...lines) => createGridFromRows(rowsOf(...lines));

/** What a step costs, or `Infinity` when it is not allowed. */
export function stepCost(rows, [x, y], [toX, toY], neighbors = 8) {
  const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
  if (Math.max(across, down) !== 1 || !rows[toY]?.[toX]) return Infinity;
  const touched = [
    [x, y],
    [toX, y],
    [x, toY],
    [toX, toY],
  ];
  const against = [toX > x && '-x', toX < x && '+x', toY > y && '-y', toY < y && '+y'];
  if (rows.ways && touched.some(([i, j]) => rows.ways[j][i].some((way) => against.includes(way))))
    return Infinity;
  if (across + down === 1) return rows[toY][toX];
  return neighbors === 8 && rows[y][toX] && rows[toY][x] ? rows[toY][toX] * Math.SQRT2 : Infinity;
}

/** Dijkstra: the cost from `start` to every cell, as `costs[y][x]`. */
export function costsFrom(rows, start, neighbors = 8) {
  const costs = rows.map((row) => row.map(() => Infinity));
  const frontier = rows[start[1]][start[0]] ? [{ cell: start, cost: 0 }] : [];
  while (frontier.length > 0) {
    const { cell, cost } = frontier.pop();
    if (costs[cell[1]][cell[0]] < Infinity) continue;
    costs[cell[1]][cell[0]] = cost;
    for (let i = 0; i < 9; i++) {
      const next = [cell[0] + (i % 3) - 1, cell[1] + Math.floor(i / 3) - 1];
      const total = cost + stepCost(rows, cell, next, neighbors);
      if (total === Infinity || costs[next[1]][next[0]] < Infinity) continue;
      const at = frontier.findLastIndex((entry) => entry.cost >= total) + 1;
      frontier.splice(at, 0, { cell: next, cost: total });
    }
  }
  return costs;
}

/** The rows as a search that avoids some cells sees them. */
export function without(rows, avoid, start) {
  const copy = rows.map((row) => [...row]);
  for (const [x, y] of avoid) if (x !== start[0] || y !== start[1]) copy[y][x] = 0;
  return copy;
}

export function isClose(a, b) {
  return a === b || Math.abs(a - b) <= 1e-12 * Math.min(a, b);
}

/** Holds a result against everything that `findPath` promises. */
export function expectRight(result, allRows, start, goal, options = {}, known = undefined) {
  const { neighbors = 8, avoid = [], partial = false, maxCost = Infinity } = options;
  const rows = avoid.length > 0 ? without(allRows, avoid, start) : allRows;
  if (!rows[start[1]][start[0]] || (!partial && !rows[goal[1]][goal[0]])) {
    return expect(result).toEqual({ ok: false, reason: 'blocked-endpoint' });
  }
  const costs = known ?? costsFrom(rows, start, neighbors);
  const costOf = ([x, y]) => costs[y][x];
  const inReach = (cell) => costOf(cell) < Infinity && costOf(cell) <= maxCost;
  if (!inReach(goal) && !partial) return expect(result).toEqual({ ok: false, reason: 'no-path' });

  const away = ([x, y]) => (x - goal[0]) ** 2 + (y - goal[1]) ** 2;
  const cheaper = (a, b) => (isClose(costOf(a), costOf(b)) ? 0 : costOf(a) - costOf(b));
  const end = inReach(goal)
    ? goal
    : cellsOf(rows)
        .filter(inReach)
        .sort((a, b) => away(a) - away(b) || cheaper(a, b))[0];
  const cells = result.cells ?? [];
  const walked = cells
    .slice(1)
    .reduce((sum, cell, i) => sum + stepCost(rows, cells[i], cell, neighbors), 0);
  expect([result.partial, cells[0], cells.at(-1)]).toEqual([!inReach(goal), start, end]);
  if (!isClose(walked, costOf(end))) expect(walked).toBe(costOf(end));
  if (!isClose(result.cost, walked)) expect(result.cost).toBe(walked);
}

export function cellsOf(rows) {
  return rows.flatMap((row, y) => row.map((_, x) => [x, y]));
}

/** Scattered cells and rectangles of wall, and by `terrain` of other costs. */
function randomRows(random, width, height, terrain) {
  const base = terrain === 'dear' ? 7 : 1;
  const rows = Array.from({ length: height }, () => Array(width).fill(base));
  const paint = (count, size, cost) => {
    for (let i = 0; i < count; i++) {
      const [left, top] = randomCell(random, rows);
      const [right, value] = [left + 1 + nextInt(random, size), cost()];
      for (const row of rows.slice(top, top + 1 + nextInt(random, size))) {
        row.fill(value, left, right);
      }
    }
  };
  const cells = width * height;
  if (terrain === 'patches') paint(1 + cells / 60, 9, () => 1 + nextInt(random, 4));
  if (terrain === 'noise') paint(cells * 2, 1, () => [1, 2, 3, 9, 65535][nextInt(random, 5)]);
  paint(Math.floor(cells * 0.45 * nextFloat(random) ** 3), 1, () => 0);
  paint(Math.floor((cells / 50) * nextFloat(random) ** 2), 7, () => 0);
  return rows;
}

export const TERRAINS = ['plain', 'plain', 'dear', 'patches', 'noise'];

export function randomCell(random, rows) {
  return [nextInt(random, rows[0].length), nextInt(random, rows.length)];
}

export function randomOptions(random, rows) {
  const sometimes = (value) => (nextInt(random, 4) === 0 ? value : undefined);
  return {
    neighbors: sometimes(4),
    avoid: sometimes(Array.from({ length: nextInt(random, 12) }, () => randomCell(random, rows))),
    partial: nextInt(random, 2) === 0,
    maxCost: sometimes(nextInt(random, 60) + 0.37),
  };
}

/** Changes one cell of both a grid and its rows. Costs change only when `weighted`. */
export function editBoth(random, grid, rows, weighted) {
  const [x, y] = randomCell(random, rows);
  if (weighted && nextInt(random, 2) === 0) {
    const cost = 1 + nextInt(random, 3);
    setCost(grid, x, y, cost);
    rows[y][x] &&= cost;
  } else {
    setBlocked(grid, x, y, rows[y][x] > 0);
    rows[y][x] = rows[y][x] > 0 ? 0 : 1;
  }
}

export function randomMap(seed, width, height, terrain) {
  const random = createRandom(seed);
  const rows = randomRows(random, width, height, terrain);
  return { random, rows, grid: createGridFromRows(rows) };
}
