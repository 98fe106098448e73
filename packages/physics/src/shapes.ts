// Tests between two shapes, with no level.
import type { Vec3 } from '@hillock/core';
import { checkObject, checkSize, checkVector } from '@hillock/core/internal';
import type { ReadonlyVec3, vec3 } from 'gl-matrix';
import type { ContactSide } from './bodies/body';
import { type BoxShape, createBox } from './level/box';
import { createProbe, type Probe, shapeProbe, sweepAgainst } from './level/probe';
import { checkPoint, MAX_COORDINATE } from './limits';
import { copy, vector } from './vectors';

/** A box that is placed by the centre of its bottom, as a body is. */
export interface BodyShape {
  readonly position: ReadonlyVec3;
  readonly size: ReadonlyVec3;
}

/** Where one moving box meets another. */
export interface SweepHit {
  /** The share of the motion that was free, from 0 to 1. */
  time: number;
  /** What the other box is to the moving one. */
  side: ContactSide;
  normal: Vec3;
}

/** Whether two boxes or bodies share any volume. Touching, to within rounding, is not overlapping. */
export function overlaps(a: BoxShape | BodyShape, b: BoxShape | BodyShape): boolean {
  const first = anchorOf('overlaps', 'a', a);
  const second = anchorOf('overlaps', 'b', b);
  for (let axis = 0; axis < 3; axis++) {
    const reach = (a.size[axis] + b.size[axis]) / 2;
    let offset = first[axis] - second[axis];
    if (axis === 1) offset += liftOf(a) - liftOf(b);
    const rounding = (Math.abs(first[axis]) + Math.abs(second[axis]) + reach) * 1e-15;
    if (reach - Math.abs(offset) <= rounding) return false;
  }
  return true;
}

/** The corner of a box or a body with the least x, y and z. */
export function boxMin<Out extends vec3 = Vec3>(shape: BoxShape | BodyShape, out?: Out): Out {
  return corner('boxMin', shape, -0.5, out);
}

/** The corner of a box or a body with the greatest x, y and z. */
export function boxMax<Out extends vec3 = Vec3>(shape: BoxShape | BodyShape, out?: Out): Out {
  return corner('boxMax', shape, 0.5, out);
}

/** Where `moving` first runs into `target` as it goes by `motion`. Null if they overlap already. */
export function sweepBox(
  moving: BoxShape | BodyShape,
  motion: ReadonlyVec3,
  target: BoxShape | BodyShape,
): SweepHit | null {
  const probe = createProbe();
  placeProbe('sweepBox', 'target', probe, target);
  const center = vector(probe.at);
  const box = createBox(1, {
    center,
    size: vector(target.size),
    kind: 'solid',
    ramp: null,
    layers: 1,
  });
  placeProbe('sweepBox', 'moving', probe, moving);
  checkVector('sweepBox', 'motion', motion, 3);
  copy(probe.motion, motion);
  if (!sweepAgainst(probe, box)) return null;
  const normal = vector();
  normal[probe.face] = -probe.heading;
  const side = probe.face !== 1 ? 'wall' : probe.heading < 0 ? 'ground' : 'ceiling';
  return { time: probe.time, side, normal };
}

/** Checks a shape, and gives the probe its size and centre. */
export function placeProbe(
  fn: string,
  name: string,
  probe: Probe,
  shape: BoxShape | BodyShape,
): void {
  shapeProbe(probe, anchorOf(fn, name, shape), shape.size);
  probe.at[1] += liftOf(shape);
}

function corner<Out extends vec3>(
  fn: string,
  shape: BoxShape | BodyShape,
  side: number,
  out: vec3 = vector(),
): Out {
  const anchor = anchorOf(fn, 'shape', shape);
  const lift = liftOf(shape);
  for (let axis = 0; axis < 3; axis++) {
    out[axis] = anchor[axis] + (shape.size[axis] * side + (axis === 1 ? lift : 0));
  }
  return out as Out;
}

/** Checks a shape, and returns the point that places it. */
function anchorOf(fn: string, name: string, shape: BoxShape | BodyShape): ReadonlyVec3 {
  checkObject(fn, name, shape);
  const isBody = 'position' in shape;
  const anchor = isBody ? shape.position : shape.center;
  checkPoint(fn, isBody ? 'position' : 'center', anchor);
  checkSize(fn, 'size', shape.size, MAX_COORDINATE);
  return anchor;
}

/** How far a shape's centre is above the point that places it. */
function liftOf(shape: BoxShape | BodyShape): number {
  return 'position' in shape ? shape.size[1] / 2 : 0;
}
