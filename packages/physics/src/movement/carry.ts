import { type Box, SENSOR } from '../level/box';
import { isOver } from '../level/probe';
import { SKIN } from '../limits';
import { zero } from '../vectors';
import { canStandOn } from './ground';
import { type Mover, nearBoxes } from './mover';
import { PINNED, slide, YIELD } from './slide';

/**
 * Replays the last `stepLevel` around the body: what it stood on carries it, and whatever comes
 * its way pushes it. Returns whether a solid pinned it against something.
 */
export function yieldToMovingBoxes(mover: Mover): boolean {
  const { probe } = mover;
  const { motion } = probe;
  const boxes = nearBoxes(mover);
  if (!boxes.some(isMoving)) return false;

  probe.lag = 1;
  let supported = false;
  for (let i = 0; i < boxes.length && mover.velocity[1] <= 0; i++) {
    const box = boxes[i];
    if (box.kindBit === SENSOR || !isOver(probe, box)) continue;
    if (Math.abs(probe.depth) > SKIN || !canStandOn(mover, box)) continue;
    // On several boxes, it goes with those that rise most, and only as far as they all go.
    const rise = box.motion ? box.motion.shift[1] : 0;
    const leads = !supported || rise > motion[1] + SKIN;
    if (!leads && rise < motion[1] - SKIN) continue;
    motion[1] = leads ? rise : Math.max(rise, motion[1]);
    for (let axis = 0; axis < 3; axis += 2) {
      const shift = box.motion ? box.motion.shift[axis] : 0;
      if (!leads && shift * motion[axis] <= 0) motion[axis] = 0;
      else if (leads || Math.abs(shift) < Math.abs(motion[axis])) motion[axis] = shift;
    }
    supported = true;
  }
  zero(mover.rest);
  const outcome = slide(mover, YIELD);
  probe.lag = 0;
  return outcome === PINNED;
}

function isMoving(box: Box): boolean {
  return box.motion !== null;
}
