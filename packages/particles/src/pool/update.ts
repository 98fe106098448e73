// The inner loop: it turns birth records into the arrays that a renderer reads.

import { FLICKS_PER_SECOND, toFlicks } from '@hillock/core';
import { checkDt } from '@hillock/core/internal';
import { applyExtras } from './extras';
import { Extra, Look, Motion } from './layout';
import { meetPlanes } from './planes';
import type { Particles, Pool } from './state';
import { anyHasPlanes, NONE } from './traits';

/** About 18 days. The clock is wound back here, long before it stops counting exactly. */
const REWIND_AT = 0x4000000000000;

/** Ages every particle by `dt` seconds, removes the dead and fills the arrays. */
export function stepParticles(particles: Particles, dt: number): void {
  checkDt('stepParticles', dt);
  const { internal } = particles;
  internal.clock += toFlicks(dt);
  if (internal.clock > REWIND_AT) rewind(particles);
  updateFrom(particles, 0);
}

function rewind({ count, internal }: Particles): void {
  for (let i = 0; i < count; i++) {
    internal.motion[i * Motion.Stride + Motion.Birth] -= internal.clock;
  }
  internal.clock = 0;
}

/** Brings the particles from index `first` on up to the pool's clock, and removes the dead. */
export function updateFrom(pool: Pool, first: number): void {
  pool.internal.revision++;
  if (anyHasPlanes(pool.internal.traits)) meetPlanes(pool, first);
  const anyHasExtras = applyFirstPass(pool, first);
  if (anyHasExtras) applyExtras(pool, first);
}

/**
 * The pass that every particle takes. Returns whether any has extras. It is a function of its own
 * so that a game's first effect with extras or planes does not make the engine discard its code.
 */
function applyFirstPass(pool: Pool, first: number): boolean {
  const { positions, colors, sizes, ages, internal } = pool;
  const { clock, motion, looks, hasExtras } = internal;
  // A local is checked once, and an import at every use.
  const second = FLICKS_PER_SECOND;

  let count = pool.count;
  let anyExtras = 0;
  let i = first;
  while (i < count) {
    const m = i * Motion.Stride;
    const age = clock - motion[m + Motion.Birth];
    const lifetime = motion[m + Motion.Lifetime];
    if (age >= lifetime) {
      replace(pool, i, --count);
      continue;
    }

    const t = age / second;
    const half = t * t * 0.5;
    const p = m + Motion.Position;
    const v = m + Motion.Velocity;
    const a = m + Motion.Acceleration;
    positions[i * 3] = motion[p] + motion[v] * t + motion[a] * half;
    positions[i * 3 + 1] = motion[p + 1] + motion[v + 1] * t + motion[a + 1] * half;
    positions[i * 3 + 2] = motion[p + 2] + motion[v + 2] * t + motion[a + 2] * half;
    ages[i] = t;

    const lived = age / lifetime;
    const left = 1 - lived;
    const l = i * Look.Stride;
    const from = l + Look.StartColor;
    const to = l + Look.EndColor;
    colors[i * 4] = looks[from] * left + looks[to] * lived;
    colors[i * 4 + 1] = looks[from + 1] * left + looks[to + 1] * lived;
    colors[i * 4 + 2] = looks[from + 2] * left + looks[to + 2] * lived;
    colors[i * 4 + 3] = looks[from + 3] * left + looks[to + 3] * lived;
    sizes[i] = looks[l + Look.StartSize] * left + looks[l + Look.EndSize] * lived;

    anyExtras |= hasExtras[i];
    i++;
  }
  pool.count = count;
  return anyExtras !== 0;
}

/** Moves the `last` particle into the slot of a dead one. */
function replace(pool: Pool, dead: number, last: number): void {
  const { motion, looks, hasExtras, extras, traits } = pool.internal;
  for (let k = 0; k < Motion.Stride; k++) {
    motion[dead * Motion.Stride + k] = motion[last * Motion.Stride + k];
  }
  for (let k = 0; k < Look.Stride; k++) {
    looks[dead * Look.Stride + k] = looks[last * Look.Stride + k];
  }
  pool.ids[dead] = pool.ids[last];
  if ((hasExtras[dead] | hasExtras[last]) === 0) return;

  const slot = hasExtras[dead] ? extras[dead * Extra.Stride + Extra.Traits] | 0 : NONE;
  if (slot !== NONE) traits.users[slot]--;
  for (let k = 0; k < Extra.Stride; k++) {
    extras[dead * Extra.Stride + k] = extras[last * Extra.Stride + k];
  }
  // A plain particle never writes these, so every slot is left with zeros.
  hasExtras[dead] = hasExtras[last];
  hasExtras[last] = 0;
  pool.rotations[dead] = pool.rotations[last] = pool.frames[dead] = pool.frames[last] = 0;
}
