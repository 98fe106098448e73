import { clamp, MAX_DT } from '@hillock/core/internal';
import { activateFocus, setFocus } from '../focus/focus';
import {
  findTopmost,
  pointerCancel,
  pointerDown,
  pointerMove,
  pointerUp,
  pointerWheel,
} from '../pointers';
import { stepUi } from '../scrolling/drag';
import type { Ui } from '../ui';
import type { Mirror } from './mirror';
import type { Overlay } from './overlay';

const PAGE_CONTROLS = 'button, a[href], summary, label, input, textarea, select, [contenteditable]';
/** Milliseconds within which a click is the echo of a release that was already handled. */
const ECHO = 1000;
/** In `PointerEvent.buttons`. */
const LEFT_BUTTON_BIT = 1;
/** By `WheelEvent.deltaMode`: the pixels in a pixel, a line and a page. */
const WHEEL_UNITS = [1, 40, 400];

/** Listens to the mouse, pens and fingers. */
export function listenToPointers(ui: Ui, overlay: Overlay, mirror: Mirror): void {
  const { root, signal } = overlay;
  const page = root.ownerDocument;
  // Events are taken on their way down, so the game's own listeners can see `defaultPrevented`.
  const early = { signal, capture: true };
  const pressing = new Set<number>();
  const known = new Set<number>();
  let lastRelease = -Infinity;
  let isStepping = false;

  function forget(pointer: number): void {
    pressing.delete(pointer);
    known.delete(pointer);
    pointerCancel(ui, pointer);
  }

  function onDown(event: PointerEvent): void {
    if (event.defaultPrevented || !isOurs(overlay, event)) return;
    const [x, y] = overlay.locate(event);
    // In a text field the browser places the caret.
    const isInField = (event.composedPath()[0] as Element).localName === 'input';
    if (!isInField && findTopmost(ui, x, y) >= 0) event.preventDefault();
    if (event.button !== 0) return;
    pointerDown(ui, x, y, event.pointerId);
    if (!isInField) mirror.rest();
    pressing.add(event.pointerId);
    known.add(event.pointerId);
    if (!isStepping) step(event.timeStamp, event.timeStamp);
  }

  /** Gives the ui its time on each frame, for as long as a panel is dragged or glides. */
  function step(before: number, now: number): void {
    isStepping = !signal.aborted && stepUi(ui, clamp((now - before) / 1000, 0, MAX_DT));
    if (isStepping) page.defaultView?.requestAnimationFrame((next) => step(now, next));
  }

  function onMove(event: PointerEvent): void {
    // The left button let go while another is held is reported as a move.
    if (pressing.has(event.pointerId) && event.button === 0 && !(event.buttons & LEFT_BUTTON_BIT))
      onUp(event);
    else if (pressing.has(event.pointerId) || isOurs(overlay, event)) {
      pointerMove(ui, ...overlay.locate(event), event.pointerId);
      known.add(event.pointerId);
    } else forget(event.pointerId);
  }

  function onUp(event: PointerEvent): void {
    lastRelease = event.timeStamp;
    const wasPressing = pressing.delete(event.pointerId);
    if (wasPressing && pointerUp(ui, ...overlay.locate(event), event.pointerId)) mirror.refocus();
    // A finger that has lifted hovers nothing.
    if (event.pointerType === 'touch') forget(event.pointerId);
  }

  function onLeave(event: PointerEvent): void {
    if (!event.relatedTarget && !pressing.has(event.pointerId)) forget(event.pointerId);
  }

  /** Screen readers and voice control click with no pointer. */
  function onClick(event: MouseEvent): void {
    const id = mirror.idOf(event);
    if (id === undefined || (event.detail > 0 && event.timeStamp - lastRelease < ECHO)) return;
    if (setFocus(ui, id, ui.pointerPlayer).ok) activateFocus(ui, ui.pointerPlayer);
  }

  function onWheel(event: WheelEvent): void {
    // With Control held, or from a pinch, a turn zooms the page.
    if (event.defaultPrevented || event.ctrlKey || !isOurs(overlay, event)) return;
    const unit = WHEEL_UNITS[event.deltaMode];
    const [x, y] = overlay.locate(event);
    const [toX, toY] = overlay.locate({
      clientX: event.clientX + event.deltaX * unit,
      clientY: event.clientY + event.deltaY * unit,
    });
    if (pointerWheel(ui, x, y, toX - x, toY - y)) event.preventDefault();
  }

  const forgetAll = (): void => known.forEach(forget);
  page.addEventListener('pointerdown', onDown, early);
  page.addEventListener('pointermove', onMove, early);
  page.addEventListener('pointerup', onUp, early);
  page.addEventListener('pointercancel', (event) => forget(event.pointerId), early);
  page.addEventListener('pointerout', onLeave, early);
  page.addEventListener('wheel', onWheel, { ...early, passive: false });
  root.addEventListener('click', onClick, { signal });
  page.defaultView?.addEventListener('blur', forgetAll, { signal });
  signal.addEventListener('abort', forgetAll);
}

function isOurs({ root, element }: Overlay, event: Event): boolean {
  const path = event.composedPath();
  // A locked pointer has no position.
  if (root.ownerDocument.pointerLockElement) return false;
  if (path.includes(root)) return true;
  return path.includes(element) && !(path[0] as Partial<Element>).closest?.(PAGE_CONTROLS);
}
