import type { Quat, Vec3 } from '@hillock/core';
import {
  checkInteger,
  checkNumber,
  checkObject,
  checkOneOf,
  checkVector,
  reject,
} from '@hillock/core/internal';
import type { quat, vec3 } from 'gl-matrix';
import { type Curves, packCurves, sampleCurves, VALUE_SIZES } from './curves';
import { checkWrap, type WrapMode, wrapInstant } from './wrap';

/** What a track's values are. */
export type TrackType = 'scalar' | 'vec3' | 'quat';

/** How a track gets from one key to the next. */
export type Interpolation = 'step' | 'linear' | 'cubic';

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
  /** The time of the last key. */
  readonly duration: number;
  /** Not API: it may change in any release. */
  readonly internal: { time: number; value: Float64Array | null; curves: Curves | null };
}

/** Sums and differences of times and values this large are still finite. */
const MAX_VALUE = 1e300;

/** Creates a track. Quaternion key values are normalised, and tangents stay as given. */
export function createTrack(options: TrackOptions): Track {
  const fn = 'createTrack';
  checkObject(fn, 'options', options);
  const { type, times, interpolation = 'linear', wrap = 'clamp' } = options;
  checkOneOf(fn, 'type', type, ['scalar', 'vec3', 'quat']);
  checkOneOf(fn, 'interpolation', interpolation, ['step', 'linear', 'cubic']);
  checkWrap(fn, wrap);
  checkTimes(times);
  const rowsPerKey = interpolation === 'cubic' ? 3 : 1;
  const valueCount = times.length * rowsPerKey * VALUE_SIZES[type];
  checkVector(fn, 'values', options.values, valueCount, -MAX_VALUE, MAX_VALUE);

  const values = new Float64Array(options.values);
  for (let key = 0; type === 'quat' && key < times.length; key++) {
    normaliseKey(values, (key * rowsPerKey + (rowsPerKey >> 1)) * 4, key);
  }
  return {
    type,
    times: new Float64Array(times),
    values,
    interpolation,
    wrap,
    duration: times[times.length - 1],
    internal: { time: 0, value: null, curves: null },
  };
}

/** The value of a `'scalar'` track at `time` seconds. */
export function sampleScalar(track: Track, time: number): number {
  return sampleTrack('sampleScalar', track, 'scalar', time)[0];
}

/** The value of a `'vec3'` track at `time` seconds. */
export function sampleVec3<Out extends vec3 = Vec3>(
  track: Track,
  time: number,
  out: Out = [0, 0, 0] as Out,
): Out {
  const value = sampleTrack('sampleVec3', track, 'vec3', time);
  for (let i = 0; i < 3; i++) out[i] = value[i];
  return out;
}

/** The value of a `'quat'` track at `time` seconds. It has unit length. */
export function sampleQuat<Out extends quat = Quat>(
  track: Track,
  time: number,
  out: Out = [0, 0, 0, 1] as Out,
): Out {
  const value = sampleTrack('sampleQuat', track, 'quat', time);
  for (let i = 0; i < 4; i++) out[i] = value[i];
  return out;
}

export function checkTrack(fn: string, name: string, track: Track, type: TrackType): void {
  if (track?.internal?.curves === undefined) reject(fn, name, 'a track', track, 'track');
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

function normaliseKey(values: Float64Array, at: number, key: number): void {
  const length = Math.hypot(values[at], values[at + 1], values[at + 2], values[at + 3]);
  if (length === 0)
    reject('createTrack', `the length of the quaternion at key ${key}`, 'above 0', 0);
  for (let i = 0; i < 4; i++) values[at + i] /= length;
}

function sampleTrack(fn: string, track: Track, type: TrackType, time: number): Float64Array {
  checkTrack(fn, 'track', track, type);
  track.internal.time = checkNumber(fn, 'time', time);
  return evaluateTrack(track, track.wrap);
}

/** The value at `track.internal.time`, in the track's own scratch. */
export function evaluateTrack(track: Track, wrap: WrapMode): Float64Array {
  const state = track.internal;
  // Most tracks are sampled only through a clip, which packs them its own way.
  state.curves ??= packCurves(track.times as Float64Array, track.interpolation, [
    { track, offset: 0 },
  ]);
  state.value ??= new Float64Array(4);
  wrapInstant(state, track, wrap);
  sampleCurves(state.curves, state, state.value);
  return state.value;
}
