// The second pass of a step, for the particles that have drag, spin, frames or traits.
import { FLICKS_PER_SECOND } from '@hillock/core';
import { accelerationFactor, velocityFactor } from './drag';
import { Extra, Motion, Stop } from './layout';
import type { Pool } from './state';
import { type Anchor, NONE, type Traits } from './traits';
import { applyTurbulence } from './turbulence';

/** Amends what `updateFrom` wrote for the particles from index `first` on. */
export function applyExtras(pool: Pool, first: number): void {
  const { count, positions, rotations, frames } = pool;
  const { clock, motion, hasExtras, extras } = pool.internal;
  const { entries, heads } = pool.internal.traits;
  const second = FLICKS_PER_SECOND;
  if (first === 0) heads.fill(NONE);

  for (let i = first; i < count; i++) {
    if (hasExtras[i] === 0) continue;
    const m = i * Motion.Stride;
    const e = i * Extra.Stride;
    const age = clock - motion[m + Motion.Birth];
    const seconds = age / second;
    rotations[i] = extras[e + Extra.Rotation] + extras[e + Extra.Spin] * seconds;

    const frameCount = extras[e + Extra.FrameCount];
    const frameRate = extras[e + Extra.FrameRate];
    let played = 0;
    // Half a flick is added, since a frame need not last a whole number of them.
    if (frameRate > 0) played = Math.floor(((age + 0.5) * frameRate) / second) % frameCount;
    else if (frameCount > 1) played = Math.floor((age * frameCount) / motion[m + Motion.Lifetime]);
    frames[i] = extras[e + Extra.Frame] + played;

    const drag = extras[e + Extra.Drag];
    const pathStart = extras[e + Extra.PathStart];
    if (drag > 0 || pathStart > 0) {
      const byVelocity = velocityFactor(drag, seconds - pathStart);
      const byAcceleration = accelerationFactor(drag, seconds - pathStart, byVelocity);
      const p = m + Motion.Position;
      const v = m + Motion.Velocity;
      const a = m + Motion.Acceleration;
      positions[i * 3] = motion[p] + motion[v] * byVelocity + motion[a] * byAcceleration;
      positions[i * 3 + 1] =
        motion[p + 1] + motion[v + 1] * byVelocity + motion[a + 1] * byAcceleration;
      positions[i * 3 + 2] =
        motion[p + 2] + motion[v + 2] * byVelocity + motion[a + 2] * byAcceleration;
    }

    const slot = extras[e + Extra.Traits] | 0;
    if (slot === NONE) continue;
    const traits = entries[slot];
    if (traits.anchor !== undefined) {
      extras[e + Extra.Next] = heads[slot];
      heads[slot] = i;
      placeLocally(pool, i, traits.anchor);
    }
    if (traits.turbulence !== undefined) applyTurbulence(pool, i, traits.turbulence, traits.planes);
    applyCurves(pool, i, traits);
  }
}

/** Brings the particles of an emitter in local space to where it is now. */
export function followAnchor(pool: Pool, slot: number, anchor: Anchor): void {
  const { extras, traits: table } = pool.internal;
  const { turbulence, planes } = table.entries[slot];
  for (let i = table.heads[slot]; i !== NONE; i = extras[i * Extra.Stride + Extra.Next] | 0) {
    placeLocally(pool, i, anchor);
    if (turbulence) applyTurbulence(pool, i, turbulence, planes);
  }
}

/** Seconds since the particle's birth or its last bounce. */
export function timeOnPath({ internal }: Pool, i: number): number {
  const age = internal.clock - internal.motion[i * Motion.Stride + Motion.Birth];
  return age / FLICKS_PER_SECOND - internal.extras[i * Extra.Stride + Extra.PathStart];
}

/** The start and the speed turn with the anchor. Its drift and the acceleration stay in world space. */
function placeLocally(pool: Pool, i: number, { position, axes, drift }: Anchor): void {
  const { motion, extras } = pool.internal;
  const drag = extras[i * Extra.Stride + Extra.Drag];
  const t = timeOnPath(pool, i);
  const byVelocity = velocityFactor(drag, t);
  const byAcceleration = accelerationFactor(drag, t, byVelocity);
  const p = i * Motion.Stride + Motion.Position;
  const v = i * Motion.Stride + Motion.Velocity;
  const a = i * Motion.Stride + Motion.Acceleration;
  const x = motion[p] + motion[v] * byVelocity;
  const y = motion[p + 1] + motion[v + 1] * byVelocity;
  const z = motion[p + 2] + motion[v + 2] * byVelocity;
  for (let k = 0; k < 3; k++) {
    const inWorld = position[k] + turn(axes, k, x, y, z) + drift[k] * byVelocity;
    pool.positions[i * 3 + k] = inWorld + motion[a + k] * byAcceleration;
  }
}

/** Component `k` of a vector that is given along an emitter's axes. */
export function turn(axes: Float64Array, k: number, x: number, y: number, z: number): number {
  return axes[k] * x + axes[3 + k] * y + axes[6 + k] * z;
}

function applyCurves(pool: Pool, i: number, { gradient, sizeCurve }: Traits): void {
  const { colors, sizes } = pool;
  const { clock, motion } = pool.internal;
  const m = i * Motion.Stride;
  const lived = (clock - motion[m + Motion.Birth]) / motion[m + Motion.Lifetime];
  if (gradient.length > 0) {
    let to = Stop.Color;
    while (gradient[to] <= lived) to += Stop.Color;
    const from = to - Stop.Color;
    const share = (lived - gradient[from]) / (gradient[to] - gradient[from]);
    const rest = 1 - share;
    colors[i * 4] *= gradient[from + 1] * rest + gradient[to + 1] * share;
    colors[i * 4 + 1] *= gradient[from + 2] * rest + gradient[to + 2] * share;
    colors[i * 4 + 2] *= gradient[from + 3] * rest + gradient[to + 3] * share;
    colors[i * 4 + 3] *= gradient[from + 4] * rest + gradient[to + 4] * share;
  }
  if (sizeCurve.length > 0) {
    let to = Stop.Size;
    while (sizeCurve[to] <= lived) to += Stop.Size;
    const from = to - Stop.Size;
    const share = (lived - sizeCurve[from]) / (sizeCurve[to] - sizeCurve[from]);
    sizes[i] *= sizeCurve[from + 1] * (1 - share) + sizeCurve[to + 1] * share;
  }
}
