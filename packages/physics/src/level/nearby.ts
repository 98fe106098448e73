// Each body remembers the parts around it, so most steps never touch the index, however large the
// level is. This is the solver's one shortcut. No result depends on what else is in the list.
import type { Vec3 } from '@hillock/core';
import { collectItems, type Tree } from '../broad-phase/tree';
import { truncate } from '../lists';
import { Bound, type Bounds, createBounds } from '../shapes/bounds';
import { collectParts, type Parts } from './parts';
import type { Piece } from './piece';
import type { LevelState } from './state';

/** Every part of `mask` that is in `region`, those of the still tree first. */
export interface Nearby extends Parts {
  stillCount: number;
  region: Bounds;
  /** How far `region` reaches past what was asked for, in multiples of the body's half width. */
  spread: number;
  mask: number;
  /** The kind bits of all the pieces that were found, and of those from the still tree. */
  kinds: number;
  stillKinds: number;
  /** The level's token, or null when the list is not worth keeping for another step. */
  token: object | null;
  /** Nothing in `region` has changed since this was set. */
  isUnchanged: boolean;
  stillEdits: number;
  movedEdits: number;
}

const MOST_SPREAD = 10;
const FEW_PARTS = 4;
const MANY_PARTS = 24;
/** A sweep of this many margins or more finds too much to keep. */
const LONG_SWEEP = 8;

export function createNearby(): Nearby {
  return {
    pieces: [],
    triangles: [],
    bounds: [0.5],
    stillCount: 0,
    region: createBounds(),
    spread: 2,
    mask: 0,
    kinds: 0,
    stillKinds: 0,
    token: null,
    isUnchanged: false,
    stillEdits: 0,
    movedEdits: 0,
  };
}

/** Catches up with whatever has happened to the level since the body's last step. */
export function refreshNearby(nearby: Nearby, level: LevelState, mask: number): void {
  const isSameLevel = nearby.token === level.token && nearby.stillEdits === level.still.edits;
  if (!isSameLevel || nearby.mask !== mask) {
    nearby.mask = mask;
    nearby.region[Bound.MinX] = Infinity;
    nearby.isUnchanged = false;
  } else if (nearby.movedEdits !== level.moved.edits) {
    collectMoved(nearby, level);
  }
}

/** Lists every part that is in `wanted`, and some others. `half` is half the body's size. */
export function collectAround(nearby: Nearby, level: LevelState, wanted: Bounds, half: Vec3): void {
  const { region, pieces } = nearby;
  // In the open, a wider look saves trips to the index. Among many parts it would slow every sweep.
  if (pieces.length < FEW_PARTS && nearby.spread < MOST_SPREAD) nearby.spread++;
  if (pieces.length > MANY_PARTS && nearby.spread > 1) nearby.spread >>= 1;
  const width = Math.min(half[0], half[2]) * nearby.spread;
  nearby.token = level.token;
  for (let axis = 0; axis < 3; axis++) {
    const margin = axis === 1 ? Math.max(width, half[1]) : width;
    const least = wanted[Bound.MinX + axis];
    const greatest = wanted[Bound.MaxX + axis];
    region[Bound.MinX + axis] = least - margin;
    region[Bound.MaxX + axis] = greatest + margin;
    if (greatest - least > 2 * half[axis] + LONG_SWEEP * margin) nearby.token = null;
  }
  truncate(pieces, 0);
  nearby.isUnchanged = false;
  nearby.stillKinds = collectFrom(nearby, level.still, level.scratch.found);
  nearby.stillCount = pieces.length;
  nearby.stillEdits = level.still.edits;
  collectMoved(nearby, level);
}

function collectMoved(nearby: Nearby, level: LevelState): void {
  const { pieces, stillCount } = nearby;
  const hadAny = pieces.length > stillCount;
  truncate(pieces, stillCount);
  nearby.kinds = nearby.stillKinds | collectFrom(nearby, level.moved, level.scratch.found);
  if (hadAny || pieces.length > stillCount) nearby.isUnchanged = false;
  nearby.movedEdits = level.moved.edits;
}

/** Returns the kind bits of the pieces that it found. */
function collectFrom(nearby: Nearby, tree: Tree<Piece>, found: Piece[]): number {
  let kinds = 0;
  truncate(found, 0);
  collectItems(found, tree, nearby.region);
  for (const piece of found) {
    if (!(piece.layers & nearby.mask)) continue;
    kinds |= piece.kindBit;
    collectParts(nearby, piece, nearby.region);
  }
  return kinds;
}
