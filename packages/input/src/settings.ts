import {
  checkBoolean,
  checkList,
  checkNumber,
  checkObject,
  deepFreeze,
  reject,
  type Unlocked,
} from '@hillock/core/internal';
import { checkSeat, checkSeats } from './arguments';
import { type Bindings, copyBindings } from './bindings';
import { inputLimits } from './limits';
import type { Seats } from './seats';
import { linkBindings } from './sources';

/** One seat's preferences. */
export interface SeatSettings {
  /** Multiplies all looking, from 0 to 100. */
  readonly sensitivity: number;
  readonly invertX: boolean;
  readonly invertY: boolean;
  /** Multiplies rumble, from 0 (off) to 1. */
  readonly rumble: number;
  /** The actions rebound for a gamepad in this seat. */
  readonly gamepad: Bindings;
}

/** All that players can change, as plain data. Bindings list only the actions that were rebound. */
export interface InputSettings {
  readonly keyboard: Bindings;
  readonly keyboard2: Bindings;
  readonly seats: readonly SeatSettings[];
}

/** Settings in which whatever is left out is the default. */
export interface InputSettingsPatch {
  readonly keyboard?: Bindings;
  readonly keyboard2?: Bindings;
  readonly seats?: readonly Partial<SeatSettings>[];
}

/** The settings that every seat starts with. */
export const defaultSeatSettings: SeatSettings = /* @__PURE__ */ deepFreeze({
  sensitivity: 1,
  invertX: false,
  invertY: false,
  rumble: 1,
  gamepad: {},
});

/** Replaces all the settings, so `{}` resets them. Unknown actions are kept and do nothing. */
export function setInputSettings(seats: Seats, settings: InputSettingsPatch): void {
  checkSeats('setInputSettings', seats);
  const copy = copySettings('setInputSettings', settings, seats.list.length);
  (seats as Unlocked<Seats>).settings = deepFreeze(copy);
  for (const source of seats.internal.sources) linkBindings(seats, source);
}

/** Changes some of one seat's settings. */
export function setSeatSettings(seats: Seats, seat: number, changes: Partial<SeatSettings>): void {
  checkSeat('setSeatSettings', seats, seat);
  const all = [...seats.settings.seats];
  all[seat] = copySeatSettings('setSeatSettings', 'changes', changes, all[seat]);
  setInputSettings(seats, { ...seats.settings, seats: all });
}

/** A checked and complete copy, with at least `seatCount` seats. */
export function copySettings(
  fn: string,
  settings: InputSettingsPatch,
  seatCount: number,
): InputSettings {
  checkRecord(fn, 'settings', settings);
  const { keyboard, keyboard2, seats = [] } = settings;
  checkList(fn, 'seats', seats, 0, inputLimits.seats);
  return {
    keyboard: copyBindings(fn, 'keyboard', keyboard),
    keyboard2: copyBindings(fn, 'keyboard2', keyboard2),
    seats: Array.from({ length: Math.max(seatCount, seats.length) }, (_, seat) =>
      copySeatSettings(fn, `seats[${seat}]`, seat < seats.length ? seats[seat] : {}),
    ),
  };
}

function copySeatSettings(
  fn: string,
  name: string,
  given: Partial<SeatSettings>,
  base = defaultSeatSettings,
): SeatSettings {
  checkRecord(fn, name, given);
  const { sensitivity = base.sensitivity, invertX = base.invertX, invertY = base.invertY } = given;
  const { rumble = base.rumble, gamepad = base.gamepad } = given;
  return {
    sensitivity: checkNumber(fn, `${name}.sensitivity`, sensitivity, 0, 100) + 0,
    invertX: checkBoolean(fn, `${name}.invertX`, invertX),
    invertY: checkBoolean(fn, `${name}.invertY`, invertY),
    rumble: checkNumber(fn, `${name}.rumble`, rumble, 0, 1) + 0,
    gamepad: copyBindings(fn, `${name}.gamepad`, gamepad),
  };
}

function checkRecord(fn: string, name: string, value: unknown): void {
  checkObject(fn, name, value);
  if (Array.isArray(value)) reject(fn, name, 'an object', value, 'record');
}
