// Finds the bodies that are close enough to meet. Each goes into one cell of a hashed grid and
// looks around it for bodies no larger than itself, so a giant in the crowd slows only itself.
import type { Vec3 } from '@hillock/core';
import { resized } from '@hillock/core/internal';
import type { BodyList } from '../body/body';
import { TOUCH } from '../limits';
import { vector, zero } from '../vectors';

/** `Pair.Size` numbers for each pair, up to `end`. */
export interface Pairs {
  list: Int32Array;
  end: number;
}

export enum Pair {
  First,
  Second,
  /** The axis along which the two meet, or −1. */
  Axis,
  /** Another pair in which the same body is the lower, or −1. */
  Next,
  Size,
}

export interface Grid {
  /** `Path.Size` numbers for each body, about the box that holds its last step. */
  paths: Float64Array;
  /** The first body in each bucket, or −1. Only as many as the bodies need are in use. */
  buckets: Int32Array;
  bucketCount: number;
  /** For each body, the next in its bucket, and the key of its cell. */
  next: Int32Array;
  keys: Int32Array;
  /** Cells to a metre on each axis, so that they have the shape of the average body. */
  density: Vec3;
  pairs: Pairs;
}

/** The first two have a number for each axis. */
enum Path {
  Center = 0,
  Half = 3,
  /** Half its longest side, in cells. A gap in the list has 0. */
  Radius = 6,
  Size = 8,
}

/** Bodies this share of their width apart are paired too, as a push may bring them together. */
const MARGIN = 0.1;
/** Cells that are no more than this many from one cell never share a key. */
const MAX_REACH = 20;
/** A cell is this many times as large as half the average path. */
const CELL_SIZE = 6;

/** `capacity` is a power of two. */
export function createGrid(capacity: number): Grid {
  return {
    paths: new Float64Array(capacity * Path.Size),
    buckets: new Int32Array(capacity * 4),
    bucketCount: 0,
    next: new Int32Array(capacity),
    keys: new Int32Array(capacity),
    density: vector(),
    pairs: { list: new Int32Array(capacity * Pair.Size), end: 0 },
  };
}

export function findPairs(grid: Grid, bodies: BodyList): Pairs {
  const count = bodies.length;
  const { paths, buckets, next, keys, density } = grid;
  grid.pairs.end = 0;
  measurePaths(grid, bodies);

  grid.bucketCount = 4 << (32 - Math.clz32(count));
  buckets.fill(-1, 0, grid.bucketCount);
  for (let i = 0; i < count; i++) {
    const at = i * Path.Size;
    paths[at + Path.Radius] = 0;
    if (!bodies[i]) continue;
    paths[at + Path.Radius] = Math.max(
      paths[at + Path.Half] * density[0],
      paths[at + Path.Half + 1] * density[1],
      paths[at + Path.Half + 2] * density[2],
    );
    keys[i] = keyOf(
      Math.floor(paths[at + Path.Center] * density[0]) | 0,
      Math.floor(paths[at + Path.Center + 1] * density[1]) | 0,
      Math.floor(paths[at + Path.Center + 2] * density[2]) | 0,
    );
    next[i] = buckets[keys[i] & (grid.bucketCount - 1)];
    buckets[keys[i] & (grid.bucketCount - 1)] = i;
  }

  // Cell by cell, so that neighbours are still in the cache, here and in each pass over the pairs.
  for (let bucket = 0; bucket < grid.bucketCount; bucket++) {
    for (let i = buckets[bucket]; i >= 0; i = next[i]) findPartners(grid, i, count);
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
      paths[i * Path.Size + Path.Center + axis] = (from + to + (axis === 1 ? size : 0)) / 2;
      paths[i * Path.Size + Path.Half + axis] = half;
      density[axis] += half;
    }
    present++;
  }
  for (let axis = 0; axis < 3; axis++) density[axis] = present / (density[axis] * CELL_SIZE);
}

function findPartners(grid: Grid, index: number, count: number): void {
  const { paths, density } = grid;
  const at = index * Path.Size;
  const reach = 2 * paths[at + Path.Radius];
  // A giant has more cells to look in than there are bodies.
  if (reach * reach * reach > count || reach > MAX_REACH) {
    for (let other = 0; other < count; other++) tryPair(grid, index, other);
    return;
  }
  const middleX = paths[at + Path.Center] * density[0];
  const middleY = paths[at + Path.Center + 1] * density[1];
  const middleZ = paths[at + Path.Center + 2] * density[2];
  for (let y = Math.floor(middleY - reach); y <= middleY + reach; y++) {
    for (let z = Math.floor(middleZ - reach); z <= middleZ + reach; z++) {
      for (let x = Math.floor(middleX - reach); x <= middleX + reach; x++) {
        tryCell(grid, index, keyOf(x | 0, y | 0, z | 0));
      }
    }
  }
}

function tryCell(grid: Grid, index: number, key: number): void {
  const { buckets, next, keys } = grid;
  for (let other = buckets[key & (grid.bucketCount - 1)]; other >= 0; other = next[other]) {
    if (keys[other] === key) tryPair(grid, index, other);
  }
}

function keyOf(x: number, y: number, z: number): number {
  return (x + Math.imul(z, 181) + Math.imul(y, 40503)) | 0;
}

function tryPair({ paths, pairs }: Grid, first: number, second: number): void {
  const a = first * Path.Size;
  const b = second * Path.Size;
  // Joined with `|`, these cost one branch that cannot be predicted instead of three.
  const isApart =
    +isApartOn(paths, a, b, 0) | +isApartOn(paths, a, b, 1) | +isApartOn(paths, a, b, 2);
  if (isApart) return;
  // The larger of the two makes the pair.
  const lead = paths[a + Path.Radius] - paths[b + Path.Radius] || first - second;
  if (lead <= 0 || paths[b + Path.Radius] === 0) return;
  if (pairs.end === pairs.list.length) pairs.list = resized(pairs.list, pairs.end * 2);
  pairs.list[pairs.end + Pair.First] = Math.min(first, second);
  pairs.list[pairs.end + Pair.Second] = Math.max(first, second);
  pairs.end += Pair.Size;
}

function isApartOn(paths: Float64Array, a: number, b: number, axis: number): boolean {
  const distance = Math.abs(paths[a + Path.Center + axis] - paths[b + Path.Center + axis]);
  return distance > paths[a + Path.Half + axis] + paths[b + Path.Half + axis];
}
