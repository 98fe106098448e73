import { type Element, refusal } from './element';

/** A map past one of these is refused as `too-large`. */
export const tiledLimits: {
  /** In the text of one file. */
  readonly characters: number;
  /** In the layers that are decoded, together. Empty tiles count. */
  readonly tiles: number;
  readonly objects: number;
  /** In one polygon or polyline. */
  readonly pointsInShape: number;
  /** In the shapes of all objects and tiles. */
  readonly points: number;
  /** Entries of `scenery`. */
  readonly boxes: number;
  /** Groups inside groups, and properties inside properties. */
  readonly nesting: number;
} = /* @__PURE__ */ Object.freeze({
  characters: 200_000_000,
  tiles: 25_000_000,
  objects: 500_000,
  pointsInShape: 10_000,
  points: 5_000_000,
  boxes: 1_000_000,
  nesting: 100,
});

/** How much of each limit a map has used so far. */
export type Budget = Record<'tiles' | 'objects' | 'points' | 'boxes', number>;

export function spend(budget: Budget, what: keyof Budget, amount: number, element: Element): void {
  budget[what] += amount;
  if (budget[what] <= tiledLimits[what]) return;
  const problem = `takes the map past ${tiledLimits[what]} ${what}. Split it into smaller maps`;
  throw refusal(element, 'too-large', problem);
}

export function checkNesting(element: Element, depth: number): void {
  if (depth <= tiledLimits.nesting) return;
  throw refusal(element, 'too-large', `is nested more than ${tiledLimits.nesting} deep`);
}
