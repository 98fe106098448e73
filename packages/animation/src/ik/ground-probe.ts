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
  readonly point: Vec3;
  readonly normal: Vec3;
}

export interface GroundProbe {
  /** How far above and below the model's floor it looks. */
  readonly reach: number;
  /** The ray in the world, and how long the model's unit of height is there. */
  readonly origin: Vec3;
  readonly down: Vec3;
  scale: number;
}

/** A face whose normal is less upright than this is a wall. */
const MIN_UPRIGHT = 0.3;

export function createPlane(): Plane {
  return { point: [0, 0, 0], normal: [0, 1, 0] };
}

/** Starts the ray over a point of the model's space. */
export function aimProbe(probe: GroundProbe, point: ReadonlyVec3, matrix: ReadonlyMat4): void {
  const { origin, down } = probe;
  vec3.copy(origin, point)[1] = probe.reach;
  vec3.transformMat4(origin, origin, matrix);
  for (let axis = 0; axis < 3; axis++) down[axis] = 0 - matrix[4 + axis];
  probe.scale = vec3.length(down);
  vec3.normalize(down, down);
}

/** Whether the ray finds ground, which is then written to `out`. */
export function castProbe(
  { origin, down, reach, scale }: GroundProbe,
  cast: GroundCast,
  out: Plane,
): boolean {
  const hit = scale > 0 ? cast(origin, down, 2 * reach * scale) : null;
  if (!hit) return false;
  checkNumber('stepFooting', 'the distance of a hit', hit.distance, 0);
  checkVector('stepFooting', 'the normal of a hit', hit.normal, 3);
  if (-vec3.dot(hit.normal, down) <= MIN_UPRIGHT * vec3.length(hit.normal)) return false;
  vec3.scaleAndAdd(out.point, origin, down, hit.distance);
  vec3.normalize(out.normal, hit.normal);
  return true;
}

/** The height at which the ray meets a plane. */
export function heightOfPlane(
  { origin, down, reach, scale }: GroundProbe,
  { point, normal }: Plane,
): number {
  const distance = (vec3.dot(point, normal) - vec3.dot(origin, normal)) / vec3.dot(down, normal);
  return reach - distance / scale;
}
