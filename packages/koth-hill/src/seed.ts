import { createRandom, type Random } from '@hillock/core';
import { checkNumber } from '@hillock/core/internal';

/** A generator whose complaint about a bad seed names the caller. */
export function seededRandom(fn: string, seed: number | string): Random {
  return createRandom(typeof seed === 'string' ? seed : checkNumber(fn, 'seed', seed));
}
