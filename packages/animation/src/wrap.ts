import { checkOneOf } from '@hillock/core/internal';

/** What happens beyond the ends: hold, start again, or turn back. */
export type WrapMode = 'clamp' | 'repeat' | 'ping-pong';

/** Times closer than this, in seconds, are the same instant. So 0.1 + 0.2 is 0.3. */
export const HALF_FLICK = 0.5 / 705_600_000;

/** The longest clip, in seconds: 11 days. Twice that is still an exact number of flicks. */
export const MAX_DURATION = 1_000_000;

const WRAP_MODES = ['clamp', 'repeat', 'ping-pong'] as const;

export function checkWrap(fn: string, wrap: WrapMode): WrapMode {
  return checkOneOf(fn, 'wrap', wrap, WRAP_MODES);
}

/** Brings a time into the span from 0 to `duration`. */
export function wrapTime(time: number, duration: number, wrap: WrapMode): number {
  if (wrap === 'clamp' || duration === 0) return Math.min(Math.max(time, 0), duration);
  const period = wrap === 'repeat' ? duration : 2 * duration;
  // `%` is exact however large the time, but costs as much as the rest of a track's sample.
  const cycles = Math.floor(time / period);
  let wrapped = Math.abs(cycles) < 1e6 ? time - cycles * period : time % period;
  if (wrapped < 0) wrapped += period;
  if (period - wrapped < HALF_FLICK) return 0;
  return wrapped > duration ? period - wrapped : wrapped;
}
