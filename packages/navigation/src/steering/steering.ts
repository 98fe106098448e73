import type { ReadonlyVec2, Vec2 } from '@hillock/core';
import { checkDt, checkInteger, checkNumber } from '@hillock/core/internal';
import type { vec2 } from 'gl-matrix';
import { NONE } from '../none';
import { checkPoint, checkPoints, lengthOf, MAX_MAGNITUDE, toVec2 } from '../plane';

/** The ways in which two units on one spot part. Several, so that a pile does not become a line. */
const PARTINGS = [
  [1, 0],
  [0, 1],
  [0.6, 0.8],
  [-0.8, 0.6],
  [0.8, 0.6],
];
const NO_PUSH = [0, 0];

/** A step is taken to be this much longer, so that rounding never carries it past the target. */
const ROUNDING = 1 + 1e-12;

/**
 * The velocity that heads for `target` at `maxSpeed × min(1, distance / slowRadius)`, but never so
 * fast that a step of `dt` seconds would pass it. It is zero at the target.
 */
export function arrive<Out extends vec2 = Vec2>(
  position: ReadonlyVec2,
  target: ReadonlyVec2,
  maxSpeed: number,
  slowRadius: number,
  dt: number,
  out?: Out,
): Out;
/** The same with no limit from a step, for a velocity that only sets a course. */
export function arrive<Out extends vec2 = Vec2>(
  position: ReadonlyVec2,
  target: ReadonlyVec2,
  maxSpeed: number,
  slowRadius: number,
  out?: Out,
): Out;
export function arrive<Out extends vec2 = Vec2>(
  position: ReadonlyVec2,
  target: ReadonlyVec2,
  maxSpeed: number,
  slowRadius: number,
  dtOrOut?: number | Out,
  lastOut?: Out,
): Out {
  const dt = typeof dtOrOut === 'object' ? 0 : (dtOrOut ?? 0);
  const out = typeof dtOrOut === 'object' ? dtOrOut : lastOut;
  checkDt('arrive', dt);
  checkPoint('arrive', 'position', position);
  checkPoint('arrive', 'target', target);
  checkAmount('arrive', 'maxSpeed', maxSpeed);
  checkAmount('arrive', 'slowRadius', slowRadius);
  const dx = target[0] - position[0];
  const dy = target[1] - position[1];
  const span = Math.max(lengthOf(dx, dy), slowRadius, maxSpeed * dt * ROUNDING);
  // Written in place, as below: passing the numbers to `toVec2` makes a call a quarter slower.
  const result = out ?? toVec2<Out>(0, 0);
  result[0] = span === 0 ? 0 : (dx / span) * maxSpeed + 0;
  result[1] = span === 0 ? 0 : (dy / span) * maxSpeed + 0;
  return result;
}

/**
 * The sum of a push of `maxSpeed × (1 − distance / radius)` away from each neighbour in range,
 * capped at `maxSpeed`. Give it the whole list, and as `unit` an index in that list or the very
 * array that is there: a unit then does not push itself, and two on one spot part. A position that
 * is not in the list is pushed along +x by a neighbour on its spot.
 */
export function separate<Out extends vec2 = Vec2>(
  unit: number | ReadonlyVec2,
  neighbors: readonly ReadonlyVec2[],
  radius: number,
  maxSpeed: number,
  out?: Out,
): Out {
  checkPoints('separate', 'neighbors', neighbors);
  const isIndex = typeof unit === 'number';
  if (isIndex) checkInteger('separate', 'unit', unit, 0, neighbors.length - 1);
  else checkPoint('separate', 'unit', unit);
  const position = isIndex ? neighbors[unit] : unit;
  checkAmount('separate', 'radius', radius);
  checkAmount('separate', 'maxSpeed', maxSpeed);
  let x = 0;
  let y = 0;
  for (let i = 0; i < neighbors.length; i++) {
    const dx = position[0] - neighbors[i][0];
    const dy = position[1] - neighbors[i][1];
    const distance = lengthOf(dx, dy);
    if (distance >= radius) continue;
    if (distance > 0) {
      x += (dx / distance) * (1 - distance / radius);
      y += (dy / distance) * (1 - distance / radius);
    } else {
      const push = partingPush(isIndex ? unit : neighbors.indexOf(unit), i);
      x += push[0];
      y += push[1];
    }
  }
  const scale = maxSpeed / Math.max(1, lengthOf(x, y));
  const result = out ?? toVec2<Out>(0, 0);
  result[0] = x * scale + 0;
  result[1] = y * scale + 0;
  return result;
}

/** The push between two on one spot, by their places in the list. One that is not in it is `NONE`. */
function partingPush(self: number, other: number): readonly number[] {
  if (self === other) return NO_PUSH;
  if (self === NONE) return PARTINGS[0];
  return PARTINGS[(self + other) % PARTINGS.length].map((part) => part * Math.sign(self - other));
}

export function checkAmount(fn: string, name: string, amount: number): void {
  checkNumber(fn, name, amount, 0, MAX_MAGNITUDE);
}
