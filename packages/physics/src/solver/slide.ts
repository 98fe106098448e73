// Collide and slide: sweep, stop at the hit, turn what is left along the planes there, and go again.
import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { writeVelocityAt } from '../level/motion';
import { SKIMS, STOPS, writeHitPoint } from '../shapes/sweep';
import { add, copy, dot, isZero, normalize, scale, scaleAndAdd, vector, zero } from '../vectors';
import {
  EVERYTHING,
  type Filter,
  findBlocker,
  isFloor,
  isGround,
  sideOf,
  UPRIGHT,
} from './collide';
import { addContact, type Mover } from './mover';
import { addPlane, clearPlanes, clip } from './planes';
import { senseAlong } from './sensors';
import { standOnHit, survey } from './support';

/** The most surfaces that one motion is turned along or stepped over. */
export const MAX_BUMPS = 24;

const step = /* @__PURE__ */ vector();
const wallVelocity = /* @__PURE__ */ vector();

/** Moves the body through the air. Returns whether it landed, with what was left of it in `motion`. */
export function slide(mover: Mover, motion: Vec3): boolean {
  const { planes, hit } = mover;
  clearPlanes(planes);
  for (let bumps = 0; bumps < MAX_BUMPS; bumps++) {
    clip(step, motion, planes);
    if (!advance(mover, step, EVERYTHING)) break;
    if (hasMovedOn(mover)) {
      leavePlanes(mover);
      copy(motion, step);
    }
    scale(motion, motion, 1 - hit.time);
    mover.legTime *= 1 - hit.time;

    const isFalling = step[1] < 0;
    if (isFalling ? isGround(mover, hit) : isFloor(mover, hit)) return standOnHit(mover);
    if (!addPlane(planes, hit, false)) break;
    // A steep face holds the body if it is one side of a crease, or the front of a step.
    if (isFalling && hit.normal[1] > UPRIGHT && survey(mover)) return true;
  }
  leavePlanes(mover);
  return false;
}

/** Moves a body that is carried or pushed, and so keeps its velocity. It uses `motion` up. */
export function displace(mover: Mover, motion: Vec3, filter: Filter): void {
  const { planes, hit } = mover;
  if (mover.lockedAxis >= 0) motion[mover.lockedAxis] = 0;
  clearPlanes(planes);
  for (let bumps = 0; bumps < MAX_BUMPS; bumps++) {
    clip(step, motion, planes);
    if (!advance(mover, step, filter)) return;
    if (hasMovedOn(mover)) clearPlanes(planes);
    scale(motion, motion, 1 - hit.time);
    addContact(mover, hit, sideOf(mover, hit));
    if (!addPlane(planes, hit, isFloor(mover, hit))) return;
  }
}

/** Moves the body by `motion`, or as far as `mover.hit`. Returns whether it hit something. */
export function advance(mover: Mover, motion: Vec3, filter: Filter): boolean {
  if (isZero(motion)) return false;
  const { position, sweep } = mover;
  const isBlocked = findBlocker(mover, motion, filter, STOPS | SKIMS);
  senseAlong(mover);
  if (isBlocked) writeHitPoint(position, sweep, mover.hit);
  else add(position, position, motion);
  return isBlocked;
}

/** Whether the last `advance` took the body away from the spot where its planes were met. */
export function hasMovedOn({ sweep, hit }: Mover): boolean {
  return dot(sweep.motion, sweep.motion) * hit.time * hit.time > sweep.slack * sweep.slack;
}

/** Lets the planes that stopped the body take its velocity, reports them, and notes the wall for steering. */
export function leavePlanes(mover: Mover): void {
  const { planes, velocity, rest } = mover;
  if (planes.end === 0) return;
  const { wall } = mover.body.internal;
  const last = planes.list[planes.end - 1];
  const approach = dot(velocity, last.normal);
  clip(rest, rest, planes);
  const count = clip(velocity, velocity, planes);
  if (count === 1 && approach < 0 && last.hit.piece?.motion && Math.abs(last.normal[1]) < UPRIGHT) {
    // A body keeps pace with a wall that is backing away, or it would follow it in jerks.
    const pace = dot(writeVelocityAt(wallVelocity, last.hit.piece, mover.position), last.normal);
    scaleAndAdd(velocity, velocity, last.normal, clamp(pace, approach, 0));
  }

  zero(wall);
  for (let i = planes.start; i < planes.end; i++) {
    const { hit, normal } = planes.list[i];
    const side = sideOf(mover, hit) === 'ceiling' ? 'ceiling' : 'wall';
    addContact(mover, hit, side);
    // Two steep faces act as the one slope that runs down between them.
    if (normal[1] > UPRIGHT && wall[1] > UPRIGHT) normalize(add(wall, wall, normal));
    else if (normal[1] > -Math.SQRT1_2 && wall[1] <= UPRIGHT) copy(wall, normal);
  }
  clearPlanes(planes);
}
