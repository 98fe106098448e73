import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';

/** A copy of `source`, or zeros. It starts as fractions so that engines store every vector alike. */
export function vector(source?: ArrayLike<number>): Vec3 {
  const made: Vec3 = [0.5, 0.5, 0.5];
  return source ? copy(made, source) : zero(made);
}

export function copy(out: Vec3, source: ArrayLike<number>): Vec3 {
  out[0] = source[0];
  out[1] = source[1];
  out[2] = source[2];
  return out;
}

export function zero(out: Vec3): Vec3 {
  out[0] = out[1] = out[2] = 0;
  return out;
}

export function isZero(source: Vec3): boolean {
  return source[0] === 0 && source[1] === 0 && source[2] === 0;
}

export function equal(a: Vec3, b: Vec3): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

/** Copies `source` with each part kept within ±`limit`, and −0 as 0. */
export function copyWithin(out: Vec3, source: Vec3, limit: number): void {
  out[0] = source[0] + 0;
  out[1] = source[1] + 0;
  out[2] = source[2] + 0;
  if (Math.abs(out[0]) + Math.abs(out[1]) + Math.abs(out[2]) <= limit) return;
  for (let axis = 0; axis < 3; axis++) out[axis] = clamp(out[axis], -limit, limit);
}

/** The least x, y and z, then the greatest. */
export function createBounds(): number[] {
  return [0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
}

/** Shortens a list and keeps its storage, which setting `length` would give up. */
export function truncate(list: unknown[], length: number): void {
  while (list.length > length) list.pop();
}
