// The inner loop of tracks and clips. Tracks that share their key times are packed key by key, so
// one search serves them all and a sample reads two short runs of memory. What slerp needs from
// trigonometry is worked out once, when they are packed.
import { sincOfSquare } from './arc';
import type { Interpolation, Track } from './track';
import { HALF_FLICK, type Instant } from './wrap';

/** A track, and the index in the output of its first number. */
export interface PlacedTrack {
  readonly track: Track;
  readonly offset: number;
}

export interface Curves {
  readonly times: Float64Array;
  readonly interpolation: Interpolation;
  /** Where each scalar or vector part goes in the output, and where each rotation starts. */
  readonly lanes: Int32Array;
  readonly rotations: Int32Array;
  /**
   * A row is the lanes, then six numbers a rotation: x, y, z, w, and for the arc to the next key,
   * θ² and 1 / sinc θ, negated if that key must be flipped. A cubic key has three rows.
   */
  readonly rows: Float64Array;
  readonly rowLength: number;
}

type Output = { [index: number]: number };

/** How many numbers a value of each type has. */
export const VALUE_SIZES = { scalar: 1, vec3: 3, quat: 4 } as const;

/** Packs the keys at `times`, which must be the first of every track's own. */
export function packCurves(
  times: Float64Array,
  interpolation: Interpolation,
  placed: readonly PlacedTrack[],
): Curves {
  const turning = placed.filter(({ track }) => track.type === 'quat');
  const moving = placed.filter(({ track }) => track.type !== 'quat');
  const lanes = moving.flatMap(({ track, offset }) =>
    track.type === 'vec3' ? [offset, offset + 1, offset + 2] : offset,
  );
  const rowLength = lanes.length + turning.length * 6;
  const rowCount = times.length * (interpolation === 'cubic' ? 3 : 1);
  const rows = new Float64Array(rowCount * rowLength);

  let column = 0;
  for (const { track } of [...moving, ...turning]) {
    const size = VALUE_SIZES[track.type];
    for (let row = 0; row < rowCount; row++) {
      const at = row * rowLength + column;
      for (let i = 0; i < size; i++) rows[at + i] = track.values[row * size + i];
      if (size === 4 && interpolation === 'linear' && row > 0) measureArc(rows, at - rowLength, at);
    }
    column += size === 4 ? 6 : size;
  }
  const rotations = Int32Array.from(turning, ({ offset }) => offset);
  return { times, interpolation, lanes: Int32Array.from(lanes), rotations, rows, rowLength };
}

function measureArc(rows: Float64Array, from: number, to: number): void {
  let cosine = 0;
  for (let i = 0; i < 4; i++) cosine += rows[from + i] * rows[to + i];
  const angle = Math.acos(Math.min(Math.abs(cosine), 1));
  rows[from + 4] = angle * angle;
  rows[from + 5] = (cosine < 0 ? -1 : 1) / sincOfSquare(angle * angle);
}

/**
 * Writes every value at an instant, holding the first and last keys beyond their times. The linear
 * case is written in place, which keeps this too big to inline and its callers small enough.
 */
export function sampleCurves(curves: Curves, at: Instant, out: Output): void {
  const { times, interpolation, lanes, rotations, rows, rowLength } = curves;
  const key = findKey(curves, at);
  if (interpolation === 'step' || at.time <= times[key] || key === times.length - 1) {
    copyRow(curves, interpolation === 'cubic' ? key * 3 + 1 : key, out);
    return;
  }
  if (interpolation === 'cubic') {
    sampleCubic(curves, key, at, out);
    return;
  }

  const t = (at.time - times[key]) / (times[key + 1] - times[key]);
  let from = key * rowLength;
  for (let i = 0; i < lanes.length; i++, from++) {
    const start = rows[from];
    out[lanes[i]] = start + (rows[from + rowLength] - start) * t;
  }
  const rest = 1 - t;
  for (let i = 0; i < rotations.length; i++, from += 6) {
    const square = rows[from + 4];
    const scale = rows[from + 5];
    const a = rest * sincOfSquare(rest * rest * square) * Math.abs(scale);
    const b = t * sincOfSquare(t * t * square) * scale;
    const next = from + rowLength;
    const to = rotations[i];
    out[to] = rows[from] * a + rows[next] * b;
    out[to + 1] = rows[from + 1] * a + rows[next + 1] * b;
    out[to + 2] = rows[from + 2] * a + rows[next + 2] * b;
    out[to + 3] = rows[from + 3] * a + rows[next + 3] * b;
  }
}

/** The last key at or before the instant, or 0. */
function findKey({ times, interpolation }: Curves, at: Instant): number {
  const time = interpolation === 'step' ? at.time + HALF_FLICK : at.time;
  let low = 0;
  let high = times.length - 1;
  if (time >= times[high]) return high;
  if (time <= times[0]) return 0;
  // Exported keys are often evenly spaced, and then this is the answer.
  const guess = (((time - times[0]) / (times[high] - times[0])) * high) | 0;
  if (times[guess] <= time && time < times[guess + 1]) return guess;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle;
  }
  return low;
}

function copyRow({ lanes, rotations, rows, rowLength }: Curves, row: number, out: Output): void {
  let from = row * rowLength;
  for (let i = 0; i < lanes.length; i++) out[lanes[i]] = rows[from++];
  for (let i = 0; i < rotations.length; i++, from += 6) {
    for (let part = 0; part < 4; part++) out[rotations[i] + part] = rows[from + part];
  }
}

/** Hermite's spline, as glTF defines it. */
function sampleCubic(curves: Curves, key: number, at: Instant, out: Output): void {
  const { times, lanes, rotations, rows, rowLength } = curves;
  const interval = times[key + 1] - times[key];
  const t = (at.time - times[key]) / interval;
  const toward = t * t * (3 - 2 * t);
  const leaving = t * (1 - t) * (1 - t) * interval;
  const arriving = t * t * (t - 1) * interval;
  // Four rows in a run: this key's value and out-tangent, then the next one's in-tangent and value.
  let p0 = (key * 3 + 1) * rowLength;
  const m0 = rowLength;
  const m1 = 2 * rowLength;
  const p1 = 3 * rowLength;
  for (let i = 0; i < lanes.length; i++, p0++) {
    const bend = rows[p0 + m0] * leaving + rows[p0 + m1] * arriving;
    out[lanes[i]] = rows[p0] + (rows[p0 + p1] - rows[p0]) * toward + bend;
  }
  for (let i = 0; i < rotations.length; i++, p0 += 6) {
    const to = rotations[i];
    let square = 0;
    for (let part = 0; part < 4; part++) {
      const from = p0 + part;
      const bend = rows[from + m0] * leaving + rows[from + m1] * arriving;
      const value = rows[from] + (rows[from + p1] - rows[from]) * toward + bend;
      out[to + part] = value;
      square += value * value;
    }
    // A curve can pass through zero, as it does halfway between opposite keys.
    const isUsable = square > 1e-24 && square < 1e70;
    for (let part = 0; part < 4; part++) {
      out[to + part] = isUsable ? out[to + part] / Math.sqrt(square) : rows[p0 + part];
    }
  }
}
