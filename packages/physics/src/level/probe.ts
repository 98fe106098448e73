// One moving box against one box or ramp. The obstacle is grown by the mover's extents, which
// leaves a point against at most seven planes. Hits are ranked by when the point would be a skin
// deep, so the buried face at a seam always loses to the surface that covers it.
import type { Vec3 } from '@hillock/core';
import { SKIN } from '../limits';
import { copy, vector, zero } from '../vectors';
import { type Box, rankOf, type Slope } from './box';

/** Faces 0 to 2 are those across x, y and z. */
export const SLOPE_FACE = 3;

export interface Probe {
  at: Vec3;
  motion: Vec3;
  /** How far the shape reaches from `at` towards the negative and the positive end of each axis. */
  below: Vec3;
  above: Vec3;
  /** Zero for a ray. */
  skin: Vec3;
  /** The most multiples of `motion` to go. */
  limit: number;
  /** The share of their last shift that moving boxes have yet to make. */
  lag: number;

  /** From `sweepAgainst`: when the shapes touch, and when they would be a skin deep. */
  time: number;
  entry: number;
  face: number;
  /** Which way the mover crosses an upright or level face, as ±1, and where that face is. */
  heading: number;
  plane: number;

  /** From `keepNearest`: the same, for the nearest box so far. */
  hit: Box | null;
  hitTime: number;
  hitEntry: number;
  hitFace: number;
  hitHeading: number;
  hitPlane: number;

  /** From `isOver`: the height at which `at` would rest on the box, and the slope there. */
  top: number;
  topSlope: Slope | null;
  /** How far `at` is under that surface, at right angles to it. */
  depth: number;
}

export function createProbe(): Probe {
  return {
    at: vector(),
    motion: vector(),
    below: vector(),
    above: vector(),
    skin: vector(),
    limit: 1,
    lag: 0,
    time: 0,
    entry: 0,
    face: 0,
    heading: 0,
    plane: 0,
    hit: null,
    hitTime: 0,
    hitEntry: 0,
    hitFace: 0,
    hitHeading: 0,
    hitPlane: 0,
    top: 0,
    topSlope: null,
    depth: 0,
  };
}

/** Makes the probe a box of `size` around `at`, or a point when there is no size. */
export function shapeProbe(probe: Probe, at: ArrayLike<number>, size?: ArrayLike<number>): void {
  const { below, above, skin } = probe;
  copy(probe.at, at);
  probe.hit = null;
  if (!size) {
    zero(below);
    zero(above);
    zero(skin);
    return;
  }
  for (let axis = 0; axis < 3; axis++) below[axis] = above[axis] = size[axis] / 2;
  // Unlike skins keep an exact diagonal from reaching a surface and its seam at the same instant.
  skin[0] = SKIN * 0.618;
  skin[1] = SKIN;
  skin[2] = SKIN * 0.786;
}

/** Whether the probe runs into `box` from outside within its limit. */
export function sweepAgainst(probe: Probe, box: Box): boolean {
  const { at, motion, below, above, skin, lag } = probe;
  const { bounds, slope } = box;
  const shift = lag > 0 ? box.motion?.shift : undefined;
  let time = 0;
  let entry = -1;
  let exit = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const behind = shift ? shift[axis] * lag : 0;
    const low = bounds[axis] - above[axis] - behind;
    const high = bounds[axis + 3] + below[axis] - behind;
    const rate = motion[axis] - behind;
    const near = rate > 0 ? low - at[axis] : at[axis] - high;
    const far = (rate > 0 ? high - at[axis] : at[axis] - low) - skin[axis];
    const deep = near + skin[axis];
    const speed = Math.abs(rate);
    if (far < 0) return false;
    if (speed === 0) {
      if (deep > 0) return false;
      continue;
    }
    if (far / speed < exit) exit = far / speed;
    if (deep < 0) continue;
    if (near / speed > time) time = near / speed;
    if (time > probe.limit) return false;
    if (deep / speed > entry) {
      entry = deep / speed;
      probe.face = axis;
      probe.heading = rate > 0 ? 1 : -1;
      probe.plane = rate > 0 ? low : high;
    }
  }

  if (slope) {
    const { axis, gradient, normal } = slope;
    const behind = shift ? shift[axis] * lag : 0;
    const behindY = shift ? shift[1] * lag : 0;
    const crest = gradient > 0 ? bounds[axis + 3] - above[axis] : bounds[axis] + below[axis];
    const plane = bounds[4] + below[1] - behindY + gradient * (at[axis] - crest + behind);
    const gap = (at[1] - plane) * normal[1];
    const climb = gradient * (motion[axis] - behind);
    const speed = (climb - (motion[1] - behindY)) * normal[1];
    const deep = gap + skin[1];
    // Motion that was turned along this slope is parallel to it but for rounding.
    if (Math.abs(speed) <= 1e-12 * (Math.abs(climb) + Math.abs(behindY)) * normal[1]) {
      if (deep > 0) return false;
    } else if (speed < 0) {
      exit = Math.min(exit, deep / speed);
    } else if (deep >= 0) {
      time = Math.max(time, gap / speed);
      if (deep / speed >= entry) {
        entry = deep / speed;
        probe.face = SLOPE_FACE;
        probe.heading = -1;
        probe.plane = plane;
      }
    }
  }
  probe.time = time;
  probe.entry = entry;
  return entry >= 0 && entry <= exit && time <= probe.limit;
}

/** Makes the last sweep's `box` the hit, if it comes before the one so far. */
export function keepNearest(probe: Probe, box: Box): void {
  if (probe.hit && probe.entry >= probe.hitEntry) {
    if (probe.entry > probe.hitEntry) return;
    // Geometry settles a tie before slots do, so that their order never changes where a body goes.
    const isRay = probe.skin[1] === 0;
    const lead = probe.face - probe.hitFace || (probe.plane - probe.hitPlane) * probe.heading;
    if (isRay || lead === 0 ? rankOf(box.id) > rankOf(probe.hit.id) : lead > 0) return;
  }
  probe.hit = box;
  probe.hitTime = probe.time;
  probe.hitEntry = probe.entry;
  probe.hitFace = probe.face;
  probe.hitHeading = probe.heading;
  probe.hitPlane = probe.plane;
}

/** Writes the outward normal of the face that was hit. */
export function writeHitNormal(probe: Probe, out: Vec3): void {
  if (probe.hitFace === SLOPE_FACE) copy(out, ((probe.hit as Box).slope as Slope).normal);
  else zero(out)[probe.hitFace] = -probe.hitHeading;
}

/** Writes where `at` is at the hit, exactly on the face unless that slopes. */
export function writeHitPoint({ at, motion, hitFace, hitPlane, hitTime }: Probe, out: Vec3): void {
  for (let axis = 0; axis < 3; axis++) out[axis] = at[axis] + motion[axis] * hitTime;
  if (hitFace !== SLOPE_FACE) out[hitFace] = hitPlane;
}

/** Whether the probe's footprint overlaps that of `box`. If so, it learns the surface there. */
export function isOver(probe: Probe, box: Box): boolean {
  const { at, below, above, skin, lag } = probe;
  const { bounds, slope } = box;
  const shift = lag > 0 ? box.motion?.shift : undefined;
  const x = shift ? at[0] + shift[0] * lag : at[0];
  if (bounds[0] - above[0] - x + skin[0] >= 0 || bounds[3] + below[0] - x <= skin[0]) return false;
  const z = shift ? at[2] + shift[2] * lag : at[2];
  if (bounds[2] - above[2] - z + skin[2] >= 0 || bounds[5] + below[2] - z <= skin[2]) return false;

  let top = bounds[4] + below[1];
  let tilt = 1;
  if (shift) top -= shift[1] * lag;
  probe.topSlope = null;
  if (slope) {
    const { axis, gradient } = slope;
    const crest = gradient > 0 ? bounds[axis + 3] - above[axis] : bounds[axis] + below[axis];
    const underCrest = gradient * ((axis ? z : x) - crest);
    if (underCrest < 0) {
      top += underCrest;
      tilt = slope.normal[1];
      probe.topSlope = slope;
    }
  }
  probe.top = top;
  probe.depth = (top - at[1]) * tilt;
  return true;
}

/** Whether the probe is more than a skin deep in `box`. */
export function isInside(probe: Probe, box: Box): boolean {
  const { at, above, skin } = probe;
  return (
    box.bounds[1] - above[1] - at[1] + skin[1] < 0 && isOver(probe, box) && probe.depth > skin[1]
  );
}
