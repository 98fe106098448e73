// Each hit is found ahead of time from the path itself, so bounces are the same at any frame rate.
import { FLICKS_PER_SECOND } from '@hillock/core';
import { accelerationFactor, velocityAfter, velocityFactor } from './drag';
import { Extra, Motion } from './layout';
import type { Pool } from './state';
import { NONE, type Plane } from './traits';

/** Seconds. A particle that would hop for less than this comes to rest. */
const SHORTEST_HOP = 0.03;
/** A particle that is trapped between planes rests after this many, which bounds any step's work. */
const MAX_BOUNCES = 1000;
/** How far behind a plane rounding may leave a particle that is on it. */
const ROUNDING = 1e-6;
/** Seconds. It bounds the search for a particle that lives for ever. */
const FARTHEST_HIT = 1e9;
const BISECTIONS = 30;

/** Plays the hits that are due, for the particles from index `first` on. */
export function meetPlanes(pool: Pool, first: number): void {
  const { clock, motion, hasExtras, extras, traits } = pool.internal;
  for (let i = first; i < pool.count; i++) {
    const e = i * Extra.Stride;
    if (hasExtras[i] === 0 || extras[e + Extra.Traits] === NONE) continue;
    const age = (clock - motion[i * Motion.Stride + Motion.Birth]) / FLICKS_PER_SECOND;
    while (extras[e + Extra.HitAge] <= age) {
      const { planes } = traits.entries[extras[e + Extra.Traits] | 0];
      const plane = planes[extras[e + Extra.HitPlane] | 0];
      if (plane.kills) {
        motion[i * Motion.Stride + Motion.Lifetime] = 0;
        break;
      }
      bounce(pool, i, plane);
      planHit(pool, i, planes);
    }
  }
}

/** Records the first plane that particle `i` will meet on its present path, and when. */
export function planHit({ internal }: Pool, i: number, planes: readonly Plane[]): void {
  const { motion, extras } = internal;
  const m = i * Motion.Stride;
  const e = i * Extra.Stride;
  const start = extras[e + Extra.PathStart];
  const drag = extras[e + Extra.Drag];
  let soonest = Math.min(motion[m + Motion.Lifetime] / FLICKS_PER_SECOND, FARTHEST_HIT) - start;
  extras[e + Extra.HitAge] = Infinity;
  for (let k = 0; k < planes.length; k++) {
    const { normal, offset } = planes[k];
    const height = dotAt(motion, m + Motion.Position, normal) - offset;
    const rise = dotAt(motion, m + Motion.Velocity, normal);
    const push = dotAt(motion, m + Motion.Acceleration, normal);

    // The height turns round once at most, so it falls over one span of time.
    const turn = rise * push < 0 ? timeToStop(rise, push, drag) : soonest;
    let from = rise > 0 ? turn : 0;
    let to = rise < 0 ? Math.min(turn, soonest) : soonest;
    const falls = from < to && (rise < 0 || push < 0);
    if (!falls || heightAt(height, rise, push, drag, to) >= 0) continue;

    let wasInFront = height >= -ROUNDING;
    for (let left = BISECTIONS + Math.max(0, Math.log2(to)); left > 0; left--) {
      const middle = (from + to) / 2;
      const isInFront = heightAt(height, rise, push, drag, middle) >= 0;
      if (isInFront) from = middle;
      else to = middle;
      wasInFront ||= isInFront;
    }
    if (!wasInFront) continue;
    soonest = from;
    extras[e + Extra.HitAge] = start + from;
    extras[e + Extra.HitPlane] = k;
  }
}

/** Starts a new path for particle `i` at its hit. */
function bounce({ internal }: Pool, i: number, plane: Plane): void {
  const { motion, extras } = internal;
  const { normal } = plane;
  const e = i * Extra.Stride;
  const p = i * Motion.Stride + Motion.Position;
  const v = i * Motion.Stride + Motion.Velocity;
  const a = i * Motion.Stride + Motion.Acceleration;
  const drag = extras[e + Extra.Drag];
  const t = extras[e + Extra.HitAge] - extras[e + Extra.PathStart];
  const byVelocity = velocityFactor(drag, t);
  const byAcceleration = accelerationFactor(drag, t, byVelocity);
  for (let k = 0; k < 3; k++) {
    motion[p + k] += motion[v + k] * byVelocity + motion[a + k] * byAcceleration;
    motion[v + k] = velocityAfter(motion[v + k], motion[a + k], drag, byVelocity);
  }
  extras[e + Extra.PathStart] = extras[e + Extra.HitAge];

  const height = dotAt(motion, p, normal) - plane.offset;
  const rise = dotAt(motion, v, normal);
  const rebound = Math.abs(rise) * plane.bounce;
  const isSpent = 2 * rebound < -dotAt(motion, a, normal) * SHORTEST_HOP;
  const rests = ++extras[e + Extra.Bounces] >= MAX_BOUNCES || isSpent;
  for (let k = 0; k < 3; k++) {
    const along = (motion[v + k] - normal[k] * rise) * (1 - plane.friction);
    motion[p + k] -= normal[k] * height;
    motion[v + k] = rests ? 0 : along + normal[k] * rebound;
    if (rests) motion[a + k] = 0;
  }
}

function heightAt(height: number, rise: number, push: number, drag: number, t: number): number {
  const byVelocity = velocityFactor(drag, t);
  return height + rise * byVelocity + push * accelerationFactor(drag, t, byVelocity);
}

/** When a speed of `rise` is used up by an acceleration of `push` against it. */
function timeToStop(rise: number, push: number, drag: number): number {
  return drag > 0 ? Math.log1p((-drag * rise) / push) / drag : -rise / push;
}

function dotAt(values: Float64Array, at: number, normal: Float64Array): number {
  return values[at] * normal[0] + values[at + 1] * normal[1] + values[at + 2] * normal[2];
}
