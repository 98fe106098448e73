// Choosing a way out for a body that is deep in solids. This is rare, so it is free to allocate.
import type { Vec3 } from '@hillock/core';
import { hullOf } from '../level/hull-cache';
import { type PartHit, WHOLE } from '../level/parts';
import { BLOCKING } from '../level/piece';
import { TOUCH } from '../limits';
import { take } from '../lists';
import { castSweep } from '../queries/cast';
import { Slab } from '../shapes/hull';
import { copy, DOWN, dot, normalize, scale, subtract, vector } from '../vectors';
import { anyPiece, exactSweep, type Filter, findBlocker, isOneWay } from './collide';
import { findDeepest, moveOutOfSolids, pushOut } from './depenetrate';
import { lipOf, type Mover } from './mover';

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

/** Moves a body that is in solids out of them, if it is. Returns whether it was. */
export function leaveSolids(mover: Mover): boolean {
  const { position } = mover;
  mover.mayOverlap = false;
  const deepest = findDeepest(mover, position);
  if (deepest) copy(position, leaveLips(mover, deepest) ?? findBestEscape(mover, deepest));
  return deepest !== null;
}

/** Where a few short pushes take the body, if that is all that it needs. */
function leaveLips(mover: Mover, deepest: PartHit): Vec3 | null {
  if (deepest.time > lipOf(mover)) return null;
  const end = copy(take(mover.vectors), mover.position);
  const left = pushOut(mover, end, deepest);
  // Lips on both sides may leave too little room, and then it stays within its skin of them.
  return !left || left.time <= mover.slack ? end : null;
}

function findBestEscape(mover: Mover, deepest: PartHit): Vec3 {
  const { position } = mover;
  let best = position;
  let leastCost = Infinity;

  function consider(end: Vec3): void {
    const cost = costOfWay(mover, end, deepest.triangle !== WHOLE);
    if (cost < leastCost - TOUCH) [best, leastCost] = [end, cost];
  }

  for (const direction of [...AXES.map(vector), ...sidesOf(mover, deepest)]) {
    if (!isAllowed(mover, direction)) continue;
    const end = vector(position);
    const isInReach = () => dot(subtract(vector(), end, position), direction) < leastCost;
    while (isInReach() && moveOutOfSolids(mover, exactSweep(mover, end), direction));
    consider(end);
  }
  // No straight way leads out of a corner.
  const end = vector(position);
  if (!pushOut(mover, end, deepest)) consider(end);
  return best;
}

/** Both ways across each steep face of a part that is not along an axis. */
function sidesOf({ level, lockedAxis, rules }: Mover, { piece, triangle }: PartHit): Vec3[] {
  const { slabs, facesEnd } = hullOf(level.hulls, piece, triangle);
  const sides: Vec3[] = [];
  for (let at = 0; at < facesEnd; at += Slab.Size) {
    const normal = vector(slabs.slice(at + Slab.X, at + Slab.Least));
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

function costOfWay(mover: Mover, end: Vec3, isInTriangle: boolean): number {
  const { position, body } = mover;
  const way = subtract(vector(), end, position);
  const length = Math.sqrt(dot(way, way));
  const isDown = way[1] < -length / 2;
  const extent = dot(body.size, vector(way.map(Math.abs))) / length;
  const isFar = isDown ? isInTriangle || length > extent / 2 : length > extent;

  function isStoppedBy(filter: Filter): boolean {
    const hit = findBlocker(mover, position, way, filter);
    return hit !== null && (1 - hit.time) * length > TOUCH;
  }

  let cost = length;
  if (isDown && isInTriangle) cost *= UNDER_FLOOR;
  if (isFar && wouldFallForEver(mover, end)) cost *= INTO_VOID;
  if (isStoppedBy(anyPiece)) cost *= THROUGH_SOLIDS;
  return isDown && isStoppedBy(isOneWay) ? Infinity : cost;
}

function wouldFallForEver(mover: Mover, from: Vec3): boolean {
  const { level, body, rules } = mover;
  if (rules.gravity === 0 || body.plane === 'xz') return false;
  const sweep = exactSweep(mover, from, DOWN);
  sweep.limit = Infinity;
  return castSweep(level, sweep, BLOCKING, body.mask) === null;
}
