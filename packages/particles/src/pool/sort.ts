// A least-significant-digit radix sort on the bits of each 32-bit depth: stable, and linear in time.
import { checkVector } from '@hillock/core/internal';
import type { ReadonlyVec3 } from 'gl-matrix';
import type { Particles, SortBuffers } from './state';

/**
 * Lists the live particles' indices from back to front: by depth along `forward`, or without it
 * by distance from `eye`. The pool keeps its order. The list is the first `count` entries of an
 * array that belongs to the pool, made by the first call and filled again by each.
 */
export function sortParticles(
  particles: Particles,
  eye: ReadonlyVec3,
  forward?: ReadonlyVec3,
): Uint32Array<ArrayBuffer> {
  checkVector('sortParticles', 'eye', eye, 3);
  if (forward !== undefined) checkVector('sortParticles', 'forward', forward, 3);
  const { count, positions, internal } = particles;
  internal.sort ??= createSortBuffers(particles.capacity);
  const { depths, keys, order, spare } = internal.sort;

  for (let i = 0; i < count; i++) {
    const x = positions[i * 3] - eye[0];
    const y = positions[i * 3 + 1] - eye[1];
    const z = positions[i * 3 + 2] - eye[2];
    depths[i] = forward ? x * forward[0] + y * forward[1] + z * forward[2] : x * x + y * y + z * z;
    // A positive float's bits rise with it, and a negative one's sort last and rise as it falls.
    // So with the positive ones flipped, the keys rise as the depths fall.
    if (keys[i] >= 0) keys[i] ^= 0x7fffffff;
    order[i] = i;
  }
  for (let shift = 0; shift < 32; shift += 16) {
    sortByByte(internal.sort, order, spare, count, shift);
    sortByByte(internal.sort, spare, order, count, shift + 8);
  }
  return order;
}

function createSortBuffers(capacity: number): SortBuffers {
  const depths = new Float32Array(capacity);
  return {
    depths,
    keys: new Int32Array(depths.buffer),
    order: new Uint32Array(capacity),
    spare: new Uint32Array(capacity),
    starts: new Int32Array(257),
  };
}

function sortByByte(
  { keys, starts }: SortBuffers,
  from: Uint32Array,
  to: Uint32Array,
  count: number,
  shift: number,
): void {
  starts.fill(0);
  for (let i = 0; i < count; i++) starts[((keys[i] >> shift) & 255) + 1]++;
  for (let byte = 1; byte < 256; byte++) starts[byte] += starts[byte - 1];
  for (let i = 0; i < count; i++) to[starts[(keys[from[i]] >> shift) & 255]++] = from[i];
}
