/** The first item with the highest score, if any has one above −Infinity. */
export function maxBy<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
): Item | undefined {
  let winner: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [winner, highest] = [item, score];
  }
  return winner;
}

/** Evenly spaced items, `most` at most. */
export function thinOut<Item>(items: readonly Item[], most: number): Item[] {
  return items.filter((_, i) => i % Math.ceil(items.length / most) === 0);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function percentile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}
