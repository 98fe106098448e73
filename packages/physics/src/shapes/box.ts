// Boxes, and the wedges that ramps are cut from them.
import type { Quat, Vec3 } from '@hillock/core';
import { scale, scaleAndAdd, vector } from '../vectors';
import {
  addEdgeBevels,
  addSlab,
  addWorldAxes,
  boundCorners,
  type Hull,
  setAlignedHull,
} from './hull';
import { createBasis, placePoint, setBasis } from './rotation';

/** The way in which a ramp climbs, before any rotation. */
export type RampDirection = '+x' | '-x' | '+z' | '-z';

export interface Box {
  readonly center: Vec3;
  readonly size: Vec3;
  readonly rotation: Quat | null;
  readonly ramp: RampDirection | null;
}

/** Bits 0, 1 and 2 of a corner's number choose the greater x, y and z. */
const corners: Vec3[] = /* @__PURE__ */ Array.from({ length: 8 }, () => vector());
const UPPER = 2;

const basis = /* @__PURE__ */ createBasis();
const slope = /* @__PURE__ */ vector();

/** Writes a box's hull, and its bounds. */
export function setBoxHull(hull: Hull, bounds: number[], box: Box): void {
  const { center, size, rotation, ramp } = box;
  if (!rotation && !ramp) {
    for (let axis = 0; axis < 3; axis++) {
      bounds[axis] = center[axis] - size[axis] / 2;
      bounds[axis + 3] = center[axis] + size[axis] / 2;
    }
    setAlignedHull(hull, bounds);
    return;
  }
  boundCorners(bounds, cornersOf(box));
  if (rotation) {
    hull.end = 0;
    for (let axis = 0; axis < 3; axis++) addSlab(hull, basis[axis], corners);
  } else {
    setAlignedHull(hull, bounds);
  }
  if (ramp) {
    const uphill = basis[axisOf(ramp)];
    const longest = Math.max(size[axisOf(ramp)], size[1]);
    const run = size[axisOf(ramp)] / longest;
    const rise = (ramp[0] === '+' ? size[1] : -size[1]) / longest;
    addSlab(hull, scaleAndAdd(slope, scale(slope, basis[1], run), uphill, -rise), corners);
    scaleAndAdd(slope, scale(slope, uphill, run), basis[1], rise);
  }
  hull.facesEnd = hull.end;
  if (!rotation) return;

  addWorldAxes(hull, bounds);
  for (let axis = 0; axis < 3; axis++) addEdgeBevels(hull, basis[axis], corners);
  if (ramp) addEdgeBevels(hull, slope, corners);
}

/** The eight corners in the world. At a ramp's foot, the upper two are on the lower. Scratch. */
export function cornersOf({ center, size, rotation, ramp }: Box): readonly Vec3[] {
  setBasis(basis, rotation);
  for (let i = 0; i < 8; i++) {
    const isAtFoot = ramp !== null && ((i >> axisOf(ramp)) & 1) === (ramp[0] === '+' ? 0 : 1);
    const bits = isAtFoot ? i & ~UPPER : i;
    for (let axis = 0; axis < 3; axis++)
      corners[i][axis] = size[axis] * (((bits >> axis) & 1) - 0.5);
    placePoint(corners[i], basis, center);
  }
  return corners;
}

function axisOf(ramp: RampDirection): number {
  return ramp[1] === 'x' ? 0 : 2;
}
