import { HALF_FLICK } from '../wrap';

/** How a track gets from one key to the next. */
export type Interpolation = 'step' | 'linear' | 'cubic';

interface KeyTimes {
  readonly times: Float64Array;
  readonly interpolation: Interpolation;
}

/** A time, and after `seek`, where it falls among some keys. */
export interface Cursor {
  time: number;
  /** The last key at or before it, or 0. */
  key: number;
  /** How far it is from that key to the next, or 0 where the key's value is held. */
  t: number;
}

const shared: Cursor = { time: 0, key: 0, t: 0 };

/**
 * A cursor that holds until the next call. Samplers take one in place of a time, since engines put
 * a fraction on the heap to pass it to a call that they do not inline.
 */
export function cursorAt(time: number): Cursor {
  shared.time = time;
  return shared;
}

export function seek(keys: KeyTimes, cursor: Cursor): Cursor {
  const { times, interpolation } = keys;
  const { time } = cursor;
  const key = findKey(keys, cursor);
  const isHeld = interpolation === 'step' || time <= times[key] || key === times.length - 1;
  cursor.key = key;
  cursor.t = isHeld ? 0 : (time - times[key]) / (times[key + 1] - times[key]);
  return cursor;
}

function findKey({ times, interpolation }: KeyTimes, { time, key }: Cursor): number {
  const reached = interpolation === 'step' ? time + HALF_FLICK : time;
  let low = 0;
  let high = times.length - 1;
  // The cursor is often still between the keys where it was last.
  if (key < high && times[key] <= reached && reached < times[key + 1]) return key;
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

/** The same for the four parts of a rotation, which is then normalised. */
export function hermiteRotation(
  values: ArrayLike<number>,
  at: number,
  stride: number,
  t: number,
  interval: number,
  out: { [index: number]: number },
  to: number,
): void {
  const x = hermite(values, at, stride, t, interval);
  const y = hermite(values, at + 1, stride, t, interval);
  const z = hermite(values, at + 2, stride, t, interval);
  const w = hermite(values, at + 3, stride, t, interval);
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  // A curve can pass through zero, as it does halfway between opposite keys.
  const isUsable = length > 1e-12 && length < 1e35;
  out[to] = isUsable ? x / length : values[at];
  out[to + 1] = isUsable ? y / length : values[at + 1];
  out[to + 2] = isUsable ? z / length : values[at + 2];
  out[to + 3] = isUsable ? w / length : values[at + 3];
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
