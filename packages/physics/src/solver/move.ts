// A move, from outside. Call `beginMove` and `findFooting`, say what the body wants in the mover's
// `velocity`, `rest` and `restTime`, and call `finishMove`. docs/solver.md is the map of this folder.
import { DROPPING, JUMPING, RIDING, WAS_RIDING } from '../body/body';
import { copy, scaleAndAdd, vector, zero } from '../vectors';
import { aimDown, EVERYTHING, findBelow } from './collide';
import { isInMovingSolid } from './depenetrate';
import { leaveSolids } from './escape';
import { endMove, type Mover } from './mover';
import { ride } from './ride';
import { reportSensors } from './sensors';
import { snapDown, survey } from './support';
import { travel } from './travel';

const NO_STRIDE = /* @__PURE__ */ vector();

/** Lets moving pieces have their way, leaves any solid, and returns whether the body is standing. */
export function findFooting(mover: Mover): boolean {
  const { body, level } = mover;
  const { internal } = body;
  copy(internal.previous, body.position);
  body.turned = 0;
  let isPinned = false;
  if (internal.tick !== level.tick) {
    mover.levelTime = level.lastDt;
    isPinned = ride(mover);
    internal.tick = level.tick;
  }
  body.crushed = isPinned || (body.crushed && isInMovingSolid(mover));
  lookDown(mover);
  settle(mover);

  internal.flags =
    (internal.flags & (JUMPING | DROPPING)) | (internal.flags & RIDING && WAS_RIDING);
  if (mover.velocity[1] > 0 && mover.lockedAxis !== 1) leaveGround(mover);
  return (
    mover.support.piece !== null || (internal.flags & WAS_RIDING) !== 0 || mover.lockedAxis === 1
  );
}

export function leaveGround(mover: Mover): void {
  mover.support.piece = null;
  mover.body.internal.flags &= ~(WAS_RIDING | DROPPING);
}

/** Takes the body through `mover.rest`, and writes the outcome back to it. */
export function finishMove(mover: Mover): void {
  const { body, velocity, rest, support } = mover;
  zero(body.internal.wall);
  if (body.crushed) {
    zero(velocity);
  } else {
    const conveyor = support.piece?.conveyor;
    if (conveyor) scaleAndAdd(rest, rest, conveyor, mover.restTime || mover.levelTime);
    travel(mover);
    if (mover.lockedAxis === 1) lookDown(mover);
    settle(mover);
  }
  if (velocity[1] <= 0) body.internal.flags &= ~JUMPING;
  reportSensors(mover);
  endMove(mover);
}

/** Finds the support of a body that is not rising, and either way whether it may be in a solid. */
export function lookDown(mover: Mover): void {
  if (mover.lockedAxis === 1) {
    const height = mover.position[1];
    survey(mover);
    mover.position[1] = height;
  } else if (mover.velocity[1] <= 0) {
    survey(mover);
  } else {
    mover.support.piece = null;
    aimDown(mover, 0);
    findBelow(mover, EVERYTHING);
  }
}

/** Takes the body out of any solid that the sweeps so far have found it in. */
export function settle(mover: Mover): void {
  if (!mover.mayOverlap || mover.body.crushed || !leaveSolids(mover)) return;
  if (mover.support.piece && mover.lockedAxis !== 1) snapDown(mover, NO_STRIDE, false);
  else lookDown(mover);
  mover.mayOverlap = false;
}
