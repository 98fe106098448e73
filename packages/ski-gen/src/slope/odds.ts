// The rule gives a cell n tries, each picking one of n kinds and keeping it with its chance c. No
// try is played out here. A try fails with probability q = 1 − Σc / n, so the cell ends up as a
// given kind with probability c × (1 + q + … + qⁿ⁻¹) / n. The kinds get ranges of that length,
// end to end, and one roll lands in a range or beyond them all. Most rolls land beyond where the
// ranges could ever reach, which `limits` tells at the cost of one comparison. For the rest, the
// ranges are worked out once for each situation that a cell can be in, and remembered.
import { objectChance, tileChance } from './chance';
import type { Recipe } from './recipe';

/** The odds of one layer: tiles or objects. */
export interface Odds {
  /** A kind's chance is at `count * kinds + kind`, by count of neighbours. */
  readonly chances: Float64Array;
  /** By count of neighbours, the highest roll that might land in a range. */
  readonly limits: Int32Array;
  /** The chance of each kind in the cell in hand, which `learnRanges` reads. */
  readonly cell: Float64Array;
  /** For each slot, the situation that it remembers, or −1. */
  readonly situations: Int32Array;
  /** The highest roll in a kind's range is at `slot * kinds + kind`. */
  readonly ends: Int32Array;
}

export const TILE_SLOT_BITS = 7;
/** One for each count of objects nearby, and a last for a slope with a clear lane. */
export const LANE_SLOT = 15;

/** A roll is a whole number below this. */
const ROLLS = 0x80000000;

/** A tile's one limit holds for any neighbours, since no range is longer than its best chance. */
export function createTileOdds({ tiles, ground }: Recipe): Odds {
  const odds = createOdds(tiles, 5, tileChance, 1 << TILE_SLOT_BITS);
  const best = tiles.map((tile, kind) => (kind === ground ? 0 : tileChance(tile.distribution, 1)));
  odds.limits.fill(Math.min(Math.ceil(best.reduce((a, b) => a + b) * ROLLS), ROLLS - 1));
  return odds;
}

export function createObjectOdds({ objects }: Recipe): Odds {
  const odds = createOdds(objects, LANE_SLOT, objectChance, LANE_SLOT + 1);
  for (let count = 0; count < LANE_SLOT; count++) {
    const next = (count + 1) * objects.length;
    odds.cell.set(odds.chances.subarray(count * objects.length, next));
    learnRanges(odds, count, -1);
    odds.limits[count] = odds.ends[next - 1] ?? -1;
  }
  return odds;
}

/** Fills a slot from `odds.cell`. The kind `otherwise` needs no range: it has all that is left. */
export function learnRanges({ cell, ends }: Odds, slot: number, otherwise: number): void {
  const n = cell.length;
  let sum = 0;
  for (let kind = 0; kind < n; kind++) sum += cell[kind];
  const q = 1 - sum / n;
  // 1 + q + … + qⁿ⁻¹, by doubling the number of terms for each binary digit of n.
  let series = 1;
  let power = q;
  for (let digit = 30 - Math.clz32(n); digit >= 0; digit--) {
    series += series * power;
    power *= power;
    if ((n >> digit) & 1) {
      series += power;
      power *= q;
    }
  }
  const scale = (series / n) * ROLLS;
  let reach = 0;
  for (let kind = 0; kind < n; kind++) {
    if (kind !== otherwise) reach += cell[kind];
    ends[slot * n + kind] = Math.min(Math.ceil(reach * scale), ROLLS) - 1;
  }
}

/** The kind whose range holds `roll`, or else `otherwise`. */
export function pickKind(
  { cell, ends }: Odds,
  slot: number,
  roll: number,
  otherwise: number,
): number {
  const n = cell.length;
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
    chances: new Float64Array(n * counts).map((_, i) =>
      chance(kinds[i % n].distribution, Math.floor(i / n)),
    ),
    limits: new Int32Array(counts),
    cell: new Float64Array(n),
    situations: new Int32Array(slots).fill(-1),
    ends: new Int32Array(n * slots),
  };
}
