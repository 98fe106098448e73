// A ray against a body's box, by the slab method. Shots and `raycastBodies` share it.
import type { Vec3 } from '@hillock/core';
import type { Body } from '../body/body';
import { Bound, type Bounds } from '../shapes/bounds';

/** The points `origin + time × motion`. */
export interface Path {
  origin: Vec3;
  motion: Vec3;
}

export function writeBodyBounds({ position, size }: Body, out: Bounds, at: number): void {
  out[at + Bound.MinX] = position[0] - size[0] / 2;
  out[at + Bound.MinY] = position[1];
  out[at + Bound.MinZ] = position[2] - size[2] / 2;
  out[at + Bound.MaxX] = position[0] + size[0] / 2;
  out[at + Bound.MaxY] = position[1] + size[1];
  out[at + Bound.MaxZ] = position[2] + size[2] / 2;
}

/** When a path enters a box. It is negative if the path starts in it, and infinite for a miss. */
export function findEntry({ origin, motion }: Path, bounds: Bounds, at: number): number {
  let entry = -1;
  let exit = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const low = bounds[at + Bound.MinX + axis] - origin[axis];
    const high = bounds[at + Bound.MaxX + axis] - origin[axis];
    const rate = motion[axis];
    if (rate === 0) {
      if (low > 0 || high < 0) return Infinity;
    } else {
      entry = Math.max(entry, (rate > 0 ? low : high) / rate);
      exit = Math.min(exit, (rate > 0 ? high : low) / rate);
    }
  }
  return entry <= exit && exit >= 0 ? entry : Infinity;
}

/** A point on the surface is outside. */
export function isInside(point: Vec3, bounds: Bounds, at: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    if (point[axis] <= bounds[at + Bound.MinX + axis]) return false;
    if (point[axis] >= bounds[at + Bound.MaxX + axis]) return false;
  }
  return true;
}

/** Writes where a path that enters a box at `time` does so, and the normal of that face. */
export function writeEntry(
  { origin, motion }: Path,
  bounds: Bounds,
  at: number,
  time: number,
  { point, normal }: { point: Vec3; normal: Vec3 },
): void {
  let isFound = false;
  for (let axis = 0; axis < 3; axis++) {
    const face = bounds[at + (motion[axis] > 0 ? Bound.MinX : Bound.MaxX) + axis];
    const isEntry: boolean =
      !isFound && motion[axis] !== 0 && (face - origin[axis]) / motion[axis] === time;
    point[axis] = isEntry ? face : origin[axis] + motion[axis] * time;
    normal[axis] = isEntry ? -Math.sign(motion[axis]) : 0;
    isFound ||= isEntry;
  }
}
