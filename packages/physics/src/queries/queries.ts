import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { checkNumber, checkVector, reject } from '@hillock/core/internal';
import type { BoxShape } from '../level/options';
import { numberOf } from '../level/parts';
import type { BoxId } from '../level/piece';
import { type Level, type LevelState, stateOf } from '../level/state';
import { checkPoint, isWithin } from '../limits';
import { writeHitPoint } from '../shapes/sweep';
import { copy, normalize, truncate, vector } from '../vectors';
import { castOf, castSweep, findOverlaps, startRay } from './cast';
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
  startRay(castOf(state).sweep, origin);
  return cast('raycast', state, direction, maxDistance, filter, out);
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
  startBoxSweep('castBox', 'shape', castOf(state).sweep, shape);
  return cast('castBox', state, direction, maxDistance, filter, out);
}

/** What an upright box or a body overlaps, in the order of `listBoxes`. The ids replace `out`'s. */
export function overlapBox(
  level: Level,
  shape: BoxShape | BodyShape,
  filter?: BoxFilter | null,
  out: BoxId[] = [],
): BoxId[] {
  const state = stateOf('overlapBox', level);
  startBoxSweep('overlapBox', 'shape', castOf(state).sweep, shape);
  const found = findOverlaps(state, kindsOf('overlapBox', filter), maskOf('overlapBox', filter));
  truncate(out, 0);
  for (let i = 0; i < found.length; i++) out.push(found[i].id);
  return out;
}

/** Checks a direction, and writes it with a length of 1. */
export function readDirection(fn: string, out: Vec3, direction: ReadonlyVec3): void {
  if (!isWithin(direction, Number.MAX_VALUE)) checkVector(fn, 'direction', direction, 3);
  // Scaled first, so that the squares of a very long or very short direction stay in range.
  const size = Math.abs(direction[0]) / 4 + Math.abs(direction[1]) / 4 + Math.abs(direction[2]) / 4;
  if (size === 0) reject(fn, "direction's length", 'above 0', 0);
  out[0] = direction[0] / size;
  out[1] = direction[1] / size;
  out[2] = direction[2] / size;
  normalize(out);
}

function cast(
  fn: string,
  state: LevelState,
  direction: ReadonlyVec3,
  maxDistance: number,
  filter: BoxFilter | null | undefined,
  out: RayHit | undefined,
): RayHit | null {
  checkNumber(fn, 'maxDistance', maxDistance, 0, Infinity);
  const { sweep } = castOf(state);
  readDirection(fn, sweep.motion, direction);
  sweep.limit = maxDistance;
  const hit = castSweep(state, kindsOf(fn, filter), maskOf(fn, filter));
  if (!hit?.piece) return null;

  const result = out ?? {
    box: hit.piece.id,
    triangle: undefined,
    distance: 0,
    point: vector(),
    normal: vector(),
  };
  result.box = hit.piece.id;
  result.triangle = numberOf(hit.piece, hit.triangle);
  result.distance = hit.time;
  writeHitPoint(result.point, sweep, hit);
  copy(result.normal, hit.normal);
  return result;
}
