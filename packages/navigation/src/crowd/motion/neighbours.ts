// The broad phase: which agents are near enough to matter to each other in this step. Agents are
// sorted into a spatial hash, and each pair is found by the one that sees farther, so that a few
// giants do not slow everyone else.
import { resized } from '@hillock/core/internal';
import { ABSENT, type Agents } from '../agents';

export interface Neighbours {
  /** For each slot its first link, or `END`. A link is a neighbour's slot, then the next link. */
  firsts: Int32Array;
  links: Int32Array;
  /** For each slot: how far from its centre it takes notice, and its bucket. */
  extents: Float64Array;
  buckets: Int32Array;
  /** Where each bucket starts among the sorted entries. */
  starts: Int32Array;
  sortedSlots: Int32Array;
  sortedRows: Int32Array;
  /** x, z and the extent of each sorted entry. */
  sorted: Float64Array;
}

export const END = -1;

/** An agent looks as far ahead as it goes in this many seconds, but within these many radii. */
const LOOK_AHEAD = 0.2;
const LEAST_LOOK = 0.3;
const MOST_LOOK = 2;

/** Agents that are farther apart than this in height, and than their radii, are on other storeys. */
const STOREY = 1.5;

/** An agent that is inside this many others looks no further: it has enough to get out of. */
const PILE = 8;

/** Rows of cells are this far apart in the hash, as a share of it: the golden ratio spreads them best. */
const ROW_SPACING = 0.6180339887;

export function createNeighbours(): Neighbours {
  return {
    firsts: new Int32Array(),
    links: new Int32Array(256),
    extents: new Float64Array(),
    buckets: new Int32Array(),
    starts: new Int32Array(),
    sortedSlots: new Int32Array(),
    sortedRows: new Int32Array(),
    sorted: new Float64Array(),
  };
}

export function findNeighbours(neighbours: Neighbours, agents: Agents, dt: number): void {
  const { end, count } = agents.slots;
  const size = 4 << (32 - Math.clz32(count));
  reserve(neighbours, agents.x.length, size);
  const { status, x, y, z, radius, maxSpeed, velocityX, velocityZ } = agents;
  const { firsts, extents, buckets, starts, sortedSlots, sortedRows, sorted } = neighbours;

  let total = 0;
  for (let slot = 0; slot < end; slot++) {
    if (status[slot] === ABSENT) continue;
    const speed = Math.sqrt(velocityX[slot] * velocityX[slot] + velocityZ[slot] * velocityZ[slot]);
    const look = Math.min(radius[slot] * LEAST_LOOK + speed * LOOK_AHEAD, radius[slot] * MOST_LOOK);
    extents[slot] = radius[slot] + Math.max(look, maxSpeed[slot] * dt);
    total += extents[slot];
  }
  const perCell = count / (total * 2);
  const mask = size - 1;
  const rowStride = Math.floor(size * ROW_SPACING) | 1;

  // A counting sort, which keeps each bucket in the order of the slots.
  starts.fill(0, 0, size + 1);
  for (let slot = 0; slot < end; slot++) {
    if (status[slot] === ABSENT) continue;
    const row = Math.floor(z[slot] * perCell) | 0;
    buckets[slot] = (Math.floor(x[slot] * perCell) + Math.imul(row, rowStride)) & mask;
    starts[buckets[slot]]++;
  }
  for (let bucket = 1; bucket <= size; bucket++) starts[bucket] += starts[bucket - 1];
  for (let slot = end - 1; slot >= 0; slot--) {
    firsts[slot] = END;
    if (status[slot] === ABSENT) continue;
    const entry = --starts[buckets[slot]];
    sortedSlots[entry] = slot;
    sortedRows[entry] = Math.floor(z[slot] * perCell);
    sorted[entry * 3] = x[slot];
    sorted[entry * 3 + 1] = z[slot];
    sorted[entry * 3 + 2] = extents[slot];
  }

  let { links } = neighbours;
  let used = 0;
  for (let own = 0; own < count; own++) {
    const slot = sortedSlots[own];
    const ownX = sorted[own * 3];
    const ownZ = sorted[own * 3 + 1];
    const extent = sorted[own * 3 + 2];
    const left = Math.floor((ownX - 2 * extent) * perCell);
    const columns = Math.min(Math.floor((ownX + 2 * extent) * perCell) - left + 1, size) | 0;
    const top = Math.floor((ownZ - 2 * extent) * perCell);
    const rows = (Math.floor((ownZ + 2 * extent) * perCell) - top + 1) | 0;
    let overlaps = 0;
    for (let i = 0; i < rows; i++) {
      const row = (top + i) | 0;
      const first = (left + Math.imul(row, rowStride)) & mask;
      // A row's buckets are consecutive, and may wrap round the end of the table.
      const last = first + columns;
      const stop = last > size ? count + starts[last - size] : starts[last];
      for (let at = starts[first]; at < stop && overlaps < PILE; at++) {
        const entry = at < count ? at : at - count;
        const dx = sorted[entry * 3] - ownX;
        const dz = sorted[entry * 3 + 1] - ownZ;
        const otherExtent = sorted[entry * 3 + 2];
        const squared = dx * dx + dz * dz;
        if (squared >= (extent + otherExtent) * (extent + otherExtent)) continue;
        if (otherExtent > extent || (otherExtent === extent && entry <= own)) continue;
        const other = sortedSlots[entry];
        const touching = radius[slot] + radius[other];
        if (sortedRows[entry] !== row || Math.abs(y[slot] - y[other]) > Math.max(STOREY, touching))
          continue;
        if (squared < touching * touching * 0.99) overlaps++;

        if (used === links.length) links = neighbours.links = resized(links, used * 2);
        links[used] = other;
        links[used + 1] = firsts[slot];
        firsts[slot] = used;
        links[used + 2] = slot;
        links[used + 3] = firsts[other];
        firsts[other] = used + 2;
        used += 4;
      }
    }
  }
}

function reserve(neighbours: Neighbours, capacity: number, buckets: number): void {
  if (neighbours.starts.length <= buckets) neighbours.starts = new Int32Array(buckets + 1);
  if (neighbours.firsts.length >= capacity) return;
  neighbours.firsts = new Int32Array(capacity);
  neighbours.extents = new Float64Array(capacity);
  neighbours.buckets = new Int32Array(capacity);
  neighbours.sortedSlots = new Int32Array(capacity);
  neighbours.sortedRows = new Int32Array(capacity);
  neighbours.sorted = new Float64Array(capacity * 3);
}
