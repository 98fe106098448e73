import { emit } from '@hillock/core';
import { checkInteger, checkObject } from '@hillock/core/internal';
import { capturePad } from '../bindings/capture';
import { MAX_PAD_CONTROLS } from '../bindings/control-names';
import { linkBindings } from '../bindings/links';
import { inputLimits } from '../checks';
import { checkSeats } from '../seats/arguments';
import { connectSeat, disconnectSeat } from '../seats/seating';
import type { Seats } from '../seats/seats';
import { readAxis } from './pad-axes';
import { press } from './press';
import { type Control, controlOf, createSource, NO_SEAT, type Pad, type PadState } from './source';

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

type Buttons = NonNullable<GamepadSnapshot['buttons']>;
type PadList = ArrayLike<GamepadSnapshot | null | undefined>;

// The gap between the two keeps a trembling stick or trigger from pressing again and again.
const PRESS_AT = 0.5;
const RELEASE_AT = 0.35;
/** Some browsers call a trigger pressed as soon as it leaves zero. */
const TRIGGER_NOISE = 0.1;
/** Far past any browser's list, which may have holes. */
const MAX_LIST_LENGTH = 1024;

/** Takes what `navigator.getGamepads()` returns. Call it once a frame, before any reading. */
export function setGamepads(seats: Seats, pads: PadList | null | undefined): void {
  checkSeats('setGamepads', seats);
  const connected = listConnected(pads ?? []);
  const known = seats.internal.pads;
  const arrivals: Pad[] = [];
  for (let index = 0; index < Math.max(known.length, connected.length); index++) {
    const source = known[index];
    const snapshot = connected[index];
    if (source && (!snapshot || idOf(snapshot) !== source.pad.id)) removePad(seats, source);
    if (snapshot && !known[index]) arrivals.push(addPad(seats, index, snapshot));
  }
  if (arrivals.length > 0) fillWaitingSeats(seats, arrivals);

  for (const source of known) {
    if (!source) continue;
    const snapshot = connected[source.pad.index];
    // The press that woke a returning gamepad does nothing else.
    const quiet = arrivals.includes(source) && source.seat !== NO_SEAT;
    source.stale = false;
    readButtons(seats, source, snapshot?.buttons ?? [], quiet);
    readAxes(seats, source, snapshot?.axes ?? [], quiet);
  }
}

/** The gamepads that can be used, by index. */
function listConnected(list: PadList): (GamepadSnapshot | undefined)[] {
  checkObject('setGamepads', 'pads', list);
  checkInteger('setGamepads', 'pads.length', list.length, 0, MAX_LIST_LENGTH);
  const connected: GamepadSnapshot[] = [];
  for (let at = 0; at < list.length; at++) {
    const snapshot = list[at];
    if (!snapshot || typeof snapshot !== 'object' || snapshot.connected === false) continue;
    const index = snapshot.index ?? at;
    const isInRange = Number.isInteger(index) && index >= 0 && index < inputLimits.gamepads;
    if (isInRange) connected[index] = snapshot;
  }
  return connected;
}

function idOf({ id }: GamepadSnapshot): string {
  return typeof id === 'string' ? id : '';
}

function removePad(seats: Seats, source: Pad): void {
  const { pad, seat, device } = source;
  seats.internal.pads[pad.index] = undefined;
  if (seat === NO_SEAT) return;
  disconnectSeat(seats, seat);
  seats.internal.states[seat].awaited = { id: pad.id, index: pad.index };
  emit(seats, { type: 'disconnected', seat, device });
}

function addPad(seats: Seats, index: number, snapshot: GamepadSnapshot): Pad {
  const standard = (snapshot.mapping ?? 'standard') === 'standard';
  const pad: PadState = { id: idOf(snapshot), index, standard, buttons: [], axes: [] };
  const source = createSource(`gamepad${index}`, seats.internal.slots, pad);
  linkBindings(seats, source);
  seats.internal.pads[index] = source;
  return source;
}

/** Best matches go first, so a stranger never takes the seat of a gamepad that came with it. */
function fillWaitingSeats(seats: Seats, arrivals: Pad[]): void {
  type Match = (wanted: { id?: string; index: number }, pad: PadState) => boolean;
  const matches: Match[] = [
    ({ id, index }, pad) => (id ?? pad.id) === pad.id && index === pad.index,
    ({ id }, pad) => id === pad.id,
    () => true,
  ];
  for (const match of matches) {
    for (const source of arrivals) {
      const seat = seats.internal.states.findIndex(
        ({ awaited }) => awaited && match(awaited, source.pad),
      );
      if (seat < 0 || source.seat !== NO_SEAT) continue;
      connectSeat(seats, seat, source);
      emit(seats, { type: 'reconnected', seat, device: source.device });
    }
  }
}

function readButtons(seats: Seats, source: Pad, buttons: Buttons, quiet: boolean): void {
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
