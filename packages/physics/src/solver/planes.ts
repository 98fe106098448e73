// Turning a motion along the planes that are in its way: one plane, the crease of two, or nowhere.
import type { Vec3 } from '@hillock/core';
import type { PartHit } from '../level/parts';
import { copy, cross, dot, normalize, scale, scaleAndAdd, vector, zero } from '../vectors';

export interface Plane {
  hit: PartHit;
  /** What the motion is turned along. A walk stands it upright. */
  normal: Vec3;
  /** A floor lifts a motion, and leaves the level part of it alone. */
  isFloor: boolean;
}

/**
 * The planes met at one spot. At first only the latest counts: the one before may have been the
 * end of a lip, which the turned motion passes over. Once one is met twice, they all count.
 */
export interface Planes {
  list: Plane[];
  /** Those from `start` to before `end` count. */
  start: number;
  end: number;
  isCornered: boolean;
}

const MAX_PLANES = 6;
/** So many planes leave no way to go. */
export const WEDGED = 3;

export function createPlanes(): Planes {
  return { list: [], start: 0, end: 0, isCornered: false };
}

export function clearPlanes(planes: Planes): Planes {
  planes.start = planes.end = 0;
  planes.isCornered = false;
  return planes;
}

/** Returns false if the plane changes nothing, so that the body can get no further. */
export function addPlane(planes: Planes, hit: PartHit, isFloor: boolean): boolean {
  for (let i = 0; i < planes.end; i++) {
    if (dot(planes.list[i].hit.normal, hit.normal) < 1 - 1e-14) continue;
    if (i >= planes.start) return false;
    planes.isCornered = true;
    planes.start = 0;
    return true;
  }
  if (planes.end === MAX_PLANES) return false;
  if (!planes.isCornered) planes.start = planes.end;
  if (planes.end === planes.list.length) planes.list.push({ hit, normal: vector(), isFloor });
  const plane = planes.list[planes.end++];
  plane.hit = hit;
  copy(plane.normal, hit.normal);
  plane.isFloor = isFloor;
  return true;
}

/** Writes to another vector the most of `motion` that goes into no plane. Returns how many planes it took. */
export function clip(out: Vec3, motion: Vec3, planes: Planes): number {
  const { list, start, end } = planes;
  copy(out, motion);
  if (start === end) return 0;
  for (let i = start; i < end; i++) {
    turnAlongPlane(copy(out, motion), list[i]);
    if (isClear(out, motion, planes)) return 1;
  }
  for (let i = start; i < end; i++) {
    for (let j = i + 1; j < end; j++) {
      turnAlongCrease(out, motion, list[i], list[j]);
      if (isClear(out, motion, planes)) return 2;
    }
  }
  zero(out);
  return WEDGED;
}

/** If two planes that count make a crease that opens upwards, writes the normal of the plane that lies level across it. */
export function findCrease(out: Vec3, { list, start, end }: Planes): Vec3 | null {
  for (let i = start; i < end; i++) {
    for (let j = i + 1; j < end; j++) {
      const a = list[i].hit.normal;
      const b = list[j].hit.normal;
      const crease = normalize(cross(out, a, b));
      const areOpposed =
        (a[0] * crease[2] - a[2] * crease[0]) * (b[0] * crease[2] - b[2] * crease[0]) < 0;
      if (!areOpposed || a[1] + b[1] <= 0) continue;
      // The upright, less its part along the crease.
      scale(out, crease, -crease[1]);
      out[1] += 1;
      return normalize(out);
    }
  }
  return null;
}

function turnAlongPlane(motion: Vec3, { normal, isFloor }: Plane): void {
  if (dot(motion, normal) >= 0) return;
  if (isFloor) {
    motion[1] -= dot(motion, normal) / normal[1];
    return;
  }
  const uphill = -(motion[0] * normal[0] + motion[2] * normal[2]);
  if (normal[1] > 0 && uphill > 0) {
    // Like a wall, a steep slope never turns level motion into height.
    const excess = uphill - Math.max(motion[1], 0) * normal[1];
    const share = excess / (normal[0] * normal[0] + normal[2] * normal[2]);
    motion[0] += normal[0] * share;
    motion[2] += normal[2] * share;
  }
  scaleAndAdd(motion, motion, normal, -dot(motion, normal));
}

function turnAlongCrease(out: Vec3, motion: Vec3, a: Plane, b: Plane): void {
  const crease = normalize(cross(out, a.normal, b.normal));
  if (crease[1] < 0) scale(crease, crease, -1);
  const level = motion[0] * crease[0] + motion[2] * crease[2];
  let along = level + motion[1] * crease[1];
  // The same goes for a steep crease.
  if (level > 0 && crease[1] > 1e-3 && !a.isFloor && !b.isFloor) {
    along = Math.min(along, motion[1] > 0 ? motion[1] / crease[1] : motion[1] * crease[1]);
  }
  scale(out, crease, along);
}

/** Whether `turned` goes into no plane, but for the rounding of `motion`. */
function isClear(turned: Vec3, motion: Vec3, { list, start, end }: Planes): boolean {
  const rounding = 1e-12 * (Math.abs(motion[0]) + Math.abs(motion[1]) + Math.abs(motion[2]));
  for (let i = start; i < end; i++) if (dot(turned, list[i].normal) < -rounding) return false;
  return true;
}
