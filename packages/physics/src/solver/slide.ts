// Collide and slide: sweep, stop at the hit, turn what is left along the planes there, and go again.
import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { writeVelocityAt } from '../level/motion';
import type { PartHit } from '../level/parts';
import { take } from '../lists';
import { SKIMS, STOPS } from '../shapes/sweep';
import { add, copy, dot, isZero, normalize, scale, scaleAndAdd, zero } from '../vectors';
import { anyPiece, bodySweep, type Filter, findFirst } from './collide';
import { addContact, type Leg, type Mover } from './mover';
import { addPlane, clearPlanes, clip, type Planes } from './planes';
import { senseAlong } from './sensors';
import { findSupport, standOn } from './support';
import { isFloor, isGround, sideOf, UPRIGHT } from './surfaces';

/** The most surfaces that one motion is turned along or stepped over. */
export const MAX_BUMPS = 24;

/**
 * Moves the body through the air. Returns whether it landed, and `leg` is then what was left.
 * Walls turn `later`, the motion that comes after it, too.
 */
export function slide(mover: Mover, leg: Leg, later: Vec3): boolean {
  const { rules } = mover;
  const { motion } = leg;
  const planes = clearPlanes(take(mover.planes));
  const step = take(mover.vectors);
  for (let bumps = 0; bumps < MAX_BUMPS; bumps++) {
    clip(step, motion, planes);
    const hit = advance(mover, step);
    if (!hit) break;
    if (hasMovedOn(mover, step, hit)) {
      leavePlanes(mover, planes, later);
      copy(motion, step);
    }
    scale(motion, motion, 1 - hit.time);
    leg.time *= 1 - hit.time;

    const isFalling = step[1] < 0;
    if (isFalling ? isGround(rules, hit) : isFloor(rules, hit)) {
      standOn(mover, hit);
      return true;
    }
    if (!addPlane(planes, hit, false)) break;
    // A steep face holds the body if it is one side of a crease, or the front of a step.
    if (isFalling && hit.normal[1] > UPRIGHT && findSupport(mover)) return true;
  }
  leavePlanes(mover, planes, later);
  return false;
}

/** Moves a body that is carried or pushed, and so keeps its velocity. It uses `motion` up. */
export function displace(mover: Mover, motion: Vec3, filter?: Filter): void {
  if (mover.lockedAxis >= 0) motion[mover.lockedAxis] = 0;
  const planes = clearPlanes(take(mover.planes));
  const step = take(mover.vectors);
  for (let bumps = 0; bumps < MAX_BUMPS; bumps++) {
    clip(step, motion, planes);
    const hit = advance(mover, step, filter);
    if (!hit) return;
    if (hasMovedOn(mover, step, hit)) clearPlanes(planes);
    scale(motion, motion, 1 - hit.time);
    addContact(mover, hit, sideOf(mover.rules, hit));
    if (!addPlane(planes, hit, isFloor(mover.rules, hit))) return;
  }
}

/** Moves the body by `step`, or as far as the hit that it returns. */
export function advance(mover: Mover, step: Vec3, filter: Filter = anyPiece): PartHit | null {
  if (isZero(step)) return null;
  const { position } = mover;
  const hit = findFirst(mover, bodySweep(mover, position, step), filter, STOPS | SKIMS);
  senseAlong(mover, step, hit);
  if (hit) copy(position, hit.point);
  else add(position, position, step);
  return hit;
}

/** Whether an `advance` took the body away from the spot where its planes were met. */
export function hasMovedOn({ slack }: Mover, step: Vec3, { time }: PartHit): boolean {
  return dot(step, step) * time * time > slack * slack;
}

/** Turns the body's velocity and its `later` motion along the planes that stopped it, and reports them. */
export function leavePlanes(mover: Mover, planes: Planes, later: Vec3): void {
  if (planes.end === 0) return;
  const { velocity, vectors } = mover;
  clip(later, copy(take(vectors), later), planes);
  const { hit, normal } = planes.list[planes.end - 1];
  const approach = dot(velocity, normal);
  const count = clip(velocity, copy(take(vectors), velocity), planes);
  if (count === 1 && approach < 0 && hit.piece.motion && Math.abs(normal[1]) < UPRIGHT) {
    // A body keeps pace with a wall that is backing away, or it would follow it in jerks.
    const pace = dot(writeVelocityAt(take(vectors), hit.piece, mover.position), normal);
    scaleAndAdd(velocity, velocity, normal, clamp(pace, approach, 0));
  }
  reportPlanes(mover, planes);
  clearPlanes(planes);
}

/** Adds their contacts, and notes the wall for the next step's steering. */
function reportPlanes(mover: Mover, { list, start, end }: Planes): void {
  const wall = zero(mover.body.internal.wall);
  for (let i = start; i < end; i++) {
    const { hit, normal } = list[i];
    addContact(mover, hit, sideOf(mover.rules, hit) === 'ceiling' ? 'ceiling' : 'wall');
    // Two steep faces act as the one slope that runs down between them.
    if (normal[1] > UPRIGHT && wall[1] > UPRIGHT) normalize(add(wall, wall, normal));
    else if (normal[1] > -Math.SQRT1_2 && wall[1] <= UPRIGHT) copy(wall, normal);
  }
}
