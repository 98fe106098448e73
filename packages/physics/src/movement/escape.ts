// Getting a body out of the solids that it starts inside. This is rare, so it is free to allocate.
import type { Vec3 } from '@hillock/core';
import { PLATFORM, SOLID } from '../level/box';
import { isInside, isOver } from '../level/probe';
import { SKIN } from '../limits';
import { copy, vector, zero } from '../vectors';
import { findBlocker, type Mover, nearBoxes } from './mover';

/** Axis and sign, in the order that settles a tie. */
const WAYS = [
  [1, 1],
  [0, 1],
  [0, -1],
  [2, 1],
  [2, -1],
  [1, -1],
];

/** Enough to leave a corner between a floor and two walls. */
const MAX_TURNS = 3;

/** Moves the body by the shortest free way out. It crosses other solids only if there is none. */
export function escapeSolids(mover: Mover): void {
  const { probe } = mover;
  const { at, motion } = probe;
  const start = vector(at);
  const best = vector(at);
  let bestIsFree = false;
  let bestDistance = Infinity;

  function isBetter(isFree: boolean): boolean {
    return isFree === bestIsFree ? distance(at, start) < bestDistance - SKIN : isFree;
  }

  function consider(isFree: boolean): void {
    if (!isBetter(isFree)) return;
    copy(best, at);
    bestIsFree = isFree;
    bestDistance = distance(at, start);
  }

  /** Whether nothing new is in the way from `from` to where the body is now. */
  function isFreeFrom(from: Vec3, axis: number): boolean {
    const end = at[axis];
    const way = end - from[axis];
    zero(motion)[axis] = way - (Math.sign(way) * SKIN) / 4;
    copy(at, from);
    const isFree = !findBlocker(mover);
    at[axis] = end;
    return isFree;
  }

  function turn(turnsLeft: number): void {
    const from = vector(at);
    for (const [axis, sign] of WAYS) {
      copy(at, from);
      if (!leaveOneSolid(mover, axis, sign)) {
        consider(true);
        return;
      }
      if (turnsLeft > 0 && isBetter(true) && isFreeFrom(from, axis)) turn(turnsLeft - 1);
    }
  }

  for (const [axis, sign] of WAYS) {
    copy(at, start);
    while (isBetter(true) && leaveOneSolid(mover, axis, sign));
    if (!isBetter(true) || (axis === 1 && sign < 0 && passedPlatform(mover, start))) continue;
    consider(isFreeFrom(start, axis));
  }
  copy(at, start);
  turn(MAX_TURNS);
  copy(at, best);
}

/** Moves one way to the nearest surface of a solid that the body is in. False if it is in none. */
function leaveOneSolid(mover: Mover, axis: number, sign: number): boolean {
  const { probe } = mover;
  const { at, below, above } = probe;
  zero(probe.motion);
  let nearest = Infinity;
  for (const box of nearBoxes(mover)) {
    if (box.kindBit !== SOLID || !isInside(probe, box)) continue;
    const { bounds, slope } = box;
    let exit = sign > 0 ? bounds[axis + 3] + below[axis] : above[axis] - bounds[axis];
    if (axis === 1 && sign > 0) exit = probe.top;
    if (slope?.axis === axis && slope.gradient * sign < 0) {
      const crest = sign > 0 ? bounds[axis] + below[axis] : above[axis] - bounds[axis + 3];
      exit = Math.min(exit, crest + (bounds[4] - at[1]) / Math.abs(slope.gradient));
    }
    nearest = Math.min(nearest, exit);
  }
  if (nearest === Infinity) return false;
  // At least half a skin, so that rounding far from the origin cannot keep it in one place.
  at[axis] = sign * Math.max(nearest, sign * at[axis] + SKIN / 2);
  return true;
}

/** Whether the way down from `start` has gone through the top of a platform. */
function passedPlatform(mover: Mover, start: Vec3): boolean {
  const { probe } = mover;
  zero(probe.motion)[1] = start[1] - probe.at[1];
  return nearBoxes(mover).some(
    (box) =>
      box.kindBit === PLATFORM &&
      isOver(probe, box) &&
      probe.depth > SKIN &&
      probe.top <= start[1] + SKIN,
  );
}

function distance(a: Vec3, b: Vec3): number {
  const [x, y, z] = a.map((part, axis) => part - b[axis]);
  return Math.sqrt(x * x + y * y + z * z);
}
