// A source is the live state of one device, seated or not: its controls, and the presses of each
// action that have not been read yet.
import { BACK, type Bindings, LOOK, lookUp, MENU } from './bindings';
import type { Seats } from './seats';

/** Something that can hold a seat. A gamepad's number is its `Gamepad.index`. */
export type Device = 'keyboard' | 'keyboard2' | 'touch' | `gamepad${number}`;

/** A key, a button or half an axis. */
export interface Control {
  readonly name: string;
  /** 0 to 1. */
  value: number;
  down: boolean;
  /** Its press was spent on something else, so until it is released it can only move the player. */
  muted: boolean;
}

export interface Source {
  readonly device: Device;
  seat: number;
  readonly controls: Map<string, Control>;
  /** By action. */
  bound: Control[][];
  /** By action: a bit for each reader that has yet to see a press. */
  readonly unread: Uint8Array;
  /** Radians dragged since the last read, rightward and downward. */
  dragX: number;
  dragY: number;
  /** Set by `releaseAll`: the controls say nothing until the gamepad is polled again. */
  stale: boolean;
  pad?: PadState;
}

export interface PadState {
  readonly id: string;
  readonly index: number;
  readonly standard: boolean;
  readonly buttons: Control[];
  /** Two for each axis: the negative half, then the positive. */
  readonly axes: Control[];
  /** By axis: where it rests. */
  readonly rests: number[];
}

// Positions in `internal.sources`.
export const KEYBOARD = 0;
export const KEYBOARD2 = 1;
export const TOUCH = 2;
export const FIRST_PAD = 3;

// Each reader sees each press once, whatever the others have read.
export const BY_TICK = 1;
export const BY_MENU = 2;
export const BY_ANY_MENU = 4;
export const BY_HOST = 8;
const BY_ALL = 15;

export const NO_SEAT = -1;
/** In place of a seat: every device, seated or not. */
export const ANYONE = -2;

export function createSource(device: Device, actionCount: number): Source {
  return {
    device,
    seat: NO_SEAT,
    controls: new Map(),
    bound: [],
    unread: new Uint8Array(actionCount),
    dragX: 0,
    dragY: 0,
    stale: false,
  };
}

export function findSource(seats: Seats, device: Device): Source | undefined {
  return seats.internal.sources.find((source) => source.device === device);
}

export function controlOf(source: Source, name: string): Control {
  const control = source.controls.get(name) ?? { name, value: 0, down: false, muted: false };
  source.controls.set(name, control);
  return control;
}

/** The controls of an action: the player's choice, or else the game's. */
export function controlsFor(
  seats: Seats,
  device: Device,
  seat: number,
  action: string,
): readonly string[] {
  if (device === 'touch') return [action];
  const kind = kindOf(device);
  const chosen = chosenBindings(seats, device, seat);
  return lookUp(chosen, action) ?? lookUp(seats.internal.bindings[kind], action) ?? [];
}

export function kindOf(device: Device): 'keyboard' | 'keyboard2' | 'gamepad' {
  return device === 'keyboard' || device === 'keyboard2' ? device : 'gamepad';
}

export function chosenBindings(seats: Seats, device: Device, seat: number): Bindings {
  const kind = kindOf(device);
  return kind === 'gamepad' ? (seats.settings.seats[seat]?.gamepad ?? {}) : seats.settings[kind];
}

/** Brings `source.bound` up to date with the settings and the source's seat. */
export function linkBindings(seats: Seats, source: Source): void {
  source.bound = seats.internal.actions.map((action) =>
    controlsFor(seats, source.device, source.seat, action).map((name) => controlOf(source, name)),
  );
  if (source.device === 'keyboard') keepMenuKeys(seats, source);
}

/** An arrow that the first set plays with is no longer the second's, but must still steer menus. */
function keepMenuKeys(seats: Seats, keyboard: Source): void {
  const inMenus = keyboard.bound.slice(MENU, BACK + 1).flat();
  for (let action = MENU; action <= BACK; action++) {
    for (const name of controlsFor(seats, 'keyboard2', NO_SEAT, seats.internal.actions[action])) {
      if (!isBound(keyboard, name)) continue;
      const control = controlOf(keyboard, name);
      if (!inMenus.includes(control)) keyboard.bound[action].push(control);
    }
  }
}

export function isBound(source: Source, name: string): boolean {
  return source.bound.some((controls) => controls.some((control) => control.name === name));
}

/** A key that both sets bind belongs to the first. */
export function ownsKey(seats: Seats, keys: Source, code: string): boolean {
  const first = seats.internal.sources[KEYBOARD];
  return isBound(keys, code) && (keys === first || !isBound(first, code));
}

export function isMenuAction(action: number): boolean {
  return action >= MENU && action <= BACK;
}

export function recordPress(source: Source, control: Control): void {
  for (let action = 0; action < source.bound.length; action++) {
    if (source.bound[action].includes(control)) source.unread[action] = BY_ALL;
  }
}

export function release(control: Control): void {
  control.value = 0;
  control.down = control.muted = false;
}

export function forgetUnread(source: Source): void {
  source.unread.fill(0);
  source.dragX = source.dragY = 0;
}

/** Whether `source` acts for `seat`. Second keys that nobody sits at still steer menus. */
function drives(seats: Seats, source: Source, seat: number, action: number): boolean {
  if (source.seat === seat || seat === ANYONE) return true;
  return (
    source.device === 'keyboard2' &&
    source.seat === NO_SEAT &&
    seats.internal.sources[KEYBOARD].seat === seat &&
    (!seats.splitKeyboard || isMenuAction(action))
  );
}

/** The control of `action` that is pushed furthest for a seat, if any is pushed. */
export function strongest(seats: Seats, seat: number, action: number): Control | undefined {
  let best: Control | undefined;
  for (const source of seats.internal.sources) {
    if (source.stale || !drives(seats, source, seat, action)) continue;
    for (const control of source.bound[action]) {
      if (control.value === 0 || (control.muted && action >= LOOK)) continue;
      const better =
        !best || (control.down === best.down ? control.value > best.value : control.down);
      if (better) best = control;
    }
  }
  return best;
}

export function isDown(seats: Seats, seat: number, action: number): boolean {
  return strongest(seats, seat, action)?.down === true;
}

/** Whether `action` was pressed since `reader` last asked. */
export function takeUnread(seats: Seats, seat: number, action: number, reader: number): boolean {
  let pressed = false;
  for (const source of seats.internal.sources) {
    if (source.unread[action] & reader && drives(seats, source, seat, action)) {
      source.unread[action] &= ~reader;
      pressed = true;
    }
  }
  return pressed;
}
