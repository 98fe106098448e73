// Each body remembers the parts around it, so most steps never touch the index, however large the
// level is. This is the solver's one shortcut. No result depends on what else is in the list.
import { collectLeaves, type Tree } from '../broad-phase/tree';
import { createBounds, truncate } from '../vectors';
import { collectParts, createParts, type Parts, truncateParts } from './parts';
import type { Piece } from './piece';
import type { LevelState } from './state';

export interface Nearby {
  /** Every part of `mask` that is in `region`, the still ones first. */
  parts: Parts;
  stillCount: number;
  region: number[];
  /** How far `region` reaches past what was asked for, in multiples of the body's half width. */
  spread: number;
  mask: number;
  /** The kind bits of all the pieces that were found, and of those among them that never move. */
  kinds: number;
  stillKinds: number;
  /** The level's token, or null when the list is not worth keeping for another step. */
  token: object | null;
  /** Nothing in `region` has changed since this was set. */
  isUnchanged: boolean;
  stillEdits: number;
  restlessEdits: number;
}

const MOST_SPREAD = 10;
const FEW_PARTS = 4;
const MANY_PARTS = 24;

const found: Piece[] = [];

export function createNearby(): Nearby {
  return {
    parts: createParts(),
    stillCount: 0,
    region: createBounds(),
    spread: 2,
    mask: 0,
    kinds: 0,
    stillKinds: 0,
    token: null,
    isUnchanged: false,
    stillEdits: 0,
    restlessEdits: 0,
  };
}

/** Catches up with whatever has happened to the level since the body's last step. */
export function refreshNearby(nearby: Nearby, level: LevelState, mask: number): void {
  if (
    nearby.token !== level.token ||
    nearby.stillEdits !== level.still.edits ||
    nearby.mask !== mask
  ) {
    nearby.mask = mask;
    nearby.region[0] = Infinity;
    nearby.isUnchanged = false;
  } else if (nearby.restlessEdits !== level.restless.edits) {
    collectRestless(nearby, level);
  }
}

/** Every part that is in `wanted`, and some others. `half` is half the body's size. */
export function partsIn(
  nearby: Nearby,
  level: LevelState,
  wanted: number[],
  half: number[],
): Parts {
  const { region } = nearby;
  const isCovered =
    wanted[0] >= region[0] &&
    wanted[1] >= region[1] &&
    wanted[2] >= region[2] &&
    wanted[3] <= region[3] &&
    wanted[4] <= region[4] &&
    wanted[5] <= region[5];
  if (!isCovered) collectAround(nearby, level, wanted, half);
  return nearby.parts;
}

function collectAround(nearby: Nearby, level: LevelState, wanted: number[], half: number[]): void {
  const { region, parts } = nearby;
  // In the open, a wider look saves trips to the index. Among many parts it would slow every sweep.
  if (parts.pieces.length < FEW_PARTS && nearby.spread < MOST_SPREAD) nearby.spread++;
  if (parts.pieces.length > MANY_PARTS && nearby.spread > 1) nearby.spread >>= 1;
  const margin = Math.min(half[0], half[2]) * nearby.spread;
  nearby.token = level.token;
  for (let axis = 0; axis < 3; axis++) {
    const reach = axis === 1 ? Math.max(margin, half[1]) : margin;
    region[axis] = wanted[axis] - reach;
    region[axis + 3] = wanted[axis + 3] + reach;
    if (wanted[axis + 3] - wanted[axis] > 2 * half[axis] + 8 * reach) nearby.token = null;
  }
  truncateParts(parts, 0);
  nearby.isUnchanged = false;
  nearby.stillKinds = collectFrom(nearby, level.still);
  nearby.stillCount = parts.pieces.length;
  nearby.stillEdits = level.still.edits;
  collectRestless(nearby, level);
}

function collectRestless(nearby: Nearby, level: LevelState): void {
  const { parts, stillCount } = nearby;
  const hadAny = parts.pieces.length > stillCount;
  truncateParts(parts, stillCount);
  nearby.kinds = nearby.stillKinds | collectFrom(nearby, level.restless);
  if (hadAny || parts.pieces.length > stillCount) nearby.isUnchanged = false;
  nearby.restlessEdits = level.restless.edits;
}

/** Returns the kind bits of the pieces that it found. */
function collectFrom({ parts, region, mask }: Nearby, tree: Tree<Piece>): number {
  let kinds = 0;
  collectLeaves(tree, region, found);
  for (let i = 0; i < found.length; i++) {
    if (!(found[i].layers & mask)) continue;
    kinds |= found[i].kindBit;
    collectParts(parts, found[i], region);
  }
  truncate(found, 0);
  return kinds;
}
