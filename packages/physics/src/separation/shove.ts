import type { Vec3 } from '@hillock/core';
import type { Body } from '../body/body';
import type { LevelState } from '../level/state';
import { EVERYTHING } from '../solver/collide';
import { lookDown, settle } from '../solver/move';
import { beginMove, endMove, type Rules } from '../solver/mover';
import { displace } from '../solver/slide';
import { travel } from '../solver/travel';
import { copy } from '../vectors';

/** Moves a body that has had its step by `motion`, as far as the level lets it. */
export function shove(level: LevelState, body: Body, motion: Vec3, rules: Rules): void {
  if (body.crushed) return;
  const mover = beginMove(level, body, rules);
  mover.contactCount = body.contacts.length;
  copy(mover.rest, motion);
  if (body.grounded && motion[1] === 0 && body.plane !== 'xz') lookDown(mover);
  if (mover.support.piece) {
    travel(mover);
  } else {
    displace(mover, mover.rest, EVERYTHING);
    lookDown(mover);
  }
  settle(mover);
  endMove(mover);
}
