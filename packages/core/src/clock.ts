import { checkInteger, checkNumber, checkPositive, MAX_DT, reject } from './internal/checks';
import { checkKeys } from './internal/keys';
import { reviveInfinity } from './internal/scalars';
import { FLICKS_PER_SECOND, toFlicks } from './time';

/** Options of `createClock`. */
export interface ClockOptions {
  /** Steps a second, up to 1,000. */
  rate?: number;
  /** The most steps that one frame may run, or `Infinity`. Time beyond that is dropped. */
  maxSteps?: number;
}

/** Turns frames of any length into fixed steps. */
export interface Clock {
  readonly rate: number;
  readonly maxSteps: number;
  /** The length of one step in seconds. */
  readonly dt: number;
  /** How far the present is between the last two steps, 0 to 1, for drawing. */
  readonly alpha: number;
  /** Not API: it may change in any release. */
  readonly internal: { carry: number };
}

/** What `createClock` uses for a missing option. */
export const defaultClockOptions: Readonly<Required<ClockOptions>> = /* @__PURE__ */ Object.freeze({
  rate: 60,
  maxSteps: 8,
});

/** Creates a fixed-step clock. */
export function createClock(options: ClockOptions = {}): Clock {
  checkKeys('createClock', 'options', options, defaultClockOptions);
  const { rate = defaultClockOptions.rate, maxSteps: most = defaultClockOptions.maxSteps } =
    options;
  const maxSteps = reviveInfinity(most);
  checkPositive('createClock', 'rate', rate, 1000);
  if (maxSteps !== Infinity) checkInteger('createClock', 'maxSteps', maxSteps, 1, 1_000_000);
  return { rate, maxSteps, dt: 1 / rate, alpha: 0, internal: { carry: 0 } };
}

/** Adds `elapsed` seconds and returns how many steps to run now. A pause may be of any length. */
export function advanceClock(clock: Clock, elapsed: number): number {
  if (!clock?.internal || !clock.rate) reject('advanceClock', 'clock', 'a clock', clock, 'state');
  checkNumber('advanceClock', 'elapsed', elapsed, 0);
  // Counting in flicks × rate keeps a step whole even when the rate does not divide a second.
  // At such a rate `dt` is no whole number of flicks, and rounding it down would lose a step.
  const added =
    elapsed === clock.dt ? FLICKS_PER_SECOND : toFlicks(Math.min(elapsed, MAX_DT)) * clock.rate;
  const total = clock.internal.carry + added;
  const carry = total % FLICKS_PER_SECOND;
  clock.internal.carry = carry;
  (clock as { alpha: number }).alpha = carry / FLICKS_PER_SECOND;
  return Math.min(Math.round((total - carry) / FLICKS_PER_SECOND), clock.maxSteps);
}
