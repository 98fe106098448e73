// Walks a ray through a grid's columns in order (Amanatides and Woo, "A Fast Voxel Traversal
// Algorithm for Ray Tracing", 1987), then past the few leaves that are too large for the grid.
import type { Columns } from './columns';
import { keepNearest, type Probe, sweepAgainst } from './probe';

/** As `castThroughTree`, for a probe that is a point and has no hit yet. */
export function castThroughColumns(
  { grid, width, countX, countZ, starts, bounds, boxes }: Columns,
  probe: Probe,
  kinds: number,
  mask: number,
): void {
  const { at, motion } = probe;
  const x = at[0];
  const y = at[1];
  const z = at[2];
  const inverseX = 1 / motion[0];
  const inverseY = 1 / motion[1];
  const inverseZ = 1 / motion[2];
  const backX = +(inverseX < 0);
  const backZ = +(inverseZ < 0);
  const nearX = 3 * backX;
  const nearY = 3 * +(inverseY < 0) + 1;
  const nearZ = 3 * backZ + 2;

  // NaN comes from a ray that lies in a face of the grid, where no box reaches. It skips the walk.
  let time = Math.max(
    (grid[nearX] - x) * inverseX,
    (grid[nearY] - y) * inverseY,
    (grid[nearZ] - z) * inverseZ,
    0,
  );
  const end = Math.min((grid[5 - nearY] - y) * inverseY, Number.MAX_VALUE);
  let columnX = Math.min(Math.max(((x + motion[0] * time - grid[0]) / width) | 0, 0), countX - 1);
  let columnZ = Math.min(Math.max(((z + motion[2] * time - grid[2]) / width) | 0, 0), countZ - 1);
  let reach = +probe.limit;

  for (let isWalking = true; isWalking; ) {
    isWalking =
      time <= reach &&
      time <= end &&
      columnX >= 0 &&
      columnX < countX &&
      columnZ >= 0 &&
      columnZ < countZ;
    const list = isWalking ? columnZ * countX + columnX : countX * countZ;
    for (let i = starts[list], last = starts[list + 1]; i < last; i++) {
      const b = i * 6;
      const inX = (bounds[b + nearX] - x) * inverseX;
      const inZ = (bounds[b + nearZ] - z) * inverseZ;
      const outX = (bounds[b + 3 - nearX] - x) * inverseX;
      const outZ = (bounds[b + 7 - nearZ] - z) * inverseZ;
      // Joined with `&`, these cost one branch that cannot be predicted instead of four.
      if (!(+(inX <= outZ) & +(inZ <= outX) & +(outX >= 0) & +(outZ >= 0))) continue;
      const inY = (bounds[b + nearY] - y) * inverseY;
      const outY = (bounds[b + 5 - nearY] - y) * inverseY;
      if (!(+(inX <= outY) & +(inZ <= outY) & +(inY <= reach) & +(outY >= 0))) continue;
      const box = boxes[i];
      if (box === probe.hit || !(box.kindBit & kinds && box.layers & mask)) continue;
      if (!sweepAgainst(probe, box)) continue;
      keepNearest(probe, box);
      reach = probe.hitTime;
    }
    const nextX = Math.abs((grid[0] + (columnX + 1 - backX) * width - x) * inverseX);
    const nextZ = Math.abs((grid[2] + (columnZ + 1 - backZ) * width - z) * inverseZ);
    // A ray that runs along a column's side gives NaN on that axis, and never crosses it.
    if (nextX < nextZ || Number.isNaN(nextZ)) {
      time = nextX;
      columnX += 1 - 2 * backX;
    } else {
      time = nextZ;
      columnZ += 1 - 2 * backZ;
    }
  }
}
