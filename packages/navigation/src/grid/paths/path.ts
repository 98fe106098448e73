import type { Refusal, Vec2 } from '@hillock/core';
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

/** Fills in the cells between `turns`, which run from the goal back: diagonal steps first, then straight ones. */
export function buildPath(
  { width, costs }: Terrain,
  turns: readonly number[],
  partial: boolean,
): GridPath {
  const cells = new Array<Vec2>(countCells(width, turns));
  let y = (turns[turns.length - 1] / width) | 0;
  let x = turns[turns.length - 1] - y * width;
  cells[0] = [x, y];
  let count = 1;
  let straight = 0;
  let diagonal = 0;
  for (let i = turns.length - 2; i >= 0; i--) {
    const toY = (turns[i] / width) | 0;
    const toX = turns[i] - toY * width;
    // Only a grid of one cost has turns that are not side by side.
    const cost = costs[turns[i]];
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

function countCells(width: number, turns: readonly number[]): number {
  let count = 1;
  for (let i = 1; i < turns.length; i++) {
    const dy = ((turns[i] / width) | 0) - ((turns[i - 1] / width) | 0);
    count += Math.max(Math.abs(dy), Math.abs(turns[i] - turns[i - 1] - dy * width));
  }
  return count;
}
