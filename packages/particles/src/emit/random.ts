// Counter-based random numbers. Each is a hash of the seed, the particle's number and what it is
// for, so a particle is the same at any frame rate, and skipping a million of them costs nothing.

/** 2³² over the golden ratio, which spreads neighbouring counters evenly. */
const GOLDEN_STEP = 0x9e3779b9;

/** Fills the first `count` of `out` with the numbers in [0, 1) of particle `serial`. */
export function fillRandoms(seed: number, serial: number, count: number, out: Float64Array): void {
  const key = mix(seed ^ mix(serial));
  for (let k = 0; k < count; k++) {
    out[k] = (mix(key + Math.imul(k + 1, GOLDEN_STEP)) >>> 0) / 0x100000000;
  }
}

/** One of many seeds made from one. It has 30 bits, so that no engine needs the heap to pass it. */
export function deriveSeed(seed: number, index: number): number {
  return mix(seed ^ mix(index)) >> 2;
}

/** The finaliser of MurmurHash3, by Austin Appleby. */
function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
