import { checkInteger, checkOneOf, checkVector, clamp, reject } from '@hillock/core/internal';
import type { Rect } from '../rects/rect';
import type { Scroller, Ui } from '../ui';
import { isControl, type WidgetRecord } from '../widgets/widget';
import { AXES, isWithin, LENGTH, START, Y } from './pane';
import { listScrollers, moveOffset } from './scrollers';

/** Scrolls a panel with `scroll: 'auto'` to `[x, y]`, in pixels, or as near as its content allows. */
export function scrollPanel(ui: Ui, id: string, offset: ArrayLike<number>): void {
  const scroller = findScroller('scrollPanel', ui, id);
  checkVector('scrollPanel', 'offset', offset, 2, -Infinity, Infinity);
  for (const axis of AXES) {
    moveOffset(ui, scroller, axis, offset[axis] - scroller.scroll.offset[axis]);
  }
}

/** Scrolls a panel with `rows` by the least that shows one of them. The next layout makes it. */
export function scrollToRow(ui: Ui, id: string, row: number): void {
  const scroller = findScroller('scrollToRow', ui, id);
  const { rows, offset } = scroller.scroll;
  if (!rows) reject('scrollToRow', 'id', 'a panel with rows', id, 'string');
  checkInteger('scrollToRow', 'row', row, 0, rows.count - 1);
  const y = scroller.pane.rect.y + rows.top + row * rows.stride - offset[Y];
  bringIntoView(ui, scroller, Y, { x: 0, y, width: 0, height: rows.height });
}

/** Scrolls every panel around a widget by the least that shows it. */
export function revealWidget(ui: Ui, index: number): void {
  const { rect, pane } = ui.internal.records[index];
  for (const scroller of listScrollers(ui)) {
    if (!isWithin(pane, scroller.pane)) continue;
    showEnds(ui, scroller, index);
    for (const axis of AXES) bringIntoView(ui, scroller, axis, rect);
  }
}

/** No focus can go to a heading above the first control or a note below the last, so they come too. */
function showEnds(ui: Ui, scroller: Scroller, index: number): void {
  const { rows, max } = scroller.scroll;
  const { records } = ui.internal;
  const isStop = (record: WidgetRecord): boolean =>
    isControl(record) && !record.disabled && isWithin(record.pane, scroller.pane);
  const isFirst = !rows?.first && records.findIndex(isStop) === index;
  const isLast = (!rows || rows.last === rows.count - 1) && !records.slice(index + 1).some(isStop);
  if (isFirst !== isLast) moveOffset(ui, scroller, Y, isFirst ? -max[Y] : max[Y]);
}

function bringIntoView(ui: Ui, scroller: Scroller, axis: number, rect: Rect): void {
  const view = scroller.pane.rect;
  const spare = view[LENGTH[axis]] - rect[LENGTH[axis]];
  const margin = clamp(spare / 2, 0, scroller.scroll.padding[axis]);
  const before = rect[START[axis]] - view[START[axis]];
  // Of something too large to fit, the start is shown.
  const pixels = Math.min(before - margin, Math.max(0, before - spare + margin));
  if (pixels !== 0) moveOffset(ui, scroller, axis, pixels);
}

function findScroller(fn: string, ui: Ui, id: string): Scroller {
  const scrollers = listScrollers(ui);
  const ids = scrollers.map(({ index }) => ui.widgets[index].id);
  return scrollers[ids.indexOf(checkOneOf(fn, 'id', id, ids))];
}
