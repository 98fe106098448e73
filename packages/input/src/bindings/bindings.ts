import { checkList, checkObject, checkString, deepFreeze, reject } from '@hillock/core/internal';
import { inputLimits } from '../checks';
import { checkActionName } from './actions';
import { type BindingsKind, canFire, checkControl, MODIFIER } from './control-names';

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

/** Says whether a name that could never fire is kept as it is. If not, it is refused. */
export type KeepsUnknown = (control: string) => boolean;

/** A checked copy, with each control under its right name. */
export function copyBindings(
  fn: string,
  name: string,
  kind: BindingsKind,
  bindings: Bindings = {},
  keeps?: KeepsUnknown,
): Bindings {
  checkObject(fn, name, bindings);
  const entries = Object.entries(bindings).filter(([, controls]) => controls !== undefined);
  if (entries.length > inputLimits.actions) {
    reject(fn, name, `at most ${inputLimits.actions} actions`, entries.length);
  }
  const copy: Record<string, string[]> = {};
  for (const [action, controls] of entries) {
    checkActionName(fn, name, action);
    copy[action] = copyControls(fn, `${name}.${action}`, kind, controls, keeps);
  }
  return copy;
}

export function copyControls(
  fn: string,
  name: string,
  kind: BindingsKind,
  controls: readonly string[],
  keeps?: KeepsUnknown,
): string[] {
  const limit = inputLimits.controlsPerAction;
  checkList(fn, name, controls, 0, 2 * limit);
  const resolved = Array.from(controls).flatMap((control, i) => {
    checkString(fn, `${name}[${i}]`, control);
    const isKept = !canFire(kind, control) && keeps?.(control);
    return isKept ? control : checkControl(fn, `${name}[${i}]`, kind, control);
  });
  // 'Shift' becomes two keys, so the two sides of a modifier count as one.
  const counted = new Set(resolved.map((control) => control.replace(MODIFIER, '$1')));
  checkList(fn, name, [...counted], 0, limit);
  return [...new Set(resolved)];
}
