import { checkOneOf, clamp } from '@hillock/core/internal';
import { checkPlayer } from '../checks';
import { intersectRects, type Rect } from '../rects/rect';
import { isWithin, type Pane, Y } from '../scrolling/pane';
import { moveOffset } from '../scrolling/scrollers';
import type { Ui } from '../ui';
import type { WidgetRecord } from '../widgets/widget';
import { canUse, nextUsable } from './access';
import { focusIndex, placeFocus } from './focus';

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

interface Move {
  readonly ui: Ui;
  readonly player: number;
  readonly direction: FocusDirection;
  /** The index of the widget that it starts from. */
  readonly current: number;
}

/** Rects that share an edge may overlap by a rounding error, which does not put them in line. */
const SLACK = 1e-6;

/**
 * Moves a player's focus to the nearest widget that way, preferring one in line. It stays when
 * there is none. With no focus it takes the first widget. Within a clip it goes through the hidden
 * widgets too, and from outside it enters only what is visible.
 */
export function moveFocus(ui: Ui, direction: FocusDirection, player = 0): void {
  checkOneOf('moveFocus', 'direction', direction, DIRECTIONS);
  const current = focusIndex(ui, checkPlayer('moveFocus', player));
  const move = { ui, player, direction, current };
  const index = current < 0 ? findFirstVisible(ui, player) : findNext(move);
  if (index >= 0) placeFocus(ui, player, index);
}

function findFirstVisible(ui: Ui, player: number): number {
  const first = ui.internal.records.findIndex(
    (record, index) => canUse(ui, index, player) && visiblePart(record, undefined),
  );
  return first < 0 ? nextUsable(ui, player, -1, 1) : first;
}

/** Looks in the focus's own pane, then in each around it, and last on the whole screen. */
function findNext(move: Move): number {
  const { ui, direction, current } = move;
  const { records } = ui.internal;
  let from = toSpan(records[current].rect, direction);
  for (let pane = records[current].pane; pane; pane = pane.parent) {
    const edges = toSpan(pane.rect, direction);
    const index = findNearest(move, from, pane);
    if (index >= 0) {
      const to = toSpan(records[index].rect, direction);
      // One that is in view and out of line takes its chance among those outside.
      if (isInLine(from, to) || to.far > edges.far + SLACK) return index;
    } else if (scrollToUnmadeRows(move, pane)) return -1;
    from = keepWithin(from, edges);
  }
  const index = findNearest(move, from, undefined);
  return index < 0 && ui.internal.wrap ? findByWrapping(move, from) : index;
}

/** A list with no control in the rows at hand is not left, but paged through. */
function scrollToUnmadeRows({ ui, direction }: Move, pane: Pane): boolean {
  const rows = pane.scroll?.rows;
  const scroller = pane.scroll && ui.internal.scrollers.get(pane.scroll.id);
  if (!rows || !scroller) return false;
  const hasMore =
    direction === 'up' ? rows.first > 0 : direction === 'down' && rows.last < rows.count - 1;
  if (hasMore)
    moveOffset(ui, scroller, Y, direction === 'up' ? -pane.rect.height : pane.rect.height);
  return hasMore;
}

/** Comes in again from beyond the opposite side. A list with nothing before it goes to its start. */
function findByWrapping(move: Move, from: Span): number {
  const { records } = move.ui.internal;
  const start = records.reduce(
    (least, { rect }) => Math.min(least, toSpan(rect, move.direction).near),
    Infinity,
  );
  const outside = { ...from, near: start - 1, far: start - 1 };
  const anyWidget = { ...move, current: -1 };
  const index = findNearest(anyWidget, outside, undefined);
  let shared = records[move.current].pane;
  while (index >= 0 && !isWithin(records[index].pane, shared)) shared = shared?.parent;
  return shared ? findNearest(anyWidget, outside, shared) : index;
}

function findNearest(move: Move, from: Span, pane: Pane | undefined): number {
  const { ui, player, direction, current } = move;
  const { records } = ui.internal;
  let best = -1;
  let bestRank: number[] = [];
  for (let index = 0; index < records.length; index++) {
    const record = records[index];
    if (index === current || !canUse(ui, index, player) || !isWithin(record.pane, pane)) continue;
    const rect = visiblePart(record, pane);
    const rank = rect && rankOf(from, toSpan(rect, direction));
    if (!rank || (best >= 0 && !isBefore(rank, bestRank))) continue;
    best = index;
    bestRank = rank;
  }
  return best;
}

/** What the clips between a widget and `outer` leave of it, if anything. */
function visiblePart({ rect, pane }: WidgetRecord, outer: Pane | undefined): Rect | null {
  let part: Rect | null = rect;
  for (let around = pane; part && around && around !== outer; around = around.parent) {
    part = intersectRects(part, around.rect);
  }
  return part;
}

/** A focus that has scrolled out of view leaves its pane from the edge that it is beyond. */
function keepWithin(span: Span, { near, far, low, high }: Span): Span {
  return {
    near: clamp(span.near, near, far),
    far: clamp(span.far, near, far),
    low: clamp(span.low, low, high),
    high: clamp(span.high, low, high),
  };
}

/** What is compared, most important first, or false when `to` does not lie that way. */
function rankOf(from: Span, to: Span): number[] | false {
  const advance = to.near + to.far - from.near - from.far;
  const inLine = isInLine(from, to);
  // Out of line both edges must be further on, or "right" would leave a wide button for a narrow
  // one beneath it.
  const liesThatWay = inLine
    ? advance > SLACK
    : to.near > from.near + SLACK && to.far > from.far + SLACK;
  if (!liesThatWay) return false;
  const distance = Math.hypot(Math.max(0, to.near - from.far), Math.max(0, gapAcross(from, to)));
  return [inLine ? 0 : 1, distance, driftAcross(from, to), advance];
}

function isInLine(from: Span, to: Span): boolean {
  return gapAcross(from, to) < -SLACK || driftAcross(from, to) < SLACK;
}

function gapAcross(from: Span, to: Span): number {
  return Math.max(to.low - from.high, from.low - to.high);
}

function driftAcross(from: Span, to: Span): number {
  return Math.abs(to.low + to.high - from.low - from.high);
}

function isBefore(rank: number[], other: number[]): boolean {
  const differs = rank.findIndex((value, i) => Math.abs(value - other[i]) > SLACK);
  return differs >= 0 && rank[differs] < other[differs];
}

function toSpan({ x, y, width, height }: Rect, direction: FocusDirection): Span {
  const right = x + width;
  const bottom = y + height;
  if (direction === 'right') return { near: x, far: right, low: y, high: bottom };
  if (direction === 'left') return { near: -right, far: -x, low: y, high: bottom };
  if (direction === 'down') return { near: y, far: bottom, low: x, high: right };
  return { near: -bottom, far: -y, low: x, high: right };
}
