import { findCapture } from '../bindings/capture';
import { cancelRebind } from '../bindings/rebinding';
import { isKeyBound, mouseDown, mouseMove, mouseUp } from '../devices/keyboard';
import { noteUse } from '../devices/press';
import type { Seats } from '../seats/seats';
import type { Host } from './host';

const PAGE_CONTROLS = 'button, a[href], summary, label, input, textarea, select, [contenteditable]';
const WIDGETS = '[role=button], [role=switch], [role=slider], [data-role=text]';
/** The bit of `MouseEvent.buttons` for each `MouseEvent.button`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];
const BACK_BUTTON = 3;

/** Listens to the mouse. `onPress` hears of each press that goes to the game. */
export function listenToMouse(seats: Seats, host: Host, onPress: () => void): void {
  const { element, view, signal } = host;
  /** Browsers follow a tap with mouse events, which must not seat the keyboard. */
  let touching = false;
  /** The last press that nobody had prevented on its way down to a canvas. */
  let canvasPress: Event | undefined;
  /** An engine prevented the pointerdown, so only pointer events come until the last release. */
  let lacksMouseEvents = false;

  function onPointerDown(event: PointerEvent): void {
    touching = event.pointerType === 'touch';
    noteUse(seats, touching ? seats.internal.touch : seats.internal.keyboard);
    offerToRebind(seats, event);
  }

  // Engines prevent every press on their canvas, so there it does not mean that the press was used.
  function noteCanvasPress(event: Event): void {
    const { localName } = event.composedPath()[0] as Partial<Element>;
    canvasPress = localName === 'canvas' && !event.defaultPrevented ? event : undefined;
  }

  function afterPointerDown(event: PointerEvent): void {
    lacksMouseEvents = !touching && event === canvasPress && event.defaultPrevented;
    if (lacksMouseEvents) press(event);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!lacksMouseEvents || event.pointerType === 'touch') return;
    move(event);
    // A button that goes down or up while another is held is reported as a move.
    if (event.buttons & BUTTON_BITS[event.button]) press(event);
    else if (event.button >= 0) mouseUp(seats, event.button);
  }

  function onPointerUp({ pointerType, button }: PointerEvent): void {
    if (pointerType === 'touch') return;
    lacksMouseEvents = false;
    if (button >= 0) mouseUp(seats, button);
  }

  // Pointer events report only the first of several buttons held, so buttons use mouse events.
  function onMouseDown(event: MouseEvent): void {
    const isUsed = event.defaultPrevented && event !== canvasPress;
    if (!touching && !isUsed && !closest(event, PAGE_CONTROLS)) press(event);
  }

  function press(event: MouseEvent): void {
    if (!event.composedPath().includes(element)) return;
    onPress();
    mouseDown(seats, event.button);
    // The left button keeps its default, which moves the keyboard's focus out of a text field.
    if (event.button > 0 && isKeyBound(seats, `Mouse${event.button}`)) event.preventDefault();
  }

  function move(event: MouseEvent): void {
    mouseMove(seats, event.movementX || 0, event.movementY || 0);
  }

  const page = element.ownerDocument;
  const early = { signal, capture: true };
  view.addEventListener('pointerdown', onPointerDown, early);
  page.addEventListener('pointerdown', noteCanvasPress, early);
  view.addEventListener('pointerdown', afterPointerDown, { signal });
  page.addEventListener('mousedown', noteCanvasPress, early);
  view.addEventListener('mousedown', onMouseDown, { signal });
  view.addEventListener('mouseup', (event) => mouseUp(seats, event.button), early);
  // Once anyone prevents a pointerdown, no mouseup follows.
  view.addEventListener('pointerup', onPointerUp, early);
  // Dragging a link or a selection ends with no mouseup.
  view.addEventListener('dragend', () => mouseUp(seats, 0), early);
  view.addEventListener('pointercancel', onPointerUp, early);
  view.addEventListener('pointermove', onPointerMove, early);
  view.addEventListener('mousemove', (event) => lacksMouseEvents || move(event), early);
}

/** Keeps a button that the game uses from opening the browser's menu, or leaving the page. */
export function guardBoundButtons(seats: Seats, { element, view, signal }: Host): void {
  function onContextMenu(event: MouseEvent): void {
    // The click that has just bound the right button lands on a menu, and not on the element.
    const isOurs = event.composedPath().includes(element) || closest(event, '.hillock-ui');
    if (isOurs && isKeyBound(seats, 'Mouse2') && !closest(event, PAGE_CONTROLS))
      event.preventDefault();
  }

  /** Browsers go back or forward as those buttons come up, wherever the pointer is. */
  function onRelease(event: MouseEvent): void {
    const isGames = event.button >= BACK_BUTTON && isKeyBound(seats, `Mouse${event.button}`);
    if (isGames) event.preventDefault();
  }

  view.addEventListener('contextmenu', onContextMenu, { signal });
  for (const type of ['pointerup', 'mouseup', 'auxclick'] as const) {
    view.addEventListener(type, onRelease, { signal, capture: true });
  }
}

/** A button that is being rebound is taken before a menu can act on it. */
function offerToRebind(seats: Seats, event: PointerEvent): void {
  const capture = findCapture(seats, `Mouse${event.button}`);
  if (!capture) return;
  // A finger cannot be bound, and has no Escape.
  if (event.pointerType === 'touch' || (event.button === 0 && isOnOtherControl(event))) {
    cancelRebind(seats, capture.source.seat);
  } else {
    event.preventDefault();
    mouseDown(seats, event.button);
  }
}

/** A click on Done means Done. The focused widget is the one that asked, and a click there binds. */
function isOnOtherControl(event: Event): boolean {
  if (closest(event, PAGE_CONTROLS)) return true;
  const clicked = closest(event, WIDGETS);
  const focused = (clicked?.getRootNode() as Document | undefined)?.activeElement?.closest(WIDGETS);
  return !!focused && focused !== clicked;
}

function closest(event: Event, selector: string): Element | null | undefined {
  return (event.composedPath()[0] as Partial<Element>).closest?.(selector);
}
