// The rule gives a cell n tries, each picking one of n kinds and keeping it with its chance c. No
// try is played out here. A try fails with probability q = 1 − Σc / n, so the cell ends up as a
// given kind with probability c × (1 + q + … + qⁿ⁻¹) / n. The kinds get ranges of that length,
// end to end, and one roll lands in a range or beyond them all. Most rolls land beyond where the
// ranges could ever reach, which `limits` tells at the cost of one comparison. For the rest, the
// ranges are worked out once for each situation that a cell can be in, and kept in a slot of a flat
// table. That is half again as fast as a map of lists, and three times as fast with many kinds.
import { objectChance, tileChance } from './chance';
import type { Recipe } from './recipe';

/** The odds of one layer: tiles or objects. */
export interface Odds {
  readonly kinds: number;
  /** A kind's chance is at `count * kinds + kind`, by count of neighbours. */
  readonly chances: Float64Array;
  /** By count of neighbours, the highest roll that might land in a range. */
  readonly limits: Int32Array;
  /** Room for the chances of one cell, to pass to `setRanges`. */
  readonly cellChances: Float64Array;
  /** For each slot, the situation that it remembers, or −1. */
  readonly situations: Int32Array;
  /** The highest roll in a kind's range is at `slot * kinds + kind`. */
  readonly ends: Int32Array;
}

export const TILE_SLOT_BITS = 7;
export const NO_KIND = -1;

/** A cell has 0 to 4 tiles beside it, and 0 to 14 objects nearby, among the cells made so far. */
const TILE_COUNTS = 5;
const OBJECT_COUNTS = 15;
/** Objects have a slot for each count, and this last one for a cell on a slope with a clear lane. */
export const LANE_SLOT: number = OBJECT_COUNTS;

/** A roll is a whole number below this. */
const ROLLS = 0x80000000;

/** A tile's one limit holds for any neighbours, since no range is longer than its best chance. */
export function createTileOdds({ tiles, ground }: Recipe): Odds {
  const odds = createOdds(tiles, TILE_COUNTS, tileChance, 1 << TILE_SLOT_BITS);
  const best = tiles.map((tile, kind) => (kind === ground ? 0 : tileChance(tile.distribution, 1)));
  odds.limits.fill(Math.min(Math.ceil(best.reduce((a, b) => a + b) * ROLLS), ROLLS - 1));
  return odds;
}

export function createObjectOdds({ objects }: Recipe): Odds {
  const odds = createOdds(objects, OBJECT_COUNTS, objectChance, OBJECT_COUNTS + 1);
  for (let count = 0; count < OBJECT_COUNTS; count++) {
    const next = (count + 1) * objects.length;
    setRanges(odds, count, odds.chances.subarray(next - objects.length, next), NO_KIND);
    odds.limits[count] = odds.ends[next - 1] ?? -1;
  }
  return odds;
}

/** Fills a slot from each kind's chance. The kind `otherwise` needs no range: it has what is left. */
export function setRanges(
  odds: Odds,
  slot: number,
  chances: Float64Array,
  otherwise: number,
): void {
  const { kinds: n, ends } = odds;
  let sum = 0;
  for (let kind = 0; kind < n; kind++) sum += chances[kind];
  const scale = (geometricSum(1 - sum / n, n) / n) * ROLLS;
  let reach = 0;
  for (let kind = 0; kind < n; kind++) {
    if (kind !== otherwise) reach += chances[kind];
    ends[slot * n + kind] = Math.min(Math.ceil(reach * scale), ROLLS) - 1;
  }
}

/** The kind whose range holds `roll`, or else `otherwise`. */
export function pickKind(
  { kinds: n, ends }: Odds,
  slot: number,
  roll: number,
  otherwise: number,
): number {
  // Counting the ranges that end below the roll takes no branch that could be mispredicted.
  let kind = 0;
  for (let i = slot * n; i < slot * n + n; i++) kind += (ends[i] - roll) >>> 31;
  return kind < n ? kind : otherwise;
}

function createOdds(
  kinds: readonly { distribution: number }[],
  counts: number,
  chance: (distribution: number, count: number) => number,
  slots: number,
): Odds {
  const n = kinds.length;
  return {
    kinds: n,
    chances: new Float64Array(n * counts).map((_, i) =>
      chance(kinds[i % n].distribution, Math.floor(i / n)),
    ),
    limits: new Int32Array(counts),
    cellChances: new Float64Array(n),
    situations: new Int32Array(slots).fill(-1),
    ends: new Int32Array(n * slots),
  };
}

/** 1 + q + … + qⁿ⁻¹, by doubling the number of terms for each binary digit of n. */
function geometricSum(q: number, n: number): number {
  let sum = 1;
  let power = q;
  for (let digit = 30 - Math.clz32(n); digit >= 0; digit--) {
    sum += sum * power;
    power *= power;
    if ((n >> digit) & 1) {
      sum += power;
      power *= q;
    }
  }
  return sum;
}
