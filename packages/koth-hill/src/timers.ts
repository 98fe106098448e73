import { toFlicks } from '@hillock/core';
import { reject, reviveInfinity } from '@hillock/core/internal';
import { MAX_SPOTS, MAX_TIME, MIN_TIME } from './limits';

/** Seconds from `min` to the longest time, or `Infinity` for never. */
export function checkTime(fn: string, name: string, given: number, min: number): number {
  const seconds = reviveInfinity(given);
  if (!isTime(seconds, min)) reject(fn, name, `from ${min} to ${MAX_TIME}, or Infinity`, seconds);
  return seconds;
}

export function isTime(seconds: number, min: number): boolean {
  const inRange = seconds >= min && seconds <= MAX_TIME;
  return typeof seconds === 'number' && (inRange || seconds === Infinity);
}

/** All spots together refill at most 256 times a second, which bounds the longest step's work. */
export function minRespawnTime(spots: number): number {
  return Math.max(spots / MAX_SPOTS, MIN_TIME);
}

/** Whether a saved countdown is whole flicks, and no longer than `seconds`. */
export function isCountdown(flicks: number, seconds: number): boolean {
  return Math.floor(flicks) === flicks && flicks <= toFlicks(seconds);
}
