/** A token bucket: `burst` at once, and `perSecond` in the long run. */
export interface Allowance {
  readonly perSecond: number;
  readonly burst: number;
  left: number;
  countedAt: number;
}

export function createAllowance(perSecond: number, burst: number): Allowance {
  return { perSecond, burst, left: burst, countedAt: performance.now() };
}

/** Takes one, and returns whether there was one to take. */
export function spend(allowance: Allowance): boolean {
  if (refill(allowance) < 1) return false;
  allowance.left--;
  return true;
}

/** Adds what has been earned since last time, and returns what is left. */
export function refill(allowance: Allowance): number {
  const now = performance.now();
  const earned = ((now - allowance.countedAt) / 1000) * allowance.perSecond;
  allowance.countedAt = now;
  allowance.left = Math.min(allowance.left + earned, allowance.burst);
  return allowance.left;
}
