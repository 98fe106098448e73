import { checkOneOf } from '@hillock/core/internal';

/** What happens beyond the ends: hold, start again, or turn back. */
export type WrapMode = 'clamp' | 'repeat' | 'ping-pong';

/** A time in seconds. Engines allocate a fraction passed between functions, but not a field. */
export interface Instant {
  time: number;
}

/** Times closer than this, in seconds, are the same instant. So 0.1 + 0.2 is 0.3. */
export const HALF_FLICK = 0.5 / 705_600_000;

/** The longest clip, in seconds: 11 days. Twice that is still an exact number of flicks. */
export const MAX_DURATION = 1_000_000;

const WRAP_MODES = ['clamp', 'repeat', 'ping-pong'] as const;

export function checkWrap(fn: string, wrap: WrapMode): WrapMode {
  return checkOneOf(fn, 'wrap', wrap, WRAP_MODES);
}

/** Brings an instant into the span from 0 to the duration. */
export function wrapInstant(at: Instant, span: { duration: number }, wrap: WrapMode): void {
  const { duration } = span;
  if (wrap === 'clamp' || duration === 0) {
    at.time = Math.min(Math.max(at.time, 0), duration);
    return;
  }
  const period = wrap === 'repeat' ? duration : 2 * duration;
  let time = at.time;
  if (time < 0 || time >= period) time %= period;
  if (time < 0) time += period;
  if (period - time < HALF_FLICK) time = 0;
  at.time = time > duration ? period - time : time;
}
