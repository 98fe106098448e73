import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { type Box, type Slope, SOLID } from '../level/box';
import { SLOPE_FACE, writeHitNormal } from '../level/probe';
import { SKIN } from '../limits';
import { stepUp } from './ground';
import { addContact, findBlocker, isWalkable, type Mover } from './mover';
import { senseAlong } from './sensors';

/** Stops on landing. */
export const FLY = 0;
/** Climbs ledges. */
export const WALK = 1;
/** Is moved by boxes as they make their shift. */
export const YIELD = 2;

const FINISHED = 0;
export const LANDED = 1;
/** Surfaces kept turning the motion into each other. */
export const WEDGED = 2;
/** Wedged, and one of the surfaces belongs to a moving solid. */
export const PINNED = 3;

const MAX_HITS = 12;

/** Moves along the current leg, turning it along each surface in the way. Returns how it ended. */
export function slide(mover: Mover, mode: number): number {
  const { probe, normal } = mover;
  let underCeiling = false;
  let outcome = WEDGED;
  for (let hits = 0; hits < MAX_HITS; hits++) {
    const box = findBlocker(mover);
    advance(mover);
    if (!box) return FINISHED;

    const face = probe.hitFace;
    const slope = face === SLOPE_FACE ? box.slope : null;
    const isGround = (face & 1) === 1 && probe.hitHeading < 0 && isWalkable(mover, slope);
    writeHitNormal(probe, normal);
    if (mode === WALK && (face & 1) === 0 && stepUp(mover, box, face)) continue;
    addContact(mover, box, isGround ? 'ground' : face === 1 ? 'ceiling' : 'wall');

    if (isGround && mode === FLY) return LANDED;
    if (isGround) mover.groundSlope = slope ?? mover.groundSlope;
    else if (face === 1) underCeiling = true;
    if (hits > MAX_HITS / 2 && box.motion && box.kindBit === SOLID) outcome = PINNED;

    // The leg is turned as the box sees it, so a box that is still shifting takes the body along.
    addShift(mover, box, -1);
    if (!slope) stopAlong(mover, box, face);
    else if (!isGround) slideDown(mover, slope);
    else if (underCeiling) stopAlong(mover, box, slope.axis);
    else probe.motion[1] = probe.motion[slope.axis] * slope.gradient;
    addShift(mover, box, 1);
  }
  return outcome;
}

/** Goes as far as the hit, or to the end of the leg. */
function advance(mover: Mover): void {
  const { probe } = mover;
  const { at, motion, hit, hitFace } = probe;

  if (mover.sensing) senseAlong(mover);
  if (!hit) {
    at[0] += motion[0];
    at[1] += motion[1];
    at[2] += motion[2];
    return;
  }
  const time = probe.hitTime;
  for (let axis = 0; axis < 3; axis++) {
    at[axis] += motion[axis] * time;
    motion[axis] *= 1 - time;
  }
  if (hitFace !== SLOPE_FACE) {
    const shift = hit.motion ? hit.motion.shift[hitFace] * probe.lag * time : 0;
    const plane = probe.hitPlane + shift;
    // Only rounding is undone: backing out of a whole skin could bury the body on its other side.
    if (Math.abs(plane - at[hitFace]) < SKIN / 8) at[hitFace] = plane;
  }
  probe.lag *= 1 - time;
  mover.legTime *= 1 - time;
}

function addShift({ probe }: Mover, box: Box, sign: number): void {
  if (!box.motion || probe.lag === 0) return;
  for (let axis = 0; axis < 3; axis++) {
    probe.motion[axis] += box.motion.shift[axis] * probe.lag * sign;
  }
}

/** Takes away the motion and the velocity that go into a surface across `axis`. */
function stopAlong(mover: Mover, box: Box, axis: number): void {
  const { velocity, rest, normal } = mover;
  mover.probe.motion[axis] = 0;
  if (rest[axis] * normal[axis] < 0) rest[axis] = 0;
  if (velocity[axis] * normal[axis] >= 0) return;
  // A body keeps pace with a wall that is backing away, or it would follow it in jerks.
  const pace = axis !== 1 && box.motion ? box.motion.velocity[axis] : 0;
  velocity[axis] = clamp(pace, Math.min(velocity[axis], 0), Math.max(velocity[axis], 0));
}

function slideDown(mover: Mover, slope: Slope): void {
  turnDownhill(mover.probe.motion, slope);
  turnDownhill(mover.rest, slope);
  turnDownhill(mover.velocity, slope);
}

/** Turns a vector along a steep slope without letting it gain height, as a wall would not. */
function turnDownhill(vector: Vec3, { axis, gradient, normal }: Slope): void {
  if (vector[axis] * gradient <= vector[1]) return;
  if (vector[1] < 0) {
    const outwards = Math.max(vector[axis] * normal[axis], 0);
    vector[1] -= (outwards + vector[1] * normal[1]) * normal[1];
  }
  vector[axis] = vector[1] / gradient;
}
