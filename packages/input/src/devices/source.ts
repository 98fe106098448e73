// A source is the live state of one device, seated or not: its controls, and the presses of each
// action that have not been read yet.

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
  /** By slot. */
  bound: Control[][];
  /** By slot: a bit for each reader that has yet to see a press. */
  readonly unread: Uint8Array;
  /** The same for notches of the wheel, which is never held and so pushes an axis for one read. */
  readonly notches: Uint8Array;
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
  readonly axes: PadAxis[];
}

/** One of a gamepad's axes. Without the standard mapping, only its readings tell what it is. */
export interface PadAxis {
  readonly index: number;
  kind: 'Axis' | 'Lever' | 'Hat';
  /** Its negative and positive halves, or a hat's left, right, up and down. */
  controls: Control[];
  /** Where it reads when nobody touches it. */
  rest: number;
  reading: number;
  /** By reader: the seconds for which it has read as if it were of another kind. */
  readonly doubted: Map<number, number>;
}

// Positions in `internal.sources`.
export const KEYBOARD = 0;
export const KEYBOARD2 = 1;
export const TOUCH = 2;
export const FIRST_PAD = 3;

// Each reader sees each press once, whatever the others have read.
export const BY_INPUTS = 1;
export const BY_ACTIONS = 2;
export const BY_MENU = 4;
export const BY_ANY_MENU = 8;
export const BY_HOST = 16;
const BY_ALL = 0xff;

export const NO_SEAT = -1;
/** In place of a seat: every device, seated or not. */
export const ANYONE = -2;

export function createSource(device: Device, slotCount: number): Source {
  return {
    device,
    seat: NO_SEAT,
    controls: new Map(),
    bound: [],
    unread: new Uint8Array(slotCount),
    notches: new Uint8Array(slotCount),
    dragX: 0,
    dragY: 0,
    stale: false,
  };
}

export function controlOf(source: Source, name: string): Control {
  const control = source.controls.get(name) ?? { name, value: 0, down: false, muted: false };
  source.controls.set(name, control);
  return control;
}

export function isBound(source: Source, name: string): boolean {
  return source.bound.some((controls) => controls.some((control) => control.name === name));
}

export function recordPress(source: Source, control: Control): void {
  for (const [slot, controls] of source.bound.entries()) {
    if (!controls.includes(control)) continue;
    source.unread[slot] = BY_ALL;
    if (control.name.startsWith('Wheel')) source.notches[slot] = BY_ALL;
  }
}

export function release(control: Control): void {
  control.value = 0;
  control.down = control.muted = false;
}

export function forgetUnread(source: Source): void {
  source.unread.fill(0);
  source.notches.fill(0);
  source.dragX = source.dragY = 0;
}
