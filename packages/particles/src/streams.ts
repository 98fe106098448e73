// A stream is a numbered sequence of births: an emitter's steady rate, or one of its bursts through
// every loop. Number and time convert both ways in closed form, so no step has to count its way there.
import { FLICKS_PER_SECOND, toFlicks } from '@hillock/core';
import { deriveKey } from './chance';
import type { EffectOptions } from './effect/options';

/** Times are in flicks since the effect began. */
export interface Stream {
  readonly seed: number;
  /** Particles in each burst. It is 0 for the steady stream. */
  readonly size: number;
  /** The time between bursts, or 0 for only one. */
  readonly period: number;
  /** The first burst, or when the rate last changed. */
  start: number;
  rate: number;
  /** The particles due at `start`, with the fraction of the next. */
  progress: number;
  /** How many particles have had their turn. */
  born: number;
}

/** The bursts, then the steady stream. */
export function createStreams(options: EffectOptions, seed: number): Stream[] {
  const { bursts = [], rate = 0, duration = 0, loop } = options;
  const period = loop ? toFlicks(duration) : 0;
  const create = (index: number, size: number, start: number, perSecond: number): Stream => ({
    seed: deriveKey(seed, index),
    size,
    period,
    start,
    rate: perSecond,
    progress: 0,
    born: 0,
  });
  const streams = bursts.map(({ time = 0, count }, i) => create(i + 1, count, toFlicks(time), 0));
  return [...streams.filter(({ size }) => size > 0), create(0, 0, 0, rate)];
}

/** How many particles are born up to and including `time`. */
export function countBirths(stream: Stream, time: number): number {
  const { size, period, rate } = stream;
  const elapsed = time - stream.start;
  if (elapsed < 0) return 0;
  if (size > 0) return size * (period > 0 ? Math.floor(elapsed / period) + 1 : 1);
  // Births round to whole flicks, so one that is due within half a flick has happened.
  const slack = Math.min((rate * 0.5) / FLICKS_PER_SECOND, 0.25);
  return Math.floor(stream.progress + (elapsed / FLICKS_PER_SECOND) * rate + slack);
}

/** When particle `serial`, counting from 1, is born. */
export function findBirth(stream: Stream, serial: number): number {
  if (stream.size > 0) return stream.start + Math.floor((serial - 1) / stream.size) * stream.period;
  return stream.start + toFlicks((serial - stream.progress) / stream.rate);
}

export function changeRate(stream: Stream, rate: number, time: number): void {
  if (rate === stream.rate) return;
  stream.progress += ((time - stream.start) / FLICKS_PER_SECOND) * stream.rate;
  stream.start = time;
  stream.rate = rate;
}

export function rewindStream(stream: Stream): void {
  stream.born = stream.progress = 0;
  if (stream.size === 0) stream.start = 0;
}
