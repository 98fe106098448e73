import { FLICKS_PER_SECOND, type Vec3 } from '@hillock/core';
import { checkInteger } from '@hillock/core/internal';
import type { vec3 } from 'gl-matrix';
import { velocityAfter, velocityFactor } from './drag';
import { timeOnPath, turn } from './extras';
import { Extra, Motion } from './layout';
import type { Particles } from './state';
import { NONE } from './traits';

/** An axis-aligned box. It is empty when `min` is above `max`. */
export interface ParticleBounds {
  min: Vec3;
  max: Vec3;
}

/**
 * The box round every live particle, taken as a square of its size turned any way.
 * For an empty pool, `min` is `Infinity` and `max` is `-Infinity`.
 */
export function getParticleBounds(
  particles: Particles,
  out: ParticleBounds = { min: [0, 0, 0], max: [0, 0, 0] },
): ParticleBounds {
  const { count, positions, sizes } = particles;
  for (let axis = 0; axis < 3; axis++) {
    let min = Infinity;
    let max = -Infinity;
    for (let i = 0; i < count; i++) {
      const centre = positions[i * 3 + axis];
      const reach = sizes[i] * Math.SQRT1_2;
      if (centre - reach < min) min = centre - reach;
      if (centre + reach > max) max = centre + reach;
    }
    out.min[axis] = min;
    out.max[axis] = max;
  }
  return out;
}

/**
 * The present velocity of the particle at `index`, to draw it as a streak. It leaves out
 * turbulence, and the motion of an emitter that it follows.
 */
export function getParticleVelocity<Out extends vec3 = Vec3>(
  particles: Particles,
  index: number,
  out: Out = [0, 0, 0] as Vec3 as Out,
): Out {
  checkInteger('getParticleVelocity', 'index', index, 0, particles.count - 1);
  const { clock, motion, hasExtras, extras, traits } = particles.internal;
  const v = index * Motion.Stride + Motion.Velocity;
  const a = index * Motion.Stride + Motion.Acceleration;
  const e = index * Extra.Stride;
  const isPlain = hasExtras[index] === 0;
  const age = (clock - motion[index * Motion.Stride + Motion.Birth]) / FLICKS_PER_SECOND;
  const drag = isPlain ? 0 : extras[e + Extra.Drag];
  const byVelocity = isPlain ? age : velocityFactor(drag, timeOnPath(particles, index));
  const slot = isPlain ? NONE : extras[e + Extra.Traits] | 0;
  const anchor = slot === NONE ? undefined : traits.entries[slot].anchor;
  for (let k = 0; k < 3; k++) {
    const start = anchor
      ? anchor.drift[k] + turn(anchor.axes, k, motion[v], motion[v + 1], motion[v + 2])
      : motion[v + k];
    out[k] = velocityAfter(start, motion[a + k], drag, byVelocity);
  }
  return out;
}
