import { checkInteger, checkNumber, checkObject, reject } from '@hillock/core/internal';
import type { ReadonlyVec3, ReadonlyVec4 } from 'gl-matrix';
import { bear, findCurveSlot } from './birth';
import { deriveSeed } from './chance';
import { writeColor } from './color';
import type { Effect } from './effect/effect';
import { checkPoint, Launch, setAxes } from './launch';
import { MAX_BURST_COUNT, MAX_MAGNITUDE } from './limits';
import type { Particles, Pool } from './pool';
import { updateFrom } from './update';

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

/** Spawns an effect's particles all at once, with no emitter to keep. Returns how many fitted. */
export function spawnBurst(
  particles: Particles,
  effect: Effect,
  options: BurstOptions = {},
): number {
  const pool: Pool = particles;
  const launch = pool.internal.scratch;
  if (!effect?.internal?.lifetime) reject(FN, 'effect', 'made by createEffect', effect, 'effect');
  checkObject(FN, 'options', options);
  const recipe = effect.internal;
  const { count = effect.count, seed } = options;
  if (options.count !== undefined) checkInteger(FN, 'count', count, 0, MAX_BURST_COUNT);
  if (seed !== undefined) checkInteger(FN, 'seed', seed, 0, 0xffffffff);
  prepareLaunch(launch, effect, options);

  const first = pool.count;
  const fitting = Math.min(count, pool.capacity - first);
  const burstSeed = deriveSeed(recipe.seed, seed ?? ~pool.internal.bursts++);
  const curveSlot = findCurveSlot(pool, recipe);
  for (let serial = 0; serial < fitting; serial++) {
    launch[Launch.Serial] = serial;
    bear(pool, recipe, launch, burstSeed, curveSlot);
  }
  pool.dropped += count - fitting;
  updateFrom(pool, first);
  return fitting;
}

function prepareLaunch(launch: Float64Array, effect: Effect, options: BurstOptions): void {
  const recipe = effect.internal;
  const { position = recipe.position, direction = recipe.direction, tint = recipe.tint } = options;
  const { velocity } = options;
  checkPoint(FN, 'position', position);
  if (velocity !== undefined) checkPoint(FN, 'velocity', velocity);
  if (!setAxes(FN, launch, direction)) setAxes(FN, launch, recipe.direction);
  writeColor(FN, 'tint', tint, launch, Launch.Tint);
  launch[Launch.Scale] = recipe.scale;
  if ('scale' in options && options.scale !== undefined) {
    // Tested in place, as in spawn.ts, to keep the number off the heap.
    const { scale } = options;
    const isRight = typeof scale === 'number' && scale >= 0 && scale <= MAX_MAGNITUDE;
    if (!isRight) checkNumber(FN, 'scale', scale, 0, MAX_MAGNITUDE);
    launch[Launch.Scale] = scale;
  }
  launch[Launch.Age] = 0;
  for (let k = 0; k < 3; k++) {
    launch[Launch.Origin + k] = position[k];
    launch[Launch.CarriedVelocity + k] = velocity ? velocity[k] : 0;
  }
}
