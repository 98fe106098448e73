import { checkList, checkObject, deepFreeze, reject } from '@hillock/core/internal';
import { inputLimits } from './limits';

/**
 * The controls of each action. A control is a `KeyboardEvent.code`, `Mouse0`, `Button0`, or half
 * an axis such as `Axis1-`.
 */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** Bindings for each kind of device. `keyboard2` is the second set of keys. */
export type DeviceBindings = Readonly<Record<'keyboard' | 'keyboard2' | 'gamepad', Bindings>>;

// Actions are numbered in this order, and the host's follow. Directions run left, right, up, down.
// biome-ignore format: one group a line
export const BUILT_IN_ACTIONS: readonly string[] = [
  'moveLeft', 'moveRight', 'moveForward', 'moveBack',
  'lookLeft', 'lookRight', 'lookUp', 'lookDown',
  'lookDrag', 'jump', 'shoot', 'use',
  'menuLeft', 'menuRight', 'menuUp', 'menuDown',
  'confirm', 'back',
];
export const MOVE = 0;
export const LOOK = 4;
export const LOOK_DRAG = 8;
export const JUMP = 9;
export const SHOOT = 10;
export const USE = 11;
export const MENU = 12;
export const CONFIRM = 16;
export const BACK = 17;

/** The bindings of every built-in action. */
export const defaultBindings: DeviceBindings = /* @__PURE__ */ deepFreeze({
  keyboard: {
    moveLeft: ['KeyA'],
    moveRight: ['KeyD'],
    moveForward: ['KeyW'],
    moveBack: ['KeyS'],
    lookDrag: ['Mouse2'],
    jump: ['Space'],
    shoot: ['Mouse0'],
    use: ['KeyE'],
    menuLeft: ['KeyA'],
    menuRight: ['KeyD'],
    menuUp: ['KeyW'],
    menuDown: ['KeyS'],
    confirm: ['Space'],
    back: ['Escape'],
  },
  keyboard2: {
    moveLeft: ['ArrowLeft'],
    moveRight: ['ArrowRight'],
    moveForward: ['ArrowUp'],
    moveBack: ['ArrowDown'],
    lookLeft: ['Comma'],
    lookRight: ['Period'],
    lookUp: ['PageUp'],
    lookDown: ['PageDown'],
    jump: ['Enter', 'NumpadEnter'],
    shoot: ['ShiftRight'],
    use: ['Slash'],
    menuLeft: ['ArrowLeft'],
    menuRight: ['ArrowRight'],
    menuUp: ['ArrowUp'],
    menuDown: ['ArrowDown'],
    confirm: ['Enter', 'NumpadEnter'],
    back: ['Backspace'],
  },
  gamepad: {
    moveLeft: ['Axis0-'],
    moveRight: ['Axis0+'],
    moveForward: ['Axis1-'],
    moveBack: ['Axis1+'],
    lookLeft: ['Axis2-'],
    lookRight: ['Axis2+'],
    lookUp: ['Axis3-'],
    lookDown: ['Axis3+'],
    jump: ['Button0'],
    shoot: ['Button6', 'Button7'],
    use: ['Button2'],
    menuLeft: ['Button14', 'Axis0-'],
    menuRight: ['Button15', 'Axis0+'],
    menuUp: ['Button12', 'Axis1-'],
    menuDown: ['Button13', 'Axis1+'],
    confirm: ['Button0'],
    back: ['Button1'],
  },
});

/** The controls of `action`, which may be called `constructor`. */
export function lookUp(bindings: Bindings, action: string): readonly string[] | undefined {
  return Object.hasOwn(bindings, action) ? bindings[action] : undefined;
}

export function isControlName(control: unknown): boolean {
  return typeof control === 'string' && /^[A-Za-z][A-Za-z0-9]{0,30}[+-]?$/.test(control);
}

/** A checked copy. Actions set to `undefined` are left out. */
export function copyBindings(fn: string, name: string, bindings: Bindings = {}): Bindings {
  checkObject(fn, name, bindings);
  const entries = Object.entries(bindings).filter(([, controls]) => controls !== undefined);
  if (entries.length > inputLimits.actions) {
    reject(fn, name, `at most ${inputLimits.actions} actions`, entries.length);
  }
  const copy: Record<string, string[]> = {};
  for (const [action, controls] of entries) {
    if (!/^[A-Za-z][\w.-]{0,63}$/.test(action)) {
      const expected = 'a letter and up to 63 letters, digits, "_", "." or "-"';
      reject(fn, `an action of ${name}`, expected, action, 'string');
    }
    copy[action] = copyControls(fn, `${name}.${action}`, controls);
  }
  return copy;
}

export function copyControls(fn: string, name: string, controls: readonly string[]): string[] {
  checkList(fn, name, controls, 0, inputLimits.controlsPerAction);
  for (const [i, control] of controls.entries()) {
    if (!isControlName(control)) {
      reject(fn, `${name}[${i}]`, 'a control such as "KeyW" or "Button0"', control, 'string');
    }
  }
  return [...new Set(controls)];
}
