// Turning a motion along the planes that are in its way: one plane, the crease of two, or nowhere.
import type { Vec3 } from '@hillock/core';
import { copyPartHit, createPartHit, type PartHit } from '../level/parts';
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

const crease = /* @__PURE__ */ vector();
const original = /* @__PURE__ */ vector();

export function createPlanes(): Planes {
  const list = Array.from({ length: MAX_PLANES }, () => ({
    hit: createPartHit(),
    normal: vector(),
    isFloor: false,
  }));
  return { list, start: 0, end: 0, isCornered: false };
}

export function clearPlanes(planes: Planes): void {
  planes.start = planes.end = 0;
  planes.isCornered = false;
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
  const plane = planes.list[planes.end++];
  copyPartHit(plane.hit, hit);
  copy(plane.normal, hit.normal);
  plane.isFloor = isFloor;
  return true;
}

/** Writes the most of `motion` that goes into no plane. Returns how many planes it took: 3 leave nothing. */
export function clip(out: Vec3, motion: Vec3, planes: Planes): number {
  copy(out, motion);
  return planes.start === planes.end ? 0 : turnAlongPlanes(out, planes);
}

function turnAlongPlanes(out: Vec3, planes: Planes): number {
  const { list, start, end } = planes;
  copy(original, out);
  for (let i = start; i < end; i++) {
    turnAlongPlane(copy(out, original), list[i]);
    if (isClear(out, planes)) return 1;
  }
  for (let i = start; i < end; i++) {
    for (let j = i + 1; j < end; j++) {
      turnAlongCrease(copy(out, original), list[i], list[j]);
      if (isClear(out, planes)) return 2;
    }
  }
  zero(out);
  return 3;
}

/** If two planes that count make a crease that opens upwards, writes the normal of the plane that lies level across it. */
export function findCrease(out: Vec3, { list, start, end }: Planes): boolean {
  for (let i = start; i < end; i++) {
    for (let j = i + 1; j < end; j++) {
      const a = list[i].hit.normal;
      const b = list[j].hit.normal;
      normalize(cross(crease, a, b));
      const areOpposed =
        (a[0] * crease[2] - a[2] * crease[0]) * (b[0] * crease[2] - b[2] * crease[0]) < 0;
      if (!areOpposed || a[1] + b[1] <= 0) continue;
      scale(out, crease, -crease[1])[1] += 1;
      normalize(out);
      return true;
    }
  }
  return false;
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

function turnAlongCrease(motion: Vec3, a: Plane, b: Plane): void {
  normalize(cross(crease, a.normal, b.normal));
  if (crease[1] < 0) scale(crease, crease, -1);
  const level = motion[0] * crease[0] + motion[2] * crease[2];
  let along = level + motion[1] * crease[1];
  // The same goes for a steep crease.
  if (level > 0 && crease[1] > 1e-3 && !a.isFloor && !b.isFloor) {
    along = Math.min(along, motion[1] > 0 ? motion[1] / crease[1] : motion[1] * crease[1]);
  }
  scale(motion, crease, along);
}

function isClear(motion: Vec3, { list, start, end }: Planes): boolean {
  const rounding = 1e-12 * (Math.abs(original[0]) + Math.abs(original[1]) + Math.abs(original[2]));
  for (let i = start; i < end; i++) if (dot(motion, list[i].normal) < -rounding) return false;
  return true;
}
