import {
  checkBoolean,
  checkKeys,
  checkList,
  checkNumber,
  deepFreeze,
  type Keys,
} from '@hillock/core/internal';
import { checkRecord } from '../checks';
import { inputLimits } from '../limits';
import { type Bindings, copyBindings } from './bindings';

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

const SETTINGS_KEYS: Keys<InputSettings> = { keyboard: 0, keyboard2: 0, seats: 0 };

/**
 * A checked and complete copy, with at least `seatCount` seats. What was stored may have keys that
 * are not known, where a program may not.
 */
export function copySettings(
  fn: string,
  settings: InputSettingsPatch,
  seatCount: number,
  isStored = false,
): InputSettings {
  checkRecord(fn, 'settings', settings);
  // The stored form, parsed by hand, is settings too.
  if (!isStored) checkKeys(fn, 'settings', settings, { ...SETTINGS_KEYS, format: 0, version: 0 });
  const { keyboard, keyboard2, seats = [] } = settings;
  checkList(fn, 'seats', seats, 0, inputLimits.seats);
  return {
    keyboard: copyBindings(fn, 'keyboard', 'keyboard', keyboard, isStored),
    keyboard2: copyBindings(fn, 'keyboard2', 'keyboard2', keyboard2, isStored),
    seats: Array.from({ length: Math.max(seatCount, seats.length) }, (_, seat) =>
      copySeatSettings(fn, `seats[${seat}]`, seat < seats.length ? seats[seat] : {}, isStored),
    ),
  };
}

export function copySeatSettings(
  fn: string,
  name: string,
  given: Partial<SeatSettings>,
  isStored: boolean,
  base: SeatSettings = defaultSeatSettings,
): SeatSettings {
  checkRecord(fn, name, given);
  if (!isStored) checkKeys(fn, name, given, defaultSeatSettings);
  const own = isStored ? mendKeys(given) : given;
  const { sensitivity = base.sensitivity, invertX = base.invertX, invertY = base.invertY } = own;
  const { rumble = base.rumble, gamepad = base.gamepad } = own;
  return {
    sensitivity: checkNumber(fn, `${name}.sensitivity`, sensitivity, 0, 100) + 0,
    invertX: checkBoolean(fn, `${name}.invertX`, invertX),
    invertY: checkBoolean(fn, `${name}.invertY`, invertY),
    rumble: checkNumber(fn, `${name}.rumble`, rumble, 0, 1) + 0,
    gamepad: copyBindings(fn, `${name}.gamepad`, 'gamepad', gamepad, isStored),
  };
}

/** In a file that was edited by hand, `"inverty": true` can only mean `invertY`. */
function mendKeys(stored: Partial<SeatSettings>): Partial<SeatSettings> {
  const mended: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(stored)) {
    const meant = key.toLowerCase().replace(/[_-]/g, '');
    if (meant === 'invertx' && typeof value === 'boolean') mended.invertX = value;
    if (meant === 'inverty' && typeof value === 'boolean') mended.invertY = value;
  }
  return { ...mended, ...stored };
}

/** `theirs`, with each setting and binding that `ours` has changed since `base`. */
export function mergeSettings(
  base: InputSettings,
  ours: InputSettings,
  theirs: InputSettings,
): InputSettings {
  const count = Math.max(ours.seats.length, theirs.seats.length);
  return {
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
