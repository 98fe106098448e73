// Finds the bodies that are close enough to meet. Each goes into one cell of a hashed grid and
// looks around it for bodies no larger than itself, so a giant in the crowd slows only itself.
import type { Vec3 } from '@hillock/core';
import { resized } from '@hillock/core/internal';
import type { BodyList } from '../body/body';
import { TOUCH } from '../limits';
import { vector, zero } from '../vectors';

/** `PAIR` numbers for each pair, up to `end`. */
export interface Pairs {
  list: Int32Array;
  end: number;
}

// A pair has its two bodies, the axis along which they meet or −1, and a link to another pair.
export const FIRST = 0;
export const SECOND = 1;
export const AXIS = 2;
export const NEXT = 3;
export const PAIR = 4;

export interface Grid {
  /** `PATH` numbers for each body, about the box that holds its last step. */
  paths: Float64Array;
  /** The first body in each bucket, or −1. */
  buckets: Int32Array;
  /** For each body, the next in its bucket, and the key of its cell. */
  next: Int32Array;
  keys: Int32Array;
  /** Cells to a metre on each axis, so that they have the shape of the average body. */
  density: Vec3;
  pairs: Pairs;
}

// A path starts with its centre.
const HALF = 3;
/** Half its longest side, in cells. A gap in the list has 0. */
const RADIUS = 6;
const PATH = 8;

/** Bodies this share of their width apart are paired too, as a push may bring them together. */
const MARGIN = 0.1;

export function createGrid(capacity: number): Grid {
  return {
    paths: new Float64Array(capacity * PATH),
    buckets: new Int32Array(capacity * 4),
    next: new Int32Array(capacity),
    keys: new Int32Array(capacity),
    density: vector(),
    pairs: { list: new Int32Array(capacity * PAIR), end: 0 },
  };
}

export function findPairs(grid: Grid, bodies: BodyList): Pairs {
  const count = bodies.length;
  const bucketCount = 4 << (32 - Math.clz32(count));
  const { paths, buckets, next, keys, density } = grid;
  grid.pairs.end = 0;
  measurePaths(grid, bodies);

  buckets.fill(-1, 0, bucketCount);
  for (let i = 0; i < count; i++) {
    const at = i * PATH;
    paths[at + RADIUS] = 0;
    if (!bodies[i]) continue;
    paths[at + RADIUS] = Math.max(
      paths[at + HALF] * density[0],
      paths[at + HALF + 1] * density[1],
      paths[at + HALF + 2] * density[2],
    );
    keys[i] = keyOf(
      Math.floor(paths[at] * density[0]) | 0,
      Math.floor(paths[at + 1] * density[1]) | 0,
      Math.floor(paths[at + 2] * density[2]) | 0,
    );
    next[i] = buckets[keys[i] & (bucketCount - 1)];
    buckets[keys[i] & (bucketCount - 1)] = i;
  }

  // Cell by cell, so that neighbours are still in the cache, here and in each pass over the pairs.
  for (let bucket = 0; bucket < bucketCount; bucket++) {
    for (let i = buckets[bucket]; i >= 0; i = next[i]) findPartners(grid, i, count, bucketCount);
  }
  return grid.pairs;
}

function measurePaths({ paths, density }: Grid, bodies: BodyList): void {
  let present = 0;
  zero(density);
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (!body) continue;
    for (let axis = 0; axis < 3; axis++) {
      const from = body.internal.previous[axis];
      const to = body.position[axis];
      const size = body.size[axis];
      const half = (Math.abs(to - from) + size * (axis === 1 ? 1 : 1 + MARGIN)) / 2 + TOUCH;
      paths[i * PATH + axis] = (from + to + (axis === 1 ? size : 0)) / 2;
      paths[i * PATH + HALF + axis] = half;
      density[axis] += half;
    }
    present++;
  }
  for (let axis = 0; axis < 3; axis++) density[axis] = present / (density[axis] * 6);
}

function findPartners(grid: Grid, index: number, count: number, bucketCount: number): void {
  const { paths, buckets, next, keys, density } = grid;
  const at = index * PATH;
  const reach = 2 * paths[at + RADIUS];
  if (reach * reach * reach > count || reach > 20) {
    for (let other = 0; other < count; other++) tryPair(grid, index, other);
    return;
  }
  const middleX = paths[at] * density[0];
  const middleY = paths[at + 1] * density[1];
  const middleZ = paths[at + 2] * density[2];
  for (let y = Math.floor(middleY - reach); y <= middleY + reach; y++) {
    for (let z = Math.floor(middleZ - reach); z <= middleZ + reach; z++) {
      for (let x = Math.floor(middleX - reach); x <= middleX + reach; x++) {
        const key = keyOf(x | 0, y | 0, z | 0);
        for (let other = buckets[key & (bucketCount - 1)]; other >= 0; other = next[other]) {
          if (keys[other] === key) tryPair(grid, index, other);
        }
      }
    }
  }
}

/** Cells within one body's reach never share a key. */
function keyOf(x: number, y: number, z: number): number {
  return (x + Math.imul(z, 181) + Math.imul(y, 40503)) | 0;
}

function tryPair({ paths, pairs }: Grid, first: number, second: number): void {
  const a = first * PATH;
  const b = second * PATH;
  // Joined with `|`, these cost one branch that cannot be predicted instead of three.
  const isApart =
    +(Math.abs(paths[a] - paths[b]) > paths[a + HALF] + paths[b + HALF]) |
    +(Math.abs(paths[a + 1] - paths[b + 1]) > paths[a + HALF + 1] + paths[b + HALF + 1]) |
    +(Math.abs(paths[a + 2] - paths[b + 2]) > paths[a + HALF + 2] + paths[b + HALF + 2]) |
    +(first === second);
  if (isApart) return;
  const lead = paths[a + RADIUS] - paths[b + RADIUS] || first - second;
  if (lead <= 0 || paths[b + RADIUS] === 0) return;
  if (pairs.end === pairs.list.length) pairs.list = resized(pairs.list, pairs.end * 2);
  pairs.list[pairs.end + FIRST] = Math.min(first, second);
  pairs.list[pairs.end + SECOND] = Math.max(first, second);
  pairs.end += PAIR;
}
