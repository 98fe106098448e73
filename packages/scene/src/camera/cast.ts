import type { Vec3 } from '@hillock/core';
import { checkFunction, checkNumber } from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { type BoxRay, type Camera, createRay } from './camera';
import { type CameraAim, findRay } from './follow';

/** Sweeps a box through the level, as `castBox` of `@hillock/physics` does. */
export type CameraCast = (
  box: { readonly center: Vec3; readonly size: Vec3 },
  direction: Vec3,
  maxDistance: number,
) => { readonly distance: number } | null;

/** How many lines are tried on each side of a pillar. */
const SIDE_CASTS = 4;

/**
 * The `obstruction` for a `stepCamera` with the same `aim` and `dt`, or with no `dt`, for `snapCamera`.
 * It keeps the near plane out of walls, and holds the eye still while a pillar passes in front of it.
 */
export function castCamera(
  camera: Camera,
  aim: CameraAim,
  cast: CameraCast,
  dt?: number,
): number | null {
  checkFunction('castCamera', 'cast', cast);
  const state = camera.internal;
  const ray = findRay('castCamera', camera, aim, dt, createRay());
  const hit = sweep(cast, ray, ray.direction, ray.length);
  if (hit === null || dt === undefined || !state.placed || camera.pillarWidth === 0) return hit;

  const held = (ray.length - camera.clearance) * state.extension;
  const canHold =
    hit < held && canEyeReach(camera, ray, held, cast) && isPillar(camera, aim, ray, hit, cast);
  return canHold ? held + camera.clearance : hit;
}

/** How far the box gets from the ray's origin, or `null` if nothing stops it. */
function sweep(cast: CameraCast, ray: BoxRay, direction: Vec3, length: number): number | null {
  const hit = cast({ center: ray.origin, size: ray.size }, direction, length);
  return hit ? checkNumber('castCamera', 'the distance of a hit', hit.distance, 0, Infinity) : null;
}

/** Whether the eye can go from where it is to `distance` along its new line, and touch nothing. */
function canEyeReach({ eye }: Camera, ray: BoxRay, distance: number, cast: CameraCast): boolean {
  const direction: Vec3 = [0, 0, 0];
  vec3.subtract(direction, vec3.scaleAndAdd(direction, ray.origin, ray.direction, distance), eye);
  const way = vec3.length(direction);
  vec3.normalize(direction, direction);
  return way < 1e-9 || !cast({ center: [...eye], size: ray.size }, direction, way);
}

/** Whether the box gets past what it hit on both sides. At the corner of a wall, one side is shut. */
function isPillar(
  camera: Camera,
  { yaw = 0 }: CameraAim,
  ray: BoxRay,
  hit: number,
  cast: CameraCast,
): boolean {
  // Seen along its diagonal, a square pillar is √2 as wide, and so is the box.
  const width = (camera.pillarWidth + ray.size[0]) * Math.SQRT2;
  const getsPast = (side: number): boolean => {
    let front = hit;
    for (let i = 1; i <= SIDE_CASTS; i++) {
      const offset = (side * width * i) / SIDE_CASTS;
      const direction: Vec3 = [Math.cos(yaw) * offset, 0, -Math.sin(yaw) * offset];
      const slant = vec3.length(vec3.scaleAndAdd(direction, direction, ray.direction, front));
      // It must get well beyond the depth of the hit, or a wall would pass by being far aside.
      const reach = (slant * (front + width / 2)) / Math.max(front, width / 4);
      vec3.normalize(direction, direction);
      const blocked = sweep(cast, ray, direction, reach);
      if (blocked === null) return true;
      // The first hit may have been on the pillar's flank, well behind its front.
      front = Math.min(front, (front * blocked) / slant);
    }
    return false;
  };
  return getsPast(-1) && getsPast(1);
}
