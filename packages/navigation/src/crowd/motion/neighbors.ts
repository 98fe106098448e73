// The broad phase: which agents are near enough to matter to each other in this step. Agents are
// sorted into a spatial hash, and each pair is found by the one that reaches farther, so that a few
// giants do not slow everyone else.
import { lengthOf } from '../../plane';
import { ABSENT, type Agent } from '../agents';

/** A row's cells are consecutive buckets, so a stretch of a row is one run of entries. */
export interface SpatialHash {
  /** Cells to a metre. */
  perMetre: number;
  /** How many buckets one row starts after the last. */
  rowStride: number;
  /** Where each bucket starts among the entries, and where the last one ends. They are a power of two. */
  starts: Int32Array;
  readonly entries: Agent[];
}

/** An agent looks as far ahead as it goes in this many seconds, but within these many radii. */
const LOOK_AHEAD = 0.2;
const MIN_LOOK = 0.3;
const MAX_LOOK = 2;

/** Agents that are farther apart than this in height, and than their radii, are on other storeys. */
const STOREY = 1.5;

/** An agent that is inside this many others looks no further: it has enough to get out of. */
const MAX_OVERLAPS = 8;

/** Rows are this share of the buckets apart: the golden ratio spreads them best. */
const ROW_SPACING = 0.6180339887;

export function createSpatialHash(): SpatialHash {
  return { perMetre: 1, rowStride: 0, starts: new Int32Array(), entries: [] };
}

/** Lists each agent's `neighbors`. */
export function findNeighbors(hash: SpatialHash, agents: readonly Agent[], dt: number): void {
  let count = 0;
  let totalReach = 0;
  for (const agent of agents) {
    if (agent.status === ABSENT) continue;
    const speed = lengthOf(agent.velocityX, agent.velocityZ);
    const look = Math.min(agent.radius * MIN_LOOK + speed * LOOK_AHEAD, agent.radius * MAX_LOOK);
    agent.reach = agent.radius + Math.max(look, agent.maxSpeed * dt);
    agent.neighborCount = 0;
    totalReach += agent.reach;
    hash.entries[count++] = agent;
  }
  // A cell is twice the mean reach, and there are four to eight buckets for each agent.
  const buckets = 4 << (32 - Math.clz32(count));
  if (hash.starts.length !== buckets + 1) hash.starts = new Int32Array(buckets + 1);
  hash.entries.length = count;
  hash.perMetre = count / (totalReach * 2);
  hash.rowStride = Math.floor(buckets * ROW_SPACING) | 1;
  sortIntoBuckets(hash, agents);
  for (let entry = 0; entry < count; entry++) findPairs(hash, entry);
}

/** A counting sort, which keeps each bucket in the order of the slots. */
function sortIntoBuckets(hash: SpatialHash, agents: readonly Agent[]): void {
  const { starts, entries } = hash;
  starts.fill(0);
  for (const { x, z } of entries) starts[bucketAt(hash, cellAlong(hash, x), cellAlong(hash, z))]++;
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  for (let slot = agents.length - 1; slot >= 0; slot--) {
    const { status, x, z } = agents[slot];
    if (status === ABSENT) continue;
    entries[--starts[bucketAt(hash, cellAlong(hash, x), cellAlong(hash, z))]] = agents[slot];
  }
}

/** Pairs the agent of one entry with all in reach that reach less far. */
function findPairs(hash: SpatialHash, own: number): void {
  const { starts, entries } = hash;
  const agent = entries[own];
  const { x, z, reach } = agent;
  const buckets = starts.length - 1;
  const left = cellAlong(hash, x - 2 * reach);
  const top = cellAlong(hash, z - 2 * reach);
  const columns = Math.min((cellAlong(hash, x + 2 * reach) - left + 1) | 0, buckets);
  const rows = (cellAlong(hash, z + 2 * reach) - top + 1) | 0;
  let overlaps = 0;
  for (let i = 0; i < rows; i++) {
    const row = (top + i) | 0;
    // A row's buckets may wrap round the end of the table.
    const first = bucketAt(hash, left, row);
    const last = first + columns;
    const stop = last > buckets ? entries.length + starts[last - buckets] : starts[last];
    for (let at = starts[first]; at < stop && overlaps < MAX_OVERLAPS; at++) {
      const entry = at < entries.length ? at : at - entries.length;
      const other = entries[entry];
      const squared = (other.x - x) * (other.x - x) + (other.z - z) * (other.z - z);
      if (squared >= (reach + other.reach) * (reach + other.reach)) continue;
      const isOursToFind = other.reach < reach || (other.reach === reach && entry > own);
      if (!isOursToFind || cellAlong(hash, other.z) !== row) continue;
      const touching = agent.radius + other.radius;
      if (Math.abs(agent.y - other.y) > Math.max(STOREY, touching)) continue;
      if (squared < touching * touching * 0.99) overlaps++;
      agent.neighbors[agent.neighborCount++] = other.slot;
      other.neighbors[other.neighborCount++] = agent.slot;
    }
  }
}

/** The column or row of a coordinate. Far out it wraps round, so compare two by their difference. */
function cellAlong({ perMetre }: SpatialHash, coordinate: number): number {
  return Math.floor(coordinate * perMetre) | 0;
}

function bucketAt({ starts, rowStride }: SpatialHash, column: number, row: number): number {
  return (column + Math.imul(row, rowStride)) & (starts.length - 2);
}
