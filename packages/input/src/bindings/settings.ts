import {
  checkBoolean,
  checkKeys,
  checkList,
  checkNumber,
  deepFreeze,
  type Keys,
} from '@hillock/core/internal';
import { checkRecord, inputLimits, overlay } from '../checks';
import { type Bindings, copyBindings, type KeepsUnknown } from './bindings';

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
  /** The names in stored bindings that could never fire, if any. They are kept, and do nothing. */
  readonly unknownControls?: readonly string[];
}

/** Settings in which whatever is left out is the default. */
export interface InputSettingsPatch extends Partial<Omit<InputSettings, 'seats'>> {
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

// The stored form, parsed by hand, is settings too.
const SETTINGS_KEYS: Keys<InputSettings & { format: string; version: number }> = {
  keyboard: 0,
  keyboard2: 0,
  seats: 0,
  unknownControls: 0,
  format: 0,
  version: 0,
};

/** A checked and complete copy, with at least `seatCount` seats. It keeps its `unknownControls`. */
export function copySettings(
  fn: string,
  settings: InputSettingsPatch,
  seatCount: number,
  keepsAll = false,
): InputSettings {
  checkRecord(fn, 'settings', settings);
  checkKeys(fn, 'settings', settings, SETTINGS_KEYS);
  const { keyboard, keyboard2, seats = [], unknownControls = [] } = settings;
  checkList(fn, 'seats', seats, 0, inputLimits.seats);
  checkList(fn, 'unknownControls', unknownControls);
  const listed = new Set(unknownControls);
  const kept = new Set<string>();
  const keeps: KeepsUnknown = (name) => {
    if (keepsAll || listed.has(name)) kept.add(name);
    return kept.has(name);
  };
  const copy = {
    keyboard: copyBindings(fn, 'keyboard', 'keyboard', keyboard, keeps),
    keyboard2: copyBindings(fn, 'keyboard2', 'keyboard2', keyboard2, keeps),
    seats: Array.from({ length: Math.max(seatCount, seats.length) }, (_, seat) =>
      copySeat(fn, `seats[${seat}]`, seat < seats.length ? seats[seat] : {}, keeps),
    ),
  };
  return kept.size > 0 ? { ...copy, unknownControls: [...kept] } : copy;
}

function copySeat(
  fn: string,
  name: string,
  given: Partial<SeatSettings>,
  keeps: KeepsUnknown,
): SeatSettings {
  checkRecord(fn, name, given);
  checkKeys(fn, name, given, defaultSeatSettings);
  const { sensitivity, invertX, invertY, rumble, gamepad } = overlay(defaultSeatSettings, given);
  // Adding zero turns −0, which JSON cannot hold, into 0.
  return {
    sensitivity: checkNumber(fn, `${name}.sensitivity`, sensitivity, 0, 100) + 0,
    invertX: checkBoolean(fn, `${name}.invertX`, invertX),
    invertY: checkBoolean(fn, `${name}.invertY`, invertY),
    rumble: checkNumber(fn, `${name}.rumble`, rumble, 0, 1) + 0,
    gamepad: copyBindings(fn, `${name}.gamepad`, 'gamepad', gamepad, keeps),
  };
}

/** `theirs`, with each setting and binding that `ours` has changed since `base`. */
export function mergeSettings(
  base: InputSettings,
  ours: InputSettings,
  theirs: InputSettings,
): InputSettings {
  const count = Math.max(ours.seats.length, theirs.seats.length);
  return {
    unknownControls: [ours, theirs].flatMap(({ unknownControls = [] }) => unknownControls),
    keyboard: mergeFields(base.keyboard, ours.keyboard, theirs.keyboard),
    keyboard2: mergeFields(base.keyboard2, ours.keyboard2, theirs.keyboard2),
    seats: Array.from({ length: count }, (_, seat) => {
      const [was, own, other] = [base, ours, theirs].map(
        ({ seats }) => seats[seat] ?? defaultSeatSettings,
      );
      const gamepad = mergeFields(was.gamepad, own.gamepad, other.gamepad);
      return { ...mergeFields(was, own, other), gamepad };
    }),
  };
}

function mergeFields<Fields extends object>(base: Fields, ours: Fields, theirs: Fields): Fields {
  const merged = { ...theirs };
  for (const key of Object.keys({ ...base, ...ours }) as (keyof Fields)[]) {
    if (JSON.stringify(ours[key]) === JSON.stringify(base[key])) continue;
    if (Object.hasOwn(ours, key)) merged[key] = ours[key];
    else delete merged[key];
  }
  return merged;
}
