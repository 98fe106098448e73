import type { Quat, Vec3 } from '@hillock/core';
import {
  checkInteger,
  checkKeys,
  checkNumber,
  checkObject,
  checkOneOf,
  checkVector,
  type Keys,
  reject,
} from '@hillock/core/internal';
import type { quat, vec3 } from 'gl-matrix';
import { checkWrap, type WrapMode, wrapTime } from '../wrap';
import { measureArcs, sincOfSquare } from './arc';
import { findKey, getFraction, hermite, type Interpolation, normaliseRotation } from './keys';

/** What a track's values are. */
export type TrackType = 'scalar' | 'vec3' | 'quat';

/** What `createTrack` takes. The arrays are copied. */
export interface TrackOptions {
  readonly type: TrackType;
  /** Seconds from 0, strictly increasing. */
  readonly times: ArrayLike<number>;
  /** Flat. For `'cubic'`, each key is an in-tangent, a value and an out-tangent, as in glTF. */
  readonly values: ArrayLike<number>;
  /** `'linear'` by default. */
  readonly interpolation?: Interpolation;
  /** `'clamp'` by default. Inside a clip, a track is always clamped. */
  readonly wrap?: WrapMode;
}

/** One value over time. It never changes, so any number of clips and callers can share it. */
export interface Track extends Required<TrackOptions> {
  readonly times: Float64Array;
  readonly values: Float64Array;
  /** The time of the last key. */
  readonly duration: number;
  /** Not API: it may change in any release. */
  readonly internal: {
    /** How many numbers each value has. */
    readonly size: number;
    /** For linear rotations, what `measureArcs` gives. */
    readonly arcs: Float64Array;
  };
}

/** How many numbers a value of each type has. */
export const VALUE_SIZES = { scalar: 1, vec3: 3, quat: 4 } as const;

const KEYS: Keys<Track> = {
  type: 0,
  times: 0,
  values: 0,
  interpolation: 0,
  wrap: 0,
  duration: 0,
  internal: 0,
};

/** Sums and differences of times and values this large are still finite. */
const MAX_VALUE = 1e300;

/** Creates a track. Quaternion key values are normalised, and tangents stay as given. */
export function createTrack(options: TrackOptions): Track {
  const fn = 'createTrack';
  checkKeys(fn, 'options', options, KEYS, { loop: 'wrap' });
  const { type, times, interpolation = 'linear', wrap = 'clamp' } = options;
  checkOneOf(fn, 'type', type, ['scalar', 'vec3', 'quat']);
  checkOneOf(fn, 'interpolation', interpolation, ['step', 'linear', 'cubic']);
  checkWrap(fn, wrap);
  checkTimes(times);
  const rowsPerKey = interpolation === 'cubic' ? 3 : 1;
  const valueCount = times.length * rowsPerKey * VALUE_SIZES[type];
  checkVector(fn, 'values', options.values, valueCount, -MAX_VALUE, MAX_VALUE);

  const values = new Float64Array(options.values);
  if (type === 'quat') normaliseKeys(values, interpolation);
  const hasArcs = type === 'quat' && interpolation === 'linear';
  return {
    type,
    times: new Float64Array(times),
    values,
    interpolation,
    wrap,
    duration: times[times.length - 1],
    internal: { size: VALUE_SIZES[type], arcs: hasArcs ? measureArcs(values) : new Float64Array() },
  };
}

/** The value of a `'scalar'` track at `time` seconds. */
export function sampleScalar(track: Track, time: number): number {
  return samplePart(track, checkAndWrap('sampleScalar', track, 'scalar', time), 0);
}

/** The value of a `'vec3'` track at `time` seconds. */
export function sampleVec3<Out extends vec3 = Vec3>(
  track: Track,
  time: number,
  out: Out = [0, 0, 0] as Out,
): Out {
  readValue(track, checkAndWrap('sampleVec3', track, 'vec3', time), out);
  return out;
}

/** The value of a `'quat'` track at `time` seconds. It has unit length. */
export function sampleQuat<Out extends quat = Quat>(
  track: Track,
  time: number,
  out: Out = [0, 0, 0, 1] as Out,
): Out {
  readValue(track, checkAndWrap('sampleQuat', track, 'quat', time), out);
  return out;
}

/** One number of a scalar or vector track, which holds its first and last keys beyond their times. */
export function samplePart(track: Track, time: number, part: number): number {
  const key = findKey(track, time);
  return interpolate(track, indexOfValue(track, key) + part, key, getFraction(track, key, time));
}

/** The same for a whole value, of any type. */
export function readValue(track: Track, time: number, out: vec3 | quat): void {
  const key = findKey(track, time);
  const t = getFraction(track, key, time);
  const isTurning = track.type === 'quat' && t > 0;
  if (isTurning && track.interpolation === 'linear') {
    slerpKeys(track, key, t, out);
    return;
  }
  const { size } = track.internal;
  const first = indexOfValue(track, key);
  for (let part = 0; part < size; part++) out[part] = interpolate(track, first + part, key, t);
  if (isTurning && !normaliseRotation(out, 0)) readValue(track, track.times[key], out);
}

/** The number at index `at`, which is one of `key`'s, `t` of the way to the next key. */
function interpolate(track: Track, at: number, key: number, t: number): number {
  const { times, values, interpolation, internal } = track;
  if (t === 0) return values[at];
  if (interpolation === 'linear') return values[at] + (values[at + internal.size] - values[at]) * t;
  return hermite(values, at, internal.size, t, times[key + 1] - times[key]);
}

/** Where a key's value starts in `track.values`. That of a cubic key lies between its tangents. */
export function indexOfValue(track: Track, key: number): number {
  return (track.interpolation === 'cubic' ? key * 3 + 1 : key) * track.internal.size;
}

/** A copy of a track in which `change` has rewritten each value, and each tangent of cubic keys. */
export function mapTrack(
  track: Track,
  change: (value: number[], isTangent: boolean) => ArrayLike<number>,
): Track {
  const { size } = track.internal;
  const values = track.values.slice();
  for (let row = 0; row * size < values.length; row++) {
    const value = Array.from(values.subarray(row * size, (row + 1) * size));
    values.set(change(value, track.interpolation === 'cubic' && row % 3 !== 1), row * size);
  }
  return createTrack({ ...track, values });
}

export function checkTrack(fn: string, name: string, track: Track, type: TrackType): void {
  if (!track?.internal?.arcs) reject(fn, name, 'a track', track, 'track');
  if (track.type !== type) reject(fn, `${name}.type`, `"${type}"`, track.type, 'track');
}

function checkTimes(times: ArrayLike<number>): void {
  checkObject('createTrack', 'times', times);
  checkInteger('createTrack', 'times.length', times.length, 1, 0xffffffff);
  checkVector('createTrack', 'times', times, times.length, 0, MAX_VALUE);
  for (let i = 1; i < times.length; i++) {
    if (times[i] <= times[i - 1]) {
      reject('createTrack', `times[${i}]`, `above the time before it (${times[i - 1]})`, times[i]);
    }
  }
}

function normaliseKeys(values: Float64Array, interpolation: Interpolation): void {
  const [first, stride] = interpolation === 'cubic' ? [4, 12] : [0, 4];
  for (let key = 0, at = first; at < values.length; key++, at += stride) {
    const length = Math.hypot(values[at], values[at + 1], values[at + 2], values[at + 3]);
    if (length === 0) {
      reject('createTrack', `the length of the quaternion at key ${key}`, 'above 0', 0);
    }
    for (let i = 0; i < 4; i++) values[at + i] /= length;
  }
}

function checkAndWrap(fn: string, track: Track, type: TrackType, time: number): number {
  checkTrack(fn, 'track', track, type);
  return wrapTime(checkNumber(fn, 'time', time), track.duration, track.wrap);
}

function slerpKeys({ values, internal }: Track, key: number, t: number, out: quat): void {
  const at = key * 4;
  const square = internal.arcs[key * 2];
  const scale = internal.arcs[key * 2 + 1];
  const fromThis = (1 - t) * sincOfSquare((1 - t) * (1 - t) * square) * Math.abs(scale);
  const fromNext = t * sincOfSquare(t * t * square) * scale;
  for (let i = 0; i < 4; i++) out[i] = values[at + i] * fromThis + values[at + 4 + i] * fromNext;
}
