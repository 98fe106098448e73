// A body's velocity leaves out that of what carries it, so the two trade as it gets on or off.
import { writeVelocityAt } from '../level/motion';
import type { Piece } from '../level/piece';
import { MAX_SPEED } from '../limits';
import type { Mover } from '../solver/mover';
import { commonPart } from '../solver/ride';
import { copyWithin, scale, scaleAndAdd, vector } from '../vectors';

const carried = /* @__PURE__ */ vector();

export function leaveLift({ body, lockedAxis }: Mover, lift: Piece, share: number): void {
  const { velocity } = body;
  writeVelocityAt(carried, lift, body.position);
  if (lockedAxis >= 0) carried[lockedAxis] = 0;
  copyWithin(velocity, scaleAndAdd(velocity, velocity, carried, share), MAX_SPEED);
}

/** Takes off what leaving would have added, and never so much that the body would slip backwards. */
export function boardLift({ body }: Mover, lift: Piece, share: number): void {
  const { velocity } = body;
  scale(carried, writeVelocityAt(carried, lift, body.position), share);
  velocity[0] -= commonPart(velocity[0], carried[0]);
  velocity[2] -= commonPart(velocity[2], carried[2]);
}
