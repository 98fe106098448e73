/** A token bucket: `burst` at once, and `perSecond` in the long run. */
export interface TokenBucket {
  readonly perSecond: number;
  readonly burst: number;
  left: number;
  countedAt: number;
}

export function createTokenBucket(perSecond: number, burst: number): TokenBucket {
  return { perSecond, burst, left: burst, countedAt: performance.now() };
}

/** Takes one, and returns whether there was one to take. */
export function takeToken(bucket: TokenBucket): boolean {
  if (refill(bucket) < 1) return false;
  bucket.left--;
  return true;
}

/** Adds what has been earned since last time, and returns what is left. */
export function refill(bucket: TokenBucket): number {
  const now = performance.now();
  const earned = ((now - bucket.countedAt) / 1000) * bucket.perSecond;
  bucket.countedAt = now;
  bucket.left = Math.min(bucket.left + earned, bucket.burst);
  return bucket.left;
}
