// The keys of a three.js track, as `createTrack` takes them.
import { clamp } from '@hillock/core/internal';
import type { Interpolant, KeyframeTrack } from 'three';
import { subdivide } from '../tracks/keys';
import type { TrackOptions } from '../tracks/track';

type Keyframes = Required<Pick<TrackOptions, 'times' | 'values' | 'interpolation'>>;

/** What three.js has on every track, and leaves out of its types. */
interface Sampled extends KeyframeTrack {
  createInterpolant: (() => Interpolant) & { isInterpolantFactoryMethodGLTFCubicSpline?: boolean };
}

// The values of three.js's constants, so that this module needs only its types.
const INTERPOLATE_DISCRETE = 2300;
const INTERPOLATE_LINEAR = 2301;

/** Straight pieces a second, and the fewest and most a key, for curves that have no form of ours. */
const RESAMPLE_RATE = 240;
const MIN_PIECES = 128;
const MAX_PIECES = 4096;

export function readKeyframes(track: KeyframeTrack): Keyframes {
  const keys = readAllKeys(track);
  // Play starts at 0, so of the keys up to then only the value at 0 is ever seen.
  const first = Array.from(keys.times).findLastIndex((time) => time <= 0);
  if (first < 0 || (first === 0 && keys.times[0] === 0))
    return { ...keys, times: separateTimes(keys.times) };
  const straight = keys.interpolation === 'cubic' ? resample(track) : keys;
  const later = Array.from(straight.times).filter((time) => time > 0);
  const start = Array.from((track as Sampled).createInterpolant().evaluate(0));
  const values = Array.from(straight.values).slice(
    (straight.times.length - later.length) * start.length,
  );
  return { ...straight, times: separateTimes([0, ...later]), values: [...start, ...values] };
}

function readAllKeys(track: KeyframeTrack): Keyframes {
  const keys = { times: track.times, values: track.values };
  if ((track as Sampled).createInterpolant.isInterpolantFactoryMethodGLTFCubicSpline) {
    return { ...keys, interpolation: 'cubic' };
  }
  const mode = track.getInterpolation();
  if (mode === INTERPOLATE_DISCRETE) return { ...keys, interpolation: 'step' };
  return mode === INTERPOLATE_LINEAR ? { ...keys, interpolation: 'linear' } : resample(track);
}

/** three.js allows two keys at one time, for a jump. The first moves a nanosecond earlier. */
function separateTimes(source: ArrayLike<number>): number[] {
  const times = Array.from(source);
  for (let i = times.length - 2; i >= 0; i--) {
    if (source[i] === source[i + 1]) times[i] = times[i + 1] - 1e-9;
  }
  return times;
}

function resample(track: KeyframeTrack): Keyframes {
  const interpolant = (track as Sampled).createInterpolant();
  const times = subdivide(track.times, (interval) =>
    clamp(Math.ceil(interval * RESAMPLE_RATE), MIN_PIECES, MAX_PIECES),
  );
  const values = times.flatMap((time) => Array.from(interpolant.evaluate(time)));
  return { times, values, interpolation: 'linear' };
}
