import { HALF_FLICK } from '../wrap';

/** How a track gets from one key to the next. */
export type Interpolation = 'step' | 'linear' | 'cubic';

interface KeyTimes {
  readonly times: Float64Array;
  readonly interpolation: Interpolation;
}

/** The last key at or before `time`, or 0. */
export function findKey({ times, interpolation }: KeyTimes, time: number): number {
  const reached = interpolation === 'step' ? time + HALF_FLICK : time;
  let low = 0;
  let high = times.length - 1;
  if (reached >= times[high]) return high;
  if (reached <= times[0]) return 0;
  // Exported keys are often evenly spaced, and then this is the answer.
  const guess = (((reached - times[0]) / (times[high] - times[0])) * high) | 0;
  if (times[guess] <= reached && reached < times[guess + 1]) return guess;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (times[middle] <= reached) low = middle;
    else high = middle;
  }
  return low;
}

/** How far `time` is from `key` to the next, or 0 where the key's value is held. */
export function getFraction({ times, interpolation }: KeyTimes, key: number, time: number): number {
  const isHeld = interpolation === 'step' || time <= times[key] || key === times.length - 1;
  return isHeld ? 0 : (time - times[key]) / (times[key + 1] - times[key]);
}

/**
 * Hermite's spline, as glTF defines it, `t` of the way through `interval` seconds. From index `at`,
 * `stride` apart, lie this key's value and out-tangent, then the next one's in-tangent and value.
 */
export function hermite(
  values: ArrayLike<number>,
  at: number,
  stride: number,
  t: number,
  interval: number,
): number {
  const bend = values[at + stride] * (1 - t) - values[at + 2 * stride] * t;
  const rise = values[at + 3 * stride] - values[at];
  return values[at] + rise * t * t * (3 - 2 * t) + bend * t * (1 - t) * interval;
}

/**
 * Normalises the rotation at `out[to]`. A cubic curve can pass through zero, as it does halfway
 * between opposite keys, and then the result is false.
 */
export function normaliseRotation(out: { [index: number]: number }, to: number): boolean {
  let square = 0;
  for (let i = to; i < to + 4; i++) square += out[i] * out[i];
  const length = Math.sqrt(square);
  for (let i = to; i < to + 4; i++) out[i] /= length;
  return length > 1e-12 && length < 1e35;
}

/** `times`, with each interval cut into as many equal pieces as `countPieces` asks for. */
export function subdivide(
  times: ArrayLike<number>,
  countPieces: (interval: number) => number,
): number[] {
  const cut = new Set<number>();
  for (let key = 1; key < times.length; key++) {
    const interval = times[key] - times[key - 1];
    const pieces = countPieces(interval);
    for (let i = 0; i < pieces; i++) cut.add(times[key - 1] + (interval * i) / pieces);
  }
  return [...cut.add(times[times.length - 1])];
}
