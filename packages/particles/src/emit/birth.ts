import { Extra, Look, Motion } from '../pool/layout';
import { planHit } from '../pool/planes';
import { commitParticle, type Pool } from '../pool/state';
import { NONE } from '../pool/traits';
import type { Launch } from './launch';
import { pick, Random, type Sample } from './sample';

/**
 * Adds a particle, `age` flicks old, to a pool that has room. `slot` is that of its traits. The
 * caller then fills the arrays with `updateFrom`.
 */
export function addParticle(
  pool: Pool,
  launch: Launch,
  sample: Sample,
  age: number,
  slot: number,
): void {
  const { clock, motion, traits } = pool.internal;
  const m = pool.count * Motion.Stride;
  motion[m + Motion.Birth] = clock - age;
  motion[m + Motion.Lifetime] = sample.lifetime;
  if (slot !== NONE && traits.entries[slot].anchor) writeLocalMotion(pool, launch, sample);
  else writeWorldMotion(pool, launch, sample);
  writeLooks(pool, launch, sample);
  if (launch.effect.hasExtras) writeExtras(pool, launch, sample, slot);
  commitParticle(pool);
}

function writeWorldMotion(pool: Pool, launch: Launch, { randoms, offset, heading }: Sample): void {
  const { motion } = pool.internal;
  const { effect, origin, carriedVelocity, axes, scale } = launch;
  const { velocity, acceleration } = effect;
  const m = pool.count * Motion.Stride;
  const speed = pick(effect.speed, randoms[Random.Speed]);
  for (let k = 0; k < 3; k++) {
    const x = axes[k];
    const y = axes[3 + k];
    const z = axes[6 + k];
    const start = x * offset[0] + y * offset[1] + z * offset[2];
    const way = x * heading[0] + y * heading[1] + z * heading[2];
    motion[m + Motion.Position + k] = origin[k] + start * scale;
    motion[m + Motion.Velocity + k] = carriedVelocity[k] + (way * speed + velocity[k]) * scale;
    motion[m + Motion.Acceleration + k] = acceleration[k] * scale;
  }
}

function writeLocalMotion(pool: Pool, { effect, scale }: Launch, sample: Sample): void {
  const { motion } = pool.internal;
  const m = pool.count * Motion.Stride;
  const speed = pick(effect.speed, sample.randoms[Random.Speed]);
  for (let k = 0; k < 3; k++) {
    motion[m + Motion.Position + k] = sample.offset[k] * scale;
    motion[m + Motion.Velocity + k] = sample.heading[k] * speed * scale;
    motion[m + Motion.Acceleration + k] = effect.acceleration[k] * scale;
  }
}

function writeLooks(pool: Pool, { effect, tint, scale }: Launch, { randoms }: Sample): void {
  const { looks } = pool.internal;
  const { startColor, endColor, palette, startSize, endSize } = effect;
  const l = pool.count * Look.Stride;
  const picked = palette[Math.floor(randoms[Random.Palette] * palette.length)];
  for (let k = 0; k < 4; k++) {
    const factor = tint[k] * picked[k];
    looks[l + Look.StartColor + k] = startColor[k] * factor;
    looks[l + Look.EndColor + k] = endColor[k] * factor;
  }
  // One number serves both ends, so a particle that starts large ends large.
  const share = randoms[Random.Size];
  looks[l + Look.StartSize] = pick(startSize, share) * scale;
  looks[l + Look.EndSize] = pick(endSize, share) * scale;
}

function writeExtras(pool: Pool, launch: Launch, { randoms }: Sample, slot: number): void {
  const { effect, scale } = launch;
  const { hasExtras, extras, traits } = pool.internal;
  const { drag, rotation, spin, frame } = effect;
  const e = pool.count * Extra.Stride;
  hasExtras[pool.count] = 1;
  extras[e + Extra.Drag] = pick(drag, randoms[Random.Drag]);
  extras[e + Extra.Rotation] = pick(rotation, randoms[Random.Rotation]);
  extras[e + Extra.Spin] = pick(spin, randoms[Random.Spin]);
  extras[e + Extra.Frame] = frame.min + Math.floor((frame.width + 1) * randoms[Random.Frame]);
  extras[e + Extra.FrameCount] = effect.frameCount;
  extras[e + Extra.FrameRate] = effect.frameRate;
  extras[e + Extra.Traits] = slot;
  extras[e + Extra.PathStart] = 0;
  if (slot === NONE) return;

  extras[e + Extra.Scale] = scale;
  extras[e + Extra.Bounces] = 0;
  traits.users[slot]++;
  const { planes } = traits.entries[slot];
  extras[e + Extra.HitAge] = Infinity;
  if (planes.length > 0) planHit(pool, pool.count, planes);
}
