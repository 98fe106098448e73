// Vectors on the ground, mostly as two loose numbers, since they come out of flat arrays.

import type { ReadonlyVec2, Vec2 } from '@hillock/core';
import { checkList, checkVector } from '@hillock/core/internal';
import type { vec2 } from 'gl-matrix';

/** The largest coordinate, speed or radius. Squares of these are still finite. */
export const MAX_MAGNITUDE = 1e150;
export const MIN_COORDINATE = -1e150;

/** Positive when `b` points to the left of `a`. Here, left is from +x towards +z. */
export function cross(ax: number, az: number, bx: number, bz: number): number {
  return ax * bz - az * bx;
}

export function lengthOf(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

/** Writes a result into `out`, or into a new tuple. Adding 0 turns −0 into 0. */
export function toVec2<Out extends vec2 = Vec2>(x: number, y: number, out?: Out): Out {
  if (!out) return [x + 0, y + 0] as vec2 as Out;
  out[0] = x + 0;
  out[1] = y + 0;
  return out;
}

export function checkPoint(fn: string, name: string, point: ReadonlyVec2): void {
  if (!isPoint(point)) checkVector(fn, name, point, 2, MIN_COORDINATE, MAX_MAGNITUDE);
}

export function checkPoints(fn: string, name: string, points: readonly ReadonlyVec2[]): void {
  checkList(fn, name, points);
  for (let i = 0; i < points.length; i++) {
    if (!isPoint(points[i])) checkPoint(fn, `${name}[${i}]`, points[i]);
  }
}

function isPoint(point: ReadonlyVec2): boolean {
  return (
    point?.length === 2 &&
    typeof point[0] === 'number' &&
    typeof point[1] === 'number' &&
    Math.abs(point[0]) <= MAX_MAGNITUDE &&
    Math.abs(point[1]) <= MAX_MAGNITUDE
  );
}
