// The solver's vector math. gl-matrix's would see every kind of array that the host gives it, which
// slows it for all, and its `normalize` rounds a vector along an axis.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { clamp, setVector } from '@hillock/core/internal';

/** An array or a typed array to write three numbers to. */
export type WritableVec3 = Vec3 | Exclude<ReadonlyVec3, readonly [number, number, number]>;

/** A copy of `source`, or zeros. It starts as fractions so that engines store every vector alike. */
export function vector(source?: ArrayLike<number>): Vec3 {
  const made: Vec3 = [0.5, 0.5, 0.5];
  return source ? setVector(made, source) : zero(made);
}

export const UP: Vec3 = /* @__PURE__ */ vector([0, 1, 0]);
export const DOWN: Vec3 = /* @__PURE__ */ vector([0, -1, 0]);
export const ZERO: Vec3 = /* @__PURE__ */ vector();

/** For our own vectors, so that it sees one kind of array. `setVector` is for a user's. */
export function copy(out: Vec3, source: Readonly<Vec3>): Vec3 {
  out[0] = source[0];
  out[1] = source[1];
  out[2] = source[2];
  return out;
}

export function zero(out: Vec3): Vec3 {
  out[0] = out[1] = out[2] = 0;
  return out;
}

export function isZero(source: ArrayLike<number>): boolean {
  return source[0] === 0 && source[1] === 0 && source[2] === 0;
}

export function equal(a: Vec3, b: Vec3): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

/** Copies `source` with each part kept within ±`limit`, and −0 as 0. */
export function copyWithin(out: Vec3, source: Vec3, limit: number): Vec3 {
  out[0] = source[0] + 0;
  out[1] = source[1] + 0;
  out[2] = source[2] + 0;
  if (Math.abs(out[0]) + Math.abs(out[1]) + Math.abs(out[2]) <= limit) return out;
  for (let axis = 0; axis < 3; axis++) out[axis] = clamp(out[axis], -limit, limit);
  return out;
}

export function set(out: Vec3, x: number, y: number, z: number): Vec3 {
  out[0] = x;
  out[1] = y;
  out[2] = z;
  return out;
}

/** The unit vector along the x and z of `source`, or zeros. */
export function levelUnit(out: Vec3, source: Vec3): Vec3 {
  return normalize(set(out, source[0], 0, source[2]));
}

export function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** The length of the part along x and z. */
export function levelLength(a: Vec3): number {
  return Math.sqrt(a[0] * a[0] + a[2] * a[2]);
}

export function add(out: Vec3, a: Vec3, b: Vec3): Vec3 {
  out[0] = a[0] + b[0];
  out[1] = a[1] + b[1];
  out[2] = a[2] + b[2];
  return out;
}

export function subtract(out: Vec3, a: Vec3, b: Vec3): Vec3 {
  out[0] = a[0] - b[0];
  out[1] = a[1] - b[1];
  out[2] = a[2] - b[2];
  return out;
}

export function scale(out: Vec3, a: Vec3, by: number): Vec3 {
  out[0] = a[0] * by;
  out[1] = a[1] * by;
  out[2] = a[2] * by;
  return out;
}

export function scaleAndAdd(out: Vec3, a: Vec3, b: Vec3, by: number): Vec3 {
  out[0] = a[0] + b[0] * by;
  out[1] = a[1] + b[1] * by;
  out[2] = a[2] + b[2] * by;
  return out;
}

export function cross(out: Vec3, a: Vec3, b: Vec3): Vec3 {
  const x = a[1] * b[2] - a[2] * b[1];
  const y = a[2] * b[0] - a[0] * b[2];
  out[2] = a[0] * b[1] - a[1] * b[0];
  out[1] = y;
  out[0] = x;
  return out;
}

/** Gives a vector a length of 1, unless it has none. One along an axis comes out exact. */
export function normalize(out: Vec3): Vec3 {
  const length = Math.sqrt(dot(out, out));
  if (length > 0) {
    out[0] /= length;
    out[1] /= length;
    out[2] /= length;
  }
  return out;
}
