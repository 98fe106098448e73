// Where the hill's centre may go, as a list of closed rectangles. Each obstacle, grown by half the
// hill, is a hole to cut out of the bounds. That finds every gap, even one that fits the hill
// exactly, which trying random places cannot promise.
import { nextFloat, type Random, type ReadonlyVec3, type Vec3 } from '@hillock/core';
import type { HillBounds, HillRules } from './rules';

export type Room = readonly HillBounds[];

/** What follows from a hill's rules, worked out once. */
export interface Ground {
  readonly holes: readonly HillBounds[];
  /** The room if there were no holes. */
  readonly open: Room;
  /** The room between the holes. Crossing walls make it costly, so it waits until it is needed. */
  exact?: Room;
}

/** Added to each side of a piece, so that a line or a point can be picked when it is all there is. */
const SLIVER = 1e-9;

/** Metres. An overlap this small is rounding, as in 0.1 + 0.2 against 0.3, and counts as touching. */
const ROUNDING = 1e-9;

/** Up to this many, holes are cut in the order given. */
const FEW_HOLES = 16;

export function findHoles({ size, center, avoid }: HillRules): HillBounds[] {
  return avoid
    .filter((box) => Math.abs(box.center[1] - center[1]) + ROUNDING < (box.size[1] + size[1]) / 2)
    .map((box) => blockedBy(box.center, box.size, size));
}

export function findRoom({ bounds, size }: HillRules, holes: readonly HillBounds[]): Room {
  const minX = bounds.minX + size[0] / 2;
  const maxX = bounds.maxX - size[0] / 2;
  const minZ = bounds.minZ + size[2] / 2;
  const maxZ = bounds.maxZ - size[2] / 2;
  const inside = { minX, maxX: Math.max(minX, maxX), minZ, maxZ: Math.max(minZ, maxZ) };
  const pieces = isAtMost(minX, maxX) && isAtMost(minZ, maxZ) ? carve(inside, holes) : [];
  const ends = deadEnds(pieces, size);
  return pieces.flatMap((piece) => cutOut(piece, ends));
}

export function isInHole(holes: readonly HillBounds[], point: ReadonlyVec3): boolean {
  const x = point[0];
  const z = point[2];
  return holes.some((hole) => x > hole.minX && x < hole.maxX && z > hole.minZ && z < hole.maxZ);
}

/** The part of `room` in which a hill is clear of another at `center`. */
export function roomClearOf(room: Room, center: ReadonlyVec3, size: ReadonlyVec3): Room {
  const hole = blockedBy(center, size, size);
  return room.flatMap((piece) => cutOut(piece, hole));
}

/** Sets x and z of `out` to a point of a room that is not empty, each equally likely. */
export function pickPoint(room: Room, random: Random, out: Vec3): void {
  const target = nextFloat(random) * room.reduce((total, piece) => total + areaOf(piece), 0);
  let index = 0;
  let total = areaOf(room[0]);
  while (total <= target && index < room.length - 1) total += areaOf(room[++index]);
  const { minX, maxX, minZ, maxZ } = room[index];
  out[0] = minX + nextFloat(random) * (maxX - minX);
  out[2] = minZ + nextFloat(random) * (maxZ - minZ);
}

/** What `holes` leave of `piece`. Each part meets only the holes that enter it. */
function carve(piece: HillBounds, holes: readonly HillBounds[]): Room {
  const near = holes.filter((hole) => enters(hole, piece));
  if (near.length === 0) return [piece];
  // As in quicksort, cutting at the middle of a long list keeps a sorted one from being the worst.
  const [hole] = near.splice(near.length > FEW_HOLES ? near.length >> 1 : 0, 1);
  return cutOut(piece, hole).flatMap((part) => carve(part, near));
}

function blockedBy(center: ReadonlyVec3, size: ReadonlyVec3, hillSize: ReadonlyVec3): HillBounds {
  const x = (size[0] + hillSize[0]) / 2;
  const z = (size[2] + hillSize[2]) / 2;
  return { minX: center[0] - x, maxX: center[0] + x, minZ: center[2] - z, maxZ: center[2] + z };
}

/** The places so near to all the room that a hill there could never move clear of itself. */
function deadEnds(pieces: Room, size: ReadonlyVec3): HillBounds {
  const ends = { minX: -Infinity, maxX: Infinity, minZ: -Infinity, maxZ: Infinity };
  for (const piece of pieces) {
    ends.minX = Math.max(ends.minX, piece.maxX - size[0]);
    ends.maxX = Math.min(ends.maxX, piece.minX + size[0]);
    ends.minZ = Math.max(ends.minZ, piece.maxZ - size[2]);
    ends.maxZ = Math.min(ends.maxZ, piece.minZ + size[2]);
  }
  return ends;
}

/** Removes the inside of `hole`. Its edge stays: the hill may touch what it must not enter. */
function cutOut(piece: HillBounds, hole: HillBounds): Room {
  if (hole.minX >= hole.maxX || hole.minZ >= hole.maxZ || !enters(hole, piece)) return [piece];
  const kept: HillBounds[] = [];
  const { minX, maxX, minZ, maxZ } = piece;
  const left = Math.max(minX, hole.minX);
  const right = Math.min(maxX, hole.maxX);
  const near = Math.max(minZ, hole.minZ);
  const far = Math.min(maxZ, hole.maxZ);
  if (isAtMost(minX, hole.minX)) kept.push({ minX, maxX: left, minZ, maxZ });
  if (isAtMost(hole.maxX, maxX)) kept.push({ minX: right, maxX, minZ, maxZ });
  if (isAtMost(minZ, hole.minZ)) kept.push({ minX: left, maxX: right, minZ, maxZ: near });
  if (isAtMost(hole.maxZ, maxZ)) kept.push({ minX: left, maxX: right, minZ: far, maxZ });
  return kept;
}

function enters(hole: HillBounds, { minX, maxX, minZ, maxZ }: HillBounds): boolean {
  return minX < hole.maxX && maxX > hole.minX && minZ < hole.maxZ && maxZ > hole.minZ;
}

function isAtMost(a: number, b: number): boolean {
  return a <= b + ROUNDING;
}

function areaOf({ minX, maxX, minZ, maxZ }: HillBounds): number {
  return (maxX - minX + SLIVER) * (maxZ - minZ + SLIVER);
}
