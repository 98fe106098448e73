/** `value`, kept from `min` to `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** JSON writes `Infinity` as `null`, so wherever the one is allowed, the other means it too. */
export function reviveInfinity(value: number | null): number {
  return value === null ? Infinity : value;
}
