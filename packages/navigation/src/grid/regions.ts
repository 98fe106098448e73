// Remembers what failed searches have learnt. Connected cells always share a label, so cells with
// different labels have no path between them. Labels make an answer quicker and never change it.
import { firstDirection, STRAIGHT_DIRECTIONS } from './directions';

export interface Regions {
  readonly labels: Int32Array;
  latest: number;
  /** Labels up to this one are forgotten, and all count as one. */
  forgotten: number;
  /** Cells that share a label up to this one may have been cut apart since. */
  doubtful: number;
}

/** The part of a terrain that labels need. */
interface Labelled {
  readonly walls: Uint8Array;
  readonly offsets: Int32Array;
  regions: Regions | undefined;
}

const LAST_LABEL = 0x3fffffff;

export function areSeparated({ regions }: Labelled, a: number, b: number): boolean {
  return regions !== undefined && labelOf(regions, a) !== labelOf(regions, b);
}

/** Gives a label of their own to the cells connected to `start`, unless they have one. */
export function labelRegion(terrain: Labelled, start: number): void {
  const { walls, offsets } = terrain;
  if (!terrain.regions || terrain.regions.latest === LAST_LABEL) {
    terrain.regions = {
      labels: new Int32Array(walls.length),
      latest: 0,
      forgotten: 0,
      doubtful: 0,
    };
  }
  const { labels, doubtful } = terrain.regions;
  if (labels[start] > doubtful) return;

  const label = ++terrain.regions.latest;
  labels[start] = label;
  const stack = [start];
  // No corner is cut, so diagonals connect nothing that straight steps do not.
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    for (let open = ~walls[cell] & STRAIGHT_DIRECTIONS; open !== 0; open &= open - 1) {
      const next = cell + offsets[firstDirection(open)];
      if (labels[next] === label) continue;
      labels[next] = label;
      stack.push(next);
    }
  }
}

export function noteBlocked({ regions }: Labelled): void {
  if (regions) regions.doubtful = regions.latest;
}

/** An opened cell joins the region around it. If it joins two, all labels are forgotten. */
export function noteOpened({ regions, walls, offsets }: Labelled, cell: number): void {
  if (!regions) return;
  let label = 0;
  for (let open = ~walls[cell] & STRAIGHT_DIRECTIONS, seen = 0; open !== 0; open &= open - 1) {
    const beside = labelOf(regions, cell + offsets[firstDirection(open)]);
    if (seen++ > 0 && beside !== label) regions.forgotten = regions.doubtful = regions.latest;
    label = beside;
  }
  regions.labels[cell] = label;
}

function labelOf(regions: Regions, cell: number): number {
  return Math.max(regions.labels[cell], regions.forgotten);
}
