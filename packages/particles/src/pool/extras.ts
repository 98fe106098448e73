// The second pass of a step, for the particles that have drag, spin, frames or traits.
import { FLICKS_PER_SECOND } from '@hillock/core';
import { coasted, pushed } from './drag';
import { Extra, Motion } from './layout';
import type { Pool } from './state';
import { type Anchor, NONE, type Traits } from './traits';
import { stir } from './turbulence';

/** The numbers in one stop: its time, then its values. */
const COLOR_STOP = 5;
const SIZE_STOP = 2;

/** Amends what `updateFrom` wrote for the particles from index `first` on. */
export function applyExtras(pool: Pool, first: number): void {
  const { count, rotations, frames } = pool;
  const { clock, motion, hasExtras, extras } = pool.internal;
  const { entries, heads } = pool.internal.traits;
  if (first === 0) heads.fill(NONE);

  for (let i = first; i < count; i++) {
    if (hasExtras[i] === 0) continue;
    const e = i * Extra.Stride;
    const age = clock - motion[i * Motion.Stride + Motion.Birth];
    const lifetime = motion[i * Motion.Stride + Motion.Lifetime];
    rotations[i] = extras[e + Extra.Rotation] + extras[e + Extra.Spin] * (age / FLICKS_PER_SECOND);

    const frameCount = extras[e + Extra.FrameCount];
    const frameRate = extras[e + Extra.FrameRate];
    let played = 0;
    if (frameRate > 0)
      played = Math.floor(((age + 0.5) * frameRate) / FLICKS_PER_SECOND) % frameCount;
    else if (frameCount > 1) played = Math.floor((age * frameCount) / lifetime);
    frames[i] = extras[e + Extra.Frame] + played;

    const slot = extras[e + Extra.Traits] | 0;
    const traits = slot === NONE ? undefined : entries[slot];
    if (traits?.anchor) {
      extras[e + Extra.Next] = heads[slot];
      heads[slot] = i;
      place(pool, i, traits.anchor);
    } else if (extras[e + Extra.Drag] > 0 || extras[e + Extra.PathStart] > 0) {
      place(pool, i, undefined);
    }
    if (traits === undefined) continue;
    if (traits.turbulence) stir(pool, i, traits);
    applyCurves(pool, i, traits);
  }
}

/** Brings the particles of an emitter in local space to where it is now. */
export function followAnchor(pool: Pool, slot: number): void {
  const { extras, traits: table } = pool.internal;
  const traits = table.entries[slot];
  for (let i = table.heads[slot]; i !== NONE; i = extras[i * Extra.Stride + Extra.Next] | 0) {
    place(pool, i, traits.anchor);
    if (traits.turbulence) stir(pool, i, traits);
  }
}

/** Seconds since the particle's birth or its last bounce. */
export function timeOnPath({ internal }: Pool, i: number): number {
  const age = internal.clock - internal.motion[i * Motion.Stride + Motion.Birth];
  return age / FLICKS_PER_SECOND - internal.extras[i * Extra.Stride + Extra.PathStart];
}

/** With an anchor, the start and the speed turn with it. Drift and acceleration stay in world space. */
function place(pool: Pool, i: number, anchor: Anchor | undefined): void {
  const { positions } = pool;
  const { motion, extras } = pool.internal;
  const drag = extras[i * Extra.Stride + Extra.Drag];
  const t = timeOnPath(pool, i);
  const coast = coasted(drag, t);
  const push = pushed(drag, t, coast);
  const p = i * Motion.Stride + Motion.Position;
  const v = i * Motion.Stride + Motion.Velocity;
  const a = i * Motion.Stride + Motion.Acceleration;
  const x = motion[p] + motion[v] * coast;
  const y = motion[p + 1] + motion[v + 1] * coast;
  const z = motion[p + 2] + motion[v + 2] * coast;
  if (anchor === undefined) {
    positions[i * 3] = x + motion[a] * push;
    positions[i * 3 + 1] = y + motion[a + 1] * push;
    positions[i * 3 + 2] = z + motion[a + 2] * push;
    return;
  }
  const { position, axes, drift } = anchor;
  for (let k = 0; k < 3; k++) {
    const turned = axes[k] * x + axes[3 + k] * y + axes[6 + k] * z;
    positions[i * 3 + k] = position[k] + turned + drift[k] * coast + motion[a + k] * push;
  }
}

function applyCurves(pool: Pool, i: number, { gradient, sizeCurve }: Traits): void {
  const { colors, sizes } = pool;
  const { clock, motion } = pool.internal;
  const m = i * Motion.Stride;
  const lived = (clock - motion[m + Motion.Birth]) / motion[m + Motion.Lifetime];
  if (gradient.length > 0) {
    let to = COLOR_STOP;
    while (gradient[to] <= lived) to += COLOR_STOP;
    const from = to - COLOR_STOP;
    const share = (lived - gradient[from]) / (gradient[to] - gradient[from]);
    const rest = 1 - share;
    colors[i * 4] *= gradient[from + 1] * rest + gradient[to + 1] * share;
    colors[i * 4 + 1] *= gradient[from + 2] * rest + gradient[to + 2] * share;
    colors[i * 4 + 2] *= gradient[from + 3] * rest + gradient[to + 3] * share;
    colors[i * 4 + 3] *= gradient[from + 4] * rest + gradient[to + 4] * share;
  }
  if (sizeCurve.length > 0) {
    let to = SIZE_STOP;
    while (sizeCurve[to] <= lived) to += SIZE_STOP;
    const from = to - SIZE_STOP;
    const share = (lived - sizeCurve[from]) / (sizeCurve[to] - sizeCurve[from]);
    sizes[i] *= sizeCurve[from + 1] * (1 - share) + sizeCurve[to + 1] * share;
  }
}
