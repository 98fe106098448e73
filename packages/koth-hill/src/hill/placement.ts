import { nextInt, type Vec3 } from '@hillock/core';
import { setVector } from '@hillock/core/internal';
import { findHoles, findRoom, type Ground, isInHole, pickPoint, roomClearOf } from './room';
import type { HillState } from './state';

/** A guess is nearly always free, and far cheaper than cutting out every obstacle. */
const GUESSES = 64;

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

function planRandomPlace(hill: HillState): boolean {
  const { rules, internal, center, nextCenter } = hill;
  internal.ground ??= { holes: findHoles(rules), open: findRoom(rules, []) };
  const { ground } = internal;
  if (ground.open.length === 0) return false;
  if (guessPlace(hill, ground, center, nextCenter)) {
    // Among obstacles, a place could be a dead end, so there must be another beyond it.
    if (ground.holes.length === 0 || guessPlace(hill, ground, nextCenter, [0, 0, 0])) return true;
  }
  ground.exact ??= findRoom(rules, ground.holes);
  const clear = roomClearOf(ground.exact, center, rules.size);
  if (clear.length > 0) pickPoint(clear, internal.random, nextCenter);
  else setVector(nextCenter, center);
  return clear.length > 0;
}

/** Tries random places until `out` is one that is free, and clear of a hill at `from`. */
function guessPlace(hill: HillState, ground: Ground, from: Vec3, out: Vec3): boolean {
  const { size } = hill.rules;
  for (let guess = 0; guess < GUESSES; guess++) {
    pickPoint(ground.open, hill.internal.random, out);
    const isClear = Math.abs(out[0] - from[0]) >= size[0] || Math.abs(out[2] - from[2]) >= size[2];
    if (isClear && !isInHole(ground.holes, out)) return true;
  }
  return false;
}
