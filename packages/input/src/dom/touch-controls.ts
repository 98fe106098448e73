import {
  checkBoolean,
  checkKeys,
  checkList,
  checkObject,
  checkOneOf,
  checkString,
  type Keys,
} from '@hillock/core/internal';
import { isViewAngle } from '../bindings/actions';
import { toPhrase } from '../bindings/labels';
import { checkSeats, findAction, findStick } from '../seats/arguments';
import type { Seats } from '../seats/seats';
import { addPart, buttonGesture, dragGesture, follow, stickGesture } from './gestures';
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
  /** Whether there is a stick to move with, or the action that it works. Default true. */
  move?: boolean | string;
  /**
   * How a finger looks around, or the action that a second stick works. Default: the game's first
   * `axis2` or `angle` after `move`, or else `'drag'`.
   */
  look?: 'drag' | 'stick' | 'none' | (string & {});
  /** From the corner inward. Default: the game's presses and holds, or else jump and shoot. */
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

const FN = 'createTouchControls';
const OPTION_KEYS: Keys<TouchControlsOptions> = {
  parent: 0,
  move: 0,
  look: 0,
  buttons: 0,
  visible: 0,
};
const BUTTON_KEYS: Keys<TouchButton> = { action: 0, label: 0 };

/** Puts a move stick, a look area and buttons on the page. They are the device `'touch'`. */
export function createTouchControls(
  seats: Seats,
  options: TouchControlsOptions = {},
): TouchControls {
  const { parent, move, look, buttons, visible } = readOptions(seats, options);
  const listening = new (parent.ownerDocument.defaultView ?? window).AbortController();
  const { signal } = listening;
  const element = addPart(parent, 'hillock-touch');
  adoptTouchStyle(element, signal);
  const releases: (() => void)[] = [];
  const addZone = (name: string, side: string): HTMLElement => {
    const zone = addPart(element, 'hillock-touch-zone');
    Object.assign(zone.dataset, { zone: name, side: move && look !== 'none' ? side : 'both' });
    return zone;
  };
  if (move) {
    const zone = addZone('move', 'left');
    releases.push(follow(zone, stickGesture(seats, move === true ? 'move' : move, zone), signal));
  }
  if (look !== 'none') {
    const zone = addZone('look', 'right');
    const gesture =
      look === 'drag'
        ? dragGesture(seats)
        : stickGesture(seats, look === 'stick' ? 'look' : look, zone);
    releases.push(follow(zone, gesture, signal));
  }
  const row = addPart(element, 'hillock-touch-buttons');
  for (const { action, label = toPhrase(action) } of buttons) {
    const button = addPart(row, 'hillock-touch-button');
    button.dataset.action = action;
    button.role = 'button';
    button.textContent = label;
    releases.push(follow(button, buttonGesture(seats, action, look === 'drag'), signal));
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
      listening.abort();
      element.remove();
    },
  };
}

function readOptions(seats: Seats, options: TouchControlsOptions): Required<TouchControlsOptions> {
  checkSeats(FN, seats);
  checkKeys(FN, 'options', options, OPTION_KEYS);
  const { ownActions, slots } = seats.internal;
  const aim = ownActions.find(
    ({ name, kind, parts }) => parts.length === 4 && name !== 'move' && !isViewAngle(name, kind),
  );
  const pressed = ownActions.flatMap(({ parts }) => (parts.length === 1 ? slots[parts[0]] : []));
  const names = ownActions.length > 0 ? new Set(pressed) : ['jump', 'shoot'];
  const { parent = document.body, visible = true } = options;
  const { move = true, look = aim?.name ?? 'drag' } = options;
  const { buttons = Array.from(names, (action): TouchButton => ({ action })) } = options;

  checkObject(FN, 'parent', parent);
  if (typeof move !== 'boolean') findStick(FN, 'move', seats, move);
  checkOneOf(FN, 'look', look, ['drag', 'stick', 'none', ...Object.keys(seats.actions)]);
  if (Object.hasOwn(seats.actions, look)) findStick(FN, 'look', seats, look);
  checkBoolean(FN, 'visible', visible);
  checkList(FN, 'buttons', buttons);
  for (const [i, button] of buttons.entries()) {
    checkKeys(FN, `buttons[${i}]`, button, BUTTON_KEYS);
    findAction(FN, seats, button.action);
    checkString(FN, `buttons[${i}].label`, button.label ?? '');
  }
  return { parent, move, look, buttons, visible };
}
