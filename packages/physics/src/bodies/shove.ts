import type { LevelState } from '../level/level';
import { isCalm, isClear } from '../movement/clearing';
import { survey } from '../movement/ground';
import { beginMove, endMove } from '../movement/mover';
import { slide, YIELD } from '../movement/slide';
import { travel } from '../movement/travel';
import type { CheckedTuning } from '../movement/tuning';
import { copy, zero } from '../vectors';
import type { Body } from './body';
import type { Crowd } from './crowd';

/** Moves a body that has had its step by the crowd's `motion`, as far as the level lets it. */
export function shove(level: LevelState, body: Body, tuning: CheckedTuning): void {
  if (body.crushed) return;
  const { motion } = level.crowd as Crowd;
  if (isCalm(level, body) && isClear(body, motion, tuning)) {
    for (let axis = 0; axis < 3; axis++) body.position[axis] += motion[axis] + 0;
    return;
  }
  const mover = beginMove(level, body, tuning);
  mover.contactCount = body.contacts.length;
  mover.restTime = 0;
  mover.ground = null;
  if (body.grounded && motion[1] === 0) survey(mover);
  if (mover.ground && mover.velocity[1] <= 0) {
    copy(mover.rest, motion);
    travel(mover);
  } else {
    zero(mover.rest);
    copy(mover.probe.motion, motion);
    slide(mover, YIELD);
    if (mover.velocity[1] <= 0) survey(mover);
    else mover.ground = null;
  }

  endMove(mover);
}
