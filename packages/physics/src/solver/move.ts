// A move, from outside. Call `beginMove` and `findFooting`, give the mover the velocity that the
// body is to end with, and call `finishMove`. docs/solver.md is the map of this folder.
import { copy, scaleAndAdd, zero } from '../vectors';
import { findBelow } from './collide';
import { isInMovingSolid } from './depenetrate';
import { leaveSolids } from './escape';
import { endMove, type Leg, type Mover } from './mover';
import { ride } from './ride';
import { reportSensors } from './sensors';
import { findSupport, snapDown } from './support';
import { travel } from './travel';

/** Lets moving pieces have their way, leaves any solid, and returns whether the body is standing. */
export function findFooting(mover: Mover): boolean {
  const { body, level } = mover;
  const { internal } = body;
  copy(internal.previous, mover.position);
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

  internal.wasRiding = internal.isRiding;
  internal.isRiding = false;
  if (body.plane === 'xz') return true;
  if (mover.velocity[1] > 0) leaveGround(mover);
  return mover.support.piece !== null || internal.wasRiding;
}

export function leaveGround({ support, body: { internal } }: Mover): void {
  support.piece = null;
  internal.wasRiding = internal.isDropping = false;
}

/** Takes the body through `leg`, whose time may be 0, and writes the outcome back to it. */
export function finishMove(mover: Mover, leg: Leg): void {
  const { body, velocity, support } = mover;
  zero(body.internal.wall);
  if (body.crushed) {
    zero(velocity);
  } else {
    const conveyor = support.piece?.conveyor;
    if (conveyor) scaleAndAdd(leg.motion, leg.motion, conveyor, leg.time || mover.levelTime);
    travel(mover, leg);
    if (body.plane === 'xz') lookDown(mover);
    settle(mover);
  }
  if (velocity[1] <= 0) body.internal.isJumping = false;
  reportSensors(mover);
  endMove(mover);
}

/** Finds the support of a body that is not rising, and either way whether it may be in a solid. */
export function lookDown(mover: Mover): void {
  const { position } = mover;
  if (mover.body.plane === 'xz') {
    const height = position[1];
    findSupport(mover);
    position[1] = height;
  } else if (mover.velocity[1] <= 0) {
    findSupport(mover);
  } else {
    mover.support.piece = null;
    findBelow(mover, position, 0);
  }
}

/** Takes the body out of any solid that the sweeps so far have found it in. */
export function settle(mover: Mover): void {
  if (!mover.mayOverlap || mover.body.crushed || !leaveSolids(mover)) return;
  if (mover.support.piece && mover.body.plane !== 'xz') snapDown(mover, mover.position, false);
  else lookDown(mover);
  mover.mayOverlap = false;
}
