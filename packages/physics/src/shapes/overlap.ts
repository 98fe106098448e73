// The box of a sweep, where it stands, against one hull.
import type { Vec3 } from '@hillock/core';
import { alongAxis, type Hull, Slab } from './hull';
import type { Sweep } from './sweep';

/** Whether a box that is slimmer by the sweep's skin would be in the hull. */
export function isInside(sweep: Sweep, hull: Hull): boolean {
  const { slabs } = hull;
  for (let at = 0; at < hull.end; at += Slab.Size) {
    const x = slabs[at + Slab.X];
    const y = slabs[at + Slab.Y];
    const z = slabs[at + Slab.Z];
    const skin = sweep.skin * (Math.abs(x) + Math.abs(y) + Math.abs(z));
    if (depthAlong(sweep, hull, at, 1) <= skin) return false;
    if (depthAlong(sweep, hull, at, -1) <= skin) return false;
  }
  return true;
}

/** How far the box must go to leave the slab that starts `at`: along its axis, or with −1 against. */
export function depthAlong(sweep: Sweep, { slabs }: Hull, at: number, sign: number): number {
  const { origin, half } = sweep;
  const x = slabs[at + Slab.X];
  const y = slabs[at + Slab.Y];
  const z = slabs[at + Slab.Z];
  const reach = Math.abs(x) * half[0] + Math.abs(y) * half[1] + Math.abs(z) * half[2];
  const along = x * origin[0] + y * origin[1] + z * origin[2];
  return sign > 0
    ? slabs[at + Slab.Greatest] + (reach - y * sweep.lift) - along
    : along - (slabs[at + Slab.Least] - (reach + y * sweep.lift));
}

/** How far a box that is in the hull must go in a unit `direction` to be out of it. */
export function exitDistance(sweep: Sweep, hull: Hull, direction: Vec3): number {
  let nearest = Infinity;
  for (let at = 0; at < hull.end; at += Slab.Size) {
    const rate = alongAxis(hull, at, direction);
    if (rate === 0) continue;
    nearest = Math.min(nearest, depthAlong(sweep, hull, at, rate > 0 ? 1 : -1) / Math.abs(rate));
  }
  return nearest;
}
