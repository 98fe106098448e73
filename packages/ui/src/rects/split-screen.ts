import { checkBoolean, checkInteger, checkKeys, checkNumber } from '@hillock/core/internal';
import { checkRect, type Rect } from './rect';

/** What `splitScreen` takes. */
export interface SplitScreenOptions {
  /** Puts two players one above the other, which suits a tall screen. Default false. */
  stacked?: boolean;
  /** Pixels between views, rounded. Default 0. */
  gap?: number;
}

/**
 * A view for each of 1 to 8 players, in reading order and whole pixels. Two are side by side. More
 * fill two rows, with the odd one in the lower.
 */
export function splitScreen(
  screen: Readonly<Rect>,
  players: number,
  options: SplitScreenOptions = {},
): Rect[] {
  checkRect('splitScreen', 'screen', screen);
  checkInteger('splitScreen', 'players', players, 1, 8);
  checkKeys('splitScreen', 'options', options, { stacked: 0, gap: 0 });
  const { stacked = false, gap = 0 } = options;
  checkBoolean('splitScreen', 'stacked', stacked);
  const wholeGap = Math.round(checkNumber('splitScreen', 'gap', gap, 0, 10_000));

  const oneRow = players === 1 || (players === 2 && !stacked);
  const rows = oneRow ? [players] : [Math.floor(players / 2), Math.ceil(players / 2)];
  return divide(screen.y, screen.height, rows.length, wholeGap).flatMap(([y, height], row) => {
    const columns = divide(screen.x, screen.width, rows[row], wholeGap);
    return columns.map(([x, width]) => ({ x, y, width, height }));
  });
}

/** `[start, length]` of equal parts. Rounding edges and not lengths keeps neighbours together. */
function divide(start: number, length: number, parts: number, gap: number): [number, number][] {
  const first = Math.round(start);
  const span = Math.max(0, Math.round(start + length) - first);
  const edge = (part: number): number => Math.floor(((span + gap) * part) / parts);
  return Array.from({ length: parts }, (_, part) => [
    // Adding zero turns −0 into 0.
    first + Math.min(edge(part), span) + 0,
    Math.max(0, edge(part + 1) - edge(part) - gap),
  ]);
}
