// Finding what a body stands on.
import type { Vec3 } from '@hillock/core';
import type { PartHit } from '../level/parts';
import { ONE_WAY } from '../level/piece';
import { TOUCH } from '../limits';
import { take } from '../lists';
import { copy, DOWN, equal, levelUnit, normalize, scale, scaleAndAdd, UP } from '../vectors';
import { bodySweep, findBelow, findBlocker, findGround, isOneWay } from './collide';
import { recallFooting, rememberFooting } from './footing';
import { cornerReachOf, lipOf, type Mover } from './mover';
import { addPlane, clearPlanes, clip, findCrease, type Planes, WEDGED } from './planes';
import { moveOntoTread } from './step-up';
import { isGround } from './surfaces';

/** A body that is this many metres from a slope stays put, or rounding would make it tremble. */
const ROUNDING = 1e-9;

/** Whether the body is standing where it is. If so, that is its support. */
export function findSupport(mover: Mover): boolean {
  const { turned } = mover.body;
  if (turned === 0) return recallFooting(mover) || dropToSupport(mover, TOUCH);
  // The body does not turn with a spinning slope, so its corners rise and sink a little against it.
  return dropToSupport(mover, TOUCH + Math.min(Math.abs(turned), 1) * cornerReachOf(mover));
}

/** Brings a body that has walked from `start` down to the ground, if that is at most a step away. */
export function snapDown(mover: Mover, start: Vec3, hasMetSlope: boolean): void {
  // Most strides end on the ground, which a short sweep finds with less work.
  if (findSupport(mover)) return;
  const { rules, position, support } = mover;
  const step = Math.max(position[1] - start[1], 0) + rules.stepHeight + mover.skin;
  const stride = Math.abs(position[0] - start[0]) + Math.abs(position[2] - start[2]);
  const height = position[1];
  if (!dropToSupport(mover, step + stride * rules.maxGradient)) return;
  // Only a slope takes it down by more than a step.
  if (hasMetSlope || support.normal[1] < 1 || height - position[1] <= step) return;
  position[1] = height;
  support.piece = null;
}

export function standOn({ support, rules }: Mover, hit: PartHit): void {
  support.piece = hit.piece;
  support.triangle = hit.triangle;
  copy(support.normal, hit.normal[1] >= rules.minNormalY ? hit.normal : UP);
}

/** Lands a falling body on a platform whose top it has only just missed. */
export function catchPlatform(mover: Mover): boolean {
  const { position, rules, body, vectors } = mover;
  const { internal } = body;
  // A drop lasts until the feet are too deep for either this or a sweep to take them back up.
  const lip = lipOf(mover);
  const reach = rules.landingTolerance + lip;
  const mayFind = reach >= body.size[1] || (mover.nearby.kinds & ONE_WAY) !== 0;
  if (!mayFind && !internal.isDropping) return false;
  const sweep = bodySweep(mover, copy(take(vectors), position), DOWN);
  sweep.origin[1] += reach;
  sweep.limit = reach + TOUCH;
  const hit = findGround(mover, sweep, isOneWay);
  if (!hit) internal.isDropping = false;
  if (!hit || internal.isDropping || hit.time < lip - TOUCH || !isGround(rules, hit)) return false;

  const rise = scale(take(vectors), UP, hit.point[1] - position[1] - TOUCH);
  if (rise[1] > 0 && findBlocker(mover, position, rise)) return false;
  position[1] = hit.point[1];
  standOn(mover, hit);
  return true;
}

/** Moves the body onto the ground, if there is any within `drop` metres. */
function dropToSupport(mover: Mover, drop: number): boolean {
  const { position, support } = mover;
  support.piece = null;
  const hit = findBelow(mover, position, drop);
  if (!hit) return false;
  // Lifted out of a lip, its head may be in a ceiling.
  if (hit.time < -TOUCH) mover.mayOverlap = true;
  const staysPut = hit.normal[1] !== 1 && Math.abs(hit.time) <= ROUNDING;
  const point = staysPut ? copy(take(mover.vectors), position) : hit.point;
  standOn(mover, hit);
  if (isGround(mover.rules, hit)) {
    if (drop === TOUCH && !mover.mayOverlap && equal(point, position)) rememberFooting(mover, hit);
  } else if (!findHold(mover, point, hit) || point[1] < position[1] - drop - lipOf(mover)) {
    support.piece = null;
    return false;
  }
  copy(position, point);
  return true;
}

/** Follows a steep face down from `point`, which it may move, to see if anything keeps a body from sliding. */
function findHold(mover: Mover, point: Vec3, face: PartHit): boolean {
  const { rules, vectors } = mover;
  copy(mover.support.normal, UP);
  const faces = clearPlanes(take(mover.planes));
  addPlane(faces, face, false);
  const downhill = take(vectors);
  clip(downhill, DOWN, faces);
  const length = 2 * rules.stepHeight + lipOf(mover);
  const foot = findBlocker(mover, point, scale(take(vectors), normalize(downhill), length));
  if (!foot) return false;
  if (!isGround(rules, foot)) {
    return foot.time * length <= lipOf(mover) && isWedged(mover, point, faces, foot);
  }
  return isRiser(mover, point, downhill, foot.point) || slipToFloor(mover, point, foot.point);
}

/** A crease that is no steeper than a floor is a floor, and so is a pit. */
function isWedged(mover: Mover, point: Vec3, faces: Planes, second: PartHit): boolean {
  const { rules, vectors } = mover;
  const downhill = take(vectors);
  for (let face: PartHit | null = second; face && addPlane(faces, face, false); ) {
    copy(point, face.point);
    if (clip(downhill, DOWN, faces) === WEDGED) return true;
    const crease = findCrease(take(vectors), faces);
    if (crease && crease[1] >= rules.minNormalY) {
      copy(mover.support.normal, crease);
      return true;
    }
    face = findBlocker(mover, point, scale(downhill, normalize(downhill), lipOf(mover)));
    if (face && isGround(rules, face)) return true;
  }
  return false;
}

/** The leaning front of a step is stood on, on the way up or down. It rises from `floor`. */
function isRiser(mover: Mover, point: Vec3, downhill: Vec3, floor: Vec3): boolean {
  if (point[1] - floor[1] > mover.rules.stepHeight) return false;
  const outwards = levelUnit(take(mover.vectors), downhill);
  const inside = scaleAndAdd(take(mover.vectors), point, outwards, -mover.slack);
  return moveOntoTread(mover, inside, floor);
}

/** A wall that leans back a little does not keep a body that walks along it off the stairs. */
function slipToFloor(mover: Mover, point: Vec3, floor: Vec3): boolean {
  const sideways = Math.abs(floor[0] - point[0]) + Math.abs(floor[2] - point[2]);
  if (sideways > (point[1] - floor[1]) / 3 + lipOf(mover)) return false;
  const hit = findBelow(mover, copy(point, floor), mover.skin);
  if (!hit || !isGround(mover.rules, hit)) return false;
  standOn(mover, hit);
  return true;
}
