import {
  checkBoolean,
  checkList,
  checkObject,
  checkOneOf,
  checkString,
} from '@hillock/core/internal';
import { checkSeats, findAction } from '../arguments';
import { describeControl } from '../labels';
import type { Seats } from '../seats';
import { touchDown, touchLook, touchStick, touchUp } from '../touch';
import { adoptTouchStyle } from './touch-style';

/** An on-screen button. */
export interface TouchButton {
  action: string;
  /** Shown as text. Default: the action's name. */
  label?: string;
}

/** What `createTouchControls` takes. */
export interface TouchControlsOptions {
  /** The positioned element that the controls cover. Default: the body. */
  parent?: HTMLElement;
  /** Whether there is a stick to move with. Default true. */
  move?: boolean;
  /** How a finger looks around. Default `'drag'`. */
  look?: 'drag' | 'stick' | 'none';
  /** From the corner inward. Default: jump and shoot. */
  buttons?: readonly TouchButton[];
  /** Default true. */
  visible?: boolean;
}

/** On-screen controls. Style them through their `hillock-touch-*` classes. */
export interface TouchControls {
  readonly element: HTMLElement;
  /** Hiding lets go of whatever is held. */
  setVisible(visible: boolean): void;
  remove(): void;
}

/** What a finger does to one control, in client pixels. */
interface Gesture {
  start(x: number, y: number): void;
  move?(x: number, y: number): void;
  end?(): void;
}

/** Puts a move stick, a look area and buttons on the page. They are the device `'touch'`. */
export function createTouchControls(
  seats: Seats,
  options: TouchControlsOptions = {},
): TouchControls {
  const fn = 'createTouchControls';
  checkSeats(fn, seats);
  checkObject(fn, 'options', options);
  const { parent = document.body, move = true, look = 'drag', visible = true } = options;
  const { buttons = [{ action: 'jump' }, { action: 'shoot' }] } = options;
  checkObject(fn, 'parent', parent);
  checkBoolean(fn, 'move', move);
  checkOneOf(fn, 'look', look, ['drag', 'stick', 'none']);
  checkBoolean(fn, 'visible', visible);
  checkList(fn, 'buttons', buttons);
  for (const [i, button] of buttons.entries()) {
    checkObject(fn, `buttons[${i}]`, button);
    findAction(fn, seats, button.action);
    checkString(fn, `buttons[${i}].label`, button.label ?? '');
  }

  const element = addPart(parent, 'hillock-touch');
  const dropStyle = adoptTouchStyle(element);
  const releases: (() => void)[] = [];
  const addZone = (name: string, side: string): HTMLElement => {
    const zone = addPart(element, 'hillock-touch-zone');
    Object.assign(zone.dataset, { zone: name, side: move && look !== 'none' ? side : 'both' });
    return zone;
  };
  if (move) {
    const zone = addZone('move', 'left');
    releases.push(follow(zone, stickGesture(seats, 'move', zone)));
  }
  if (look !== 'none') {
    const zone = addZone('look', 'right');
    const gesture = look === 'drag' ? dragGesture(seats) : stickGesture(seats, 'look', zone);
    releases.push(follow(zone, gesture));
  }
  const row = addPart(element, 'hillock-touch-buttons');
  for (const { action, label = describeControl(seats, 'touch', action) } of buttons) {
    const button = addPart(row, 'hillock-touch-button');
    button.dataset.action = action;
    button.role = 'button';
    button.textContent = label;
    const start = (): void => touchDown(seats, action);
    releases.push(follow(button, { start, end: () => touchUp(seats, action) }));
  }

  const letGo = (): void => {
    for (const release of releases) release();
  };
  function setVisible(show: boolean): void {
    if (checkBoolean('setVisible', 'visible', show) !== element.hidden) return;
    element.hidden = !show;
    letGo();
  }
  setVisible(visible);
  // A long press would otherwise open the browser's menu.
  element.addEventListener('contextmenu', (event) => event.preventDefault());

  return {
    element,
    setVisible,
    remove() {
      letGo();
      dropStyle();
      element.remove();
    },
  };
}

function addPart(parent: HTMLElement, className: string): HTMLElement {
  const part = parent.ownerDocument.createElement('div');
  part.className = className;
  return parent.appendChild(part);
}

/** Gives `gesture` the first finger that lands on `part` until it lifts. Returns a way to end it. */
function follow(part: HTMLElement, gesture: Gesture): () => void {
  let finger: number | undefined;
  function release(): void {
    if (finger === undefined) return;
    finger = undefined;
    part.removeAttribute('data-active');
    gesture.end?.();
  }
  part.addEventListener('pointerdown', (event) => {
    if (finger !== undefined || event.defaultPrevented) return;
    event.preventDefault();
    finger = event.pointerId;
    // A synthetic pointer cannot be captured.
    if (event.isTrusted) part.setPointerCapture(finger);
    part.setAttribute('data-active', '');
    gesture.start(event.clientX, event.clientY);
  });
  part.addEventListener('pointermove', (event) => {
    if (event.pointerId === finger) gesture.move?.(event.clientX, event.clientY);
  });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    part.addEventListener(type, (event) => event.pointerId === finger && release());
  }
  return release;
}

/** A stick that comes to wherever the thumb lands, since a thumb cannot feel where it is drawn. */
function stickGesture(seats: Seats, stick: 'move' | 'look', zone: HTMLElement): Gesture {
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
      radius = width / 2 || 56;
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

function dragGesture(seats: Seats): Gesture {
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
