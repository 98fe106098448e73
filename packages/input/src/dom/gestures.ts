import { touchDown, touchLook, touchStick, touchUp } from '../devices/touch';
import type { Seats } from '../seats/seats';

/** What a finger does to one control, in client pixels. */
interface Gesture {
  start(x: number, y: number): void;
  move?(x: number, y: number): void;
  end?(): void;
}

/** Pixels: that of a stick in the default look. */
const DEFAULT_RADIUS = 56;

export function addPart(parent: HTMLElement, className: string): HTMLElement {
  const part = parent.ownerDocument.createElement('div');
  part.className = className;
  return parent.appendChild(part);
}

/** Gives `gesture` the first finger that lands on `part` until it lifts. Returns a way to end it. */
export function follow(part: HTMLElement, gesture: Gesture, signal: AbortSignal): () => void {
  const page = part.ownerDocument;
  let finger: number | undefined;
  // Under a pointer lock no pointer can be captured, and Chromium gives every finger the position
  // of the mouse. So a finger is followed over the whole page, and located by its touch events.
  const isFrozen = (event: PointerEvent): boolean =>
    event.isTrusted && event.pointerType === 'touch' && page.pointerLockElement !== null;

  function onDown(event: PointerEvent): void {
    if (finger !== undefined || event.defaultPrevented) return;
    event.preventDefault();
    finger = event.pointerId;
    part.setAttribute('data-active', '');
    if (!isFrozen(event)) gesture.start(event.clientX, event.clientY);
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== finger || isFrozen(event)) return;
    gesture.move?.(event.clientX, event.clientY);
  }

  function onTouch({ type, targetTouches }: TouchEvent): void {
    if (finger === undefined || !page.pointerLockElement) return;
    const { clientX, clientY } = targetTouches[0];
    if (type === 'touchmove') gesture.move?.(clientX, clientY);
    else if (targetTouches.length === 1) gesture.start(clientX, clientY);
  }

  function letGo(): void {
    if (finger === undefined) return;
    finger = undefined;
    part.removeAttribute('data-active');
    gesture.end?.();
  }

  const early = { signal, capture: true };
  part.addEventListener('pointerdown', onDown);
  part.addEventListener('touchstart', onTouch, { passive: true });
  part.addEventListener('touchmove', onTouch, { passive: true });
  page.addEventListener('pointermove', onMove, early);
  for (const type of ['pointerup', 'pointercancel'] as const) {
    page.addEventListener(type, (event) => event.pointerId === finger && letGo(), early);
  }
  page.defaultView?.addEventListener('blur', letGo, { signal });
  return letGo;
}

/** A stick that comes to wherever the thumb lands, since a thumb cannot feel where it is drawn. */
export function stickGesture(seats: Seats, stick: string, zone: HTMLElement): Gesture {
  const base = addPart(zone, 'hillock-touch-stick');
  const knob = addPart(base, 'hillock-touch-knob');
  let centreX = 0;
  let centreY = 0;
  let radius = 1;
  return {
    start(x, y) {
      const { left, top, width, height } = base.getBoundingClientRect();
      [centreX, centreY] = [x, y];
      // A host that hides the stick still gets one of a usable size.
      radius = width / 2 || DEFAULT_RADIUS;
      base.style.translate = `${x - left - width / 2}px ${y - top - height / 2}px`;
    },
    move(x, y) {
      const reach = Math.max(radius, Math.hypot(x - centreX, y - centreY));
      const [tiltX, tiltY] = [(x - centreX) / reach, (y - centreY) / reach];
      knob.style.translate = `${tiltX * radius}px ${tiltY * radius}px`;
      touchStick(seats, stick, tiltX, tiltY);
    },
    end() {
      base.style.translate = knob.style.translate = '';
      touchStick(seats, stick, 0, 0);
    },
  };
}

export function dragGesture(seats: Seats): Gesture {
  let lastX = 0;
  let lastY = 0;
  return {
    start(x, y) {
      [lastX, lastY] = [x, y];
    },
    move(x, y) {
      touchLook(seats, x - lastX, y - lastY);
      [lastX, lastY] = [x, y];
    },
  };
}

/** The thumb that holds a button is the one that aims, so where a drag looks, this one does too. */
export function buttonGesture(seats: Seats, action: string, looks: boolean): Gesture {
  const drag = looks ? dragGesture(seats) : undefined;
  return {
    start(x, y) {
      touchDown(seats, action);
      drag?.start(x, y);
    },
    move: drag?.move,
    end: () => touchUp(seats, action),
  };
}
