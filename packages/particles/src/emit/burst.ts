import { checkInteger, checkKeys, checkNumber, type Keys, reject } from '@hillock/core/internal';
import type { ReadonlyVec3, ReadonlyVec4 } from 'gl-matrix';
import { writeColor } from '../effect/color';
import type { CompiledEffect } from '../effect/compile';
import type { Effect } from '../effect/effect';
import { checkPoint, MAX_MAGNITUDE, particlesLimits } from '../limits';
import type { Particles, Pool } from '../pool/state';
import { claimSlot } from '../pool/traits';
import { updateFrom } from '../pool/update';
import { addParticle } from './birth';
import { createLaunch, type Launch, setAxes } from './launch';
import { deriveSeed } from './random';
import { sampleParticle } from './sample';

/** Where and how one burst goes off. Nothing here is kept, so one object can serve every burst. */
export interface BurstOptions {
  /** Default: the effect's. */
  position?: ReadonlyVec3;
  /** The axis of the shape, of any length. Left out or zero, it is the effect's. */
  direction?: ReadonlyVec3;
  /** RGB or RGBA from 0 to 1, which multiplies the colours. Default: the effect's. */
  tint?: ReadonlyVec3 | ReadonlyVec4;
  /** Multiplies every length, speed and acceleration. Default: the effect's. */
  scale?: number;
  /** Added to every particle's own, such as the velocity of the gun that fired. Default: zero. */
  velocity?: ReadonlyVec3;
  /** Default: `effect.count`. */
  count?: number;
  /** A whole number that repeats a burst exactly. Without it, each burst in a pool is different. */
  seed?: number;
}

const FN = 'spawnBurst';
const OPTION_KEYS: Keys<BurstOptions> = {
  position: true,
  direction: true,
  tint: true,
  scale: true,
  velocity: true,
  count: true,
  seed: true,
};
const OTHER_NAMES = { color: 'tint', size: 'scale' };

/** Spawns an effect's particles all at once, with no emitter to keep. Returns how many fitted. */
export function spawnBurst(
  particles: Particles,
  effect: Effect,
  options: BurstOptions = {},
): number {
  const pool: Pool = particles;
  const { internal } = pool;
  const compiled = effect?.internal;
  if (!compiled?.lifetime) reject(FN, 'effect', 'made by createEffect', effect, 'effect');
  checkKeys(FN, 'options', options, OPTION_KEYS, OTHER_NAMES, internal.passedKeys.burst);
  const { count = effect.count, seed } = options;
  if (options.count !== undefined) checkInteger(FN, 'count', count, 0, particlesLimits.burstCount);
  if (seed !== undefined) checkInteger(FN, 'seed', seed, 0, 0xffffffff);
  internal.burstLaunch ??= createLaunch(compiled);
  const launch = readLaunch(compiled, options, internal.burstLaunch);

  const first = pool.count;
  const fitting = Math.min(count, pool.capacity - first);
  const burstSeed = deriveSeed(compiled.seed, seed ?? --internal.lastBurstSeed);
  const slot = claimSlot(internal.traits, compiled.traits);
  for (let serial = 0; serial < fitting; serial++) {
    const sample = sampleParticle(compiled, burstSeed, serial, internal.sample);
    addParticle(pool, launch, sample, 0, slot);
  }
  pool.dropped += count - fitting;
  updateFrom(pool, first);
  return fitting;
}

function readLaunch(effect: CompiledEffect, options: BurstOptions, out: Launch): Launch {
  const { position = effect.position, direction = effect.direction, tint = effect.tint } = options;
  const { velocity, scale } = options;
  checkPoint(FN, 'position', position);
  checkPoint(FN, 'direction', direction);
  if (velocity !== undefined) checkPoint(FN, 'velocity', velocity);
  out.effect = effect;
  if (!setAxes(out.axes, direction)) setAxes(out.axes, effect.direction);
  writeColor(FN, 'tint', tint, out.tint, 0);
  out.scale =
    scale === undefined ? effect.scale : checkNumber(FN, 'scale', scale, 0, MAX_MAGNITUDE);
  for (let k = 0; k < 3; k++) {
    out.origin[k] = position[k];
    out.carriedVelocity[k] = velocity ? velocity[k] : 0;
  }
  return out;
}
