import { emit } from '@hillock/core';
import { checkBoolean } from '@hillock/core/internal';
import { isKeyBound, mouseDown, mouseMove, mouseUp, setPointerLocked } from '../keyboard';
import { noteUse } from '../press';
import { isCapturingKeys } from '../rebinding';
import type { Seats } from '../seats';
import { TOUCH } from '../sources';

const PAGE_CONTROLS = 'button, a[href], summary, label, input, textarea, select, [contenteditable]';

/** Listens to the mouse, and returns the switch for pointer lock. */
export function listenToMouse(
  seats: Seats,
  element: HTMLElement,
  view: Window,
  signal: AbortSignal,
): (wanted: boolean) => void {
  const page = element.ownerDocument;
  const early = { signal, capture: true };
  const isLocked = (): boolean =>
    (element.getRootNode() as Document | ShadowRoot).pointerLockElement === element;
  const isOnPageControl = (event: Event): boolean =>
    !!(event.composedPath()[0] as Partial<Element>).closest?.(PAGE_CONTROLS);
  let wantsLock = false;
  /** Browsers follow a tap with mouse events, which must not seat the keyboard. */
  let touching = false;

  async function requestLock(): Promise<void> {
    try {
      if (!touching && !isLocked()) await element.requestPointerLock();
    } catch {
      // It needs a gesture, or there is no pointer lock here. The next click tries again.
    }
  }

  function onPointerDown(event: PointerEvent): void {
    touching = event.pointerType === 'touch';
    if (touching) noteUse(seats, seats.internal.sources[TOUCH]);
    // A button that is being rebound is taken before a menu can act on it.
    if (touching || !isCapturingKeys(seats) || isOnPageControl(event)) return;
    event.preventDefault();
    mouseDown(seats, event.button);
  }

  function onPointerUp({ pointerType, button }: PointerEvent): void {
    if (pointerType !== 'touch' && button >= 0) mouseUp(seats, button);
  }

  // Pointer events report only the first of several buttons held, so buttons use mouse events.
  function onMouseDown(event: MouseEvent): void {
    if (touching || event.defaultPrevented || isOnPageControl(event)) return;
    if (!event.composedPath().includes(element)) return;
    if (wantsLock) requestLock();
    mouseDown(seats, event.button);
    // The left button keeps its default, which moves the keyboard's focus out of a text field.
    if (event.button > 0 && isKeyBound(seats, `Mouse${event.button}`)) event.preventDefault();
  }

  function onLockChange(): void {
    const wasLocked = seats.internal.pointerLocked;
    setPointerLocked(seats, isLocked() && wantsLock);
    if (isLocked() && !wantsLock) page.exitPointerLock();
    // The Escape that breaks a lock never reaches the page, so this is the cue to pause.
    if (wasLocked && wantsLock && !isLocked()) emit(seats, { type: 'pointer-lock-lost' });
  }

  function onContextMenu(event: MouseEvent): void {
    if (isKeyBound(seats, 'Mouse2') && !isOnPageControl(event)) event.preventDefault();
  }

  view.addEventListener('pointerdown', onPointerDown, early);
  view.addEventListener('mousedown', onMouseDown, { signal });
  view.addEventListener('mouseup', (event) => mouseUp(seats, event.button), early);
  // Once anyone prevents a pointerdown, no mouseup follows.
  view.addEventListener('pointerup', onPointerUp, early);
  // Dragging a link or a selection ends with no mouseup.
  view.addEventListener('dragend', () => mouseUp(seats, 0), early);
  view.addEventListener(
    'mousemove',
    (event) => mouseMove(seats, event.movementX || 0, event.movementY || 0),
    early,
  );
  element.addEventListener('contextmenu', onContextMenu, { signal });
  page.addEventListener('pointerlockchange', onLockChange, { signal });

  return function setPointerLock(wanted: boolean): void {
    if (checkBoolean('setPointerLock', 'wanted', wanted) === wantsLock || signal.aborted) return;
    wantsLock = wanted;
    if (wanted) requestLock();
    else onLockChange();
  };
}
