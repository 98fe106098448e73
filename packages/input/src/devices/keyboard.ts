import { checkBoolean, checkInteger, checkNumber, checkString } from '@hillock/core/internal';
import { LOOK_DRAG } from '../bindings/actions';
import { captureKey } from '../bindings/capture';
import { ownsKey } from '../bindings/links';
import { isDown, openReading } from '../reading/reading';
import { checkSeats } from '../seats/arguments';
import type { Seats } from '../seats/seats';
import { press } from './press';
import { controlOf, isBound, NO_SEAT, release, type Source } from './source';

/** What people press to leave the game or the window, or turn by chance, never takes a seat. */
const SYSTEM_KEY = /^(Escape|Tab|F\d+|(Alt|Control|Meta|OS)(Left|Right)|Wheel\w+|Unidentified|)$/;

/** A key went down. `code` is `KeyboardEvent.code`. A `repeat` holds the key but is not a press. */
export function keyDown(seats: Seats, code: string, repeat = false): void {
  checkSeats('keyDown', seats);
  checkString('keyDown', 'code', code);
  checkBoolean('keyDown', 'repeat', repeat);
  if (keySets(seats).some((source) => source.controls.get(code)?.down)) return;

  // A capture can move the key to the other set, so it comes before the owner is chosen.
  const captured = !repeat && captureKey(seats, code);
  const { keyboard, secondKeys } = seats.internal;
  const source = ownsKey(seats, secondKeys, code) ? secondKeys : keyboard;
  const control = controlOf(source, code);
  control.value = 1;
  control.down = true;
  control.muted = captured || repeat;
  if (!control.muted) press(seats, source, control, !SYSTEM_KEY.test(code));
}

/** A key went up. Meta takes all keys with it, as macOS reports no releases while it is held. */
export function keyUp(seats: Seats, code: string): void {
  checkSeats('keyUp', seats);
  checkString('keyUp', 'code', code);
  const isMeta = /^(Meta|OS)(Left|Right)$/.test(code);
  for (const source of keySets(seats)) {
    for (const [name, control] of source.controls) {
      if (name === code || (isMeta && !name.startsWith('Mouse'))) release(control);
    }
  }
}

/** A mouse button went down. `button` is `MouseEvent.button`: 0 is left and 2 is right. */
export function mouseDown(seats: Seats, button: number): void {
  checkSeats('mouseDown', seats);
  keyDown(seats, `Mouse${checkInteger('mouseDown', 'button', button, 0, 31)}`);
}

/** A mouse button went up. */
export function mouseUp(seats: Seats, button: number): void {
  checkSeats('mouseUp', seats);
  keyUp(seats, `Mouse${checkInteger('mouseUp', 'button', button, 0, 31)}`);
}

/** The wheel turned by one notch, the way of the larger of `dx` and `dy`. Down is positive. */
export function mouseWheel(seats: Seats, dx: number, dy: number): void {
  checkSeats('mouseWheel', seats);
  checkNumber('mouseWheel', 'dx', dx);
  checkNumber('mouseWheel', 'dy', dy);
  if (dx === 0 && dy === 0) return;
  keyDown(seats, nameWheel(dx, dy));
  keyUp(seats, nameWheel(dx, dy));
}

export function nameWheel(dx: number, dy: number): string {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? 'WheelLeft' : 'WheelRight';
  return dy < 0 ? 'WheelUp' : 'WheelDown';
}

/** The mouse moved by pixels. It turns the view during a right-button drag or a pointer lock. */
export function mouseMove(seats: Seats, dx: number, dy: number): void {
  checkSeats('mouseMove', seats);
  checkNumber('mouseMove', 'dx', dx, -1e9, 1e9);
  checkNumber('mouseMove', 'dy', dy, -1e9, 1e9);
  const { keyboard, pointerLocked, tuning } = seats.internal;
  if (keyboard.seat === NO_SEAT) return;
  if (!pointerLocked && !isDown(openReading(seats, keyboard.seat), LOOK_DRAG)) return;
  keyboard.dragX += dx * tuning.mouseSpeed;
  keyboard.dragY += dy * tuning.mouseSpeed;
}

/** Says whether the pointer is locked. While it is, the mouse looks with no button held. */
export function setPointerLocked(seats: Seats, locked: boolean): void {
  checkSeats('setPointerLocked', seats);
  seats.internal.pointerLocked = checkBoolean('setPointerLocked', 'locked', locked);
}

/** Whether either set of keys has a use for `code`. */
export function isKeyBound(seats: Seats, code: string): boolean {
  return keySets(seats).some((source) => isBound(source, code));
}

function keySets({ internal }: Seats): Source[] {
  return [internal.keyboard, internal.secondKeys];
}
