// Agents sorted by the square cell that they stand in. A row's cells are consecutive buckets, so a
// stretch of a row is one run of entries.

import { lengthOf } from '../../plane';
import { ABSENT, type Agents } from '../agents';

export interface SpatialHash {
  /** Cells to a metre. */
  perMetre: number;
  /** A power of two. */
  bucketCount: number;
  /** How many buckets one row starts after the last. */
  rowStride: number;
  /** Where each bucket starts among the entries, and where the last one ends. */
  readonly starts: Int32Array;
  /** By slot: how far from its centre an agent takes notice, and its bucket. */
  readonly reachOfSlot: Float64Array;
  readonly bucketOfSlot: Int32Array;
  /** By entry, so that a search reads them in order. */
  readonly slots: Int32Array;
  readonly rows: Int32Array;
  readonly x: Float64Array;
  readonly z: Float64Array;
  readonly reach: Float64Array;
}

/** An agent looks as far ahead as it goes in this many seconds, but within these many radii. */
const LOOK_AHEAD = 0.2;
const MIN_LOOK = 0.3;
const MAX_LOOK = 2;

/** Rows are this share of the buckets apart: the golden ratio spreads them best. */
const ROW_SPACING = 0.6180339887;

export function createSpatialHash(capacity: number): SpatialHash {
  return {
    perMetre: 1,
    bucketCount: 0,
    rowStride: 0,
    starts: new Int32Array(bucketsFor(capacity) + 1),
    reachOfSlot: new Float64Array(capacity),
    bucketOfSlot: new Int32Array(capacity),
    slots: new Int32Array(capacity),
    rows: new Int32Array(capacity),
    x: new Float64Array(capacity),
    z: new Float64Array(capacity),
    reach: new Float64Array(capacity),
  };
}

/** A counting sort, which keeps each bucket in the order of the slots. */
export function sortIntoCells(hash: SpatialHash, agents: Agents, dt: number): void {
  const { slots, status, x, z } = agents;
  const { starts, bucketOfSlot } = hash;
  fitCells(hash, agents, dt);
  starts.fill(0, 0, hash.bucketCount + 1);
  for (let slot = 0; slot < slots.end; slot++) {
    if (status[slot] === ABSENT) continue;
    bucketOfSlot[slot] = bucketAt(hash, cellAlong(hash, x[slot]), cellAlong(hash, z[slot]));
    starts[bucketOfSlot[slot]]++;
  }
  for (let bucket = 1; bucket <= hash.bucketCount; bucket++) starts[bucket] += starts[bucket - 1];
  for (let slot = slots.end - 1; slot >= 0; slot--) {
    if (status[slot] === ABSENT) continue;
    const entry = --starts[bucketOfSlot[slot]];
    hash.slots[entry] = slot;
    hash.rows[entry] = cellAlong(hash, z[slot]);
    hash.x[entry] = x[slot];
    hash.z[entry] = z[slot];
    hash.reach[entry] = hash.reachOfSlot[slot];
  }
}

/** The column or row of a coordinate. Far out it wraps round, so compare two by their difference. */
export function cellAlong({ perMetre }: SpatialHash, coordinate: number): number {
  return Math.floor(coordinate * perMetre) | 0;
}

export function bucketAt(
  { bucketCount, rowStride }: SpatialHash,
  column: number,
  row: number,
): number {
  return (column + Math.imul(row, rowStride)) & (bucketCount - 1);
}

/** Measures each agent's reach, and makes a cell twice the mean of those. */
function fitCells(hash: SpatialHash, agents: Agents, dt: number): void {
  const { slots, status, radius, maxSpeed, velocityX, velocityZ } = agents;
  let total = 0;
  for (let slot = 0; slot < slots.end; slot++) {
    if (status[slot] === ABSENT) continue;
    const speed = lengthOf(velocityX[slot], velocityZ[slot]);
    const look = Math.min(radius[slot] * MIN_LOOK + speed * LOOK_AHEAD, radius[slot] * MAX_LOOK);
    hash.reachOfSlot[slot] = radius[slot] + Math.max(look, maxSpeed[slot] * dt);
    total += hash.reachOfSlot[slot];
  }
  hash.perMetre = slots.count / (total * 2);
  hash.bucketCount = bucketsFor(slots.count);
  hash.rowStride = Math.floor(hash.bucketCount * ROW_SPACING) | 1;
}

/** From four to eight for each agent. */
function bucketsFor(count: number): number {
  return 4 << (32 - Math.clz32(count));
}
