// Finding the ground, and keeping to it over ledges and ramps.
import { DROPPING } from '../bodies/body';
import { type Box, PLATFORM, rankOf, SENSOR, SOLID } from '../level/box';
import { isInside, isOver, SLOPE_FACE } from '../level/probe';
import { SKIN } from '../limits';
import { zero } from '../vectors';
import { findBlocker, isWalkable, type Mover, nearBoxes } from './mover';

/** A ledge needs this many metres of room on top, so that a rough wall is no staircase. */
const LEAST_TREAD = 1e-3;

/** Learns what the body stands on, and whether it is inside a solid. It leaves no motion. */
export function survey(mover: Mover): void {
  zero(mover.probe.motion);
  surveyAmong(mover, nearBoxes(mover));
}

function surveyAmong(mover: Mover, boxes: Box[]): void {
  const { probe } = mover;
  const { at, above } = probe;
  let ground: Box | null = null;
  let top = -Infinity;
  mover.buried = mover.buriedInMoving = false;
  for (let i = 0; i < boxes.length; i++) {
    const box = boxes[i];
    const { bounds } = box;
    if (bounds[0] > at[0] + above[0] || bounds[3] < at[0] - above[0]) continue;
    if (bounds[2] > at[2] + above[2] || bounds[5] < at[2] - above[2]) continue;
    if (box.kindBit === SENSOR) mover.sensing = true;
    if (box.kindBit === SENSOR || !isOver(probe, box) || probe.depth < -SKIN) continue;
    if (probe.depth > SKIN) {
      if (box.kindBit !== SOLID || !isInside(probe, box)) continue;
      mover.buried = true;
      if (box.motion?.shift.some(Boolean)) mover.buriedInMoving = true;
    } else if (canStandOn(mover, box) && probe.top >= top) {
      if (probe.top === top && !winsTie(mover, box, ground as Box)) continue;
      ground = box;
      top = probe.top;
      mover.groundSlope = probe.topSlope;
    }
  }
  mover.ground = ground;
  if (ground && top - probe.at[1] < SKIN / 8) probe.at[1] = top;
}

/** Whether the body could rest on the surface that `isOver` has just found. */
export function canStandOn(mover: Mover, box: Box): boolean {
  if (box.kindBit === PLATFORM && mover.body.internal.flags & DROPPING) return false;
  return isWalkable(mover, mover.probe.topSlope);
}

/** Lifts the body onto the ledge that it has just met across `axis`, if there is room. */
export function stepUp(mover: Mover, ledge: Box, axis: number): boolean {
  const { probe } = mover;
  const { at, motion } = probe;
  const feet = at[1];
  const highest = feet + mover.tuning.stepHeight + SKIN;
  if (!ledge.slope && ledge.bounds[4] > highest) return false;

  const start = at[axis];
  const wayX = motion[0];
  const wayY = motion[1];
  const wayZ = motion[2];
  zero(motion);
  at[axis] -= mover.normal[axis] * LEAST_TREAD;
  if (!ledge.slope) at[1] = ledge.bounds[4];
  // The ledge may be several boxes, one on another.
  for (let below = -Infinity; below < at[1] && at[1] <= highest; ) {
    below = at[1];
    let top = below;
    const boxes = nearBoxes(mover);
    for (let i = 0; i < boxes.length; i++) {
      if (boxes[i].kindBit === SOLID && isInside(probe, boxes[i])) top = Math.max(top, probe.top);
    }
    at[1] = top;
  }
  const tread = at[1];
  at[axis] = start;
  at[1] = feet;
  motion[1] = tread - feet - SKIN / 2;
  const fits = tread > feet && tread <= highest && !findBlocker(mover);
  if (fits) at[1] = tread;
  motion[0] = wayX;
  motion[1] = wayY;
  motion[2] = wayZ;
  return fits;
}

/** Lands a falling body on a platform whose top it has only just missed. */
export function catchPlatform(mover: Mover): boolean {
  const { probe, tuning } = mover;
  const { at, motion } = probe;
  const { internal } = mover.body;
  zero(motion)[1] = tuning.landingTolerance;
  const boxes = nearBoxes(mover);
  let top = -Infinity;
  for (let i = 0; i < boxes.length; i++) {
    if (boxes[i].kindBit !== PLATFORM || !isOver(probe, boxes[i]) || probe.depth < -SKIN) continue;
    const isNear = probe.top - at[1] <= tuning.landingTolerance + SKIN;
    if (isNear && isWalkable(mover, probe.topSlope)) top = Math.max(top, probe.top);
  }
  if (top === -Infinity) internal.flags &= ~DROPPING;
  if (top === -Infinity || internal.flags & DROPPING) return false;
  motion[1] = Math.max(top - at[1] - SKIN / 2, 0);
  if (findBlocker(mover)) return false;
  at[1] = top;
  return true;
}

/**
 * Brings a walking body down to the ground after a leg, if that is at most a step away.
 * `probe.motion[1]` is how much further down the ground may be where a ramp is involved.
 */
export function keepToGround(mover: Mover): void {
  const { probe, tuning } = mover;
  const { at, motion } = probe;
  const rampDrop = motion[1];
  const wasOnRamp = mover.groundSlope !== null;
  // The leg has just been swept, so the body's list covers where it ended.
  surveyAmong(mover, mover.body.internal.boxes);
  if (mover.ground) return;

  zero(motion)[1] = -(tuning.stepHeight + rampDrop + SKIN);
  const box = findBlocker(mover);
  if (!box || !isOver(probe, box) || !isWalkable(mover, probe.topSlope)) return;
  const involvesRamp = wasOnRamp || probe.hitFace === SLOPE_FACE;
  if (!involvesRamp && at[1] - probe.top > tuning.stepHeight + SKIN) return;
  at[1] = probe.top;
  survey(mover);
}

/** Between level surfaces a slope wins, so that a body at a ramp's foot knows of the ramp. */
function winsTie({ probe, groundSlope }: Mover, box: Box, ground: Box): boolean {
  if (!probe.topSlope !== !groundSlope) return !groundSlope;
  return rankOf(box.id) < rankOf(ground.id);
}
