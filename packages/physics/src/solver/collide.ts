// All that the solver asks of the level. The answers are planes, so the rest knows nothing of shapes.
import type { Vec3 } from '@hillock/core';
import { type ContactSide, DROPPING } from '../body/body';
import { lastMotionOf } from '../level/motion';
import { partsIn } from '../level/nearby';
import {
  comesBefore,
  copyPartHit,
  findTouching,
  hullOf,
  type PartHit,
  type Parts,
  touches,
  WHOLE,
} from '../level/parts';
import { BLOCKING, ONE_WAY, type Piece, SOLID } from '../level/piece';
import { TOUCH } from '../limits';
import { exitDistance, isInside } from '../shapes/overlap';
import {
  boundSweep,
  createSweep,
  GRAZES,
  OVERLAPS,
  STOPS,
  type Sweep,
  sweepHull,
} from '../shapes/sweep';
import { copy, dot, normalize, scaleAndAdd, set } from '../vectors';
import type { Mover } from './mover';

/** Which pieces a sweep meets. */
export interface Filter {
  kinds: number;
  /** That piece alone, or any. */
  only: Piece | null;
  /** Leaves out whatever moved in the level's last step, and `except`. */
  stillOnly: boolean;
  except: Piece | null;
}

export const EVERYTHING: Filter = { kinds: BLOCKING, only: null, stillOnly: false, except: null };
export const PLATFORMS: Filter = { kinds: ONE_WAY, only: null, stillOnly: false, except: null };

/** A plane whose normal has this y is level, to within a degree. */
const LEVEL = 0.9999;
/** One whose normal has less y than this, either way, is upright. */
export const UPRIGHT = 0.05;

const soles = /* @__PURE__ */ createSweep();

/** Whether the surface's own slope can be walked on, and the body has met it from above. */
function isWalkable({ rules }: Mover, hit: PartHit): boolean {
  return hit.surfaceY >= rules.minNormalY && hit.normal[1] >= Math.min(UPRIGHT, rules.minNormalY);
}

/** Whether the body can rest there. On the very top of something steep, it has no way to slide. */
export function isGround(mover: Mover, hit: PartHit): boolean {
  return hit.normal[1] > LEVEL || isWalkable(mover, hit);
}

/** Ground whose plane a walk can follow, as it cannot a steep bevel at the edge of gentle ground. */
export function isFloor(mover: Mover, hit: PartHit): boolean {
  return hit.normal[1] >= mover.rules.minNormalY && isGround(mover, hit);
}

export function sideOf(mover: Mover, hit: PartHit): ContactSide {
  if (isFloor(mover, hit)) return 'ground';
  return hit.normal[1] < -Math.SQRT1_2 + 1e-9 ? 'ceiling' : 'wall';
}

/** Whether anything stops `motion`. If so, `mover.hit` has the first thing. The body stays put. */
export function findBlocker(
  mover: Mover,
  motion: Vec3,
  filter: Filter,
  meetings: number = STOPS,
): boolean {
  const { sweep, hit, trial, region } = mover;
  copy(sweep.motion, motion);
  sweep.limit = 1;
  const parts = partsAlong(mover, sweep);
  let earliest = 1;
  hit.piece = null;
  for (let i = findTouching(parts, region, 0); i >= 0; i = findTouching(parts, region, i + 1)) {
    if (!(sweepPart(mover, parts, i, filter) & meetings)) continue;
    earliest = Math.min(earliest, Math.max(trial.time, 0));
    if (comesBefore(trial, hit)) copyPartHit(hit, trial);
  }
  if (!hit.piece) return false;
  hit.time = Math.max(hit.time, 0);
  if (hit.time > earliest) mover.mayOverlap = true;
  keepToPlane(mover);
  return true;
}

/** Points the body's sweep straight down, for `findBelow`. */
export function aimDown({ sweep }: Mover, drop: number): void {
  set(sweep.motion, 0, -1, 0);
  sweep.limit = drop;
}

/**
 * As `findBlocker`, for the ground. Surfaces within a lip's height of each other count as one: the
 * time, in metres, is that of the highest, and the hit is one that can be walked on. The time is
 * below 0 if the feet have sunk into a lip.
 */
export function findBelow(mover: Mover, filter: Filter): boolean {
  const { sweep, hit, trial, region } = mover;
  const drop = sweep.limit;
  const lip = 2 * sweep.slack;
  sweep.limit += lip;
  const parts = partsAlong(mover, sweep);
  if (!(mover.body.internal.nearby.kinds & filter.kinds)) return false;
  let nearest = Infinity;
  let nearestGraze = Infinity;
  hit.piece = null;
  for (let i = findTouching(parts, region, 0); i >= 0; i = findTouching(parts, region, i + 1)) {
    const found = sweepPart(mover, parts, i, filter);
    if (found & GRAZES && trial.normal[1] > UPRIGHT && trial.time > -lip) {
      nearestGraze = Math.min(nearestGraze, trial.time);
    }
    if (!(found & STOPS)) continue;
    nearest = Math.min(nearest, Math.max(trial.time, isGround(mover, trial) ? -lip : 0));
    if (isWalkable(mover, trial)) trial.rank -= sweep.skin;
    if (comesBefore(trial, hit)) copyPartHit(hit, trial);
  }
  sweep.limit = drop;
  hit.time = nearestGraze < nearest && nearestGraze > nearest - lip ? nearestGraze : nearest;
  if (hit.time > drop) return false;
  keepToPlane(mover);
  return true;
}

/** Moves the body in a unit `direction` until it has left the solids that it was in. False if there were none. */
export function moveOutOfSolids(mover: Mover, sweep: Sweep, direction: Vec3): boolean {
  sweep.limit = 0;
  const parts = partsAlong(mover, sweep);
  let distance = 0;
  for (let i = 0; i < parts.pieces.length; i++) {
    if (parts.pieces[i].kindBit !== SOLID || !touches(parts, i, mover.region)) continue;
    const hull = hullOf(parts.pieces[i], parts.triangles[i]);
    if (isInside(sweep, hull)) distance = Math.max(distance, exitDistance(sweep, hull, direction));
  }
  scaleAndAdd(mover.position, mover.position, direction, distance);
  return distance > 0;
}

/** The parts that one of the body's sweeps could meet are among those that touch `mover.region`. */
export function partsAlong(mover: Mover, sweep: Sweep): Parts {
  return partsIn(
    mover.body.internal.nearby,
    mover.level,
    boundSweep(mover.region, sweep),
    sweep.half,
  );
}

/** Returns the bits of `sweepHull`, and leaves the hit in `mover.trial`. */
function sweepPart(mover: Mover, parts: Parts, i: number, filter: Filter): number {
  const { trial } = mover;
  const piece = parts.pieces[i];
  if (!(piece.kindBit & filter.kinds) || (filter.only && piece !== filter.only)) return 0;
  if (filter.stillOnly && (piece === filter.except || lastMotionOf(piece))) return 0;
  const found = sweepHull(mover.sweep, hullOf(piece, parts.triangles[i]), trial);
  if (found & OVERLAPS && piece.kindBit === SOLID) mover.mayOverlap = true;
  if (!(found & (STOPS | GRAZES))) return 0;
  trial.piece = piece;
  trial.triangle = parts.triangles[i];
  trial.top = parts.bounds[i * 6 + 4];
  return piece.kindBit === SOLID || holdsFromAbove(mover, parts) ? found : 0;
}

/** A platform holds a body that meets its top, unless the body is dropping from that very top. */
function holdsFromAbove(mover: Mover, parts: Parts): boolean {
  const { body, position, rules } = mover;
  const { normal, offset, surfaceY, triangle } = mover.trial;
  const isOnSideEdge = normal[1] < rules.minNormalY && surfaceY >= rules.minNormalY;
  if (normal[1] < UPRIGHT || isOnSideEdge || rules.passesPlatforms) return false;
  if (body.internal.flags & DROPPING && dot(normal, position) - offset <= TOUCH) return false;
  return triangle === WHOLE || surfaceY === normal[1] || !areSolesInSlope(mover, parts);
}

/** A body on its way through a sloping mesh passes the top edges of triangles, which are no ledges. */
function areSolesInSlope({ sweep, trial, region }: Mover, parts: Parts): boolean {
  scaleAndAdd(soles.origin, sweep.origin, sweep.motion, trial.time);
  copy(soles.half, sweep.half);
  soles.half[1] = soles.lift = 2 * sweep.slack;
  soles.skin = sweep.skin;
  for (let i = 0; i < parts.pieces.length; i++) {
    if (parts.pieces[i] !== trial.piece || !touches(parts, i, region)) continue;
    const hull = hullOf(parts.pieces[i], parts.triangles[i]);
    if (Math.abs(hull.slabs[1]) > UPRIGHT && isInside(soles, hull)) return true;
  }
  return false;
}

/** To a body that is held to a plane, every surface is at right angles to it. */
function keepToPlane({ hit, sweep, lockedAxis }: Mover): void {
  if (lockedAxis < 0 || hit.normal[lockedAxis] === 0 || sweep.motion[lockedAxis] !== 0) return;
  hit.normal[lockedAxis] = 0;
  normalize(hit.normal);
  hit.offset = dot(hit.normal, sweep.origin) + dot(hit.normal, sweep.motion) * hit.time;
}
