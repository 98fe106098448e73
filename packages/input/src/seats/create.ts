import { createEventQueue } from '@hillock/core';
import {
  checkBoolean,
  checkInteger,
  checkKeys,
  checkList,
  checkMaxEvents,
  checkNumber,
  checkPositive,
  checkString,
  findSlip,
  reject,
  reserveEvents,
  show,
} from '@hillock/core/internal';
import {
  type ActionKinds,
  BUILT_IN_ACTIONS,
  copyActions,
  isMenuAction,
  LOOK,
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
import { setInputSettings } from '../bindings/change-settings';
import { type BindingsKind, D_PAD, rejectControl, resolveControl } from '../bindings/control-names';
import { rejectName } from '../checks';
import { createSource } from '../devices/source';
import { inputLimits } from '../limits';
import type { Seats, SeatsTuning } from './seats';

/** What `createSeats` takes. */
export interface SeatsOptions<Actions extends ActionKinds = ActionKinds>
  extends Partial<SeatsTuning> {
  /** The game's own actions and their kinds, for `readActions`. */
  actions?: Actions;
  /** Each `axis2` whose diagonals reach 1 both ways, where the rest are never longer than 1. */
  square?: readonly string[];
  /** The game's own bindings, over the defaults. A name that is not known adds an action. */
  bindings?: Partial<DeviceBindings>;
  /** How many events wait to be drained. Left out, there is room for all of a frame's. */
  maxEvents?: number;
}

/** The options that `createSeats` uses where none is given. */
export const defaultSeatsOptions: Readonly<SeatsTuning> = /* @__PURE__ */ Object.freeze({
  max: 8,
  deadZone: 0.2,
  joinable: true,
  splitKeyboard: true,
  splitKey: null,
  lookSpeed: 3,
  mouseSpeed: 0.0025,
  touchSpeed: 0.006,
  repeatDelay: 0.4,
  repeatInterval: 0.1,
});

const FN = 'createSeats';
const OTHER_KEYS = { actions: 0, square: 0, bindings: 0, maxEvents: 0 };
/** More than one frame can do to a seat: drop out, come back, rebind, leave and join. */
const EVENTS_PER_SEAT = 8;

/** Creates empty seats. */
export function createSeats<const Actions extends ActionKinds = ActionKinds>(
  options: SeatsOptions<Actions> = {},
): Seats<Actions> {
  checkKeys(FN, 'options', options, { ...defaultSeatsOptions, ...OTHER_KEYS });
  checkMaxEvents(FN, options.maxEvents);
  const { actions: given = {} as Actions, square = [], bindings: own = {}, ...rest } = options;
  const tuning = readTuning(rest);
  const actions = copyActions(FN, given);
  const bindings = mergeBindings(own, actions);
  const slots = listSlots(actions, bindings);
  const ownActions = listOwnActions(actions, square, slots);
  const moving = ownActions.flatMap(({ parts }) => (parts.length > 1 ? parts : []));
  const bySeat = <T>(create: () => T, count = tuning.max): T[] =>
    Array.from({ length: count }, create);

  const seats: Seats<Actions> = {
    list: bySeat(() => ({ taken: false, connected: false, device: null })),
    actions,
    joinable: tuning.joinable,
    splitKeyboard: tuning.splitKeyboard,
    lastDevice: null,
    settings: { keyboard: {}, keyboard2: {}, seats: [] },
    events: createEventQueue(options.maxEvents),
    internal: {
      tuning,
      slots,
      isMovement: slots.map(
        (_, slot) => MOVE.includes(slot) || (moving.includes(slot) && !LOOK.includes(slot)),
      ),
      ownActions,
      bindings,
      sources: (['keyboard', 'keyboard2', 'touch'] as const).map((device) =>
        createSource(device, slots.length),
      ),
      awaited: [],
      rebinding: [],
      outcomes: [],
      angles: bySeat(() => ownActions.map(() => 0)),
      repeaters: bySeat(() => ({ direction: -1, wait: 0 }), tuning.max + 1),
      rumbles: [],
      keyLabels: new Map(),
      pointerLocked: false,
      synced: new Map(),
      scratch: [0, 0],
    },
  };
  reserveEvents(seats, tuning.max * EVENTS_PER_SEAT);
  setInputSettings(seats, {});
  return seats;
}

function readTuning(options: Partial<SeatsTuning>): SeatsTuning {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const tuning: SeatsTuning = { ...defaultSeatsOptions, ...Object.fromEntries(given) };
  checkInteger(FN, 'max', tuning.max, 1, inputLimits.seats);
  checkNumber(FN, 'deadZone', tuning.deadZone, 0, 1);
  if (tuning.deadZone === 1) reject(FN, 'deadZone', 'below 1', 1);
  checkBoolean(FN, 'joinable', tuning.joinable);
  checkBoolean(FN, 'splitKeyboard', tuning.splitKeyboard);
  if (tuning.splitKey !== null) {
    const keys = resolveControl('keyboard', checkString(FN, 'splitKey', tuning.splitKey));
    // Of two Shift keys, the right one is the second player's.
    tuning.splitKey = keys.at(-1) ?? rejectControl(FN, 'splitKey', 'keyboard', tuning.splitKey);
  }
  for (const key of ['lookSpeed', 'mouseSpeed', 'touchSpeed'] as const) {
    checkNumber(FN, key, tuning[key], 0, 1000);
  }
  checkPositive(FN, 'repeatDelay', tuning.repeatDelay, 3600);
  checkPositive(FN, 'repeatInterval', tuning.repeatInterval, 3600);
  return tuning;
}

function mergeBindings(own: Partial<DeviceBindings>, actions: ActionKinds): DeviceBindings {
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

function listSlots(actions: ActionKinds, bindings: DeviceBindings): string[] {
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
  const choices = Object.fromEntries(known.map((choice) => [choice, true]));
  const meant = findSlip(name, choices, actions.move && OTHER_ACTION_NAMES);
  if (meant === undefined || /\d$/.test(name)) return;
  // With no `actions`, this is the only way to add one, so `shout` is not taken for `shoot`.
  const letters = (word: string): string => [...word.toLowerCase().replace(/_/g, '')].sort().join();
  if (hasOwn || letters(name) === letters(meant)) refuseName([meant]);
}

function listOwnActions(
  actions: ActionKinds,
  square: readonly string[],
  slots: string[],
): OwnAction[] {
  checkList(FN, 'square', square);
  const sticks = Object.keys(actions).filter((name) => actions[name] === 'axis2');
  for (const name of square) {
    if (!sticks.includes(name)) rejectName(FN, 'each of square', 'an axis2', name, sticks);
  }
  return Object.entries(actions).map(([name, kind]) => ({
    name,
    kind,
    parts: nameParts(actions, name).map((part) => slots.indexOf(part)),
    isSquare: square.includes(name),
  }));
}
