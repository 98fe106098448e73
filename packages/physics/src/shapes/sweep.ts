// An upright box, or a point, against one hull. Each slab is widened by the box, which leaves a
// point against slabs: it is inside from the last moment that it enters one to the first that it
// leaves one (Gomez, "Simple Intersection Tests for Games", 1999).
import type { Vec3 } from '@hillock/core';
import { TOUCH } from '../limits';
import { scaleAndAdd, vector } from '../vectors';
import { Bound, type Bounds } from './bounds';
import { alongAxis, type Hull, Slab } from './hull';

/** An upright box on its way along a straight line. */
export interface Sweep {
  origin: Vec3;
  motion: Vec3;
  /** The most multiples of `motion` to go. */
  limit: number;
  /** Half the box's size, which is zero for a ray. */
  half: Vec3;
  /** How far its centre is above `origin`. A body is placed by its feet, which keeps them exact. */
  lift: number;
  /** A hull stops the box only if it would stop one that is slimmer by this much on every side. */
  skin: number;
  /** A hull that the box starts deeper in than this does not stop it. */
  slack: number;
}

/** Where a sweep meets a hull. */
export interface Hit {
  /** In multiples of the motion. It is below 0 when the box starts a little inside. */
  time: number;
  /** A hair later than `time`, and more so the more glancing the hit, to put ties in order. */
  rank: number;
  /** The plane that stops the sweep's origin, as `dot(normal, origin) = offset`. */
  normal: Vec3;
  offset: number;
  /** The y of the surface's own normal. It differs from that of `normal` on a bevel. */
  surfaceY: number;
  /** Where the sweep's origin stops. `placeHit` writes it. */
  point: Vec3;
}

// The bits of what `sweepHull` finds.
export const STOPS = 1;
/** The box meets the hull, but the slimmer one would pass it. */
export const GRAZES = 2;
/** It grazes a face of the hull's own, nearly along it: a surface that it slides on, and no lip. */
export const SKIMS = 4;
/** The box starts in the hull, or grazes it. */
export const OVERLAPS = 8;

/** The sines of the angles between which a box skims a face. Below the first is rounding. */
const LEAST_SKIM = 1e-5;
const MOST_SKIM = 0.1;
/** A hit at exactly the limit counts, whichever way its time was rounded. */
const ROUNDING = 1.000000000000001;

export function createSweep(): Sweep {
  return {
    origin: vector(),
    motion: vector(),
    limit: 1,
    half: vector(),
    lift: 0,
    skin: 0,
    slack: 0,
  };
}

/** Returns the bits above, or 0. With `STOPS` or `GRAZES`, it has written `hit`. */
export function sweepHull(sweep: Sweep, hull: Hull, hit: Hit): number {
  const { origin, motion, half, lift, limit, slack } = sweep;
  const { slabs, end } = hull;
  // Read once, as this loop is where a step spends its time.
  const originX = origin[0];
  const originY = origin[1];
  const originZ = origin[2];
  const motionX = motion[0];
  const motionY = motion[1];
  const motionZ = motion[2];
  const halfX = half[0];
  const halfY = half[1];
  const halfZ = half[2];
  // A ray has no margin for rounding.
  const touching = sweep.skin > 0 ? TOUCH : 0;
  const length = Math.abs(motionX) + Math.abs(motionY) + Math.abs(motionZ);
  const latest = limit * ROUNDING;
  // When the box first touches the hull, through which slab, and when it leaves.
  let time = -Infinity;
  let touchSlab = -1;
  let leave = Infinity;
  // The same for the slimmer box.
  let entry = -Infinity;
  let entrySlab = -1;
  let exit = Infinity;
  let startsInside = true;
  for (let at = 0; at < end; at += Slab.Size) {
    const x = slabs[at + Slab.X];
    const y = slabs[at + Slab.Y];
    const z = slabs[at + Slab.Z];
    const reach = Math.abs(x) * halfX + Math.abs(y) * halfY + Math.abs(z) * halfZ;
    const along = x * originX + y * originY + z * originZ;
    const below = slabs[at + Slab.Least] - (reach + y * lift) - along;
    const above = along - (slabs[at + Slab.Greatest] + (reach - y * lift));
    const rate = x * motionX + y * motionY + z * motionZ;
    // How far it is to the side of the slab that faces the motion, and to the other.
    const near = rate > 0 ? below : above;
    const far = rate > 0 ? -above : -below;
    if (far < touching) return 0;

    const speed = Math.abs(rate);
    const width = Math.abs(x) + Math.abs(y) + Math.abs(z);
    const skin = sweep.skin * width;
    // Motion that was turned along a plane is parallel to it but for rounding.
    if (speed <= 1e-12 * length) {
      if (near > -touching) return 0;
      if (near > -skin || far < skin) exit = -Infinity;
      continue;
    }
    const pace = 1 / speed;
    const isOutside = near >= -slack * width;
    if (near * pace > time) {
      time = near * pace;
      touchSlab = isOutside ? at : -1;
    }
    if (far * pace < leave) leave = far * pace;
    if (time > latest || time > leave) return 0;
    if (near > -touching) startsInside = false;
    if ((far - skin) * pace < exit) exit = (far - skin) * pace;
    // The slimmer box chooses the face, so the one buried at a seam loses to the one that covers it.
    if (isOutside && (near + skin) * pace > entry) {
      entry = (near + skin) * pace;
      entrySlab = at;
    }
  }

  if (time > limit) time = limit;
  hit.time = time;
  hit.rank = Math.max(time, 0);
  if (entrySlab >= 0 && entry <= exit && exit >= 0) {
    const isFace = writePlane(hit, sweep, hull, entrySlab);
    // A bevel ranks well after a face, so at a seam it loses even if rounding has it stick out.
    if (touching > 0) hit.rank += (entry - time) * (isFace ? TOUCH / 4 / sweep.skin : 1 / 3);
    return startsInside ? STOPS | OVERLAPS : STOPS;
  }
  if (touchSlab < 0) return OVERLAPS;
  const isFace = writePlane(hit, sweep, hull, touchSlab);
  const { normal } = hit;
  const sine = -(normal[0] * motionX + normal[1] * motionY + normal[2] * motionZ) / length;
  const isSkim = isFace && sine > LEAST_SKIM && sine < MOST_SKIM;
  return isSkim ? GRAZES | SKIMS | OVERLAPS : GRAZES | OVERLAPS;
}

/** Gives the hit the side of a slab that faces the motion. Returns false if that is a bevel. */
function writePlane(hit: Hit, { motion, half, lift }: Sweep, hull: Hull, at: number): boolean {
  const { slabs, facesEnd } = hull;
  const x = slabs[at + Slab.X];
  const y = slabs[at + Slab.Y];
  const z = slabs[at + Slab.Z];
  const reach = Math.abs(x) * half[0] + Math.abs(y) * half[1] + Math.abs(z) * half[2];
  const isFromBelow = x * motion[0] + y * motion[1] + z * motion[2] > 0;
  const sign = isFromBelow ? -1 : 1;
  const { normal } = hit;
  normal[0] = x * sign + 0;
  normal[1] = hit.surfaceY = y * sign + 0;
  normal[2] = z * sign + 0;
  hit.offset = isFromBelow
    ? reach + y * lift - slabs[at + Slab.Least]
    : slabs[at + Slab.Greatest] + (reach - y * lift);
  return at < facesEnd || (facesEnd > 0 && findSurface(hit, hull));
}

/**
 * Gives a hit on a bevel its surface: of the faces that meet there, the one nearest to level.
 * Returns true, and changes nothing, if the bevel lies along a face.
 */
function findSurface(hit: Hit, hull: Hull): boolean {
  const { slabs, facesEnd } = hull;
  // A triangle is the same from both sides.
  let surfaceY = facesEnd === Slab.Size ? Math.abs(slabs[Slab.Y]) : -1;
  for (let at = 0; at < facesEnd; at += Slab.Size) {
    const facing = alongAxis(hull, at, hit.normal);
    if (Math.abs(facing) > 1 - 1e-6) return true;
    if (Math.abs(facing) > 1e-9)
      surfaceY = Math.max(surfaceY, slabs[at + Slab.Y] * Math.sign(facing));
  }
  hit.surfaceY = surfaceY;
  return false;
}

/** Writes the hit's point: exactly on its plane, if that lies along the axes. */
export function placeHit({ point, normal, offset, time }: Hit, { origin, motion }: Sweep): void {
  scaleAndAdd(point, origin, motion, time);
  for (let axis = 0; axis < 3; axis++) {
    if (Math.abs(normal[axis]) !== 1) continue;
    const exact = offset * normal[axis] + 0;
    if (Math.abs(exact - point[axis]) < TOUCH) point[axis] = exact;
  }
}

/** Writes bounds that touch those of every hull which a sweep with a finite limit could meet. */
export function boundSweep(out: Bounds, { origin, motion, half, lift, limit }: Sweep): Bounds {
  const x = origin[0];
  const y = origin[1] + lift;
  const z = origin[2];
  // What the box only touches, such as the floor, is left out unless the box is heading for it.
  const reachX = half[0] - TOUCH / 2;
  const reachY = half[1] - TOUCH / 2;
  const reachZ = half[2] - TOUCH / 2;
  const wayX = motion[0] * limit;
  const wayY = motion[1] * limit;
  const wayZ = motion[2] * limit;
  out[Bound.MinX] = wayX < 0 ? x - reachX + wayX - TOUCH : x - reachX;
  out[Bound.MinY] = wayY < 0 ? y - reachY + wayY - TOUCH : y - reachY;
  out[Bound.MinZ] = wayZ < 0 ? z - reachZ + wayZ - TOUCH : z - reachZ;
  out[Bound.MaxX] = wayX > 0 ? x + reachX + wayX + TOUCH : x + reachX;
  out[Bound.MaxY] = wayY > 0 ? y + reachY + wayY + TOUCH : y + reachY;
  out[Bound.MaxZ] = wayZ > 0 ? z + reachZ + wayZ + TOUCH : z + reachZ;
  return out;
}
