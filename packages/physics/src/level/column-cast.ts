// Walks a ray through a grid's columns in order (Amanatides and Woo, "A Fast Voxel Traversal
// Algorithm for Ray Tracing", 1987), then past the few leaves that are too large for the grid.
import { SKIN } from '../limits';
import { type Columns, ENTRY, IS_RAMP, KIND, LAYERS } from './columns';
import { keepNearest, type Probe, sweepAgainst } from './probe';

/** As `castThroughTree`, for a probe that is a point and has no hit yet. */
export function castThroughColumns(
  { grid, width, countX, countZ, starts, boxes, entries }: Columns,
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
  // The first test of a box is rounded differently from the last, so it leaves a margin.
  const marginX = SKIN * (1 - 2 * backX);
  const marginZ = SKIN * (1 - 2 * backZ);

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
      const b = i * ENTRY;
      const toX = entries[b + nearX] - x;
      const toZ = entries[b + nearZ] - z;
      const pastX = entries[b + 3 - nearX] - x;
      const pastZ = entries[b + 7 - nearZ] - z;
      const inX = (toX - marginX) * inverseX;
      const inZ = (toZ - marginZ) * inverseZ;
      const outX = (pastX + marginX) * inverseX;
      const outZ = (pastZ + marginZ) * inverseZ;
      // Joined with `&`, these cost one branch that cannot be predicted instead of four.
      if (!(+(inX <= outZ) & +(inZ <= outX) & +(outX >= 0) & +(outZ >= 0))) continue;
      if (!(entries[b + KIND] & kinds && entries[b + LAYERS] & mask)) continue;

      // This gives the bits of `sweepAgainst`, but for ramps and for a ray in a face, which is NaN.
      const timeX = toX / motion[0];
      const timeY = (entries[b + nearY] - y) / motion[1];
      const timeZ = toZ / motion[2];
      const entry = Math.max(timeX, timeY, timeZ);
      const exit = Math.min(
        pastX / motion[0],
        (entries[b + 5 - nearY] - y) / motion[1],
        pastZ / motion[2],
      );
      if (entry > exit || entry > reach) continue;
      if (entry <= exit && !(entries[b + KIND] & IS_RAMP)) {
        if (entry < 0) continue;
        const face = entry === timeX ? 0 : entry === timeY ? 1 : 2;
        const back = +(motion[face] < 0);
        probe.time = probe.entry = entry + 0;
        probe.face = face;
        probe.heading = 1 - 2 * back;
        probe.plane = entries[b + face + 3 * back];
      } else if (!sweepAgainst(probe, boxes[i])) {
        continue;
      }
      keepNearest(probe, boxes[i]);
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
