// Counter-based random numbers. Each is a hash of the seed, the particle's number and what it is
// for, so a particle is the same at any frame rate, and skipping a million of them costs nothing.

/** What a draw is for. */
export const FOR_LIFETIME = 1;
export const FOR_SPEED = 2;
export const FOR_SIZE = 3;
export const FOR_PALETTE = 4;
export const FOR_DRAG = 5;
export const FOR_ROTATION = 6;
export const FOR_SPIN = 7;
export const FOR_FRAME = 8;
/** The shape takes this and those after it. */
export const FOR_SHAPE = 9;

/** A key for `draw`. It has 30 bits, so that no engine needs the heap to pass it. */
export function deriveKey(seed: number, serial: number): number {
  return mix(seed ^ mix(serial)) >> 2;
}

/** A number in [0, 1). */
export function draw(key: number, purpose: number): number {
  return (mix(key + Math.imul(purpose, 0x9e3779b9)) >>> 0) / 0x100000000;
}

/** The finaliser of MurmurHash3, by Austin Appleby. */
function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
