// Boxes, and the wedges that ramps are cut from them.
import type { Quat, Vec3 } from '@hillock/core';
import { vector } from '../vectors';
import { Bound, type Bounds, boundCorners, type Corners } from './bounds';
import { addAxis, addBevels, addWorldAxes, fitSlabs, type Hull, setAlignedHull } from './hull';
import { type Basis, createBasis, placeCorners, setBasis } from './rotation';

/** The way in which a ramp climbs, before any rotation. */
export type RampDirection = '+x' | '-x' | '+z' | '-z';

export const RAMPS = [null, '+x', '-x', '+z', '-z'] as const;

export interface Box {
  readonly center: Vec3;
  readonly size: Vec3;
  readonly rotation: Quat | null;
  readonly ramp: RampDirection | null;
}

/** A box's axes and its eight corners, in the world. */
export interface Frame {
  basis: Basis;
  /** Bits 0, 1 and 2 of a corner's number choose the greater x, y and z. */
  corners: Corners;
}

const UPPER = 0b010;
const direction = /* @__PURE__ */ vector();

/** `scratch` saves making a frame. */
export function boundBox(out: Bounds, box: Box, scratch?: Frame): Bounds {
  if (box.rotation || box.ramp) return boundCorners(out, frameOf(box, scratch).corners);
  for (let axis = 0; axis < 3; axis++) {
    out[Bound.MinX + axis] = box.center[axis] - box.size[axis] / 2;
    out[Bound.MaxX + axis] = box.center[axis] + box.size[axis] / 2;
  }
  return out;
}

/** Makes `hull` a box, whose `bounds` are known. */
export function setBoxHull(hull: Hull, box: Box, bounds: Bounds, scratch: Frame): Hull {
  if (!box.rotation && !box.ramp) return setAlignedHull(hull, bounds);
  const { basis, corners } = frameOf(box, scratch);
  setAxes(hull, box, basis);
  return fitSlabs(hull, corners);
}

export function createFrame(): Frame {
  return { basis: createBasis(), corners: [0.5] };
}

/** At a ramp's foot, the upper two corners are on the lower. */
export function frameOf({ center, size, rotation, ramp }: Box, out = createFrame()): Frame {
  for (let corner = 0; corner < 8; corner++) {
    const isAtFoot = ramp !== null && ((corner >> axisOf(ramp)) & 1) === (ramp[0] === '+' ? 0 : 1);
    const bits = isAtFoot ? corner & ~UPPER : corner;
    for (let axis = 0; axis < 3; axis++) {
      out.corners[corner * 3 + axis] = size[axis] * (((bits >> axis) & 1) - 0.5);
    }
  }
  placeCorners(out.corners, setBasis(out.basis, rotation), center);
  return out;
}

function setAxes(hull: Hull, { size, rotation, ramp }: Box, basis: Basis): void {
  const axis = ramp ? axisOf(ramp) : 0;
  const longest = Math.max(size[axis], size[1]);
  const run = size[axis] / longest;
  const rise = (ramp?.[0] === '+' ? size[1] : -size[1]) / longest;
  hull.end = 0;
  if (rotation) for (let own = 0; own < 3; own++) addAxis(hull, inWorld(basis, own, 1, 0));
  else addWorldAxes(hull);
  if (ramp) addAxis(hull, inWorld(basis, axis, -rise, run));
  hull.facesEnd = hull.end;
  if (!rotation) return;

  addWorldAxes(hull);
  for (let own = 0; own < 3; own++) addBevels(hull, inWorld(basis, own, 1, 0));
  if (ramp) addBevels(hull, inWorld(basis, axis, run, rise));
}

/** The direction that goes `along` one of a box's own axes and `up` its y. It lasts until the next call. */
function inWorld(basis: Basis, axis: number, along: number, up: number): Vec3 {
  for (let i = 0; i < 3; i++) direction[i] = basis[axis * 3 + i] * along + basis[3 + i] * up;
  return direction;
}

function axisOf(ramp: RampDirection): number {
  return ramp[1] === 'x' ? 0 : 2;
}
