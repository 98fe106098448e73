/** A flick divides every common frame rate evenly, so timers counted in flicks never drift. */
export const FLICKS_PER_SECOND = 705_600_000;

/** Seconds as the nearest whole number of flicks. Exact up to 147 days. */
export function toFlicks(seconds: number): number {
  return Math.round(seconds * FLICKS_PER_SECOND);
}

/** Flicks as seconds. */
export function toSeconds(flicks: number): number {
  return flicks / FLICKS_PER_SECOND;
}
