import type { Vec3 } from '@hillock/core';
import { vec3 } from 'gl-matrix';
import { offsetBetween } from '../vectors';

export interface Triangles {
  readonly positions: ArrayLike<number>;
  readonly indices: ArrayLike<number>;
}

/** The triangles of several parts as one list. */
export function mergeParts(parts: readonly Triangles[]): {
  positions: Float32Array;
  indices: Uint32Array;
} {
  const total = (key: keyof Triangles) => parts.reduce((sum, part) => sum + part[key].length, 0);
  const positions = new Float32Array(total('positions'));
  const indices = new Uint32Array(total('indices'));
  let [vertex, corner] = [0, 0];
  for (const part of parts) {
    positions.set(part.positions, vertex * 3);
    for (let i = 0; i < part.indices.length; i++) indices[corner++] = vertex + part.indices[i];
    vertex += part.positions.length / 3;
  }
  return { positions, indices };
}

/** A triangle's normal, whose length is twice its area. */
export function normalOf([a, b, c]: readonly Vec3[]): Vec3 {
  const normal = offsetBetween(a, b);
  vec3.cross(normal, normal, offsetBetween(a, c));
  return normal;
}

/** The least and the greatest corner of the box that holds the triangles. */
export function measure({ positions, indices }: Triangles): { min: Vec3; max: Vec3 } {
  const min: Vec3 = [Infinity, Infinity, Infinity];
  const max: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (let i = 0; i < indices.length; i++) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], positions[indices[i] * 3 + axis]);
      max[axis] = Math.max(max[axis], positions[indices[i] * 3 + axis]);
    }
  }
  return { min, max };
}
