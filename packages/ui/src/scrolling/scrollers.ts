// The ui moves the widgets of a scrolling panel itself, so they are right at once, and whether or
// not the layout knew the offset.
import { clamp } from '@hillock/core/internal';
import { isInReach } from '../focus/access';
import { overlap, type Rect } from '../rects/rect';
import { findRecord, type Scroller, type Ui } from '../ui';
import {
  AXES,
  barOf,
  isWithin,
  LENGTH,
  offsetAt,
  type Pane,
  type PaneScroll,
  START,
  X,
  Y,
} from './pane';

// In unscaled pixels.
const BAR_THICKNESS = 6;
const BAR_INSET = 3;
const MIN_BAR_LENGTH = 24;

/** After new widgets: each scrolling panel goes back to where its id was scrolled to. */
export function reviewScrollers(ui: Ui): void {
  const { records, panes, scrollers } = ui.internal;
  if (panes.length === 0 && scrollers.size === 0) return;
  for (const id of scrollers.keys()) if (!findRecord(ui, id)?.scroll) scrollers.delete(id);
  for (let index = 0; index < records.length; index++) {
    const { id, innerPane: pane, scroll } = records[index];
    if (!pane || !scroll) continue;
    const scroller = scrollers.get(id) ?? {
      index,
      pane,
      scroll,
      velocity: [0, 0],
      dragged: [0, 0],
    };
    const before = scroller.scroll;
    scrollers.set(id, Object.assign(scroller, { index, pane, scroll }));
    for (const axis of AXES) setOffset(ui, scroller, axis, offsetAt(before, axis, scroll.scale));
    placeBars(pane);
  }
}

/** Scrolls along one axis, as far as there is content, and says whether anything moved. */
export function setOffset(ui: Ui, { pane, scroll }: Scroller, axis: number, to: number): boolean {
  const offset = clamp(to, 0, scroll.max[axis]);
  const shift = offset - scroll.offset[axis];
  if (shift === 0) return false;
  scroll.offset[axis] = offset;
  for (const record of ui.internal.records) {
    if (isWithin(record.pane, pane)) record.rect[START[axis]] -= shift;
  }
  for (const inner of ui.internal.panes) {
    if (!inner.parent || !isWithin(inner.parent, pane)) continue;
    inner.rect[START[axis]] -= shift;
    overlap(inner.rect, inner.parent.clip, inner.clip);
    placeBars(inner);
  }
  placeBars(pane);
  return true;
}

/** Scrolls by `pixels` and ends any glide. */
export function moveOffset(ui: Ui, scroller: Scroller, axis: number, pixels: number): boolean {
  scroller.velocity[axis] = 0;
  return setOffset(ui, scroller, axis, scroller.scroll.offset[axis] + pixels);
}

/** Whether there is more content the way of `pixels`. */
export function canScroll({ scroll }: Scroller, axis: number, pixels: number): boolean {
  const offset = scroll.offset[axis];
  return pixels < 0 ? offset > 0 : pixels > 0 && offset < scroll.max[axis];
}

/** The panels at and around a widget that overflow and that a player may scroll, innermost first. */
export function findScrollers(ui: Ui, index: number, player: number): Scroller[] {
  const record = ui.internal.records[index];
  if (!record) return [];
  return listScrollers(ui).filter(
    ({ pane, scroll, index }) =>
      isWithin(record.innerPane ?? record.pane, pane) &&
      (scroll.barX ?? scroll.barY) !== null &&
      isInReach(ui, index, player),
  );
}

/** Topmost first, and so inner ones before those around them. */
export function listScrollers(ui: Ui): Scroller[] {
  return [...ui.internal.scrollers.values()].sort((a, b) => b.index - a.index);
}

/** How many pixels of content one pixel of a bar's travel is worth. */
export function barRatio({ pane, scroll }: Scroller, axis: number): number {
  const track = pane.rect[LENGTH[axis]] - 2 * BAR_INSET * scroll.scale;
  const travel = track - (barOf(scroll, axis)?.[LENGTH[axis]] ?? 0);
  return travel > 0 ? scroll.max[axis] / travel : 0;
}

function placeBars({ rect, scroll }: Pane): void {
  if (!scroll) return;
  scroll.barX = placeBar(rect, scroll, X);
  scroll.barY = placeBar(rect, scroll, Y);
}

function placeBar(rect: Rect, { offset, max, scale }: PaneScroll, axis: number): Rect | null {
  if (max[axis] === 0) return null;
  const view = rect[LENGTH[axis]];
  const track = Math.max(0, view - 2 * BAR_INSET * scale);
  const inProportion = (track * view) / (view + max[axis]);
  const length = Math.min(track, Math.max(MIN_BAR_LENGTH * scale, inProportion));
  const along = BAR_INSET * scale + ((track - length) * offset[axis]) / max[axis];
  const thickness = BAR_THICKNESS * scale;
  const fromEdge = BAR_INSET * scale + thickness;
  return axis === X
    ? { x: rect.x + along, y: rect.y + rect.height - fromEdge, width: length, height: thickness }
    : { x: rect.x + rect.width - fromEdge, y: rect.y + along, width: thickness, height: length };
}
