// The broad phase: which agents are near enough to matter to each other in this step. Each pair is
// found by the one that reaches farther, so that a few giants do not slow everyone else.

import { resized } from '@hillock/core/internal';
import { NONE } from '../../none';
import type { Agents } from '../agents';
import {
  bucketAt,
  cellAlong,
  createSpatialHash,
  type SpatialHash,
  sortIntoCells,
} from './spatial-hash';

/** For each agent, a linked list of its neighbours that ends in `NONE`. */
export interface Neighbors {
  hash: SpatialHash;
  /** By slot. */
  firstLink: Int32Array;
  /** By link. */
  others: Int32Array;
  nextLink: Int32Array;
  linkCount: number;
}

/** Agents that are farther apart than this in height, and than their radii, are on other storeys. */
const STOREY = 1.5;

/** An agent that is inside this many others looks no further: it has enough to get out of. */
const MAX_OVERLAPS = 8;

export function createNeighbors(): Neighbors {
  return {
    hash: createSpatialHash(0),
    firstLink: new Int32Array(),
    others: new Int32Array(128),
    nextLink: new Int32Array(128),
    linkCount: 0,
  };
}

export function findNeighbors(neighbors: Neighbors, agents: Agents, dt: number): void {
  if (neighbors.firstLink.length < agents.x.length) {
    neighbors.hash = createSpatialHash(agents.x.length);
    neighbors.firstLink = new Int32Array(agents.x.length);
  }
  sortIntoCells(neighbors.hash, agents, dt);
  neighbors.firstLink.fill(NONE);
  neighbors.linkCount = 0;
  for (let entry = 0; entry < agents.slots.count; entry++) findPairs(neighbors, agents, entry);
}

/** Links the agent of one entry with all in reach that reach less far. */
function findPairs(neighbors: Neighbors, { slots, y, radius }: Agents, own: number): void {
  const { hash } = neighbors;
  const { starts, bucketCount, x, z, reach } = hash;
  const slot = hash.slots[own];
  const ownX = x[own];
  const ownZ = z[own];
  const ownReach = reach[own];
  const left = cellAlong(hash, ownX - 2 * ownReach);
  const top = cellAlong(hash, ownZ - 2 * ownReach);
  const columns = Math.min((cellAlong(hash, ownX + 2 * ownReach) - left + 1) | 0, bucketCount);
  const rows = (cellAlong(hash, ownZ + 2 * ownReach) - top + 1) | 0;
  let overlaps = 0;
  for (let i = 0; i < rows; i++) {
    const row = (top + i) | 0;
    // A row's buckets may wrap round the end of the table.
    const first = bucketAt(hash, left, row);
    const last = first + columns;
    const stop = last > bucketCount ? slots.count + starts[last - bucketCount] : starts[last];
    for (let at = starts[first]; at < stop && overlaps < MAX_OVERLAPS; at++) {
      const entry = at < slots.count ? at : at - slots.count;
      const dx = x[entry] - ownX;
      const dz = z[entry] - ownZ;
      const squared = dx * dx + dz * dz;
      if (squared >= (ownReach + reach[entry]) * (ownReach + reach[entry])) continue;
      const isOursToFind = reach[entry] < ownReach || (reach[entry] === ownReach && entry > own);
      if (!isOursToFind || hash.rows[entry] !== row) continue;
      const other = hash.slots[entry];
      const touching = radius[slot] + radius[other];
      if (Math.abs(y[slot] - y[other]) > Math.max(STOREY, touching)) continue;
      if (squared < touching * touching * 0.99) overlaps++;
      addLink(neighbors, slot, other);
      addLink(neighbors, other, slot);
    }
  }
}

function addLink(neighbors: Neighbors, slot: number, other: number): void {
  const link = neighbors.linkCount++;
  if (link === neighbors.others.length) {
    neighbors.others = resized(neighbors.others, link * 2);
    neighbors.nextLink = resized(neighbors.nextLink, link * 2);
  }
  neighbors.others[link] = other;
  neighbors.nextLink[link] = neighbors.firstLink[slot];
  neighbors.firstLink[slot] = link;
}
