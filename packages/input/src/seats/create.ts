import { createEventQueue } from '@hillock/core';
import {
  checkBoolean,
  checkInteger,
  checkKeys,
  checkMaxEvents,
  checkNumber,
  checkPositive,
  MAX_DT,
  reject,
  reserveEvents,
} from '@hillock/core/internal';
import { type ActionKinds, copyActions, LOOK, MOVE } from '../bindings/actions';
import type { DeviceBindings } from '../bindings/bindings';
import { setInputSettings } from '../bindings/change-settings';
import { checkControl } from '../bindings/control-names';
import { inputLimits, overlay } from '../checks';
import { createSource } from '../devices/source';
import { listOwnActions, listSlots, mergeBindings } from './game-actions';
import { EMPTY_SEAT, type Seats, type SeatsTuning } from './seats';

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
  const moving = [...MOVE, ...ownActions.flatMap(({ parts }) => (parts.length > 1 ? parts : []))];
  const list = Array.from({ length: tuning.max }, () => ({ ...EMPTY_SEAT }));

  const seats: Seats<Actions> = {
    list,
    actions,
    joinable: tuning.joinable,
    splitKeyboard: tuning.splitKeyboard,
    lastDevice: null,
    settings: { keyboard: {}, keyboard2: {}, seats: [] },
    events: createEventQueue(options.maxEvents),
    internal: {
      tuning,
      slots,
      isMovement: slots.map((_, slot) => moving.includes(slot) && !LOOK.includes(slot)),
      ownActions,
      bindings,
      keyboard: createSource('keyboard', slots, undefined),
      secondKeys: createSource('keyboard2', slots, undefined),
      touch: createSource('touch', slots, undefined),
      pads: [],
      states: list.map(() => ({ angles: ownActions.map(() => 0), menuRepeat: { wait: 0 } })),
      anyMenuRepeat: { wait: 0 },
      lastPress: 0,
      lastRead: { inputs: 0, actions: 0, menus: 0, anyMenu: 0 },
      rumbles: new Map(),
      keyLabels: new Map(),
      pointerLocked: false,
      synced: new Map(),
    },
  };
  reserveEvents(seats, tuning.max * EVENTS_PER_SEAT);
  setInputSettings(seats, {});
  return seats;
}

function readTuning(options: Partial<SeatsTuning>): SeatsTuning {
  const tuning = overlay<SeatsTuning>(defaultSeatsOptions, options);
  checkInteger(FN, 'max', tuning.max, 1, inputLimits.seats);
  checkNumber(FN, 'deadZone', tuning.deadZone, 0, 1);
  if (tuning.deadZone === 1) reject(FN, 'deadZone', 'below 1', 1);
  checkBoolean(FN, 'joinable', tuning.joinable);
  checkBoolean(FN, 'splitKeyboard', tuning.splitKeyboard);
  if (tuning.splitKey !== null) {
    const keys = checkControl(FN, 'splitKey', 'keyboard', tuning.splitKey);
    // Of two Shift keys, the right one is the second player's.
    tuning.splitKey = keys[keys.length - 1];
  }
  for (const key of ['lookSpeed', 'mouseSpeed', 'touchSpeed'] as const) {
    checkNumber(FN, key, tuning[key], 0, 1000);
  }
  checkPositive(FN, 'repeatDelay', tuning.repeatDelay, MAX_DT);
  checkPositive(FN, 'repeatInterval', tuning.repeatInterval, MAX_DT);
  return tuning;
}
