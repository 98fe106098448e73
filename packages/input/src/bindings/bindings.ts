import { checkList, checkObject, checkString, deepFreeze, reject } from '@hillock/core/internal';
import { inputLimits } from '../limits';
import { checkActionName } from './actions';
import { type BindingsKind, rejectControl, resolveControl } from './control-names';

/**
 * The controls of each action. A control is a `KeyboardEvent.code`, `Mouse0`, `WheelUp`, `Button0`, or half
 * an axis such as `Axis1-`.
 */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** Bindings for each kind of device. `keyboard2` is the second set of keys. */
export type DeviceBindings = Readonly<Record<BindingsKind, Bindings>>;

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

/**
 * A checked copy, with each control under its right name. A control that could never fire is
 * refused, or left out if the bindings were stored: a player's file must open.
 */
export function copyBindings(
  fn: string,
  name: string,
  kind: BindingsKind,
  bindings: Bindings = {},
  isStored = false,
): Bindings {
  checkObject(fn, name, bindings);
  const entries = Object.entries(bindings).filter(([, controls]) => controls !== undefined);
  if (entries.length > inputLimits.actions) {
    reject(fn, name, `at most ${inputLimits.actions} actions`, entries.length);
  }
  const copy: Record<string, string[]> = {};
  for (const [action, controls] of entries) {
    checkActionName(fn, name, action);
    const live = copyControls(fn, `${name}.${action}`, kind, controls, isStored);
    // An action that is left with nothing that works goes back to the game's controls.
    if (live.length > 0 || controls.length === 0) copy[action] = live;
  }
  return copy;
}

export function copyControls(
  fn: string,
  name: string,
  kind: BindingsKind,
  controls: readonly string[],
  isStored = false,
): string[] {
  checkList(fn, name, controls, 0, inputLimits.controlsPerAction);
  const resolved = Array.from(controls).flatMap((control, i) => {
    const meant = resolveControl(kind, checkString(fn, `${name}[${i}]`, control));
    return meant.length > 0 || isStored ? meant : rejectControl(fn, `${name}[${i}]`, kind, control);
  });
  return [...new Set(resolved)].slice(0, inputLimits.controlsPerAction);
}
