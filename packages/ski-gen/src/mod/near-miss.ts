import { countSlips } from '@hillock/core/internal';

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
