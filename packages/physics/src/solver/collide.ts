// All that the solver asks of the level. The answers are planes, so the rest knows nothing of shapes.
// No question moves the body, and each may be asked from anywhere.
import type { Vec3 } from '@hillock/core';
import { hullOf } from '../level/hull-cache';
import { collectAround } from '../level/nearby';
import { collectTouching, comesBefore, type PartHit, WHOLE } from '../level/parts';
import { ONE_WAY, type Piece, SENSOR, SOLID } from '../level/piece';
import { TOUCH } from '../limits';
import { take, truncate } from '../lists';
import { Bound, covers } from '../shapes/bounds';
import { type Hull, Slab } from '../shapes/hull';
import { isInside } from '../shapes/overlap';
import {
  boundSweep,
  GRAZES,
  OVERLAPS,
  placeHit,
  STOPS,
  type Sweep,
  sweepHull,
} from '../shapes/sweep';
import { DOWN, dot, normalize, scaleAndAdd, vector, ZERO } from '../vectors';
import { lipOf, type Mover } from './mover';
import { isGround, isWalkable, UPRIGHT } from './surfaces';

/** Which pieces a sweep meets: one alone, or those that pass a test. It never meets a sensor. */
export type Filter = Piece | ((piece: Piece) => boolean);

export const anyPiece = (): boolean => true;
export const isSolid = (piece: Piece): boolean => piece.kindBit === SOLID;
export const isOneWay = (piece: Piece): boolean => (piece.kindBit & ONE_WAY) !== 0;

/** The body on its way from `origin`, passing over lips. There is one sweep, so this ends the last. */
export function bodySweep(mover: Mover, origin: Vec3, motion: Vec3): Sweep {
  const { sweep } = mover;
  sweep.origin = origin;
  sweep.motion = motion;
  sweep.limit = 1;
  sweep.skin = mover.skin;
  sweep.slack = mover.slack;
  return sweep;
}

/** As `bodySweep`, with no skin to speak of. */
export function exactSweep(mover: Mover, origin: Vec3, motion = ZERO): Sweep {
  const sweep = bodySweep(mover, origin, motion);
  sweep.skin = sweep.slack = TOUCH;
  return sweep;
}

/** The first thing that stops the body's `motion` from `origin`. */
export function findBlocker(
  mover: Mover,
  origin: Vec3,
  motion: Vec3,
  filter: Filter = anyPiece,
): PartHit | null {
  return findFirst(mover, bodySweep(mover, origin, motion), filter, STOPS);
}

/** The first thing that a sweep meets in one of the ways that `meetings` has the bits of. */
export function findFirst(
  mover: Mover,
  sweep: Sweep,
  filter: Filter,
  meetings: number,
): PartHit | null {
  let first: PartHit | null = null;
  let spare: PartHit | null = null;
  let earliest = 1;
  for (const i of partsAlong(mover, sweep)) {
    spare ??= take(mover.hits);
    const hit: PartHit = spare;
    if (!(sweepPart(mover, sweep, i, filter, hit) & meetings)) continue;
    earliest = Math.min(earliest, Math.max(hit.time, 0));
    if (!comesBefore(hit, first)) continue;
    spare = first;
    first = hit;
  }
  if (!first) return null;
  first.time = Math.max(first.time, 0);
  if (first.time > earliest) mover.mayOverlap = true;
  return finishHit(mover, sweep, first);
}

/**
 * What is at most `drop` metres under `origin`. Surfaces within a lip's height of each other count
 * as one: the time, in metres, is that of the highest, and the hit is one that can be walked on.
 * The time is below 0 if the feet have sunk into a lip.
 */
export function findBelow(
  mover: Mover,
  origin: Vec3,
  drop: number,
  filter: Filter = anyPiece,
): PartHit | null {
  const sweep = bodySweep(mover, origin, DOWN);
  sweep.limit = drop;
  return findGround(mover, sweep, filter);
}

/** As `findBelow`, for a sweep that goes down by its limit. */
export function findGround(mover: Mover, sweep: Sweep, filter: Filter): PartHit | null {
  const { rules } = mover;
  const drop = sweep.limit;
  const lip = lipOf(mover);
  sweep.limit += lip;
  let first: PartHit | null = null;
  let spare: PartHit | null = null;
  let nearest = Infinity;
  let nearestGraze = Infinity;
  for (const i of partsAlong(mover, sweep)) {
    spare ??= take(mover.hits);
    const hit: PartHit = spare;
    const meeting = sweepPart(mover, sweep, i, filter, hit);
    if (meeting & GRAZES && hit.normal[1] > UPRIGHT && hit.time > -lip) {
      nearestGraze = Math.min(nearestGraze, hit.time);
    }
    if (!(meeting & STOPS)) continue;
    nearest = Math.min(nearest, Math.max(hit.time, isGround(rules, hit) ? -lip : 0));
    if (isWalkable(rules, hit)) hit.rank -= sweep.skin;
    if (!comesBefore(hit, first)) continue;
    spare = first;
    first = hit;
  }
  if (!first) return null;
  first.time = nearestGraze < nearest && nearestGraze > nearest - lip ? nearestGraze : nearest;
  return first.time > drop ? null : finishHit(mover, sweep, first);
}

/** The places in `mover.nearby` of the parts that a sweep could meet. The list lasts until the next. */
export function partsAlong({ level, nearby, candidates }: Mover, sweep: Sweep): number[] {
  const region = boundSweep(level.scratch.region, sweep);
  if (!covers(nearby.region, region)) collectAround(nearby, level, region, sweep.half);
  truncate(candidates, 0);
  collectTouching(candidates, nearby, region);
  return candidates;
}

/** As `partsAlong`, for the parts of one kind that a sweep with no motion is in. */
export function partsAround(mover: Mover, sweep: Sweep, kind: number): number[] {
  const parts = partsAlong(mover, sweep);
  let kept = 0;
  for (const i of parts) {
    if (mover.nearby.pieces[i].kindBit === kind && isInside(sweep, hullAt(mover, i)))
      parts[kept++] = i;
  }
  truncate(parts, kept);
  return parts;
}

/** The hull of a nearby part. */
export function hullAt({ level, nearby }: Mover, i: number): Hull {
  return hullOf(level.hulls, nearby.pieces[i], nearby.triangles[i]);
}

/** As `sweepHull`, for a nearby part. */
function sweepPart(mover: Mover, sweep: Sweep, i: number, filter: Filter, hit: PartHit): number {
  const { nearby } = mover;
  const piece = nearby.pieces[i];
  if (piece.kindBit === SENSOR) return 0;
  if (typeof filter === 'function' ? !filter(piece) : filter !== piece) return 0;
  const meeting = sweepHull(sweep, hullAt(mover, i), hit);
  if (meeting & OVERLAPS && isSolid(piece)) mover.mayOverlap = true;
  if (!(meeting & (STOPS | GRAZES))) return 0;
  hit.piece = piece;
  hit.triangle = nearby.triangles[i];
  hit.top = nearby.bounds[i * Bound.Size + Bound.MaxY];
  return isSolid(piece) || holdsFromAbove(mover, sweep, hit) ? meeting : 0;
}

/** A platform holds a body that meets its top, unless the body is dropping from that very top. */
function holdsFromAbove(mover: Mover, sweep: Sweep, hit: PartHit): boolean {
  const { body, rules } = mover;
  const { normal, offset, surfaceY, triangle } = hit;
  const isOnSideEdge = normal[1] < rules.minNormalY && surfaceY >= rules.minNormalY;
  if (normal[1] < UPRIGHT || isOnSideEdge || rules.passesPlatforms) return false;
  if (body.internal.isDropping && dot(normal, sweep.origin) - offset <= TOUCH) return false;
  return triangle === WHOLE || surfaceY === normal[1] || !areSolesInSlope(mover, sweep, hit);
}

/** A body on its way through a sloping mesh passes the top edges of triangles, which are no ledges. */
function areSolesInSlope(mover: Mover, sweep: Sweep, hit: PartHit): boolean {
  const origin = scaleAndAdd(vector(), sweep.origin, sweep.motion, hit.time);
  const soles = { ...sweep, origin, half: vector(sweep.half), lift: 2 * sweep.slack };
  soles.half[1] = soles.lift;
  return mover.candidates.some((i) => {
    const hull = mover.nearby.pieces[i] === hit.piece && hullAt(mover, i);
    return hull && Math.abs(hull.slabs[Slab.Y]) > UPRIGHT && isInside(soles, hull);
  });
}

function finishHit({ lockedAxis }: Mover, sweep: Sweep, hit: PartHit): PartHit {
  // To a body that is held to a plane, every surface is at right angles to it.
  if (lockedAxis >= 0 && hit.normal[lockedAxis] !== 0 && sweep.motion[lockedAxis] === 0) {
    hit.normal[lockedAxis] = 0;
    normalize(hit.normal);
    hit.offset = dot(hit.normal, sweep.origin) + dot(hit.normal, sweep.motion) * hit.time;
  }
  placeHit(hit, sweep);
  return hit;
}
