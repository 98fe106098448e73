import { countSlips } from '@hillock/core/internal';

/** What other particle systems call these keys. */
const OTHER_NAMES: Record<string, string> = {
  gravity: 'acceleration',
  life: 'lifetime',
  lifespan: 'lifetime',
  color: 'startColor',
  colour: 'startColor',
  size: 'startSize',
  count: 'bursts',
  damping: 'drag',
  friction: 'drag',
  emissionrate: 'rate',
  looping: 'loop',
  spread: 'angle',
  circle: 'ring',
};

/** The choice that `word` was most likely meant to be, if any is close. */
export function suggest(word: string, choices: readonly string[]): string | undefined {
  const typed = word
    .slice(0, 40)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
  if (choices.includes(OTHER_NAMES[typed])) return OTHER_NAMES[typed];

  let best: string | undefined;
  let fewest = typed.length > 4 ? 3 : 2;
  for (const choice of choices) {
    // Letters are dropped more often than mistyped, so a longer choice wins a tie.
    const isLonger = choice.length > typed.length;
    const slips = countSlips(typed, choice.toLowerCase()) + (isLonger ? 0 : 0.5);
    if (slips < fewest) [best, fewest] = [choice, slips];
  }
  return best;
}
