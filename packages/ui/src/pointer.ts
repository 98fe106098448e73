import { checkInteger, checkString } from '@hillock/core/internal';
import { canUse } from './access';
import { placeFocus } from './focus';
import { checkPoint, findTopmost, usableId } from './hit-test';
import { findWidget, type Ui, uiLimits } from './ui';
import { activate, slideTo } from './values';
import type { WidgetRecord } from './widget';

export interface Pointer {
  readonly id: number;
  x: number;
  y: number;
  /** The index of what stops it, usable or not, or −1. */
  over: number;
  hovered: string | null;
  /** The widget that has captured it. */
  pressed: string | null;
  /** Whether the press landed on a slider's track. */
  sliding: boolean;
}

/**
 * A press captures the pointer and takes the focus of `ui.pointerPlayer`. True when over any
 * widget, so the game should ignore it.
 */
export function pointerDown(ui: Ui, x: number, y: number, pointer = 0): boolean {
  const state = track('pointerDown', ui, x, y, pointer);
  state.pressed = state.hovered;
  state.sliding = false;
  if (state.pressed !== null) {
    placeFocus(ui, ui.pointerPlayer, state.over);
    state.sliding = isOnTrack(ui.internal.records[state.over], x);
    drag(ui, state);
  }
  return state.over >= 0;
}

/** Moves a pointer, and drags the slider that it has pressed. True when over any widget. */
export function pointerMove(ui: Ui, x: number, y: number, pointer = 0): boolean {
  const state = track('pointerMove', ui, x, y, pointer);
  drag(ui, state);
  return state.over >= 0;
}

/** A release on the widget that was pressed activates it. True when over any widget. */
export function pointerUp(ui: Ui, x: number, y: number, pointer = 0): boolean {
  const state = track('pointerUp', ui, x, y, pointer);
  drag(ui, state);
  if (state.pressed !== null && state.pressed === state.hovered) {
    activate(ui, state.over, ui.pointerPlayer, pointer);
  }
  state.pressed = null;
  return state.over >= 0;
}

/** Forgets a pointer: its press activates nothing, and it hovers nothing. */
export function pointerCancel(ui: Ui, pointer = 0): void {
  const at = findPointer('pointerCancel', ui, pointer);
  if (at >= 0) ui.internal.pointers.splice(at, 1);
}

/** Whether a pointer is over a widget that it could press, and is not captured by another. */
export function isHovered(ui: Ui, id: string): boolean {
  checkString('isHovered', 'id', id);
  for (const { hovered, pressed } of ui.internal.pointers) {
    if (hovered === id && (pressed ?? id) === id) return true;
  }
  return false;
}

/** Whether a widget is held down: a release now would activate it, or it is a slider in a drag. */
export function isPressed(ui: Ui, id: string): boolean {
  checkString('isPressed', 'id', id);
  for (const { hovered, pressed, sliding } of ui.internal.pointers) {
    if (pressed === id && (hovered === id || sliding)) return true;
  }
  return false;
}

/** After new widgets: finds what is under each pointer, and cancels presses that lost theirs. */
export function reviewPointers(ui: Ui): void {
  for (const state of ui.internal.pointers) look(ui, state);
}

function findPointer(fn: string, ui: Ui, id: number): number {
  checkInteger(fn, 'pointer', id, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const { pointers } = ui.internal;
  for (let at = 0; at < pointers.length; at++) if (pointers[at].id === id) return at;
  return -1;
}

function track(fn: string, ui: Ui, x: number, y: number, id: number): Pointer {
  checkPoint(fn, ui, x, y);
  const at = findPointer(fn, ui, id);
  const state = at < 0 ? addPointer(ui, id) : ui.internal.pointers[at];
  state.x = x;
  state.y = y;
  look(ui, state);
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
  return state;
}

function look(ui: Ui, state: Pointer): void {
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

function drag(ui: Ui, { pressed, sliding, x }: Pointer): void {
  if (pressed === null || !sliding) return;
  const widget = ui.internal.records[findWidget(ui, pressed)];
  if (widget.role !== 'slider' || widget.rect.width === 0) return;
  const start = widget.track?.[0] ?? 0;
  const end = widget.track?.[1] ?? 1;
  const along = (x - widget.rect.x) / widget.rect.width;
  slideTo(ui, widget, ui.pointerPlayer, (along - start) / (end - start));
}
