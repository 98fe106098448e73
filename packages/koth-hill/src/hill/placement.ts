import { nextInt } from '@hillock/core';
import { setVector } from '@hillock/core/internal';
import { findRoom, pickPoint, roomClearOf } from './room';
import type { HillState } from './state';

/** A free pick is nearly always clear of the hill, and far cheaper than cutting the hill out. */
const QUICK_TRIES = 8;

/** Chooses `nextCenter`. With nowhere to go, it leaves the hill in place and returns false. */
export function planMove(hill: HillState): boolean {
  setVector(hill.nextCenter, hill.center);
  if (hill.rules.moveEvery === Infinity) return true;
  return hill.rules.spots.length > 0 ? planSpot(hill) : planRandomPlace(hill);
}

function planSpot({ rules, internal, nextCenter }: HillState): boolean {
  const count = rules.spots.length;
  const from = internal.nextSpot;
  if (from === null) {
    internal.nextSpot = rules.spotOrder === 'cycle' ? 0 : nextInt(internal.random, count);
  } else if (count > 1) {
    const skipped = rules.spotOrder === 'cycle' ? 0 : nextInt(internal.random, count - 1);
    internal.nextSpot = (from + 1 + skipped) % count;
  }
  setVector(nextCenter, rules.spots[internal.nextSpot as number]);
  return count > 1;
}

function planRandomPlace({ rules, internal, center, nextCenter }: HillState): boolean {
  internal.room ??= findRoom(rules);
  if (internal.room.pieces.length === 0) return false;
  for (let tries = 0; tries < QUICK_TRIES; tries++) {
    pickPoint(internal.room, internal.random, nextCenter);
    if (Math.abs(nextCenter[0] - center[0]) >= rules.size[0]) return true;
    if (Math.abs(nextCenter[2] - center[2]) >= rules.size[2]) return true;
  }
  const clear = roomClearOf(internal.room, center, rules.size);
  if (clear.pieces.length > 0) pickPoint(clear, internal.random, nextCenter);
  else setVector(nextCenter, center);
  return clear.pieces.length > 0;
}
