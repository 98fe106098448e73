// Finds the bodies that are close enough to meet. Each goes into one cell of a hashed grid and
// looks around it for bodies no larger than itself, so a giant in the crowd slows only itself.
import type { Vec3 } from '@hillock/core';
import { resized } from '@hillock/core/internal';
import { SKIN } from '../limits';
import { vector } from '../vectors';
import type { Body } from './body';

/** Bodies in any order. A gap stands for one that is out of play. */
export type BodyList = readonly (Body | null | undefined)[];

/** Scratch for `separateBodies`, kept by the level. Bodies are named by their place in the list. */
export interface Crowd {
  /** `STRIDE` numbers for each body: its path's bounds in `findPairs`, and free after that. */
  values: Float64Array;
  /** In `findPairs`, the first body in each bucket. Both have at least four numbers for each body. */
  heads: Int32Array;
  /** In `findPairs`, the next body in the same bucket, and the key of the body's cell. */
  cells: Int32Array;
  /** Four numbers for each pair: its bodies, the axis along which they meet, and a link. */
  pairs: Int32Array;
  pairCount: number;
  /** The next shove. */
  motion: Vec3;
}

export const STRIDE = 8;
const RADIUS = 6;

/** Bodies this share of their width apart are paired too, as a push may bring them together. */
const MARGIN = 0.1;

export function createCrowd(): Crowd {
  const none = new Int32Array();
  const values = new Float64Array();
  return { values, heads: none, cells: none, pairs: none, pairCount: 0, motion: vector() };
}

export function findPairs(crowd: Crowd, bodies: BodyList): void {
  const count = bodies.length;
  const buckets = 4 << (32 - Math.clz32(count));
  crowd.pairCount = 0;
  if (crowd.heads.length < buckets) {
    crowd.heads = new Int32Array(buckets);
    crowd.cells = new Int32Array(buckets);
    crowd.values = new Float64Array((buckets / 4) * STRIDE);
  }
  const { values, heads, cells } = crowd;

  let present = 0;
  let radii = 0;
  for (let i = 0; i < count; i++) {
    const body = bodies[i];
    const at = i * STRIDE;
    values[at + RADIUS] = 0;
    if (!body) continue;
    let radius = 0;
    for (let axis = 0; axis < 3; axis++) {
      const from = body.internal.previous[axis];
      const to = body.position[axis];
      const size = body.size[axis];
      const half = (Math.abs(to - from) + size * (axis === 1 ? 1 : 1 + MARGIN)) / 2 + SKIN;
      values[at + axis] = (from + to + (axis === 1 ? size : 0)) / 2;
      values[at + axis + 3] = half;
      if (half > radius) radius = half;
    }
    values[at + RADIUS] = radius;
    radii += radius;
    present++;
  }

  const perMetre = present / (radii * 6);
  for (let i = 0; i < buckets; i++) heads[i] = -1;
  for (let i = 0; i < count; i++) {
    if (values[i * STRIDE + RADIUS] === 0) continue;
    const x = Math.floor(values[i * STRIDE] * perMetre) | 0;
    const y = Math.floor(values[i * STRIDE + 1] * perMetre) | 0;
    const z = Math.floor(values[i * STRIDE + 2] * perMetre) | 0;
    const key = keyOf(x, y, z);
    cells[i * 2] = heads[key & (buckets - 1)];
    cells[i * 2 + 1] = key;
    heads[key & (buckets - 1)] = i;
  }

  for (let i = 0; i < count; i++) {
    const at = i * STRIDE;
    const radius = values[at + RADIUS];
    if (radius === 0) continue;
    const reach = 2 * radius * perMetre;
    if (reach * reach * reach > count || reach > 20) {
      for (let other = 0; other < count; other++) tryPair(crowd, i, other);
      continue;
    }
    const lowX = Math.floor(values[at] * perMetre - reach);
    const lowY = Math.floor(values[at + 1] * perMetre - reach);
    const lowZ = Math.floor(values[at + 2] * perMetre - reach);
    const highX = values[at] * perMetre + reach;
    const highY = values[at + 1] * perMetre + reach;
    const highZ = values[at + 2] * perMetre + reach;
    for (let y = lowY; y <= highY; y++) {
      for (let z = lowZ; z <= highZ; z++) {
        for (let x = lowX; x <= highX; x++) {
          const key = keyOf(x | 0, y | 0, z | 0);
          for (let other = heads[key & (buckets - 1)]; other >= 0; other = cells[other * 2]) {
            if (cells[other * 2 + 1] === key) tryPair(crowd, i, other);
          }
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
  for (let axis = 0; axis < 3; axis++) {
    const reach = values[a + axis + 3] + values[b + axis + 3];
    if (Math.abs(values[a + axis] - values[b + axis]) > reach) return;
  }
  const lead = values[a + RADIUS] - values[b + RADIUS] || first - second;
  if (lead <= 0 || values[b + RADIUS] === 0) return;
  if (crowd.pairCount * 4 === crowd.pairs.length) {
    crowd.pairs = resized(crowd.pairs, crowd.pairCount * 8 + 32);
  }
  crowd.pairs[crowd.pairCount * 4] = Math.min(first, second);
  crowd.pairs[crowd.pairCount++ * 4 + 1] = Math.max(first, second);
}
