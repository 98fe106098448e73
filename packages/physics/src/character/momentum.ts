// A body's velocity leaves out that of what carries it, so the two trade as it gets on or off.
import { writeVelocityAt } from '../level/motion';
import type { Piece } from '../level/piece';
import { MAX_SPEED } from '../limits';
import { take } from '../lists';
import type { Mover } from '../solver/mover';
import { commonPart } from '../solver/ride';
import { copyWithin, scaleAndAdd } from '../vectors';

export function leaveLift({ body, lockedAxis, vectors }: Mover, lift: Piece, share: number): void {
  const { velocity } = body;
  const carried = writeVelocityAt(take(vectors), lift, body.position);
  if (lockedAxis >= 0) carried[lockedAxis] = 0;
  copyWithin(velocity, scaleAndAdd(velocity, velocity, carried, share), MAX_SPEED);
}

/** Takes off what leaving would have added, and never so much that the body would slip backwards. */
export function boardLift({ body, vectors }: Mover, lift: Piece, share: number): void {
  const { velocity } = body;
  const carried = writeVelocityAt(take(vectors), lift, body.position);
  velocity[0] -= commonPart(velocity[0], carried[0] * share);
  velocity[2] -= commonPart(velocity[2], carried[2] * share);
}
