import type { Refusal, Vec2 } from '@hillock/core';
import type { Search } from '../search/search';
import type { Terrain } from '../terrain';

/** A way across a grid. */
export interface GridPath {
  readonly ok: true;
  /** Every cell as `[x, y]`, both ends included. The list is the caller's to keep or change. */
  readonly cells: Vec2[];
  readonly cost: number;
  /** Whether it ends short of the goal. */
  readonly partial: boolean;
}

/** Why there is no path. */
export type PathRefusal = 'out-of-bounds' | 'blocked-endpoint' | 'no-path';

/** A path, or the reason that there is none. */
export type PathResult = GridPath | Refusal<PathRefusal>;

/** Fills in the cells between those of a search's trail: diagonal steps first, then straight ones. */
export function buildPath(terrain: Terrain, search: Search, partial: boolean): GridPath {
  const { width, costs } = terrain;
  const { trail, trailLength } = search;
  const cells = new Array<Vec2>(countCells(width, search));
  let y = (trail[trailLength - 1] / width) | 0;
  let x = trail[trailLength - 1] - y * width;
  cells[0] = [x, y];
  let count = 1;
  let straight = 0;
  let diagonal = 0;
  for (let i = trailLength - 2; i >= 0; i--) {
    const toY = (trail[i] / width) | 0;
    const toX = trail[i] - toY * width;
    // Only a grid of one cost has a trail with gaps.
    const cost = costs[trail[i]];
    const across = Math.abs(toX - x);
    const down = Math.abs(toY - y);
    straight += cost * Math.abs(across - down);
    diagonal += cost * Math.min(across, down);
    const dx = toX > x ? 1 : -1;
    const dy = toY > y ? 1 : -1;
    while (x !== toX || y !== toY) {
      if (x !== toX) x += dx;
      if (y !== toY) y += dy;
      cells[count++] = [x, y];
    }
  }
  return { ok: true, cells, cost: straight + diagonal * Math.SQRT2, partial };
}

function countCells(width: number, { trail, trailLength }: Search): number {
  let count = 1;
  for (let i = 1; i < trailLength; i++) {
    const dy = ((trail[i] / width) | 0) - ((trail[i - 1] / width) | 0);
    count += Math.max(Math.abs(dy), Math.abs(trail[i] - trail[i - 1] - dy * width));
  }
  return count;
}
