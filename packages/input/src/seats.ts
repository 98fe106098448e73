import { createEventQueue, type EventQueue } from '@hillock/core';
import {
  checkBoolean,
  checkInteger,
  checkMaxEvents,
  checkNumber,
  checkObject,
  checkOneOf,
  checkPositive,
  reject,
} from '@hillock/core/internal';
import { BUILT_IN_ACTIONS, copyBindings, type DeviceBindings, defaultBindings } from './bindings';
import { inputLimits } from './limits';
import type { Repeater } from './menus';
import type { Rumble } from './rumble';
import { type InputSettings, setInputSettings } from './settings';
import { createSource, type Device, type Source } from './sources';

/** What `createSeats` takes. */
export interface SeatsOptions {
  /** How many seats there are. */
  max?: number;
  /** How far a stick must move before it counts, from 0 to below 1. */
  deadZone?: number;
  joinable?: boolean;
  splitKeyboard?: boolean;
  /** The game's own bindings, over the defaults. A name that is not built in adds an action. */
  bindings?: Partial<DeviceBindings>;
  /** Radians a second at full stick, or with a turn key held. */
  lookSpeed?: number;
  /** Radians for each pixel that the mouse moves. */
  mouseSpeed?: number;
  /** Radians for each pixel that a finger drags. */
  touchSpeed?: number;
  /** Seconds before a held menu direction repeats. */
  repeatDelay?: number;
  /** Seconds between repeats. */
  repeatInterval?: number;
  maxEvents?: number;
}

/** A place for one player. */
export interface Seat {
  readonly taken: boolean;
  /** False while the seat is empty, or waits for its gamepad. */
  readonly connected: boolean;
  readonly device: Device | null;
}

/** What `drainEvents(seats)` gives. Later releases may add types. */
export type SeatEvent =
  | { type: 'joined' | 'left' | 'disconnected' | 'reconnected'; seat: number; device: Device }
  | { type: 'rebound'; seat: number; action: string; control: string; displaced: string[] }
  | { type: 'rebind-cancelled'; seat: number; action: string }
  | { type: 'pointer-lock-lost' };

/** The players at one screen, and their devices. */
export interface Seats {
  /** Every seat, taken or not. */
  readonly list: readonly Seat[];
  /** Whether a device takes a seat when one of its buttons is pressed. */
  joinable: boolean;
  /** Whether the second set of keys is a player of its own. If not, it acts for the keyboard. */
  splitKeyboard: boolean;
  /** The device that was pressed last, seated or not: the one to show prompts for. */
  readonly lastDevice: Device | null;
  /** What the players have changed. Frozen, and replaced at every change. */
  readonly settings: InputSettings;
  readonly events: EventQueue<SeatEvent>;
  /** Not API: it may change in any release. */
  readonly internal: SeatsInternal;
}

type Tuning = Required<Omit<SeatsOptions, 'bindings'>>;

interface SeatsInternal {
  tuning: Tuning;
  actions: string[];
  bindings: DeviceBindings;
  /** The keyboard, the second keys and touch, then the connected gamepads. */
  sources: Source[];
  /** By seat: the gamepad that it waits for. The id is unknown if it has never been connected. */
  awaited: ({ id: string | undefined; index: number } | undefined)[];
  /** By seat: the action that the next press is bound to. */
  rebinding: (string | undefined)[];
  /** By seat, and one more for all devices together. */
  repeaters: Repeater[];
  rumbles: Rumble[];
  keyLabels: Map<string, string>;
  pointerLocked: boolean;
  scratch: Float64Array;
}

/** The options that `createSeats` uses where none is given. */
export const defaultSeatsOptions: Readonly<Tuning> = /* @__PURE__ */ Object.freeze({
  max: 8,
  deadZone: 0.2,
  joinable: true,
  splitKeyboard: true,
  lookSpeed: 3,
  mouseSpeed: 0.0025,
  touchSpeed: 0.006,
  repeatDelay: 0.4,
  repeatInterval: 0.1,
  maxEvents: 128,
});

/** Creates empty seats. */
export function createSeats(options: SeatsOptions = {}): Seats {
  checkObject('createSeats', 'options', options);
  const tuning = readTuning(options);
  const bindings = mergeBindings(options.bindings);
  const named = Object.values(bindings).flatMap(Object.keys);
  const actions = [...new Set([...BUILT_IN_ACTIONS, ...named])];
  checkInteger('createSeats', 'the number of actions', actions.length, 0, inputLimits.actions);

  const seats: Seats = {
    list: Array.from({ length: tuning.max }, () => ({
      taken: false,
      connected: false,
      device: null,
    })),
    joinable: tuning.joinable,
    splitKeyboard: tuning.splitKeyboard,
    lastDevice: null,
    settings: { keyboard: {}, keyboard2: {}, seats: [] },
    events: createEventQueue(tuning.maxEvents),
    internal: {
      tuning,
      actions,
      bindings,
      sources: (['keyboard', 'keyboard2', 'touch'] as const).map((device) =>
        createSource(device, actions.length),
      ),
      awaited: [],
      rebinding: [],
      repeaters: Array.from({ length: tuning.max + 1 }, () => ({ direction: -1, wait: 0 })),
      rumbles: [],
      keyLabels: new Map(),
      pointerLocked: false,
      scratch: new Float64Array(2),
    },
  };
  setInputSettings(seats, {});
  return seats;
}

function readTuning(options: SeatsOptions): Tuning {
  const fn = 'createSeats';
  const given = Object.entries(options).filter(
    ([key, value]) => value !== undefined && Object.hasOwn(defaultSeatsOptions, key),
  );
  const tuning: Tuning = { ...defaultSeatsOptions, ...Object.fromEntries(given) };
  checkInteger(fn, 'max', tuning.max, 1, inputLimits.seats);
  checkNumber(fn, 'deadZone', tuning.deadZone, 0, 1);
  if (tuning.deadZone === 1) reject(fn, 'deadZone', 'below 1', 1);
  checkBoolean(fn, 'joinable', tuning.joinable);
  checkBoolean(fn, 'splitKeyboard', tuning.splitKeyboard);
  for (const key of ['lookSpeed', 'mouseSpeed', 'touchSpeed'] as const) {
    checkNumber(fn, key, tuning[key], 0, 1000);
  }
  checkPositive(fn, 'repeatDelay', tuning.repeatDelay, 3600);
  checkPositive(fn, 'repeatInterval', tuning.repeatInterval, 3600);
  checkMaxEvents(fn, tuning.maxEvents);
  return tuning;
}

function mergeBindings(own: Partial<DeviceBindings> = {}): DeviceBindings {
  checkObject('createSeats', 'bindings', own);
  for (const kind of Object.keys(own)) {
    checkOneOf('createSeats', 'a key of bindings', kind, Object.keys(defaultBindings));
  }
  const merge = (kind: keyof DeviceBindings) => ({
    ...defaultBindings[kind],
    ...copyBindings('createSeats', `bindings.${kind}`, own[kind]),
  });
  return { keyboard: merge('keyboard'), keyboard2: merge('keyboard2'), gamepad: merge('gamepad') };
}
