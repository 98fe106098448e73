// The simple subgoal graph of Uras, Koenig and Hernández, "Subgoal Graphs for Optimal Pathfinding
// in Eight-Neighbor Grids" (2013). Shortest paths bend only at corners, so corners are the nodes.
// Two cells are linked when every shortest way between them is open and passes no other corner.
import { NONE } from '../../none';
import {
  FIRST_DIAGONAL,
  hasDirection,
  isCorner,
  legalSteps,
  MINUS_X,
  MINUS_Y,
  PLUS_X,
  PLUS_Y,
  quarterTurn,
} from '../directions';
import { BLOCKED, type Terrain } from '../terrain';

export interface Corners {
  /** For each cell its node, or `NONE`. */
  readonly nodeAt: Int32Array;
  /** For each node its cell. */
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  /** For each straight direction and cell: how many cells lie before the next wall or corner. */
  readonly runs: readonly (Uint16Array | Uint32Array)[];
}

export function findCorners(terrain: Terrain): Corners {
  const { width, costs, walls } = terrain;
  const nodeAt = new Int32Array(costs.length).fill(NONE);
  const cells: number[] = [];
  for (let cell = 0; cell < costs.length; cell++) {
    if (costs[cell] !== BLOCKED && isCorner(walls[cell])) nodeAt[cell] = cells.push(cell) - 1;
  }
  return {
    nodeAt,
    xs: Int32Array.from(cells, (cell) => cell % width),
    ys: Int32Array.from(cells, (cell) => cell / width),
    runs: [PLUS_X, PLUS_Y, MINUS_X, MINUS_Y].map((direction) => measureRuns(terrain, direction)),
  };
}

/** The nodes that are linked to `cell`. */
export function findLinked({ walls, offsets }: Terrain, corners: Corners, cell: number): number[] {
  const { nodeAt, runs } = corners;
  const linked: number[] = [];

  /** What lies past the end of a shorter run is reached round that run's end, so reach only shrinks. */
  function look(from: number, direction: number, reach: number): number {
    const run = runs[direction][from];
    if (run >= reach) return reach;
    const last = from + run * offsets[direction];
    if (!hasDirection(walls[last], direction)) linked.push(nodeAt[last + offsets[direction]]);
    return run;
  }

  for (let first = 0; first < FIRST_DIAGONAL; first++) {
    const second = quarterTurn(first);
    const diagonal = FIRST_DIAGONAL + first;
    let firstReach = look(cell, first, walls.length);
    let secondReach = runs[second][cell];
    for (let at = cell; hasDirection(legalSteps(walls[at]), diagonal); ) {
      at += offsets[diagonal];
      if (isCorner(walls[at])) {
        linked.push(nodeAt[at]);
        break;
      }
      firstReach = look(at, first, firstReach);
      secondReach = look(at, second, secondReach);
    }
  }
  return linked;
}

function measureRuns(terrain: Terrain, direction: number): Uint16Array | Uint32Array {
  const { width, height, walls, offsets } = terrain;
  const runs = new (Math.max(width, height) <= 0xffff ? Uint16Array : Uint32Array)(walls.length);
  const offset = offsets[direction];
  for (let i = 0; i < runs.length; i++) {
    const cell = offset > 0 ? runs.length - 1 - i : i;
    const isAtEnd = hasDirection(walls[cell], direction) || isCorner(walls[cell + offset]);
    runs[cell] = isAtEnd ? 0 : runs[cell + offset] + 1;
  }
  return runs;
}
