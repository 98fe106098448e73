// A source is the live state of one device, seated or not: its controls, and the latest press of
// each action.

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

/** Each of these sees each press once, whatever the others have read. */
export type Reader = 'inputs' | 'actions' | 'menus' | 'anyMenu';

export interface Source {
  readonly device: Device;
  seat: number;
  readonly controls: Map<string, Control>;
  /** By slot. */
  bound: Control[][];
  /** By slot: the latest. */
  readonly presses: (Press | undefined)[];
  /** Radians dragged since the last read, rightward and downward. */
  dragX: number;
  dragY: number;
  /** Set by `releaseAll`: the controls say nothing until the gamepad is polled again. */
  stale: boolean;
  readonly pad: PadState | undefined;
}

interface Press {
  /** Its number among all the presses of all devices. */
  readonly serial: number;
  /** The wheel is never held, so a notch of it pushes an axis for one read. */
  readonly isNotch: boolean;
  /** Whether `takePress` has yet to report it. */
  isUntaken: boolean;
}

export interface Pad extends Source {
  readonly pad: PadState;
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
  /** The seconds for which it has read as if it were of another kind. */
  readonly doubted: Map<Reader, number>;
}

export const NO_SEAT = -1;

export function createSource<State extends PadState | undefined>(
  device: Device,
  slots: readonly string[],
  pad: State,
): Source & { pad: State } {
  return {
    device,
    seat: NO_SEAT,
    controls: new Map(),
    bound: [],
    presses: slots.map(() => undefined),
    dragX: 0,
    dragY: 0,
    stale: false,
    pad,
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

export function recordPress(source: Source, control: Control, serial: number): void {
  const isNotch = control.name.startsWith('Wheel');
  for (const [slot, controls] of source.bound.entries()) {
    if (controls.includes(control)) source.presses[slot] = { serial, isNotch, isUntaken: true };
  }
}

export function release(control: Control): void {
  control.value = 0;
  control.down = control.muted = false;
}

export function forgetUnread(source: Source): void {
  source.presses.fill(undefined);
  source.dragX = source.dragY = 0;
}
