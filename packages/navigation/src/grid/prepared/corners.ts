// The simple subgoal graph of Uras, Koenig and Hernández, "Subgoal Graphs for Optimal Pathfinding
// in Eight-Neighbor Grids" (2013). Shortest paths bend only at corners, so corners are the nodes.
// Two cells are linked when every shortest way between them is open and passes no other corner.
import { isCorner, legalSteps } from '../directions';
import { NONE } from '../search/queue';
import { BLOCKED, type Terrain } from '../terrain';

export interface Corners {
  /** For each cell its node, or `NONE`. */
  readonly nodeAt: Int32Array;
  /** For each node its cell. */
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  /**
   * For each cell and straight direction: twice the number of plain cells before the next wall or
   * corner, plus 1 if that is a corner.
   */
  readonly runs: Uint16Array | Uint32Array;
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
    runs: measureRuns(terrain),
  };
}

/** Fills `linked` with the nodes that are linked to `cell`, and returns how many. */
export function findLinked(
  { walls, offsets }: Terrain,
  { nodeAt, runs }: Corners,
  cell: number,
  linked: number[],
): number {
  let count = 0;
  for (let first = 0; first < 4; first++) {
    const second = (first + 1) & 3;
    const diagonal = first + 4;
    // What lies past the end of a shorter run is reached round that run's end, so reach only shrinks.
    let reach = runs[cell * 4 + first] >> 1;
    let secondReach = runs[cell * 4 + second] >> 1;
    if (runs[cell * 4 + first] & 1) linked[count++] = nodeAt[cell + (reach + 1) * offsets[first]];

    for (let at = cell; (legalSteps(walls[at]) >> diagonal) & 1; ) {
      at += offsets[diagonal];
      if (isCorner(walls[at])) {
        linked[count++] = nodeAt[at];
        break;
      }
      const run = runs[at * 4 + first];
      if (run >> 1 < reach) {
        reach = run >> 1;
        if (run & 1) linked[count++] = nodeAt[at + (reach + 1) * offsets[first]];
      }
      const secondRun = runs[at * 4 + second];
      if (secondRun >> 1 < secondReach) {
        secondReach = secondRun >> 1;
        if (secondRun & 1) linked[count++] = nodeAt[at + (secondReach + 1) * offsets[second]];
      }
    }
  }
  return count;
}

function measureRuns({ width, height, walls, offsets }: Terrain): Uint16Array | Uint32Array {
  const cells = walls.length;
  const runs = new (Math.max(width, height) < 0x8000 ? Uint16Array : Uint32Array)(cells * 4);
  for (let direction = 0; direction < 4; direction++) {
    const offset = offsets[direction];
    for (let i = 0; i < cells; i++) {
      const cell = offset > 0 ? cells - 1 - i : i;
      if ((walls[cell] >> direction) & 1) continue;
      const next = cell + offset;
      runs[cell * 4 + direction] = isCorner(walls[next]) ? 1 : runs[next * 4 + direction] + 2;
    }
  }
  return runs;
}
