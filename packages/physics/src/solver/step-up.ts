// Ledges. The body looks for the top of what stops it, and rises only as far as that.
import type { Vec3 } from '@hillock/core';
import { TOUCH } from '../limits';
import { writeHitPoint } from '../shapes/sweep';
import { add, copy, dot, normalize, scale, scaleAndAdd, set, UP, vector } from '../vectors';
import {
  aimDown,
  EVERYTHING,
  findBelow,
  findBlocker,
  isFloor,
  isGround,
  moveOutOfSolids,
} from './collide';
import type { Mover } from './mover';

/** The most steep faces, one above another, that the front of a step may have. */
const MAX_FACES = 4;
/** A body that comes at a ledge this glancingly, as a cosine, looks no further along it for the top. */
const GLANCING = 0.1;

const foot = /* @__PURE__ */ vector();
const inwards = /* @__PURE__ */ vector();
const nudge = /* @__PURE__ */ vector();
const rise = /* @__PURE__ */ vector();

/**
 * Lifts the body to the top of what it has just walked into, if that is a step and there is room.
 * `heading` is the way that it was going. `motion`, what it has left, is made enough to get on.
 */
export function stepUp(mover: Mover, normal: Vec3, heading: Vec3, motion: Vec3): boolean {
  const { position, sweep, hit } = mover;
  if (mover.rules.stepHeight === 0) return false;
  copy(foot, position);
  normalize(set(inwards, -normal[0], 0, -normal[2]));
  // It looks along its own way, since straight in may lead into a wall that runs beside the step.
  normalize(set(nudge, heading[0], 0, heading[2]));
  const cosine = Math.max(dot(nudge, inwards), 0);
  scale(nudge, nudge, sweep.slack / Math.max(cosine, GLANCING));
  scaleAndAdd(nudge, nudge, inwards, sweep.slack * Math.max(1 - cosine / GLANCING, 0));

  add(position, position, nudge);
  const hasTread = moveOntoTread(mover, foot);
  const tread = position[1];
  copy(position, foot);
  if (!hasTread || tread - foot[1] <= TOUCH) return false;
  set(rise, 0, tread - foot[1], 0);
  if (findBlocker(mover, rise, EVERYTHING) && (1 - hit.time) * rise[1] > sweep.skin) return false;

  position[1] = tread;
  copy(mover.support.normal, UP);
  const shortfall = sweep.slack - dot(motion, inwards);
  if (shortfall > 0) scaleAndAdd(motion, motion, inwards, shortfall);
  return true;
}

/** Takes a body that is just inside something to the ground on top. False if that is over a step above `floor`. */
export function moveOntoTread(mover: Mover, floor: Vec3): boolean {
  const { position, sweep, hit, rules } = mover;
  const highest = floor[1] + rules.stepHeight + sweep.skin;
  for (let faces = 0; faces < MAX_FACES; faces++) {
    while (position[1] <= highest && moveOutOfSolids(mover, sweep, UP));
    if (position[1] > highest) return false;
    aimDown(mover, Math.max(position[1] - floor[1], 0) + TOUCH);
    if (!findBelow(mover, EVERYTHING)) return false;
    writeHitPoint(position, sweep, hit);
    if (faces === 0 ? isFloor(mover, hit) : isGround(mover, hit)) return true;

    // The front of the step leans back, so look again a little beyond where this face ends.
    const { normal } = hit;
    const level = Math.sqrt(normal[0] * normal[0] + normal[2] * normal[2]);
    const climb = Math.min(hit.top, highest) - position[1];
    const run = Math.min((climb * normal[1]) / level, 2 * rules.stepHeight) + sweep.slack;
    position[0] -= (normal[0] / level) * run;
    position[1] += climb;
    position[2] -= (normal[2] / level) * run;
  }
  return false;
}
