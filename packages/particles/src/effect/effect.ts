import { toSeconds } from '@hillock/core';
import { deepFreeze } from '@hillock/core/internal';
import { particlesLimits } from '../limits';
import { copyEffect } from './check';
import { type CompiledEffect, compileEffect } from './compile';
import type { EffectOptions } from './options';

/**
 * An effect that has been checked and made ready for `spawnBurst`. Any number of pools can share it.
 * Spread or saved as JSON, it is the options that it was made from.
 */
export interface Effect extends EffectOptions {
  /** How many particles `spawnBurst` makes unless told: its bursts' total, or a lifetime's worth of its rate. */
  readonly count: number;
  /** Not API: it may change in any release. */
  readonly internal: CompiledEffect;
}

/** Checks an effect and prepares it for `spawnBurst`. Make it once and keep it. */
export function createEffect(options: EffectOptions): Effect {
  const copy = copyEffect('createEffect', options);
  const compiled = compileEffect(copy);
  // A spread leaves these two out, so a changed copy never plays what the original compiled.
  const derived = { count: { value: countBurst(copy, compiled) }, internal: { value: compiled } };
  return deepFreeze(Object.defineProperties(copy, derived) as Effect);
}

function countBurst({ bursts, rate = 0 }: EffectOptions, { lifetime }: CompiledEffect): number {
  if (bursts?.length) return bursts.reduce((sum, burst) => sum + burst.count, 0);
  const meanLifetime = toSeconds(lifetime.min + lifetime.width / 2);
  // A hair under, because 100 × 1.1 is a little over 110 in binary.
  return Math.min(Math.ceil(rate * meanLifetime * (1 - 1e-12)), particlesLimits.burstCount);
}
