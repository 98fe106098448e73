// Choosing a way out for a body that is deep in solids. This is rare, so it is free to allocate.
import type { Vec3 } from '@hillock/core';
import { hullOf, WHOLE } from '../level/parts';
import { BLOCKING, type Piece } from '../level/piece';
import { TOUCH } from '../limits';
import { castOf, castSweep } from '../queries/cast';
import { Slab } from '../shapes/hull';
import { copy, dot, normalize, scale, set, subtract, vector } from '../vectors';
import { EVERYTHING, findBlocker, moveOutOfSolids, PLATFORMS } from './collide';
import { findDeepest, pushOut } from './depenetrate';
import type { Mover } from './mover';

/** In the order that settles a tie. */
const AXES: Vec3[] = [
  [0, 1, 0],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
  [0, -1, 0],
];

// A way counts as this many times as long if it goes:
/** down from a triangle, whose upper side is most likely the outside; */
const UNDER_FLOOR = 4;
/** through other solids; */
const THROUGH_SOLIDS = 32;
/** far, and ends where the body would fall for ever. */
const INTO_VOID = 4096;

/** A body that is this many times as deep as it is wide and tall is in a 2D game. */
const FLAT_GAME = 16;

const start = /* @__PURE__ */ vector();

/** Moves a body that is in solids out of them, if it is. Returns whether it was. */
export function leaveSolids(mover: Mover): boolean {
  const { position, hit, sweep } = mover;
  mover.mayOverlap = false;
  if (!findDeepest(mover)) return false;
  // Lips on both sides may leave too little room, and then it stays within its skin of them.
  if (hit.time <= 2 * sweep.slack) {
    copy(start, position);
    if (pushOut(mover) || hit.time <= sweep.slack) return true;
    copy(position, start);
    findDeepest(mover);
  }
  escapeSolids(mover);
  return true;
}

function escapeSolids(mover: Mover): void {
  const { position, exactSweep, hit } = mover;
  const isInTriangle = hit.triangle !== WHOLE;
  const directions = [...AXES.map((axis) => vector(axis)), ...sidesOfHit(mover)].filter((way) =>
    isAllowed(mover, way),
  );
  const best = vector(copy(start, position));
  let leastCost = Infinity;

  function consider(): void {
    const cost = costOfWay(mover, isInTriangle);
    if (cost < leastCost - TOUCH) {
      leastCost = cost;
      copy(best, position);
    }
    copy(position, start);
  }

  for (const direction of directions) {
    const isInReach = () => dot(subtract(vector(), position, start), direction) < leastCost;
    while (isInReach() && moveOutOfSolids(mover, exactSweep, direction));
    consider();
  }
  // No straight way leads out of a corner.
  if (findDeepest(mover) && pushOut(mover)) consider();
  copy(position, best);
}

/** Both ways across each face of the part that the body is deepest in. */
function sidesOfHit({ hit, lockedAxis, rules }: Mover): Vec3[] {
  const { slabs, facesEnd } = hullOf(hit.piece as Piece, hit.triangle);
  const sides: Vec3[] = [];
  for (let at = 0; at < facesEnd; at += Slab.Size) {
    const normal = vector(slabs.slice(at, at + 3));
    if (lockedAxis >= 0) normal[lockedAxis] = 0;
    const isNew = normal.filter(Boolean).length > 1 && Math.abs(normal[1]) < rules.minNormalY;
    if (isNew) sides.push(normalize(normal), scale(vector(), normal, -1));
  }
  return sides;
}

function isAllowed({ lockedAxis, body: { size } }: Mover, way: Vec3): boolean {
  const isFlatGame = size[2] > FLAT_GAME * Math.max(size[0], size[1]);
  return (lockedAxis < 0 || way[lockedAxis] === 0) && !(isFlatGame && Math.abs(way[2]) > 0.5);
}

/** The cost of going from `start` to where the body is. */
function costOfWay(mover: Mover, isInTriangle: boolean): number {
  const { position, hit, sweep } = mover;
  const end = vector(position);
  const way = subtract(vector(), end, start);
  const length = Math.sqrt(dot(way, way));
  const isDown = way[1] < -length / 2;
  const isStopped = (filter = EVERYTHING) =>
    findBlocker(mover, way, filter) && (1 - hit.time) * length > TOUCH;
  const extent = (2 * dot(sweep.half, vector(way.map(Math.abs)))) / length;
  const isFar = isDown ? isInTriangle || length > extent / 2 : length > extent;

  let cost = length;
  if (isDown && isInTriangle) cost *= UNDER_FLOOR;
  if (isFar && wouldFallForEver(mover)) cost *= INTO_VOID;
  copy(position, start);
  if (isStopped()) cost *= THROUGH_SOLIDS;
  if (isDown && isStopped(PLATFORMS)) cost = Infinity;
  copy(position, end);
  return cost;
}

function wouldFallForEver({ level, body, rules, exactSweep, lockedAxis }: Mover): boolean {
  if (rules.gravity === 0 || lockedAxis === 1) return false;
  const { sweep } = castOf(level);
  copy(sweep.origin, exactSweep.origin);
  copy(sweep.half, exactSweep.half);
  set(sweep.motion, 0, -1, 0);
  sweep.lift = exactSweep.lift;
  sweep.skin = sweep.slack = TOUCH;
  sweep.limit = Infinity;
  return castSweep(level, BLOCKING, body.mask) === null;
}
