import { checkOneOf, type OtherNames, reject } from '@hillock/core/internal';
import { checkRecord } from '../checks';
import { WAYS } from './control-names';

/** What an action reads as. They are the kinds of `defineInput` in `@hillock/core/rollback`. */
export type ActionKind = 'axis' | 'axis2' | 'angle' | 'press' | 'hold';

/** A game's own actions, by name. */
export type ActionKinds = Readonly<Record<string, ActionKind>>;

/** The slot of each part that is bound: one, or less and more, or left, right, up and down. */
export type Parts = readonly number[];

/** One of a game's own actions. */
export interface OwnAction {
  readonly name: string;
  readonly kind: ActionKind;
  readonly parts: Parts;
  /** Whether a diagonal reaches 1 both ways. */
  readonly isSquare: boolean;
}

// Whatever can be bound has a slot: these first, then the game's. Directions run left, right, up, down.
// biome-ignore format: one group a line
export const BUILT_IN_ACTIONS: readonly string[] = [
  'moveLeft', 'moveRight', 'moveForward', 'moveBack',
  'lookLeft', 'lookRight', 'lookUp', 'lookDown',
  'lookDrag', 'jump', 'shoot', 'use',
  'menuLeft', 'menuRight', 'menuUp', 'menuDown',
  'confirm', 'back',
];
export const MOVE: readonly number[] = [0, 1, 2, 3];
export const LOOK: readonly number[] = [4, 5, 6, 7];
export const LOOK_DRAG = 8;
export const JUMP = 9;
export const SHOOT = 10;
export const USE = 11;
export const MENU: readonly number[] = [12, 13, 14, 15];
export const CONFIRM = 16;
export const BACK = 17;

/** What the parts of `move` would be called if it were any other action. */
export const OTHER_ACTION_NAMES: OtherNames = {
  moveup: 'moveForward',
  movedown: 'moveBack',
  moveless: 'moveLeft',
  movemore: 'moveRight',
};

const KINDS: readonly ActionKind[] = ['axis', 'axis2', 'angle', 'press', 'hold'];

export function isMenuAction(slot: number): boolean {
  return slot >= MENU[0] && slot <= BACK;
}

/** Whether an action is the view's own angle, which the mouse and the look controls turn. */
export function isViewAngle(name: string, kind: ActionKind): boolean {
  return kind === 'angle' && (name === 'yaw' || name === 'pitch');
}

/** The names under which one of `actions` is bound. */
export function nameParts(actions: ActionKinds, name: string): string[] {
  const kind = actions[name];
  if (kind === 'press') return [name];
  if (kind === 'hold') {
    // As in `PlayerInput`, `jumpHeld` is the button of `jump`.
    const pressed = name.replace(/Held$/, '');
    return [actions[pressed] === 'press' ? pressed : name];
  }
  if (name === 'move') return BUILT_IN_ACTIONS.slice(0, kind === 'axis' ? 2 : 4);
  if (kind === 'axis') return [`${name}Less`, `${name}More`];
  const stem = isViewAngle(name, kind) ? 'look' : name;
  return WAYS.map((way) => stem + way);
}

export function copyActions<Actions extends ActionKinds>(fn: string, actions: Actions): Actions {
  checkRecord(fn, 'actions', actions);
  for (const [name, kind] of Object.entries(actions)) {
    checkOneOf(fn, `actions.${name}`, kind, KINDS, { button: 'press' });
    for (const part of nameParts(actions, name)) checkActionName(fn, 'actions', part);
  }
  return Object.freeze({ ...actions });
}

export function checkActionName(fn: string, where: string, action: string): void {
  if (/^[A-Za-z][\w.-]{0,63}$/.test(action)) return;
  const expected = 'a letter and up to 63 letters, digits, "_", "." or "-"';
  reject(fn, `an action of ${where}`, expected, action, 'string');
}
