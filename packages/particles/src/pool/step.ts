import { toFlicks } from '@hillock/core';
import { checkDt } from '@hillock/core/internal';
import { Motion } from './layout';
import type { Particles } from './state';
import { updateFrom } from './update';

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
