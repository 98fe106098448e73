import type { Vec3 } from '@hillock/core';
import type { Body } from '../body/body';
import type { LevelState } from '../level/state';
import { lookDown, settle } from '../solver/move';
import { beginMove, endMove, instantLeg, type Rules } from '../solver/mover';
import { displace } from '../solver/slide';
import { travel } from '../solver/travel';

/** One call of `separateBodies`. */
export interface Scene {
  level: LevelState;
  /** Only the places that are in a pair are read, so it has no gaps to speak of. */
  bodies: Body[];
  rules: Rules;
  /** Scratch. */
  motion: Vec3;
}

/** Moves a body that has had its step by `motion`, which it uses up, as far as the level lets it. */
export function shove({ level, rules }: Scene, body: Body, motion: Vec3): void {
  if (body.crushed) return;
  const mover = beginMove(level, body, rules);
  mover.contactCount = body.contacts.length;
  if (body.grounded && motion[1] === 0 && body.plane !== 'xz') lookDown(mover);
  if (mover.support.piece) {
    travel(mover, instantLeg(mover, motion));
  } else {
    displace(mover, motion);
    lookDown(mover);
  }
  settle(mover);
  endMove(mover);
}
