// Boxes along the axes.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { vec3 } from 'gl-matrix';

export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

export function boundsOf(points: readonly ReadonlyVec3[]): Bounds {
  const min: Vec3 = [Infinity, Infinity, Infinity];
  const max: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (const point of points) {
    vec3.min(min, min, point);
    vec3.max(max, max, point);
  }
  return { min, max };
}

/** Grows a box by `level` along x and z, and by `upright` along y. */
export function growBounds({ min, max }: Bounds, level: number, upright = level): Bounds {
  return {
    min: [min[0] - level, min[1] - upright, min[2] - level],
    max: [max[0] + level, max[1] + upright, max[2] + level],
  };
}

export function boundsTouch(a: Bounds, b: Bounds): boolean {
  return a.min.every((least, axis) => least <= b.max[axis] && b.min[axis] <= a.max[axis]);
}

export function sizeOf({ min, max }: Bounds): number[] {
  return min.map((least, axis) => Math.max(max[axis] - least, 0));
}
