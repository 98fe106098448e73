// A stream is a numbered sequence of births: an emitter's steady rate, or one of its bursts through
// every loop. Number and time convert both ways in closed form, so no step has to count its way there.
import { FLICKS_PER_SECOND, toFlicks } from '@hillock/core';
import { deriveSeed } from './chance';
import type { EffectOptions } from './effect/options';
import { Launch } from './launch';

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
    seed: deriveSeed(seed, index),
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

// Times in flicks outgrow small integers, so these never take or return one bare: see launch.ts.

/** Replaces each time in `marks` with how many particles are born up to and including it. */
export function countBirths(stream: Stream, marks: Float64Array): void {
  const { size, period, rate } = stream;
  // Births round to whole flicks, so one that is due within half a flick has happened.
  const slack = Math.min((rate * 0.5) / FLICKS_PER_SECOND, 0.25);
  for (let k = 0; k < marks.length; k++) {
    const elapsed = marks[k] - stream.start;
    if (elapsed < 0) marks[k] = 0;
    else if (size > 0) marks[k] = size * (period > 0 ? Math.floor(elapsed / period) + 1 : 1);
    else marks[k] = Math.floor(stream.progress + (elapsed / FLICKS_PER_SECOND) * rate + slack);
  }
}

/** Sets a launch's age from its serial number, which counts from 1. */
export function findAge(stream: Stream, now: { time: number }, launch: Float64Array): void {
  const serial = launch[Launch.Serial];
  const offset =
    stream.size > 0
      ? Math.floor((serial - 1) / stream.size) * stream.period
      : toFlicks((serial - stream.progress) / stream.rate);
  launch[Launch.Age] = Math.max(0, now.time - stream.start - offset);
}

/** Counts the steady stream's progress up to now, so that its rate can change from here on. */
export function rebaseStream(stream: Stream, now: { time: number }): void {
  stream.progress += ((now.time - stream.start) / FLICKS_PER_SECOND) * stream.rate;
  stream.start = now.time;
  // Only the low 32 bits of a serial number matter, and the rest would swamp a slower rate.
  const spent = Math.floor(stream.born / 0x100000000) * 0x100000000;
  stream.born -= spent;
  stream.progress -= spent;
}

export function rewindStream(stream: Stream): void {
  stream.born = stream.progress = 0;
  if (stream.size === 0) stream.start = 0;
}
