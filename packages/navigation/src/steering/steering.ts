import type { Vec2 } from '@hillock/core';
import { checkList, checkNumber, checkVector } from '@hillock/core/internal';
import type { ReadonlyVec2, vec2 } from 'gl-matrix';
import { pair } from '../pair';

/** The largest coordinate, speed or radius. Squares of these are still finite. */
export const MAX_MAGNITUDE = 1e150;
export const MIN_COORDINATE = -1e150;

/**
 * The velocity that heads for `target` at `maxSpeed × min(1, distance / slowRadius)`. It is zero
 * at the target.
 */
export function arrive<Out extends vec2 = Vec2>(
  position: ReadonlyVec2,
  target: ReadonlyVec2,
  maxSpeed: number,
  slowRadius: number,
  out?: Out,
): Out {
  checkPoint('arrive', 'position', position);
  checkPoint('arrive', 'target', target);
  checkAmount('arrive', 'maxSpeed', maxSpeed);
  checkAmount('arrive', 'slowRadius', slowRadius);
  const dx = target[0] - position[0];
  const dy = target[1] - position[1];
  const span = Math.max(Math.sqrt(dx * dx + dy * dy), slowRadius);
  // Not passed to `pair`: a fraction is allocated for a call that the engine does not inline.
  const result = out ?? pair<Out>(0, 0);
  result[0] = span === 0 ? 0 : (dx / span) * maxSpeed + 0;
  result[1] = span === 0 ? 0 : (dy / span) * maxSpeed + 0;
  return result;
}

/**
 * The sum of a push of `maxSpeed × (1 − distance / radius)` away from each neighbour in range,
 * capped at `maxSpeed`. A neighbour at the very same spot gives a full push along +x.
 */
export function separate<Out extends vec2 = Vec2>(
  position: ReadonlyVec2,
  neighbors: readonly ReadonlyVec2[],
  radius: number,
  maxSpeed: number,
  out?: Out,
): Out {
  checkPoint('separate', 'position', position);
  checkPoints('separate', 'neighbors', neighbors);
  checkAmount('separate', 'radius', radius);
  checkAmount('separate', 'maxSpeed', maxSpeed);
  let x = 0;
  let y = 0;
  for (let i = 0; i < neighbors.length; i++) {
    const dx = position[0] - neighbors[i][0];
    const dy = position[1] - neighbors[i][1];
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance >= radius) continue;
    const push = 1 - distance / radius;
    x += distance === 0 ? 1 : (dx / distance) * push;
    y += distance === 0 ? 0 : (dy / distance) * push;
  }
  const scale = maxSpeed / Math.max(1, Math.sqrt(x * x + y * y));
  const result = out ?? pair<Out>(0, 0);
  result[0] = x * scale + 0;
  result[1] = y * scale + 0;
  return result;
}

export function checkPoint(fn: string, name: string, point: ReadonlyVec2): void {
  if (!isPoint(point)) checkVector(fn, name, point, 2, MIN_COORDINATE, MAX_MAGNITUDE);
}

export function checkPoints(fn: string, name: string, points: readonly ReadonlyVec2[]): void {
  checkList(fn, name, points);
  for (let i = 0; i < points.length; i++) {
    if (!isPoint(points[i])) checkPoint(fn, `${name}[${i}]`, points[i]);
  }
}

export function checkAmount(fn: string, name: string, amount: number): void {
  checkNumber(fn, name, amount, 0, MAX_MAGNITUDE);
}

function isPoint(point: ReadonlyVec2): boolean {
  return (
    point?.length === 2 &&
    typeof point[0] === 'number' &&
    typeof point[1] === 'number' &&
    Math.abs(point[0]) <= MAX_MAGNITUDE &&
    Math.abs(point[1]) <= MAX_MAGNITUDE
  );
}
