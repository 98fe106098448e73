import { checkInteger, checkKeys, checkNumber, type Keys, reject } from '@hillock/core/internal';
import type { ReadonlyVec3, ReadonlyVec4 } from 'gl-matrix';
import { writeColor } from '../effect/color';
import type { Effect } from '../effect/effect';
import { checkPoint, MAX_BURST_COUNT, MAX_MAGNITUDE } from '../limits';
import { type Launch, setAxes } from '../pool/launch';
import type { Particles, Pool } from '../pool/state';
import { claimSlot } from '../pool/traits';
import { updateFrom } from '../pool/update';
import { addParticle, rollParticle } from './birth';
import { deriveSeed } from './dice';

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
  const { burstLaunch: launch, passedKeys, traits } = pool.internal;
  if (!effect?.internal?.lifetime) reject(FN, 'effect', 'made by createEffect', effect, 'effect');
  checkKeys(FN, 'options', options, OPTION_KEYS, OTHER_NAMES, passedKeys.burst);
  const recipe = effect.internal;
  const { count = effect.count, seed } = options;
  if (options.count !== undefined) checkInteger(FN, 'count', count, 0, MAX_BURST_COUNT);
  if (seed !== undefined) checkInteger(FN, 'seed', seed, 0, 0xffffffff);
  prepareLaunch(launch, effect, options);

  const first = pool.count;
  const fitting = Math.min(count, pool.capacity - first);
  const burstSeed = deriveSeed(recipe.seed, seed ?? ~pool.internal.bursts++);
  const slot = claimSlot(traits, recipe.traits);
  for (let serial = 0; serial < fitting; serial++) {
    rollParticle(pool, recipe, burstSeed, serial);
    addParticle(pool, recipe, launch, 0, slot);
  }
  pool.dropped += count - fitting;
  updateFrom(pool, first);
  return fitting;
}

function prepareLaunch(launch: Launch, effect: Effect, options: BurstOptions): void {
  const recipe = effect.internal;
  const { position = recipe.position, direction = recipe.direction, tint = recipe.tint } = options;
  const { velocity, scale } = options;
  checkPoint(FN, 'position', position);
  if (velocity !== undefined) checkPoint(FN, 'velocity', velocity);
  if (!setAxes(FN, launch.axes, direction)) setAxes(FN, launch.axes, recipe.direction);
  writeColor(FN, 'tint', tint, launch.tint, 0);
  launch.scale =
    scale === undefined ? recipe.scale : checkNumber(FN, 'scale', scale, 0, MAX_MAGNITUDE);
  for (let k = 0; k < 3; k++) {
    launch.origin[k] = position[k];
    launch.carriedVelocity[k] = velocity ? velocity[k] : 0;
  }
}
