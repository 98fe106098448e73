// Ledges. The body looks for the top of what stops it, and rises only as far as that.
import type { Vec3 } from '@hillock/core';
import { TOUCH } from '../limits';
import { take } from '../lists';
import { add, copy, dot, levelLength, levelUnit, scale, scaleAndAdd, UP, ZERO } from '../vectors';
import { bodySweep, findBelow, findBlocker } from './collide';
import { moveOutOfSolids } from './depenetrate';
import type { Mover } from './mover';
import { isFloor, isGround } from './surfaces';

/** The most steep faces, one above another, that the front of a step may have. */
const MAX_FACES = 4;
/** A body that comes at a ledge this glancingly, as a cosine, looks no further along it for the top. */
const GLANCING = 0.1;

/**
 * Lifts the body to the top of what it has just walked into, if that is a step and there is room.
 * `heading` is the way that it was going. `motion`, what it has left, is made enough to get on.
 */
export function stepUp(mover: Mover, normal: Vec3, heading: Vec3, motion: Vec3): boolean {
  const { position, slack, vectors } = mover;
  if (mover.rules.stepHeight === 0) return false;
  const inwards = levelUnit(take(vectors), normal);
  scale(inwards, inwards, -1);
  // It looks along its own way, since straight in may lead into a wall that runs beside the step.
  const nudge = levelUnit(take(vectors), heading);
  const cosine = Math.max(dot(nudge, inwards), 0);
  scale(nudge, nudge, slack / Math.max(cosine, GLANCING));
  scaleAndAdd(nudge, nudge, inwards, slack * Math.max(1 - cosine / GLANCING, 0));

  const tread = add(take(vectors), position, nudge);
  if (!moveOntoTread(mover, tread, position)) return false;
  const rise = tread[1] - position[1];
  if (rise <= TOUCH) return false;
  const ceiling = findBlocker(mover, position, scale(take(vectors), UP, rise));
  if (ceiling && (1 - ceiling.time) * rise > mover.skin) return false;

  position[1] = tread[1];
  copy(mover.support.normal, UP);
  const shortfall = slack - dot(motion, inwards);
  if (shortfall > 0) scaleAndAdd(motion, motion, inwards, shortfall);
  return true;
}

/** Moves `point`, just inside something, to the ground on top. False if that is over a step above `floor`. */
export function moveOntoTread(mover: Mover, point: Vec3, floor: Vec3): boolean {
  const { rules } = mover;
  const highest = floor[1] + rules.stepHeight + mover.skin;
  for (let faces = 0; faces < MAX_FACES; faces++) {
    while (point[1] <= highest && moveOutOfSolids(mover, bodySweep(mover, point, ZERO), UP));
    if (point[1] > highest) return false;
    const hit = findBelow(mover, point, Math.max(point[1] - floor[1], 0) + TOUCH);
    if (!hit) return false;
    copy(point, hit.point);
    if (faces === 0 ? isFloor(rules, hit) : isGround(rules, hit)) return true;

    // The front of the step leans back, so look again a little beyond where this face ends.
    const { normal } = hit;
    const level = levelLength(normal);
    const climb = Math.min(hit.top, highest) - point[1];
    const run = Math.min((climb * normal[1]) / level, 2 * rules.stepHeight) + mover.slack;
    point[0] -= (normal[0] / level) * run;
    point[1] += climb;
    point[2] -= (normal[2] / level) * run;
  }
  return false;
}
