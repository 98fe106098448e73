// Tests between two shapes, with no level.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { checkObject, checkOneOf, checkSize, checkVector, setVector } from '@hillock/core/internal';
import type { ContactSide } from '../body/body';
import { isMesh } from '../geometry/mesh';
import type { AnyOptions, BoxShape } from '../level/options';
import { createPartHit } from '../level/parts';
import { checkPoint, MAX_COORDINATE, TOUCH } from '../limits';
import { Bound, createBounds } from '../shapes/bounds';
import { type Box, boundBox, createFrame, RAMPS, setBoxHull } from '../shapes/box';
import { createHull, type Hull } from '../shapes/hull';
import { isInside } from '../shapes/overlap';
import { readRotation } from '../shapes/rotation';
import { createSweep, STOPS, type Sweep, sweepHull } from '../shapes/sweep';
import { scale, vector, type WritableVec3 } from '../vectors';

/** An upright box that is placed by the centre of its bottom, as a body is. */
export interface BodyShape {
  readonly position: ReadonlyVec3;
  readonly size: ReadonlyVec3;
}

/** Where one moving box meets another. */
export interface SweepHit {
  /** The share of the motion that was free, from 0 to 1. */
  time: number;
  /** What the other box is to the moving one. A face is ground or ceiling up to 45°. */
  side: ContactSide;
  normal: Vec3;
}

type Shape = BoxShape | BodyShape;

// Each lives within one call.
const scratchSweep = /* @__PURE__ */ createSweep();
const scratchHull = /* @__PURE__ */ createHull();
const scratchBounds = /* @__PURE__ */ createBounds();
const scratchFrame = /* @__PURE__ */ createFrame();

/**
 * Whether two boxes or bodies share any volume. Touching is not overlapping. One may be rotated.
 * A ramp is its wedge against an upright box, and its whole box against a ramp or a rotated one.
 */
export function overlaps(a: Shape, b: Shape): boolean {
  const first = anchorOf('overlaps', 'a', a);
  const second = anchorOf('overlaps', 'b', b);
  const exact = chooseExact(a, b);
  if (exact) {
    const sweep = startBoxSweep('overlaps', 'one of a and b', scratchSweep, exact === a ? b : a);
    return isInside(sweep, hullOf('overlaps', exact));
  }
  for (let axis = 0; axis < 3; axis++) {
    const reach = (a.size[axis] + b.size[axis]) / 2;
    let offset = first[axis] - second[axis];
    if (axis === 1) offset += liftOf(a) - liftOf(b);
    const rounding = (Math.abs(first[axis]) + Math.abs(second[axis]) + reach) * 1e-15;
    if (reach - Math.abs(offset) <= rounding) return false;
  }
  return true;
}

/** The least x, y and z that a box or a body reaches. */
export function boxMin<Out extends WritableVec3 = Vec3>(shape: Shape, out?: Out): Out {
  return corner('boxMin', shape, Bound.MinX, out);
}

/** The greatest x, y and z that a box or a body reaches. */
export function boxMax<Out extends WritableVec3 = Vec3>(shape: Shape, out?: Out): Out {
  return corner('boxMax', shape, Bound.MaxX, out);
}

/** Where `moving`, which is upright, first runs into `target` as it goes by `motion`. Null if they overlap already. */
export function sweepBox(moving: Shape, motion: ReadonlyVec3, target: Shape): SweepHit | null {
  const sweep = startBoxSweep('sweepBox', 'moving', scratchSweep, moving);
  checkVector('sweepBox', 'motion', motion, 3);
  anchorOf('sweepBox', 'target', target);
  setVector(sweep.motion, motion);
  const hit = createPartHit();
  if (!(sweepHull(sweep, hullOf('sweepBox', target), hit) & STOPS)) return null;
  const { normal } = hit;
  const side =
    Math.abs(normal[1]) < Math.SQRT1_2 - 1e-9 ? 'wall' : normal[1] > 0 ? 'ground' : 'ceiling';
  return { time: Math.max(hit.time, 0), side, normal };
}

/** Checks a shape, and makes the sweep a box of its size at its centre. A ramp is its whole box. */
export function startBoxSweep(fn: string, name: string, sweep: Sweep, shape: Shape): Sweep {
  const anchor = anchorOf(fn, name, shape);
  if (rotationOf(fn, shape)) throw new RangeError(`${fn}: ${name} must have no rotation`);
  setVector(sweep.origin, anchor);
  sweep.origin[1] += liftOf(shape);
  scale(sweep.half, setVector(sweep.half, shape.size), 0.5);
  sweep.lift = 0;
  sweep.skin = sweep.slack = TOUCH;
  return sweep;
}

function corner<Out extends WritableVec3>(
  fn: string,
  shape: Shape,
  side: Bound.MinX | Bound.MaxX,
  out: WritableVec3 = vector(),
): Out {
  const anchor = anchorOf(fn, 'shape', shape);
  const bounds = rotationOf(fn, shape) && boundBox(scratchBounds, boxOf(fn, shape), scratchFrame);
  for (let axis = 0; axis < 3; axis++) {
    const offset =
      shape.size[axis] * (side === Bound.MinX ? -0.5 : 0.5) + (axis === 1 ? liftOf(shape) : 0);
    out[axis] = bounds ? bounds[side + axis] : anchor[axis] + offset;
  }
  return out as Out;
}

/** Checks a shape, and returns the point that places it. */
function anchorOf(fn: string, name: string, shape: Shape): ReadonlyVec3 {
  checkObject(fn, name, shape);
  if (isMesh((shape as AnyOptions).mesh)) {
    throw new TypeError(`${fn}: ${name} is a mesh. Pass its bounds, or ask the level.`);
  }
  const isBody = 'position' in shape;
  const anchor = isBody ? shape.position : shape.center;
  checkPoint(fn, isBody ? 'position' : 'center', anchor);
  checkSize(fn, 'size', shape.size, MAX_COORDINATE);
  return anchor;
}

/** The one of two shapes that is not taken as an upright box, if there is one. */
function chooseExact(a: Shape, b: Shape): Shape | null {
  if (rotationOf('overlaps', a)) return a;
  if (rotationOf('overlaps', b)) return b;
  if (rampOf('overlaps', a)) return rampOf('overlaps', b) ? null : a;
  return rampOf('overlaps', b) && b;
}

/** A body is an upright box, whatever its game has hung on it. */
function rotationOf(fn: string, shape: Shape): Box['rotation'] {
  return 'position' in shape ? null : readRotation(fn, shape.rotation);
}

function rampOf(fn: string, shape: Shape): Box['ramp'] {
  return 'position' in shape || !shape.ramp ? null : checkOneOf(fn, 'ramp', shape.ramp, RAMPS);
}

function boxOf(fn: string, shape: Shape): Box {
  const center = vector('position' in shape ? shape.position : shape.center);
  center[1] += liftOf(shape);
  const rotation = rotationOf(fn, shape);
  return { center, size: vector(shape.size), rotation, ramp: rampOf(fn, shape) };
}

function hullOf(fn: string, shape: Shape): Hull {
  const box = boxOf(fn, shape);
  return setBoxHull(scratchHull, box, boundBox(scratchBounds, box, scratchFrame), scratchFrame);
}

/** How far a shape's centre is above the point that places it. */
function liftOf(shape: Shape): number {
  return 'position' in shape ? shape.size[1] / 2 : 0;
}
