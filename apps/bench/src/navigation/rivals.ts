// Each rival, set up the way its README says. Only its search is timed.
import EasyStar from 'easystarjs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import pathfinding from 'pathfinding';
import type { Scenario } from './maps';

/** The time that one query took, and the length of its path. */
export interface Answer {
  milliseconds: number;
  length: number;
}

export type Rival = (scenario: Scenario) => Answer;

interface Point {
  x: number;
  y: number;
}

export function createEasyStar(rows: number[][]): Rival {
  const finder = new EasyStar.js();
  finder.setGrid(rows);
  finder.setAcceptableTiles([0]);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  return ({ start, goal }) =>
    timed(() => {
      let path: Point[] = [];
      finder.findPath(...start, ...goal, (found) => {
        path = found;
      });
      finder.calculate();
      return path;
    }, lengthOf);
}

/** A search spoils its grid. The copy that each one needs is left out of its time. */
export function createPathfinding(rows: number[][]): Rival {
  const grid = new pathfinding.Grid(rows);
  const diagonalMovement = pathfinding.DiagonalMovement.OnlyWhenNoObstacles;
  const finder = new pathfinding.AStarFinder({ diagonalMovement });
  return ({ start, goal }) => {
    const copy = grid.clone();
    return timed(
      () => finder.findPath(...start, ...goal, copy),
      (path) => lengthOf(path.map(([x, y]) => ({ x, y }))),
    );
  };
}

/** NBA*, the quickest of its exact finders. */
export function createNgraph(rows: number[][]): Rival {
  const graph = createGraph<Point>();
  const isOpen = (x: number, y: number): boolean => rows[y]?.[x] === 0;
  const idOf = (x: number, y: number): number => y * rows[0].length + x;
  for (const [y, row] of rows.entries()) {
    for (const x of row.keys()) {
      if (!isOpen(x, y)) continue;
      graph.addNode(idOf(x, y), { x, y });
      if (isOpen(x - 1, y)) graph.addLink(idOf(x, y), idOf(x - 1, y));
      for (let dx = -1; dx <= 1; dx++) {
        if (!isOpen(x + dx, y - 1) || !isOpen(x + dx, y) || !isOpen(x, y - 1)) continue;
        graph.addLink(idOf(x, y), idOf(x + dx, y - 1));
      }
    }
  }
  const distance = (a: { data: Point }, b: { data: Point }): number => octile(a.data, b.data);
  const finder = ngraphPath.nba<Point, unknown>(graph, { distance, heuristic: distance });
  return ({ start, goal }) =>
    timed(
      () => finder.find(idOf(...start), idOf(...goal)),
      (path) => lengthOf(path.map((node) => node.data)),
    );
}

/** It is 4-way, and returns only the corners of its path. */
export function createL1(rows: number[][]): (scenario: Scenario) => number {
  const width = rows[0].length;
  const blocked = ndarray(Uint8Array.from(rows.flat()), [width, rows.length], [1, width]);
  const planner = createPlanner(blocked);
  return ({ start, goal }) => planner.search(start[0], start[1], goal[0], goal[1], []);
}

function timed<Path>(search: () => Path, measure: (path: Path) => number): Answer {
  const start = performance.now();
  const path = search();
  return { milliseconds: performance.now() - start, length: measure(path) };
}

function lengthOf(path: readonly Point[]): number {
  return path.reduce((sum, point, i) => (i === 0 ? 0 : sum + octile(path[i - 1], point)), 0);
}

function octile(a: Point, b: Point): number {
  const across = Math.abs(a.x - b.x);
  const down = Math.abs(a.y - b.y);
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}
