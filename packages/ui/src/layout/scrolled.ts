// The children of a panel with `scroll: 'auto'`, and the rows of a list.
import type { Vec2 } from '@hillock/core';
import { clamp, reject } from '@hillock/core/internal';
import { uiLimits } from '../checks';
import { overlap, type Rect, toSides } from '../rects/rect';
import { offsetAt, type Pane, type PaneScroll, X, Y } from '../scrolling/pane';
import { findRecord, type Ui } from '../ui';
import { isControl, type WidgetRecord } from '../widgets/widget';
import { type Box, LAYOUT, type Layout, pathOf } from './box';
import type { PanelRows } from './panel';
import { placeAlone, shareBefore } from './place';
import { appendChild, readPanel } from './read-panel';

/** Content that overflows by less is a rounding error, and gets no bar. */
const MIN_OVERFLOW = 0.01;
/** How many rows with no control in them are looked past, for the next that a focus can move to. */
const MAX_SKIPPED_ROWS = 64;

/** Moves the children of a box, once placed, by the offset that the ui keeps for it. */
export function scrollChildren(layout: Layout, box: Box, content: Readonly<Rect>): void {
  const overflow: Vec2 = [0, 0];
  for (let child = box.firstChild; child; child = child.next) {
    const { rect, across, down } = child;
    const right = rect.x + rect.width + across.marginAfter * box.scale;
    const bottom = rect.y + rect.height + down.marginAfter * box.scale;
    overflow[X] = Math.max(overflow[X], right - content.x - content.width);
    overflow[Y] = Math.max(overflow[Y], bottom - content.y - content.height);
  }
  const { offset } = startScroll(layout, box, overflow);
  for (let child = box.firstChild; child; child = child.next) {
    child.rect.x -= offset[X];
    child.rect.y -= offset[Y];
  }
}

/** Makes and places the rows that are in view, and those that a focus needs. */
export function placeRows(layout: Layout, box: Box, rows: PanelRows, content: Rect): void {
  const { count } = rows;
  const height = rows.height * box.scale;
  const stride = height + box.gap * box.scale;
  const scroll = startScroll(layout, box, [0, (count - 1) * stride + height - content.height]);
  const top = content.y - scroll.offset[Y];
  const wanted = new Set<number>();
  if (count > 0 && stride > 0) {
    const [from, to] = findVisibleSpan(layout, box);
    const first = clamp(Math.floor((from - top) / stride), 0, count - 1);
    const last = clamp(Math.ceil((to - top) / stride) - 1, first, count - 1);
    if (last - first >= uiLimits.widgets) {
      reject(LAYOUT, `${pathOf(box)}.rows.height`, 'larger', rows.height);
    }
    for (let index = first; index <= last; index++) wanted.add(index);
    addFocusRows(layout, box, count, wanted);
  }

  const indices = [...wanted].sort((a, b) => a - b);
  const slot = { ...content, height };
  let previous: Box | undefined;
  box.firstChild = undefined;
  for (const index of indices) {
    const row = makeRow(layout, box, index);
    if (!row) continue;
    previous = appendChild(box, previous, row);
    slot.y = top + index * stride;
    placeAlone(row, slot, shareBefore(box.align));
  }
  const [first = 0, last = count - 1] = [indices[0], indices.at(-1)];
  scroll.rows = { count, top: content.y - box.rect.y, height, stride, first, last };
}

function startScroll({ ui }: Layout, box: Box, overflow: Vec2): PaneScroll {
  const { id = '', scale } = box;
  const { left, top } = toSides(box.padding);
  const kept = ui?.internal.scrollers.get(id)?.scroll;
  const maxOf = (axis: number): number => (overflow[axis] > MIN_OVERFLOW ? overflow[axis] : 0);
  const offsetOf = (axis: number): number =>
    Math.min(kept ? offsetAt(kept, axis, scale) : 0, maxOf(axis));
  box.scrolled = {
    id,
    offset: [offsetOf(X), offsetOf(Y)],
    max: [maxOf(X), maxOf(Y)],
    barX: null,
    barY: null,
    scale,
    padding: [left * scale, top * scale],
    rows: undefined,
  };
  return box.scrolled;
}

/** The top and bottom of what the screen and the clips around a box leave of it. */
function findVisibleSpan({ screen }: Layout, box: Box): Vec2 {
  const visible = { ...screen };
  for (let around = box.parent; around; around = around.parent) {
    if (around.clipsChildren) overlap(visible, around.rect, visible);
  }
  const { y, height } = box.rect;
  return [clamp(visible.y, y, y + height), clamp(visible.y + visible.height, y, y + height)];
}

/** A focus stays on a row that scrolls out of view, and must find the next one each way. */
function addFocusRows(layout: Layout, box: Box, count: number, wanted: Set<number>): void {
  const { ui } = layout;
  if (!ui) return;
  function addUpToControl(from: number, step: number): void {
    for (let i = 0, index = from; i <= MAX_SKIPPED_ROWS && index >= 0 && index < count; i++) {
      wanted.add(index);
      if (hasControl(makeRow(layout, box, index))) return;
      index += step;
    }
  }
  for (const row of findFocusedRows(ui, box)) {
    const focused = Math.min(row, count - 1);
    wanted.add(focused);
    addUpToControl(focused - 1, -1);
    addUpToControl(focused + 1, 1);
    if (!ui.internal.wrap) continue;
    addUpToControl(0, 1);
    addUpToControl(count - 1, -1);
  }
}

/** The rows of a list that have a player's focus, or are owed it when a modal closes. */
function findFocusedRows(ui: Ui, { id: listId = '' }: Box): number[] {
  const { players, scrollers } = ui.internal;
  const list = scrollers.get(listId)?.pane;
  const ids = players.flatMap((focus) => (focus ? [focus.id, ...focus.covered.values()] : []));
  return ids.flatMap((id) => {
    let inner: WidgetRecord | Pane | undefined = findRecord(ui, id);
    let around = inner?.pane;
    for (; around && around !== list; around = around.parent) inner = around;
    return around ? (inner?.rowIndex ?? []) : [];
  });
}

function makeRow(layout: Layout, box: Box, index: number): Box | undefined {
  box.madeRows ??= new Map();
  if (!box.madeRows.has(index)) {
    box.madeRows.set(index, readPanel(layout, box.rows?.row(index), box, index));
  }
  return box.madeRows.get(index);
}

function hasControl(box: Box | undefined): boolean {
  if (!box || box.disabled) return false;
  for (let child = box.firstChild; child; child = child.next) if (hasControl(child)) return true;
  return box.role !== undefined && isControl(box);
}
