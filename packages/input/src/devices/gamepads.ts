import { emit } from '@hillock/core';
import { checkInteger, checkObject } from '@hillock/core/internal';
import { MAX_PAD_CONTROLS } from '../bindings/control-names';
import { linkBindings } from '../bindings/links';
import { capturePad } from '../bindings/rebinding';
import { inputLimits } from '../limits';
import { checkSeats } from '../seats/arguments';
import { connectSeat, disconnectSeat } from '../seats/seating';
import type { Seats } from '../seats/seats';
import { readAxis } from './pad-axes';
import { press } from './press';
import {
  type Control,
  controlOf,
  createSource,
  FIRST_PAD,
  NO_SEAT,
  type PadState,
  type Source,
} from './source';

/** The part of the browser's `Gamepad` that is read. */
export interface GamepadSnapshot {
  readonly id?: string;
  /** Its position in the list, if not given. */
  readonly index?: number;
  readonly connected?: boolean;
  readonly mapping?: string;
  readonly axes?: ArrayLike<number>;
  readonly buttons?: ArrayLike<{ readonly pressed?: boolean; readonly value?: number } | number>;
}

type PadList = ArrayLike<GamepadSnapshot | null | undefined>;
type Pad = Source & { pad: PadState };

// The gap between the two keeps a trembling stick or trigger from pressing again and again.
const PRESS_AT = 0.5;
const RELEASE_AT = 0.35;
/** Some browsers call a trigger pressed as soon as it leaves zero. */
const TRIGGER_NOISE = 0.1;
const NONE: readonly never[] = [];

/** Takes what `navigator.getGamepads()` returns. Call it once a frame, before any reading. */
export function setGamepads(seats: Seats, pads: PadList | null | undefined): void {
  checkSeats('setGamepads', seats);
  const list = pads ?? NONE;
  checkObject('setGamepads', 'pads', list);
  checkInteger('setGamepads', 'pads.length', list.length, 0, 1024);
  const { sources } = seats.internal;
  dropMissing(seats, list);
  const known = sources.length;
  addNew(seats, list);
  if (sources.length > known) fillWaitingSeats(seats, sources.slice(known) as Pad[]);

  for (let at = 0; at < list.length; at++) {
    const position = positionOf(seats, indexOf(list, at));
    if (position < 0) continue;
    const source = sources[position] as Pad;
    // The press that woke a returning gamepad does nothing else.
    const quiet = position >= known && source.seat !== NO_SEAT;
    source.stale = false;
    readButtons(seats, source, list[at]?.buttons ?? NONE, quiet);
    readAxes(seats, source, list[at]?.axes ?? NONE, quiet);
  }
}

/** The index of the gamepad at a place in the list, or −1 when there is none to use. */
function indexOf(list: PadList, at: number): number {
  const snapshot = list[at];
  if (!snapshot || typeof snapshot !== 'object' || snapshot.connected === false) return -1;
  const index = snapshot.index ?? at;
  return Number.isInteger(index) && index >= 0 && index < inputLimits.gamepads ? index : -1;
}

function idOf(snapshot: GamepadSnapshot | null | undefined): string {
  return typeof snapshot?.id === 'string' ? snapshot.id : '';
}

function positionOf(seats: Seats, index: number): number {
  const { sources } = seats.internal;
  for (let i = FIRST_PAD; i < sources.length; i++) if (sources[i].pad?.index === index) return i;
  return -1;
}

function dropMissing(seats: Seats, list: PadList): void {
  const { sources, awaited } = seats.internal;
  for (let i = FIRST_PAD; i < sources.length; i++) {
    const { pad, seat, device } = sources[i] as Pad;
    let at = 0;
    while (at < list.length && indexOf(list, at) !== pad.index) at++;
    if (at < list.length && idOf(list[at]) === pad.id) continue;
    sources.splice(i--, 1);
    if (seat === NO_SEAT) continue;
    disconnectSeat(seats, seat);
    awaited[seat] = { id: pad.id, index: pad.index };
    emit(seats, { type: 'disconnected', seat, device });
  }
}

function addNew(seats: Seats, list: PadList): void {
  for (let at = 0; at < list.length; at++) {
    const index = indexOf(list, at);
    if (index < 0 || positionOf(seats, index) >= 0) continue;
    const source = createSource(`gamepad${index}`, seats.internal.slots.length);
    const standard = (list[at]?.mapping ?? 'standard') === 'standard';
    source.pad = { id: idOf(list[at]), index, standard, buttons: [], axes: [] };
    linkBindings(seats, source);
    seats.internal.sources.push(source);
  }
}

/** Best matches go first, so a stranger never takes the seat of a gamepad that came with it. */
function fillWaitingSeats(seats: Seats, arrivals: Pad[]): void {
  type Match = (wanted: { id: string | undefined; index: number }, pad: PadState) => boolean;
  const matches: Match[] = [
    ({ id, index }, pad) => (id ?? pad.id) === pad.id && index === pad.index,
    ({ id }, pad) => id === pad.id,
    () => true,
  ];
  for (const match of matches) {
    for (const source of arrivals) {
      const seat = seats.internal.awaited.findIndex(
        (wanted) => wanted && match(wanted, source.pad),
      );
      if (seat < 0 || source.seat !== NO_SEAT) continue;
      connectSeat(seats, seat, source);
      emit(seats, { type: 'reconnected', seat, device: source.device });
    }
  }
}

function readButtons(
  seats: Seats,
  source: Pad,
  buttons: NonNullable<GamepadSnapshot['buttons']>,
  quiet: boolean,
): void {
  const controls = source.pad.buttons;
  while (controls.length < Math.min(buttons.length, MAX_PAD_CONTROLS)) {
    controls.push(controlOf(source, `Button${controls.length}`));
  }
  const seatBefore = source.seat;
  for (let i = 0; i < controls.length; i++) {
    const control = controls[i];
    const button = buttons[i];
    const raw = (typeof button === 'number' ? button : button?.value) ?? 0;
    const value = raw > 0 ? Math.min(raw, 1) : 0;
    const flagged = typeof button === 'object' && button?.pressed === true;
    control.value = flagged && value === 0 ? 1 : value;
    if (!goesDown(control, flagged && control.value >= TRIGGER_NOISE) || quiet) continue;
    // Buttons that go down together with the joining one are part of that press.
    control.muted = source.seat !== seatBefore || capturePad(seats, source, control);
    press(seats, source, control, true);
  }
}

function readAxes(seats: Seats, source: Pad, axes: ArrayLike<number>, quiet: boolean): void {
  const count = Math.max(source.pad.axes.length, Math.min(axes.length, MAX_PAD_CONTROLS));
  for (let index = 0; index < count; index++) {
    for (const control of readAxis(seats, source, index, axes[index]).controls) {
      if (!goesDown(control, false) || quiet) continue;
      control.muted = capturePad(seats, source, control);
      press(seats, source, control, false);
    }
  }
}

/** Updates `down` from `value`, and says whether that is a new press. */
function goesDown(control: Control, pressed: boolean): boolean {
  const wasDown = control.down;
  control.down = pressed || control.value >= (wasDown ? RELEASE_AT : PRESS_AT);
  if (!control.down) control.muted = false;
  return control.down && !wasDown;
}
