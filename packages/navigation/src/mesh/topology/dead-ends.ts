// A part of the mesh that hangs from the rest by one polygon is worth entering only for a goal in it.
// A depth-first search finds those parts (Hopcroft and Tarjan, CACM 16, 1973), and numbers the
// polygons so that each part is one range of numbers.
import { NONE } from '../../none';
import { neighborsOf, type Polygons } from '../polygons';
import type { Hops } from './hops';

export interface DeadEnds {
  /** Each polygon's number. */
  readonly rank: Int32Array;
  /** For each edge, the range of numbers that it leads towards, which may wrap round. */
  readonly lowest: Int32Array;
  readonly span: Uint32Array;
}

const EVERY_RANK = 0xffffffff;

export function leadsTowards(deadEnds: DeadEnds, edge: number, polygon: number): boolean {
  return (deadEnds.rank[polygon] - deadEnds.lowest[edge]) >>> 0 <= deadEnds.span[edge];
}

/** With `enabled` false, every edge leads everywhere. */
export function findDeadEnds(polygons: Polygons, hops: Hops, enabled: boolean): DeadEnds {
  const { owner, neighbor } = polygons;
  const lowest = new Int32Array(owner.length);
  const span = new Uint32Array(owner.length).fill(EVERY_RANK);
  if (!enabled) return { rank: new Int32Array(polygons.count), lowest, span };

  const adjacent = Array.from({ length: polygons.count }, (_, polygon) =>
    neighborsOf(polygons, polygon),
  );
  for (const { from, to } of hops.list) {
    adjacent[from.polygon].push(to.polygon);
    adjacent[to.polygon].push(from.polygon);
  }
  const { rank, last, head, parent } = findBlocks(adjacent);

  for (let edge = 0; edge < owner.length; edge++) {
    const from = owner[edge];
    const to = neighbor[edge];
    if (to === NONE) continue;
    if (rank[to] > rank[from] && parent[head[to]] === from) {
      // Down into a part that hangs from this polygon: the goal must be in it.
      lowest[edge] = rank[head[to]];
      span[edge] = last[head[to]] - rank[head[to]];
    } else if (rank[to] < rank[from] && parent[head[from]] === to && head[from] === from) {
      // Up out of one. If it is the only way, the goal must be outside: the range wraps round.
      if (adjacent[to].some((other) => other !== from && head[other] === from)) continue;
      lowest[edge] = last[from] + 1;
      span[edge] = rank[from] - last[from] - 2;
    }
  }
  return { rank, lowest, span };
}

/** For each polygon: its rank, the last rank under it, its parent, and the first of its biconnected block. */
function findBlocks(
  adjacent: readonly number[][],
): Record<'rank' | 'last' | 'head' | 'parent', Int32Array> {
  const [rank, last, head, parent, low] = Array.from({ length: 5 }, () =>
    new Int32Array(adjacent.length).fill(NONE),
  );
  const tried = new Int32Array(adjacent.length);
  const ranked: number[] = [];
  for (let seed = 0; seed < adjacent.length; seed++) {
    for (let at = rank[seed] === NONE ? seed : NONE; at !== NONE; ) {
      if (rank[at] === NONE) rank[at] = low[at] = ranked.push(at) - 1;
      const other = adjacent[at][tried[at]++];
      if (other === undefined) {
        last[at] = ranked.length - 1;
        if (parent[at] !== NONE) low[parent[at]] = Math.min(low[parent[at]], low[at]);
        at = parent[at];
      } else if (rank[other] === NONE) {
        parent[other] = at;
        at = other;
      } else low[at] = Math.min(low[at], rank[other]);
    }
  }
  for (const at of ranked) {
    head[at] = parent[at] === NONE || low[at] >= rank[parent[at]] ? at : head[parent[at]];
  }
  return { rank, last, head, parent };
}
