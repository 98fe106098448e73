// Rays down from above a foot, and what they find as heights in the model's space.
import type { Vec3 } from '@hillock/core';
import { checkNumber, checkVector } from '@hillock/core/internal';
import { type ReadonlyMat4, type ReadonlyVec3, vec3 } from 'gl-matrix';

/** Casts a ray in the world, as `raycast` of `@hillock/physics` does. `direction` has unit length. */
export type GroundCast = (
  origin: Vec3,
  direction: Vec3,
  maxDistance: number,
) => { readonly distance: number; readonly normal: ReadonlyVec3 } | null;

/** Ground, in the world. */
export interface Plane {
  readonly point: vec3;
  readonly normal: vec3;
}

/** A ray in the world, from `reach` above the model's floor to as far below it. */
export interface Probe {
  readonly origin: Vec3;
  readonly down: Vec3;
  readonly reach: number;
  /** How long the model's unit of height is in the world. */
  readonly scale: number;
}

/** A face whose normal is less upright than this is a wall. */
const MIN_UPRIGHT = 0.3;

/** The probe over a point of the model's space. */
export function createProbe(point: ReadonlyVec3, matrix: ReadonlyMat4, reach: number): Probe {
  const origin: Vec3 = [point[0], reach, point[2]];
  const down: Vec3 = [0 - matrix[4], 0 - matrix[5], 0 - matrix[6]];
  const scale = vec3.length(down);
  vec3.transformMat4(origin, origin, matrix);
  vec3.normalize(down, down);
  return { origin, down, reach, scale };
}

export function castProbe({ origin, down, reach, scale }: Probe, cast: GroundCast): Plane | null {
  const hit = scale > 0 ? cast(origin, down, 2 * reach * scale) : null;
  if (!hit) return null;
  checkNumber('stepFooting', 'the distance of a hit', hit.distance, 0);
  checkVector('stepFooting', 'the normal of a hit', hit.normal, 3);
  const normal = vec3.normalize([0, 0, 0], hit.normal);
  if (-vec3.dot(normal, down) <= MIN_UPRIGHT) return null;
  return { point: vec3.scaleAndAdd([0, 0, 0], origin, down, hit.distance), normal };
}

/** The height in the model's space at which a probe meets a plane. */
export function heightOfPlane(
  { origin, down, reach, scale }: Probe,
  { point, normal }: Plane,
): number {
  const distance = (vec3.dot(point, normal) - vec3.dot(origin, normal)) / vec3.dot(down, normal);
  return reach - distance / scale;
}
