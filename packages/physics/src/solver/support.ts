// Finding what a body stands on.
import type { Vec3 } from '@hillock/core';
import { DROPPING } from '../body/body';
import { ONE_WAY } from '../level/piece';
import { TOUCH } from '../limits';
import { writeHitPoint } from '../shapes/sweep';
import { copy, equal, normalize, scale, scaleAndAdd, set, UP, vector } from '../vectors';
import { aimDown, EVERYTHING, findBelow, findBlocker, isGround, PLATFORMS } from './collide';
import { recallFooting, rememberFooting } from './memory';
import type { Mover } from './mover';
import { addPlane, clearPlanes, clip, createPlanes, findCrease } from './planes';
import { moveOntoTread } from './step-up';

const DOWN = /* @__PURE__ */ vector([0, -1, 0]);

const start = /* @__PURE__ */ vector();
const onFace = /* @__PURE__ */ vector();
const floor = /* @__PURE__ */ vector();
const downhill = /* @__PURE__ */ vector();
const motion = /* @__PURE__ */ vector();
const faces = /* @__PURE__ */ createPlanes();

/** Whether the body is standing where it is. If so, that is its support. */
export function survey(mover: Mover): boolean {
  const { sweep, body } = mover;
  if (body.turned !== 0) {
    // The body does not turn with a spinning slope, so its corners rise and sink a little against it.
    aimDown(mover, TOUCH + Math.min(Math.abs(body.turned), 1) * (sweep.half[0] + sweep.half[2]));
    return findSupport(mover);
  }
  if (recallFooting(mover)) return true;
  aimDown(mover, TOUCH);
  return findSupport(mover);
}

/** Brings a body that has walked by `stride` down to the ground, if that is at most a step away. */
export function snapDown(mover: Mover, stride: Vec3, hasMetSlope: boolean): void {
  const { rules, sweep, position, support } = mover;
  const step = Math.max(stride[1], 0) + rules.stepHeight + sweep.skin;
  const slope = (Math.abs(stride[0]) + Math.abs(stride[2])) * rules.maxGradient;
  // Most strides end on the ground, which a short sweep finds with less work.
  if (survey(mover)) return;
  const height = position[1];
  aimDown(mover, step + slope);
  if (!findSupport(mover) || hasMetSlope || support.normal[1] < 1 || height - position[1] <= step)
    return;
  position[1] = height;
  support.piece = null;
}

/** Makes `mover.hit` the body's support. */
export function standOnHit({ support, hit, rules }: Mover): true {
  support.piece = hit.piece;
  support.triangle = hit.triangle;
  copy(support.normal, hit.normal[1] >= rules.minNormalY ? hit.normal : UP);
  return true;
}

/** Lands a falling body on a platform whose top it has only just missed. */
export function catchPlatform(mover: Mover): boolean {
  const { position, sweep, hit, rules } = mover;
  const { internal } = mover.body;
  // A drop lasts until the feet are too deep for either this or a sweep to take them back up.
  const margin = 2 * sweep.slack;
  const isWithinBody = rules.landingTolerance + margin < 2 * sweep.half[1];
  if (isWithinBody && !(internal.nearby.kinds & ONE_WAY) && !(internal.flags & DROPPING))
    return false;
  copy(start, position);
  position[1] += rules.landingTolerance + margin;
  aimDown(mover, rules.landingTolerance + margin + TOUCH);
  const isFound = findBelow(mover, PLATFORMS);
  if (!isFound) internal.flags &= ~DROPPING;
  const isCaught =
    isFound && !(internal.flags & DROPPING) && hit.time >= margin - TOUCH && isGround(mover, hit);
  const top = isCaught ? writeHitPoint(position, sweep, hit)[1] : 0;
  copy(position, start);
  if (!isCaught) return false;

  standOnHit(mover);
  set(motion, 0, top - start[1] - TOUCH, 0);
  if (motion[1] > 0 && findBlocker(mover, motion, EVERYTHING)) mover.support.piece = null;
  else position[1] = top;
  return mover.support.piece !== null;
}

/** Moves the body onto the ground that is within reach of its sweep, if there is any. */
function findSupport(mover: Mover): boolean {
  const { position, sweep, hit, support } = mover;
  support.piece = null;
  if (!findBelow(mover, EVERYTHING)) return false;
  const lowest = position[1] - sweep.limit;
  copy(start, position);
  // Rounding alone is no reason to move on a slope, or the body would tremble there.
  if (hit.normal[1] === 1 || Math.abs(hit.time) > 1e-9) writeHitPoint(position, sweep, hit);
  // Lifted out of a lip, its head may be in a ceiling.
  if (hit.time < -TOUCH) mover.mayOverlap = true;
  if (isGround(mover, hit)) {
    standOnHit(mover);
    if (sweep.limit === TOUCH && !mover.mayOverlap && equal(position, start))
      rememberFooting(mover);
    return true;
  }

  if (findHoldOnSteepFace(mover) && position[1] >= lowest - 2 * sweep.slack) return true;
  copy(position, start);
  support.piece = null;
  return false;
}

/** Follows a steep face downhill, to see whether anything would keep the body from sliding. */
function findHoldOnSteepFace(mover: Mover): boolean {
  const { sweep, hit, rules, support } = mover;
  const near = 2 * sweep.slack;
  standOnHit(mover);
  copy(support.normal, UP);
  clearPlanes(faces);
  addPlane(faces, hit, false);
  clip(downhill, DOWN, faces);
  const length = 2 * rules.stepHeight + near;
  if (!findBlocker(mover, scale(motion, normalize(downhill), length), EVERYTHING)) return false;
  writeHitPoint(floor, sweep, hit);
  if (isGround(mover, hit)) return isRiser(mover) || slipToFloor(mover);
  return hit.time * length <= near && isWedged(mover);
}

/** The leaning front of a step is stood on, on the way up or down. It rises from `floor`. */
function isRiser(mover: Mover): boolean {
  const { position, sweep } = mover;
  if (position[1] - floor[1] > mover.rules.stepHeight) return false;
  copy(onFace, position);
  normalize(set(motion, downhill[0], 0, downhill[2]));
  scaleAndAdd(position, position, motion, -sweep.slack);
  const hasTread = moveOntoTread(mover, floor);
  copy(position, onFace);
  return hasTread;
}

/** A wall that leans back a little does not keep a body that walks along it off the stairs. */
function slipToFloor(mover: Mover): boolean {
  const { position, sweep, hit } = mover;
  const sideways = Math.abs(floor[0] - position[0]) + Math.abs(floor[2] - position[2]);
  if (sideways > (position[1] - floor[1]) / 3 + 2 * sweep.slack) return false;
  copy(position, floor);
  aimDown(mover, sweep.skin);
  return findBelow(mover, EVERYTHING) && isGround(mover, hit) && standOnHit(mover);
}

/** A crease that is no steeper than a floor is a floor, and so is a pit. `mover.hit` is the second face. */
function isWedged(mover: Mover): boolean {
  const { position, sweep, hit, support } = mover;
  while (addPlane(faces, hit, false)) {
    writeHitPoint(position, sweep, hit);
    if (clip(downhill, DOWN, faces) === 3) return true;
    if (findCrease(motion, faces) && motion[1] >= mover.rules.minNormalY) {
      copy(support.normal, motion);
      return true;
    }
    normalize(downhill);
    if (!findBlocker(mover, scale(motion, downhill, 2 * sweep.slack), EVERYTHING)) return false;
    if (isGround(mover, hit)) return true;
  }
  return false;
}
