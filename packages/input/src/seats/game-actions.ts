// What a game's `actions` and `bindings` add to the built-in ones.
import {
  checkInteger,
  checkKeys,
  checkList,
  checkOneOf,
  findSlip,
  show,
} from '@hillock/core/internal';
import {
  type ActionKinds,
  BUILT_IN_ACTIONS,
  isMenuAction,
  MOVE,
  nameParts,
  OTHER_ACTION_NAMES,
  type OwnAction,
} from '../bindings/actions';
import {
  type Bindings,
  copyBindings,
  type DeviceBindings,
  defaultBindings,
} from '../bindings/bindings';
import { type BindingsKind, D_PAD } from '../bindings/control-names';
import { inputLimits } from '../checks';

const FN = 'createSeats';

export function mergeBindings(own: Partial<DeviceBindings>, actions: ActionKinds): DeviceBindings {
  checkKeys(FN, 'bindings', own, defaultBindings, { mouse: 'keyboard', pad: 'gamepad' });
  const copy = (kind: BindingsKind): Bindings =>
    copyBindings(FN, `bindings.${kind}`, kind, own[kind]);
  const gamepad = copy('gamepad');
  return {
    keyboard: { ...defaultBindings.keyboard, ...copy('keyboard') },
    keyboard2: { ...defaultBindings.keyboard2, ...copy('keyboard2') },
    gamepad: { ...defaultBindings.gamepad, ...(actions.move && moveByDPad(gamepad)), ...gamepad },
  };
}

/** A game's own `move` has the D-pad too, but for the buttons that the game plays with. */
function moveByDPad(own: Bindings): Bindings {
  const used = Object.keys(own)
    .filter((action) => !isMenuAction(BUILT_IN_ACTIONS.indexOf(action)))
    .flatMap((action) => own[action]);
  return Object.fromEntries(
    D_PAD.map((button, way) => {
      const action = BUILT_IN_ACTIONS[MOVE[way]];
      const stick = defaultBindings.gamepad[action];
      return [action, used.includes(button) ? stick : [...stick, button]];
    }),
  );
}

/** The name of everything that can be bound. */
export function listSlots(actions: ActionKinds, bindings: DeviceBindings): string[] {
  const parts = Object.keys(actions).flatMap((name) => nameParts(actions, name));
  const known = new Set([...BUILT_IN_ACTIONS, ...parts]);
  const slots = new Set([...known, ...Object.values(bindings).flatMap(Object.keys)]);
  checkInteger(FN, 'the number of actions', slots.size, 0, inputLimits.actions);
  for (const name of slots) if (!known.has(name)) checkAddedAction(name, [...known], actions);
  return [...slots];
}

/** A new name in `bindings` adds an action, unless it can only be a mistake for a known one. */
function checkAddedAction(name: string, known: string[], actions: ActionKinds): void {
  const refuseName = (meant: readonly string[]): never => {
    const hint = `Did you mean ${meant.map(show).join(', ')}?`;
    throw new TypeError(`${FN}: bindings has an unknown action ${show(name)}. ${hint}`);
  };
  if (Object.hasOwn(actions, name)) refuseName(nameParts(actions, name));
  const hasOwn = Object.keys(actions).length > 0;
  const meant = findSlip(name, known, actions.move && OTHER_ACTION_NAMES);
  // `dash2` beside `dash` is another action.
  if (meant === undefined || /\d$/.test(name)) return;
  // With no `actions`, this is the only way to add one, so `shout` is not taken for `shoot`.
  const letters = (word: string): string => [...word.toLowerCase().replace(/_/g, '')].sort().join();
  if (hasOwn || letters(name) === letters(meant)) refuseName([meant]);
}

export function listOwnActions(
  actions: ActionKinds,
  square: readonly string[],
  slots: string[],
): OwnAction[] {
  checkList(FN, 'square', square);
  const sticks = Object.keys(actions).filter((name) => actions[name] === 'axis2');
  for (const name of square) checkOneOf(FN, 'each axis2 in square', name, sticks);
  return Object.entries(actions).map(([name, kind]) => ({
    name,
    kind,
    parts: nameParts(actions, name).map((part) => slots.indexOf(part)),
    isSquare: square.includes(name),
  }));
}
