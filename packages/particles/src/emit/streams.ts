// A stream is a numbered sequence of births: an emitter's steady rate, its trail, or one of its
// bursts through every loop. Number and time convert both ways in closed form, so no step has to
// count its way there.
import { FLICKS_PER_SECOND, toFlicks } from '@hillock/core';
import type { EffectOptions } from '../effect/options';
import { deriveSeed } from './random';

/** Times are in flicks. */
export interface Stream {
  readonly seed: number;
  /** Particles in each burst. It is 0 for a stream that has a rate. */
  readonly size: number;
  /** The time between bursts, or 0 for only one. */
  readonly period: number;
  /** How far into the effect its first burst is. */
  readonly delay: number;
  /** The time since that burst, or since the rate last changed. It is negative before the burst. */
  elapsed: number;
  rate: number;
  /** The particles due when the rate last changed, with the fraction of the next. */
  progress: number;
  /** How many particles have had their turn. */
  born: number;
}

export interface Streams {
  readonly steady: Stream;
  /** For `ratePerDistance`. Its rate follows the emitter's speed from step to step. */
  readonly trail: Stream | undefined;
  /** The bursts and then those two, which is the order in which they get room in a pool. */
  readonly all: readonly Stream[];
}

export function createStreams(options: EffectOptions, seed: number): Streams {
  const { bursts = [], rate = 0, duration = 0, prewarm = 0, loop } = options;
  const period = loop ? toFlicks(duration) : 0;
  const create = (index: number, size: number, delay: number, perSecond: number): Stream => ({
    seed: deriveSeed(seed, index),
    size,
    period,
    delay,
    elapsed: toFlicks(prewarm) - delay,
    rate: perSecond,
    progress: 0,
    born: 0,
  });
  const streams = bursts.map(({ time = 0, count }, i) => create(i + 1, count, toFlicks(time), 0));
  const steady = create(0, 0, 0, rate);
  const trail = options.ratePerDistance ? create(-1, 0, 0, 0) : undefined;
  const all = [...streams.filter(({ size }) => size > 0), steady, ...(trail ? [trail] : [])];
  return { steady, trail, all };
}

/** How many particles were born by `ago` flicks before now. */
export function countBirths(stream: Stream, ago: number): number {
  const { size, period, rate } = stream;
  const elapsed = stream.elapsed - ago;
  if (elapsed < 0) return 0;
  if (size > 0) return size * (period > 0 ? Math.floor(elapsed / period) + 1 : 1);
  // Births round to whole flicks, so one that is due within half a flick has happened.
  const slack = Math.min((rate * 0.5) / FLICKS_PER_SECOND, 0.25);
  return Math.floor(stream.progress + (elapsed / FLICKS_PER_SECOND) * rate + slack);
}

/** How long ago particle `serial`, which counts from 1, was born. */
export function ageOf(stream: Stream, serial: number): number {
  const sinceStart =
    stream.size > 0
      ? Math.floor((serial - 1) / stream.size) * stream.period
      : toFlicks((serial - stream.progress) / stream.rate);
  return Math.max(0, stream.elapsed - sinceStart);
}

/** Changes a stream's rate from now on, and keeps its progress towards the next particle. */
export function changeRate(stream: Stream, rate: number): void {
  stream.progress += (stream.elapsed / FLICKS_PER_SECOND) * stream.rate;
  stream.elapsed = 0;
  stream.rate = rate;
  // Only the low 32 bits of a serial number matter, and the rest would swamp a slower rate.
  const spent = Math.floor(stream.born / 0x100000000) * 0x100000000;
  stream.born -= spent;
  stream.progress -= spent;
}

export function rewindStream(stream: Stream, prewarm: number): void {
  stream.born = stream.progress = 0;
  stream.elapsed = prewarm - stream.delay;
}
