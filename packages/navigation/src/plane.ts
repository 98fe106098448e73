// Vectors on the ground, mostly as two loose numbers, since they come out of flat arrays.
import type { ReadonlyVec2, Vec2 } from '@hillock/core';
import { checkList, checkVector } from '@hillock/core/internal';
import type { vec2 } from 'gl-matrix';

export interface Spot {
  readonly x: number;
  readonly z: number;
}

/** A line from a spot, along a unit vector. */
export interface Ray extends Spot {
  readonly unitX: number;
  readonly unitZ: number;
}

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

export function distanceBetween(a: Spot, b: Spot): number {
  return lengthOf(b.x - a.x, b.z - a.z);
}

/** A ray towards its own start runs along +x. */
export function rayTowards({ x, z }: Spot, toX: number, toZ: number): Ray {
  const length = lengthOf(toX - x, toZ - z);
  if (length === 0) return { x, z, unitX: 1, unitZ: 0 };
  return { x, z, unitX: (toX - x) / length, unitZ: (toZ - z) / length };
}

export function spotAlong({ x, z, unitX, unitZ }: Ray, distance: number): Spot {
  return { x: x + unitX * distance, z: z + unitZ * distance };
}

/** Writes a result into `out`, or into a new tuple. Adding 0 turns −0 into 0. */
export function toVec2<Out extends vec2 = Vec2>(x: number, y: number, out?: Out): Out {
  const result: vec2 = out ?? [0, 0];
  result[0] = x + 0;
  result[1] = y + 0;
  return result as Out;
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
