import { FLICKS_PER_SECOND, type Vec3 } from '@hillock/core';
import { checkInteger } from '@hillock/core/internal';
import type { vec3 } from 'gl-matrix';
import { Extra, Motion } from './layout';
import type { Particles } from './pool';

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

/** The present velocity of the particle at `index`, to draw it as a streak. */
export function getParticleVelocity<Out extends vec3 = Vec3>(
  particles: Particles,
  index: number,
  out: Out = [0, 0, 0] as Vec3 as Out,
): Out {
  checkInteger('getParticleVelocity', 'index', index, 0, particles.count - 1);
  const { clock, motion, hasExtras, extras } = particles.internal;
  const m = index * Motion.Stride;
  const t = (clock - motion[m + Motion.Birth]) / FLICKS_PER_SECOND;
  const drag = hasExtras[index] ? extras[index * Extra.Stride + Extra.Drag] : 0;
  const lost = drag > 0 ? -Math.expm1(-drag * t) : 0;
  const gained = drag > 0 ? lost / drag : t;
  for (let k = 0; k < 3; k++) {
    out[k] =
      motion[m + Motion.Velocity + k] * (1 - lost) + motion[m + Motion.Acceleration + k] * gained;
  }
  return out;
}
