import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { vec3 } from 'gl-matrix';

/** Limits are inclusive, but 10.15 − 10 is a little over 0.15. This forgives such rounding. */
const SLACK = 1e-10;

export function isWithin(a: ReadonlyVec3, b: ReadonlyVec3, reach: number): boolean {
  return vec3.distance(a, b) <= reach + SLACK;
}

export function place(target: Vec3, source: ReadonlyVec3): void {
  // Adding 0 turns −0 into 0, as a save does.
  target[0] = source[0] + 0;
  target[1] = source[1] + 0;
  target[2] = source[2] + 0;
}
