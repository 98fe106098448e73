import type { Recipe } from '../effect/effect';
import type { Launch } from '../pool/launch';
import { Die, Extra, Look, Motion } from '../pool/layout';
import { planHit } from '../pool/planes';
import { admit, type Pool } from '../pool/state';
import { NONE } from '../pool/traits';
import { rollDice } from './dice';
import { sampleShape } from './shapes';

/** Rolls the pool's dice for particle `serial` of a stream or a burst. */
export function rollParticle(pool: Pool, recipe: Recipe, seed: number, serial: number): void {
  rollDice(pool.internal.dice, recipe.hasExtras ? Die.Count : Die.Drag, seed, serial);
}

/** In flicks. */
export function lifetimeOf({ lifetime }: Recipe, dice: Float64Array): number {
  return Math.round(lifetime[0] + lifetime[1] * dice[Die.Lifetime]);
}

/**
 * Adds the particle that was just rolled, `age` flicks old, to a pool that has room. `slot` is that
 * of its traits. The caller then fills the arrays with `updateFrom`.
 */
export function addParticle(
  pool: Pool,
  recipe: Recipe,
  launch: Launch,
  age: number,
  slot: number,
): void {
  const { clock, motion, dice, offset, heading, traits } = pool.internal;
  const m = pool.count * Motion.Stride;
  motion[m + Motion.Birth] = clock - age;
  motion[m + Motion.Lifetime] = lifetimeOf(recipe, dice);
  sampleShape(recipe.shape, dice, offset, heading);
  if (slot !== NONE && traits.entries[slot].anchor) writeLocalMotion(pool, recipe, launch);
  else writeWorldMotion(pool, recipe, launch);
  writeLooks(pool, recipe, launch);
  if (recipe.hasExtras) writeExtras(pool, recipe, launch, slot);
  admit(pool);
}

function writeWorldMotion(pool: Pool, recipe: Recipe, launch: Launch): void {
  const { motion, dice, offset, heading } = pool.internal;
  const { origin, carriedVelocity, axes, scale } = launch;
  const m = pool.count * Motion.Stride;
  const speed = recipe.speed[0] + recipe.speed[1] * dice[Die.Speed];
  for (let k = 0; k < 3; k++) {
    const start = axes[k] * offset[0] + axes[3 + k] * offset[1] + axes[6 + k] * offset[2];
    const way = axes[k] * heading[0] + axes[3 + k] * heading[1] + axes[6 + k] * heading[2];
    motion[m + Motion.Position + k] = origin[k] + start * scale;
    motion[m + Motion.Velocity + k] =
      carriedVelocity[k] + (way * speed + recipe.velocity[k]) * scale;
    motion[m + Motion.Acceleration + k] = recipe.acceleration[k] * scale;
  }
}

function writeLocalMotion(pool: Pool, recipe: Recipe, { scale }: Launch): void {
  const { motion, dice, offset, heading } = pool.internal;
  const m = pool.count * Motion.Stride;
  const speed = recipe.speed[0] + recipe.speed[1] * dice[Die.Speed];
  for (let k = 0; k < 3; k++) {
    motion[m + Motion.Position + k] = offset[k] * scale;
    motion[m + Motion.Velocity + k] = heading[k] * speed * scale;
    motion[m + Motion.Acceleration + k] = recipe.acceleration[k] * scale;
  }
}

function writeLooks(pool: Pool, recipe: Recipe, launch: Launch): void {
  const { looks, dice } = pool.internal;
  const { palette, startSize, endSize = startSize } = recipe;
  const l = pool.count * Look.Stride;
  const picked = Math.floor(dice[Die.Palette] * (palette.length / 4)) * 4;
  for (let k = 0; k < 4; k++) {
    const tint = launch.tint[k] * (palette.length > 0 ? palette[picked + k] : 1);
    looks[l + Look.StartColor + k] = recipe.startColor[k] * tint;
    looks[l + Look.EndColor + k] = recipe.endColor[k] * tint;
  }
  // One die serves both ends, so a particle that starts large ends large.
  const share = dice[Die.Size];
  looks[l + Look.StartSize] = (startSize[0] + startSize[1] * share) * launch.scale;
  looks[l + Look.EndSize] = (endSize[0] + endSize[1] * share) * launch.scale;
}

function writeExtras(pool: Pool, recipe: Recipe, launch: Launch, slot: number): void {
  const { hasExtras, extras, dice, traits } = pool.internal;
  const { drag, rotation, spin, frame } = recipe;
  const e = pool.count * Extra.Stride;
  hasExtras[pool.count] = 1;
  extras[e + Extra.Drag] = drag[0] + drag[1] * dice[Die.Drag];
  extras[e + Extra.Rotation] = rotation[0] + rotation[1] * dice[Die.Rotation];
  extras[e + Extra.Spin] = spin[0] + spin[1] * dice[Die.Spin];
  extras[e + Extra.Frame] = frame[0] + Math.floor((frame[1] + 1) * dice[Die.Frame]);
  extras[e + Extra.FrameCount] = recipe.frameCount;
  extras[e + Extra.FrameRate] = recipe.frameRate;
  extras[e + Extra.Traits] = slot;
  extras[e + Extra.Scale] = launch.scale;
  extras[e + Extra.PathStart] = extras[e + Extra.Bounces] = 0;
  if (slot === NONE) return;
  traits.users[slot]++;
  const { planes } = traits.entries[slot];
  extras[e + Extra.HitAge] = Infinity;
  if (planes.length > 0) planHit(pool, pool.count, planes);
}
