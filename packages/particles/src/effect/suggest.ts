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
    const edits = countEdits(typed, choice.toLowerCase()) + (isLonger ? 0 : 0.5);
    if (edits < fewest) [best, fewest] = [choice, edits];
  }
  return best;
}

/** Insertions, deletions, substitutions and swaps of neighbours that turn `a` into `b`. */
function countEdits(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const substitution = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swap = isSwap ? rows[i - 2][j - 2] + 1 : Infinity;
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, substitution, swap);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}
