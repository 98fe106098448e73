import { checkOneOf } from '@hillock/core/internal';
import { canUse } from './access';
import { focusIndex, focusNext, placeFocus } from './focus';
import type { Rect } from './rect';
import { checkPlayer, type Ui } from './ui';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

/** A way to move a focus. */
export type FocusDirection = (typeof DIRECTIONS)[number];

/** A rect turned so that the move runs from `near` to `far`, between `low` and `high`. */
interface Span {
  near: number;
  far: number;
  low: number;
  high: number;
}

/** Rects that share an edge may overlap by a rounding error, which does not put them in line. */
const SLACK = 1e-6;

/**
 * Moves a player's focus to the nearest widget that way, preferring one in line. It stays when
 * there is none. With no focus it takes the first widget.
 */
export function moveFocus(ui: Ui, direction: FocusDirection, player = 0): void {
  checkOneOf('moveFocus', 'direction', direction, DIRECTIONS);
  const current = focusIndex(ui, checkPlayer('moveFocus', player));
  if (current < 0) {
    focusNext(ui, player);
    return;
  }
  const from = toSpan(ui.widgets[current].rect, direction);
  let index = findNearest(ui, player, from, direction);
  if (index < 0 && ui.internal.wrap) {
    // Come in again from beyond the opposite side.
    const first = ui.widgets.reduce(
      (least, { rect }) => Math.min(least, toSpan(rect, direction).near),
      Infinity,
    );
    index = findNearest(ui, player, { ...from, near: first - 1, far: first - 1 }, direction);
  }
  if (index >= 0) placeFocus(ui, player, index);
}

function findNearest(ui: Ui, player: number, from: Span, direction: FocusDirection): number {
  let best = -1;
  let bestRank: number[] = [];
  for (const [index, { rect }] of ui.widgets.entries()) {
    const rank = canUse(ui, index, player) && rankOf(from, toSpan(rect, direction));
    if (!rank || (best >= 0 && !isBefore(rank, bestRank))) continue;
    best = index;
    bestRank = rank;
  }
  return best;
}

/** What is compared, most important first, or false when `to` does not lie that way. */
function rankOf(from: Span, to: Span): number[] | false {
  const advance = to.near + to.far - from.near - from.far;
  const apart = Math.max(to.low - from.high, from.low - to.high);
  const drift = Math.abs(to.low + to.high - from.low - from.high);
  const inLine = apart < -SLACK || drift < SLACK;
  // Out of line both edges must be further on, or "right" would leave a wide button for a narrow
  // one beneath it.
  const liesThatWay = inLine
    ? advance > SLACK
    : to.near > from.near + SLACK && to.far > from.far + SLACK;
  if (!liesThatWay) return false;
  const distance = Math.hypot(Math.max(0, to.near - from.far), Math.max(0, apart));
  return [inLine ? 0 : 1, distance, drift, advance];
}

function isBefore(rank: number[], other: number[]): boolean {
  const differs = rank.findIndex((value, i) => Math.abs(value - other[i]) > SLACK);
  return differs >= 0 && rank[differs] < other[differs];
}

function toSpan({ x, y, width, height }: Rect, direction: FocusDirection): Span {
  const across = direction === 'left' || direction === 'right';
  const [start, length, low, breadth] = across ? [x, width, y, height] : [y, height, x, width];
  const near = direction === 'right' || direction === 'down' ? start : -start - length;
  return { near, far: near + length, low, high: low + breadth };
}
