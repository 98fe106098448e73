// Finds the bodies that are close enough to meet. Each goes into one cell of a hashed grid and
// looks around it for bodies no larger than itself, so a giant in the crowd slows only itself.
import { resized } from '@hillock/core/internal';
import { SKIN } from '../limits';
import { zero } from '../vectors';
import { type BodyList, type Crowd, PREVIOUS, RECORD, SIZE, STRIDE } from './crowd';

/** In `values`: half the longest side of a body's bounds, in cells. A gap in the list has 0. */
const RADIUS = 6;

/** Bodies this share of their width apart are paired too, as a push may bring them together. */
const MARGIN = 0.1;

export function findPairs(crowd: Crowd, bodies: BodyList): void {
  const count = bodies.length;
  const buckets = 4 << (32 - Math.clz32(count));
  const { records, values, heads, cells, density } = crowd;
  crowd.pairCount = 0;

  let present = 0;
  zero(density);
  for (let i = 0; i < count; i++) {
    if (!bodies[i]) continue;
    for (let axis = 0; axis < 3; axis++) {
      const from = records[i * RECORD + PREVIOUS + axis];
      const to = records[i * RECORD + axis];
      const size = records[i * RECORD + SIZE + axis];
      const half = (Math.abs(to - from) + size * (axis === 1 ? 1 : 1 + MARGIN)) / 2 + SKIN;
      values[i * STRIDE + axis] = (from + to + (axis === 1 ? size : 0)) / 2;
      values[i * STRIDE + axis + 3] = half;
      density[axis] += half;
    }
    present++;
  }
  for (let axis = 0; axis < 3; axis++) density[axis] = present / (density[axis] * 6);

  heads.fill(-1, 0, buckets);
  for (let i = 0; i < count; i++) {
    const at = i * STRIDE;
    values[at + RADIUS] = 0;
    if (!bodies[i]) continue;
    values[at + RADIUS] = Math.max(
      values[at + 3] * density[0],
      values[at + 4] * density[1],
      values[at + 5] * density[2],
    );
    const key = keyOf(
      Math.floor(values[at] * density[0]) | 0,
      Math.floor(values[at + 1] * density[1]) | 0,
      Math.floor(values[at + 2] * density[2]) | 0,
    );
    cells[i * 2] = heads[key & (buckets - 1)];
    cells[i * 2 + 1] = key;
    heads[key & (buckets - 1)] = i;
  }

  // Cell by cell, so that neighbours are still in the cache, here and in each pass over the pairs.
  for (let bucket = 0; bucket < buckets; bucket++) {
    for (let i = heads[bucket]; i >= 0; i = cells[i * 2]) findPartners(crowd, i, count, buckets);
  }
}

function findPartners(crowd: Crowd, index: number, count: number, buckets: number): void {
  const { values, heads, cells, density } = crowd;
  const at = index * STRIDE;
  const reach = 2 * values[at + RADIUS];
  if (reach * reach * reach > count || reach > 20) {
    for (let other = 0; other < count; other++) tryPair(crowd, index, other);
    return;
  }
  const middleX = values[at] * density[0];
  const middleY = values[at + 1] * density[1];
  const middleZ = values[at + 2] * density[2];
  for (let y = Math.floor(middleY - reach); y <= middleY + reach; y++) {
    for (let z = Math.floor(middleZ - reach); z <= middleZ + reach; z++) {
      for (let x = Math.floor(middleX - reach); x <= middleX + reach; x++) {
        const key = keyOf(x | 0, y | 0, z | 0);
        for (let other = heads[key & (buckets - 1)]; other >= 0; other = cells[other * 2]) {
          if (cells[other * 2 + 1] === key) tryPair(crowd, index, other);
        }
      }
    }
  }
}

/** Cells within one body's reach never share a key. */
function keyOf(x: number, y: number, z: number): number {
  return (x + Math.imul(z, 181) + Math.imul(y, 40503)) | 0;
}

function tryPair(crowd: Crowd, first: number, second: number): void {
  const { values } = crowd;
  const a = first * STRIDE;
  const b = second * STRIDE;
  // Joined with `|`, these cost one branch that cannot be predicted instead of three.
  const isApart =
    +(Math.abs(values[a] - values[b]) > values[a + 3] + values[b + 3]) |
    +(Math.abs(values[a + 1] - values[b + 1]) > values[a + 4] + values[b + 4]) |
    +(Math.abs(values[a + 2] - values[b + 2]) > values[a + 5] + values[b + 5]) |
    +(first === second);
  if (isApart) return;
  const lead = values[a + RADIUS] - values[b + RADIUS] || first - second;
  if (lead <= 0 || values[b + RADIUS] === 0) return;
  if (crowd.pairCount * 4 === crowd.pairs.length) {
    crowd.pairs = resized(crowd.pairs, crowd.pairCount * 8);
  }
  crowd.pairs[crowd.pairCount * 4] = Math.min(first, second);
  crowd.pairs[crowd.pairCount++ * 4 + 1] = Math.max(first, second);
}
