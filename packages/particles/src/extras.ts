// The second pass of a step, for the particles that have drag, spin, frames or curves.
import { FLICKS_PER_SECOND } from '@hillock/core';
import { Extra, Motion } from './layout';
import type { Pool } from './pool';

/** Amends what `updateFrom` wrote for the particles from index `first` on. */
export function applyExtras(pool: Pool, first: number): void {
  const { count, positions, colors, sizes, rotations, frames } = pool;
  const { clock, motion, hasExtras, extras, curves } = pool.internal;
  const second = FLICKS_PER_SECOND;

  for (let i = first; i < count; i++) {
    if (hasExtras[i] === 0) continue;
    const m = i * Motion.Stride;
    const e = i * Extra.Stride;
    const age = clock - motion[m + Motion.Birth];
    const lifetime = motion[m + Motion.Lifetime];
    const t = age / second;

    const drag = extras[e + Extra.Drag];
    if (drag > 0) {
      // The solution of dv/dt = a − drag·v. Its series takes over where the closed form cancels.
      const x = drag * t;
      const slowed = x < 0.01 ? 1 - x * (1 / 2 - x * (1 / 6 - x / 24)) : (1 - Math.exp(-x)) / x;
      const coasted = t * slowed;
      const pushed = t * t * (x < 0.01 ? 1 / 2 - x * (1 / 6 - x / 24) : (1 - slowed) / x);
      const p = m + Motion.Position;
      const v = m + Motion.Velocity;
      const a = m + Motion.Acceleration;
      positions[i * 3] = motion[p] + motion[v] * coasted + motion[a] * pushed;
      positions[i * 3 + 1] = motion[p + 1] + motion[v + 1] * coasted + motion[a + 1] * pushed;
      positions[i * 3 + 2] = motion[p + 2] + motion[v + 2] * coasted + motion[a + 2] * pushed;
    }

    rotations[i] = extras[e + Extra.Rotation] + extras[e + Extra.Spin] * t;

    const frameCount = extras[e + Extra.FrameCount];
    const frameRate = extras[e + Extra.FrameRate];
    let played = 0;
    if (frameRate > 0) played = Math.floor(((age + 0.5) * frameRate) / second) % frameCount;
    else if (frameCount > 1) played = Math.floor((age * frameCount) / lifetime);
    frames[i] = extras[e + Extra.Frame] + played;

    const slot = extras[e + Extra.Curves] | 0;
    if (slot < 0) continue;
    const { color, size } = curves.entries[slot];
    const lived = age / lifetime;
    if (color.length > 0) {
      let to = 5;
      while (color[to] <= lived) to += 5;
      const share = (lived - color[to - 5]) / (color[to] - color[to - 5]);
      const rest = 1 - share;
      colors[i * 4] *= color[to - 4] * rest + color[to + 1] * share;
      colors[i * 4 + 1] *= color[to - 3] * rest + color[to + 2] * share;
      colors[i * 4 + 2] *= color[to - 2] * rest + color[to + 3] * share;
      colors[i * 4 + 3] *= color[to - 1] * rest + color[to + 4] * share;
    }
    if (size.length > 0) {
      let to = 2;
      while (size[to] <= lived) to += 2;
      const share = (lived - size[to - 2]) / (size[to] - size[to - 2]);
      sizes[i] *= size[to - 1] * (1 - share) + size[to + 1] * share;
    }
  }
}
