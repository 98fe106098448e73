// Tests between two shapes, with no level.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { checkObject, checkSize, checkVector } from '@hillock/core/internal';
import type { ContactSide } from '../body/body';
import type { BoxShape, MeshOptions } from '../level/options';
import { createPartHit } from '../level/parts';
import { checkPoint, MAX_COORDINATE, TOUCH } from '../limits';
import { type Box, cornersOf, setBoxHull } from '../shapes/box';
import { boundCorners, createHull, type Hull } from '../shapes/hull';
import { isInside } from '../shapes/overlap';
import { readRotation } from '../shapes/rotation';
import { createSweep, STOPS, type Sweep, sweepHull } from '../shapes/sweep';
import { createBounds, read, scale, vector, type WritableVec3 } from '../vectors';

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

const hull = /* @__PURE__ */ createHull();
const hullBounds = /* @__PURE__ */ createBounds();

/** Whether two boxes or bodies share any volume. Touching is not overlapping. One may be rotated. */
export function overlaps(a: Shape, b: Shape): boolean {
  const first = anchorOf('overlaps', 'a', a);
  const second = anchorOf('overlaps', 'b', b);
  const isFirstRotated = rotationOf('overlaps', a) !== null;
  if (isFirstRotated || rotationOf('overlaps', b)) {
    const sweep = startBoxSweep(
      'overlaps',
      'one of a and b',
      createSweep(),
      isFirstRotated ? b : a,
    );
    return isInside(sweep, hullOf('overlaps', isFirstRotated ? a : b));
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
  return corner('boxMin', shape, -0.5, out);
}

/** The greatest x, y and z that a box or a body reaches. */
export function boxMax<Out extends WritableVec3 = Vec3>(shape: Shape, out?: Out): Out {
  return corner('boxMax', shape, 0.5, out);
}

/** Where `moving`, which is upright, first runs into `target` as it goes by `motion`. Null if they overlap already. */
export function sweepBox(moving: Shape, motion: ReadonlyVec3, target: Shape): SweepHit | null {
  const sweep = startBoxSweep('sweepBox', 'moving', createSweep(), moving);
  checkVector('sweepBox', 'motion', motion, 3);
  anchorOf('sweepBox', 'target', target);
  read(sweep.motion, motion);
  const hit = createPartHit();
  if (!(sweepHull(sweep, hullOf('sweepBox', target), hit) & STOPS)) return null;
  const { normal } = hit;
  const side =
    Math.abs(normal[1]) < Math.SQRT1_2 - 1e-9 ? 'wall' : normal[1] > 0 ? 'ground' : 'ceiling';
  return { time: Math.max(hit.time, 0), side, normal };
}

/** Checks a shape, and makes the sweep a box of its size at its centre. */
export function startBoxSweep(fn: string, name: string, sweep: Sweep, shape: Shape): Sweep {
  const anchor = anchorOf(fn, name, shape);
  if (rotationOf(fn, shape)) throw new RangeError(`${fn}: ${name} must have no rotation`);
  read(sweep.origin, anchor)[1] += liftOf(shape);
  scale(sweep.half, read(sweep.half, shape.size), 0.5);
  sweep.lift = 0;
  sweep.skin = sweep.slack = TOUCH;
  return sweep;
}

function corner<Out extends WritableVec3>(
  fn: string,
  shape: Shape,
  side: number,
  out: WritableVec3 = vector(),
): Out {
  const anchor = anchorOf(fn, 'shape', shape);
  const lift = liftOf(shape);
  const bounds = rotationOf(fn, shape) && boundCorners([], cornersOf(boxOf(fn, shape)));
  for (let axis = 0; axis < 3; axis++) {
    out[axis] = bounds
      ? bounds[side < 0 ? axis : axis + 3]
      : anchor[axis] + (shape.size[axis] * side + (axis === 1 ? lift : 0));
  }
  return out as Out;
}

/** Checks a shape, and returns the point that places it. */
function anchorOf(fn: string, name: string, shape: Shape): ReadonlyVec3 {
  checkObject(fn, name, shape);
  if ((shape as Partial<MeshOptions>).mesh?.internal?.bvh) {
    throw new TypeError(`${fn}: ${name} is a mesh. Pass its bounds, or ask the level.`);
  }
  const isBody = 'position' in shape;
  const anchor = isBody ? shape.position : shape.center;
  checkPoint(fn, isBody ? 'position' : 'center', anchor);
  checkSize(fn, 'size', shape.size, MAX_COORDINATE);
  return anchor;
}

/** A real body is upright, whatever its game has hung on it. */
function rotationOf(fn: string, shape: Shape): Box['rotation'] {
  return 'internal' in shape ? null : readRotation(fn, (shape as BoxShape).rotation);
}

function boxOf(fn: string, shape: Shape): Box {
  const center = vector('position' in shape ? shape.position : shape.center);
  center[1] += liftOf(shape);
  return { center, size: vector(shape.size), rotation: rotationOf(fn, shape), ramp: null };
}

function hullOf(fn: string, shape: Shape): Hull {
  setBoxHull(hull, hullBounds, boxOf(fn, shape));
  return hull;
}

/** How far a shape's centre is above the point that places it. */
function liftOf(shape: Shape): number {
  return 'position' in shape ? shape.size[1] / 2 : 0;
}
