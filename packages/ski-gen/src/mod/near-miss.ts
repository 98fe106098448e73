/** The choice that `typed` is most likely a slip for, if any is close. */
export function nearMiss(
  typed: string,
  choices: Iterable<string>,
  maxSlips = 3,
): string | undefined {
  if (typed.length > 64) return undefined;
  const word = typed.toLowerCase();
  let fewest = Math.min(maxSlips, Math.floor(word.length / 3)) + 1;
  let best: string | undefined;
  for (const choice of choices) {
    if (Math.abs(choice.length - word.length) >= fewest) continue;
    const slips = countSlips(word, choice.toLowerCase());
    if (slips < fewest) [fewest, best] = [slips, choice];
  }
  return best;
}

/** Letters added, dropped, changed or swapped with the next: optimal string alignment distance. */
function countSlips(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, changed, isSwap ? older[j - 2] + 1 : changed);
    }
    [older, above] = [above, row];
  }
  return above[b.length];
}
