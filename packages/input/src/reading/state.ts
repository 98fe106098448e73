// What a seat's devices say of one action, or of the parts of a stick.
import type { Vec2 } from '@hillock/core';
import { checkBoolean, checkDt, checkList } from '@hillock/core/internal';
import { isMenuAction } from '../bindings/actions';
import { ANYONE, type Control, KEYBOARD, KEYBOARD2, NO_SEAT, type Source } from '../devices/source';
import { checkSeats } from '../seats/arguments';
import { type Seats, sharesKeys } from '../seats/seats';

/** Just under 1, so that rounding never makes a diagonal longer than 1. */
const FULL_DIAGONAL = 0.9999999999999996;

/** Starts a reading by seat, and fits `out` to the seats up to the highest taken. */
export function beginReading<T>(
  fn: string,
  seats: Seats,
  dt: number,
  out: T[],
  create: (seats: Seats) => T,
): void {
  checkSeats(fn, seats);
  checkDt(fn, dt);
  checkList(fn, 'out', out);
  checkBoolean(fn, 'seats.joinable', seats.joinable);
  checkBoolean(fn, 'seats.splitKeyboard', seats.splitKeyboard);
  let count = seats.list.length;
  while (count > 0 && !seats.list[count - 1].taken) count--;
  for (let seat = 0; seat < count; seat++) out[seat] ??= create(seats);
  if (out.length !== count) out.length = count;
}

/** Uses up every press and notch that `reader` had yet to see. */
export function endReading(seats: Seats, reader: number): void {
  for (const { unread, notches } of seats.internal.sources) {
    for (let slot = 0; slot < unread.length; slot++) {
      unread[slot] &= ~reader;
      notches[slot] &= ~reader;
    }
  }
}

/** The control of an action that is pushed furthest for a seat, if any is pushed. */
export function strongest(seats: Seats, seat: number, slot: number): Control | undefined {
  const { sources, isMovement } = seats.internal;
  let best: Control | undefined;
  for (const source of sources) {
    if (source.stale || !drives(seats, source, seat, slot)) continue;
    for (const control of source.bound[slot]) {
      if (control.value === 0 || (control.muted && !isMovement[slot])) continue;
      const better =
        !best || (control.down === best.down ? control.value > best.value : control.down);
      if (better) best = control;
    }
  }
  return best;
}

export function isDown(seats: Seats, seat: number, slot: number): boolean {
  return strongest(seats, seat, slot)?.down === true;
}

/** Whether an action was pressed since `reader` last read. */
export function wasPressed(seats: Seats, seat: number, slot: number, reader: number): boolean {
  for (const source of seats.internal.sources) {
    if (source.unread[slot] & reader && drives(seats, source, seat, slot)) return true;
  }
  return false;
}

/** The same, and uses the press up. */
export function takeUnread(seats: Seats, seat: number, slot: number, reader: number): boolean {
  if (!wasPressed(seats, seat, slot, reader)) return false;
  for (const source of seats.internal.sources) {
    if (drives(seats, source, seat, slot)) source.unread[slot] &= ~reader;
  }
  return true;
}

/** The tilt of left, right, up and down, or of the first two, with y up and the dead zone out. */
export function readStick(
  seats: Seats,
  seat: number,
  parts: readonly number[],
  reader: number,
  out: Vec2,
): Vec2 {
  const x = pushOf(seats, seat, parts[1], reader) - pushOf(seats, seat, parts[0], reader);
  const y =
    parts.length > 2
      ? pushOf(seats, seat, parts[2], reader) - pushOf(seats, seat, parts[3], reader)
      : 0;
  return removeDeadZone(x, y, seats.internal.tuning.deadZone, out);
}

export function removeDeadZone(x: number, y: number, deadZone: number, out: Vec2): Vec2 {
  const length = Math.sqrt(x * x + y * y);
  const full = x !== 0 && y !== 0 ? FULL_DIAGONAL : 1;
  const tilt = Math.min((length - deadZone) / (1 - deadZone), full);
  out[0] = tilt > 0 ? (x / length) * tilt : 0;
  out[1] = tilt > 0 ? (y / length) * tilt : 0;
  return out;
}

/** How far one part of an axis is pushed, from 0 to 1. */
function pushOf(seats: Seats, seat: number, slot: number, reader: number): number {
  const { sources } = seats.internal;
  for (let i = KEYBOARD; i <= KEYBOARD2; i++) {
    if (sources[i].notches[slot] & reader && drives(seats, sources[i], seat, slot)) return 1;
  }
  return strongest(seats, seat, slot)?.value ?? 0;
}

/** Whether `source` acts for `seat`. Second keys that nobody sits at still steer menus. */
function drives(seats: Seats, source: Source, seat: number, slot: number): boolean {
  if (source.seat === seat || seat === ANYONE) return true;
  return (
    source.device === 'keyboard2' &&
    source.seat === NO_SEAT &&
    seats.internal.sources[KEYBOARD].seat === seat &&
    (sharesKeys(seats) || isMenuAction(slot))
  );
}
