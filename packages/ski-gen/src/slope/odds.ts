// The rule gives a cell n tries, each picking one of n kinds and keeping it with its chance c. No
// try is played out here. A try fails with probability q = 1 − Σc / n, so the cell ends up as a
// given kind with probability c × (1 + q + … + qⁿ⁻¹) / n. The kinds get ranges of that length,
// end to end, and one roll lands in a range or beyond them all. Most rolls land beyond where the
// ranges could ever reach, which `limits` tells at the cost of one comparison.
import { objectChance, tileChance } from './chance';
import type { Recipe } from './recipe';

/** The odds of one layer: tiles or objects. */
export interface Odds {
  /** A kind's chance is at `count * kinds + kind`, by count of neighbours. */
  readonly chances: Float64Array;
  /** By count of neighbours, the highest roll that might land in a range. */
  readonly limits: Int32Array;
  /** The chance of each kind in the cell in hand, which `pickKind` reads. */
  readonly cell: Float64Array;
}

/** A roll is a whole number below this. */
const ROLLS = 0x80000000;

/** A tile's one limit holds for any neighbours, since no range is longer than its best chance. */
export function createTileOdds({ tiles, ground }: Recipe): Odds {
  const best = tiles.map((tile, kind) => (kind === ground ? 0 : tileChance(tile.distribution, 1)));
  const limits = Int32Array.of(toLimit(best));
  return { chances: tabulate(tiles, 4, tileChance), limits, cell: new Float64Array(tiles.length) };
}

export function createObjectOdds({ objects }: Recipe): Odds {
  const chances = tabulate(objects, 14, objectChance);
  const limits = new Int32Array(15).map((_, count) => {
    const ranges = chances.slice(count * objects.length, (count + 1) * objects.length);
    turnIntoRanges(ranges);
    return toLimit([...ranges]);
  });
  return { chances, limits, cell: new Float64Array(objects.length) };
}

/** The kind whose range holds `roll`, or else `otherwise`, which needs no range. It spends `cell`. */
export function pickKind(cell: Float64Array, roll: number, otherwise: number): number {
  turnIntoRanges(cell);
  let left = roll / ROLLS;
  for (let kind = 0; kind < cell.length; kind++) {
    if (kind === otherwise) continue;
    left -= cell[kind];
    if (left < 0) return kind;
  }
  return otherwise;
}

function turnIntoRanges(chances: Float64Array): void {
  const n = chances.length;
  let sum = 0;
  for (let kind = 0; kind < n; kind++) sum += chances[kind];
  const perTry = 1 / n;
  const q = 1 - sum * perTry;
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
  for (let kind = 0; kind < n; kind++) chances[kind] *= series * perTry;
}

function toLimit(ranges: number[]): number {
  const reach = ranges.reduce((sum, range) => sum + range, 0);
  return Math.min(Math.ceil(reach * ROLLS), ROLLS - 1);
}

function tabulate(
  kinds: readonly { distribution: number }[],
  highestCount: number,
  chance: (distribution: number, count: number) => number,
): Float64Array {
  return new Float64Array(kinds.length * (highestCount + 1)).map((_, i) =>
    chance(kinds[i % kinds.length].distribution, Math.floor(i / kinds.length)),
  );
}
