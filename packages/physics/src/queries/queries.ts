import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { checkNumber, checkVector, reject } from '@hillock/core/internal';
import type { BoxShape } from '../level/options';
import { numberOf, type PartHit } from '../level/parts';
import type { BoxId } from '../level/piece';
import { type Level, stateOf } from '../level/state';
import { checkPoint, isWithin } from '../limits';
import { truncate } from '../lists';
import type { Sweep } from '../shapes/sweep';
import { copy, normalize, vector } from '../vectors';
import { castSweep, findOverlaps, spareSweep, startRay } from './cast';
import { type BoxFilter, kindsOf, maskOf } from './filter';
import { type BodyShape, startBoxSweep } from './pairs';

/** Where a ray or a cast box first meets the level. */
export interface RayHit {
  box: BoxId;
  /** On a mesh, the triangle's number in the geometry as given. */
  triangle?: number | undefined;
  /** Metres from the start. */
  distance: number;
  /** The point on the surface, or the centre of a cast box as it touches. */
  point: Vec3;
  normal: Vec3;
}

/** The nearest box or triangle along a ray, or null. A box that the ray starts inside is ignored. */
export function raycast(
  level: Level,
  origin: ReadonlyVec3,
  direction: ReadonlyVec3,
  maxDistance: number,
  filter?: BoxFilter | null,
  out?: RayHit,
): RayHit | null {
  const state = stateOf('raycast', level);
  checkPoint('raycast', 'origin', origin);
  const sweep = aim('raycast', startRay(state, origin), direction, maxDistance);
  const hit = castSweep(state, sweep, kindsOf('raycast', state, filter), maskOf('raycast', filter));
  return hit && describeHit(hit, out);
}

/** As `raycast`, for an upright box or a body. It slides past whatever it only touches. */
export function castBox(
  level: Level,
  shape: BoxShape | BodyShape,
  direction: ReadonlyVec3,
  maxDistance: number,
  filter?: BoxFilter | null,
  out?: RayHit,
): RayHit | null {
  const state = stateOf('castBox', level);
  const sweep = startBoxSweep('castBox', 'shape', spareSweep(state), shape);
  aim('castBox', sweep, direction, maxDistance);
  const hit = castSweep(state, sweep, kindsOf('castBox', state, filter), maskOf('castBox', filter));
  return hit && describeHit(hit, out);
}

/** What an upright box or a body overlaps, in the order of `listBoxes`. The ids replace `out`'s. */
export function overlapBox(
  level: Level,
  shape: BoxShape | BodyShape,
  filter?: BoxFilter | null,
  out: BoxId[] = [],
): BoxId[] {
  const state = stateOf('overlapBox', level);
  const sweep = startBoxSweep('overlapBox', 'shape', spareSweep(state), shape);
  const kinds = kindsOf('overlapBox', state, filter);
  const found = findOverlaps(state, sweep, kinds, maskOf('overlapBox', filter));
  truncate(out, 0);
  for (const piece of found) out.push(piece.id);
  return out;
}

/** Checks a direction, and writes it with a length of 1. */
export function readDirection(fn: string, out: Vec3, direction: ReadonlyVec3): Vec3 {
  if (!isWithin(direction, Number.MAX_VALUE)) checkVector(fn, 'direction', direction, 3);
  // Scaled first, so that the squares of a very long or very short direction stay in range.
  const size = Math.abs(direction[0]) / 4 + Math.abs(direction[1]) / 4 + Math.abs(direction[2]) / 4;
  if (size === 0) reject(fn, "direction's length", 'above 0', 0);
  out[0] = direction[0] / size;
  out[1] = direction[1] / size;
  out[2] = direction[2] / size;
  return normalize(out);
}

function aim(fn: string, sweep: Sweep, direction: ReadonlyVec3, maxDistance: number): Sweep {
  sweep.limit = checkNumber(fn, 'maxDistance', maxDistance, 0, Infinity);
  readDirection(fn, sweep.motion, direction);
  return sweep;
}

function describeHit({ piece, triangle, time, point, normal }: PartHit, out?: RayHit): RayHit {
  const hit = out ?? { box: piece.id, triangle, distance: time, point: vector(), normal: vector() };
  hit.box = piece.id;
  hit.triangle = numberOf(piece, triangle);
  hit.distance = time;
  copy(hit.point, point);
  copy(hit.normal, normal);
  return hit;
}
