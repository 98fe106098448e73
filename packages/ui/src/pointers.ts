import { checkInteger, checkNumber, checkString } from '@hillock/core/internal';
import { checkPlayer, uiLimits } from './checks';
import { activate } from './controls/activate';
import { slideTo } from './controls/values';
import { canUse, topModal } from './focus/access';
import { holdFocus } from './focus/focus';
import { containsPoint } from './rects/rect';
import { beginDrag, continueDrag } from './scrolling/drag';
import { AXES, Y } from './scrolling/pane';
import { canScroll, findScrollers, moveOffset } from './scrolling/scrollers';
import { findRecord, findWidget, growEvents, type Pointer, type Ui } from './ui';
import { stopsPointer, type WidgetRecord } from './widgets/widget';

/**
 * The id of the topmost widget whose rect and clip both hold a point. `null` if there is none, or
 * if that one is disabled or otherwise out of the pointer's reach.
 */
export function hitTest(ui: Ui, x: number, y: number): string | null {
  checkPoint('hitTest', ui, x, y);
  return usableId(ui, findTopmost(ui, x, y));
}

/**
 * A press captures the pointer and takes the focus of `ui.pointerPlayer`. True when over any
 * widget, so the game should ignore it.
 */
export function pointerDown(ui: Ui, x: number, y: number, pointer = 0): boolean {
  const state = trackPointer('pointerDown', ui, x, y, pointer);
  state.pressed = state.hovered;
  state.sliding = false;
  beginDrag(ui, state);
  if (state.pressed !== null) {
    holdFocus(ui, ui.pointerPlayer, state.over);
    state.sliding = isOnTrack(ui.internal.records[state.over], x);
    slide(ui, state);
  }
  return state.over >= 0;
}

/** Moves a pointer, and drags the slider or the panel that it has pressed. True when over any widget. */
export function pointerMove(ui: Ui, x: number, y: number, pointer = 0): boolean {
  const state = trackPointer('pointerMove', ui, x, y, pointer);
  continueDrag(ui, state);
  slide(ui, state);
  return state.over >= 0;
}

/** A release on the widget that was pressed activates it. True when over any widget. */
export function pointerUp(ui: Ui, x: number, y: number, pointer = 0): boolean {
  const state = trackPointer('pointerUp', ui, x, y, pointer);
  continueDrag(ui, state);
  state.drag = undefined;
  slide(ui, state);
  if (state.pressed !== null && state.pressed === state.hovered) {
    const steps = isOnBackArrow(ui.internal.records[state.over], x) ? -1 : 1;
    activate(ui, state.over, ui.pointerPlayer, pointer, steps);
  }
  state.pressed = null;
  return state.over >= 0;
}

/**
 * Scrolls the innermost panel at a point that has more content the way of `dx` and `dy`, which are
 * pixels. True when over any panel that scrolls, so the game and the page should ignore it.
 */
export function pointerWheel(ui: Ui, x: number, y: number, dx: number, dy: number): boolean {
  checkPoint('pointerWheel', ui, x, y);
  const turn = [checkNumber('pointerWheel', 'dx', dx), checkNumber('pointerWheel', 'dy', dy)];
  const scrollers = findScrollers(ui, findTopmost(ui, x, y), ui.pointerPlayer);
  // Most wheels turn only one way, which must serve for a panel that scrolls only the other.
  if (dx === 0 && scrollers.every(({ scroll }) => scroll.max[Y] === 0)) turn.reverse();
  for (const axis of AXES) {
    const scroller = scrollers.find((each) => canScroll(each, axis, turn[axis]));
    if (scroller) moveOffset(ui, scroller, axis, turn[axis]);
  }
  reviewPointers(ui);
  return scrollers.length > 0;
}

/** Forgets a pointer: its press activates nothing, and it hovers nothing. */
export function pointerCancel(ui: Ui, pointer = 0): void {
  const at = findPointer('pointerCancel', ui, pointer);
  if (at >= 0) ui.internal.pointers.splice(at, 1);
}

/** Whether a pointer is over a widget that it could press, and is not captured by another. */
export function isHovered(ui: Ui, id: string): boolean {
  checkString('isHovered', 'id', id);
  return ui.internal.pointers.some((each) => each.hovered === id && (each.pressed ?? id) === id);
}

/** Whether a widget is held down: a release now would activate it, or it is a slider in a drag. */
export function isPressed(ui: Ui, id: string): boolean {
  checkString('isPressed', 'id', id);
  const { pointers } = ui.internal;
  return pointers.some((each) => each.pressed === id && (each.hovered === id || each.sliding));
}

/** After new widgets: finds what is under each pointer, and cancels presses that lost theirs. */
export function reviewPointers(ui: Ui): void {
  for (const state of ui.internal.pointers) updateHover(ui, state);
}

function checkPoint(fn: string, ui: Ui, x: number, y: number): void {
  checkNumber(fn, 'x', x);
  checkNumber(fn, 'y', y);
  checkPlayer(fn, ui.pointerPlayer, 'ui.pointerPlayer');
}

/** The index of what stops the pointer at a point, or −1. */
export function findTopmost(ui: Ui, x: number, y: number): number {
  for (let i = ui.widgets.length - 1; i >= 0; i--) {
    const widget = ui.widgets[i];
    if (!containsPoint(widget.rect, x, y)) continue;
    if (widget.clip && !containsPoint(widget.clip, x, y)) continue;
    if (stopsPointer(widget)) return i;
  }
  // A modal's backdrop is everywhere.
  return topModal(ui, ui.pointerPlayer);
}

function usableId(ui: Ui, index: number): string | null {
  return canUse(ui, index, ui.pointerPlayer) ? ui.widgets[index].id : null;
}

function findPointer(fn: string, ui: Ui, id: number): number {
  checkInteger(fn, 'pointer', id, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  return ui.internal.pointers.findIndex((pointer) => pointer.id === id);
}

function trackPointer(fn: string, ui: Ui, x: number, y: number, id: number): Pointer {
  checkPoint(fn, ui, x, y);
  const at = findPointer(fn, ui, id);
  const state = at < 0 ? addPointer(ui, id) : ui.internal.pointers[at];
  state.x = x;
  state.y = y;
  updateHover(ui, state);
  return state;
}

function addPointer(ui: Ui, id: number): Pointer {
  const { pointers } = ui.internal;
  // Every touch has a new id, so the oldest idle pointer makes room.
  if (pointers.length === uiLimits.pointers) {
    const idle = pointers.findIndex(({ pressed }) => pressed === null);
    pointers.splice(Math.max(0, idle), 1);
  }
  const state = { id, x: 0, y: 0, over: -1, hovered: null, pressed: null, sliding: false };
  pointers.push(state);
  growEvents(ui);
  return state;
}

function updateHover(ui: Ui, state: Pointer): void {
  state.over = findTopmost(ui, state.x, state.y);
  state.hovered = usableId(ui, state.over);
  if (!canUse(ui, findWidget(ui, state.pressed), ui.pointerPlayer)) state.pressed = null;
}

/** A press on the label beside a track only takes the focus. One just off its end still counts. */
function isOnTrack({ role, rect, track }: WidgetRecord, x: number): boolean {
  if (role !== 'slider' || !track) return role === 'slider';
  const reach = rect.height / 2;
  const along = x - rect.x;
  return along >= track[0] * rect.width - reach && along <= track[1] * rect.width + reach;
}

function isOnBackArrow({ rect, track }: WidgetRecord, x: number): boolean {
  if (!track) return false;
  const along = ((x - rect.x) / rect.width - track[0]) / (track[1] - track[0]);
  return along >= 0 && along < 1 / 3;
}

/** In a panel that scrolls, a slider waits to see which way the pointer goes. */
function slide(ui: Ui, { pressed, sliding, drag, x }: Pointer): void {
  if (!sliding || drag) return;
  const widget = findRecord(ui, pressed);
  if (widget?.role !== 'slider' || widget.rect.width === 0) return;
  const start = widget.track?.[0] ?? 0;
  const end = widget.track?.[1] ?? 1;
  const along = (x - widget.rect.x) / widget.rect.width;
  slideTo(ui, widget, ui.pointerPlayer, (along - start) / (end - start));
}
