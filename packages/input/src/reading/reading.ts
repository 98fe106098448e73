// What a seat's devices say of one action, or of the parts of a stick.
import type { Vec2 } from '@hillock/core';
import { checkBoolean, checkDt, checkList } from '@hillock/core/internal';
import { isMenuAction } from '../bindings/actions';
import { watchAxes } from '../devices/pad-axes';
import { type Control, NO_SEAT, type Reader, type Source } from '../devices/source';
import { checkSeats } from '../seats/arguments';
import { listSources, type Seats, sharesKeys } from '../seats/seats';

/** One seat's devices, or everyone's, as one reader sees them. */
export interface Reading {
  readonly seats: Seats;
  readonly sources: readonly Source[];
  /** The same, and the second keys if nobody sits at them: those still steer menus. */
  readonly menuSources: readonly Source[];
  /** The presses up to this serial number have been read. */
  readonly lastRead: number;
}

/** Just under 1, so that rounding never makes a diagonal longer than 1. */
const FULL_DIAGONAL = 0.9999999999999996;

/** Checks the arguments of a read by seat, and fits `out` to the seats up to the highest taken. */
export function fitToSeats<T>(
  fn: string,
  seats: Seats,
  dt: number,
  out: T[],
  create: () => T,
): void {
  checkSeats(fn, seats);
  checkDt(fn, dt);
  checkList(fn, 'out', out);
  checkBoolean(fn, 'seats.joinable', seats.joinable);
  checkBoolean(fn, 'seats.splitKeyboard', seats.splitKeyboard);
  let count = seats.list.length;
  while (count > 0 && !seats.list[count - 1].taken) count--;
  for (let seat = 0; seat < count; seat++) out[seat] ??= create();
  if (out.length !== count) out.length = count;
}

/** Lets `dt` seconds pass for a reader and uses up its presses. Returns `lastRead` for its readings. */
export function advanceReader(seats: Seats, reader: Reader, dt: number): number {
  const { lastRead, lastPress } = seats.internal;
  const before = lastRead[reader];
  lastRead[reader] = lastPress;
  watchAxes(seats, dt, reader);
  return before;
}

/** With no `seat` it covers every device, seated or not. With no `lastRead` it sees no presses. */
export function openReading(
  seats: Seats,
  seat?: number,
  lastRead = seats.internal.lastPress,
): Reading {
  if (seat === undefined) {
    const sources = listSources(seats);
    return { seats, sources, menuSources: sources, lastRead };
  }
  const { states, keyboard, secondKeys } = seats.internal;
  const { source } = states[seat];
  const own = source ? [source] : [];
  const menuSources =
    source === keyboard && secondKeys.seat === NO_SEAT ? [keyboard, secondKeys] : own;
  return { seats, sources: sharesKeys(seats) ? menuSources : own, menuSources, lastRead };
}

export function sourcesOf(reading: Reading, slot: number): readonly Source[] {
  return isMenuAction(slot) ? reading.menuSources : reading.sources;
}

export function wasPressed(reading: Reading, slot: number): boolean {
  for (const { presses } of sourcesOf(reading, slot)) {
    if ((presses[slot]?.serial ?? 0) > reading.lastRead) return true;
  }
  return false;
}

export function isDown(reading: Reading, slot: number): boolean {
  return strongest(reading, slot)?.down === true;
}

/** The control of an action that is pushed furthest, if any is pushed. */
export function strongest(reading: Reading, slot: number): Control | undefined {
  let best: Control | undefined;
  for (const { stale, bound } of sourcesOf(reading, slot)) {
    if (stale) continue;
    for (const control of bound[slot]) {
      if (control.value === 0) continue;
      if (control.muted && !reading.seats.internal.isMovement[slot]) continue;
      const isBetter =
        !best || (control.down === best.down ? control.value > best.value : control.down);
      if (isBetter) best = control;
    }
  }
  return best;
}

/** The tilt of left, right, up and down, or of the first two, with y up and the dead zone out. */
export function readStick(reading: Reading, parts: readonly number[]): Vec2 {
  const x = pushOf(reading, parts[1]) - pushOf(reading, parts[0]);
  const y = parts.length > 2 ? pushOf(reading, parts[2]) - pushOf(reading, parts[3]) : 0;
  return removeDeadZone(x, y, reading.seats.internal.tuning.deadZone);
}

/** How far one part of an axis is pushed, from 0 to 1. */
function pushOf(reading: Reading, slot: number): number {
  for (const { presses } of sourcesOf(reading, slot)) {
    const press = presses[slot];
    if (press?.isNotch && press.serial > reading.lastRead) return 1;
  }
  return strongest(reading, slot)?.value ?? 0;
}

export function removeDeadZone(x: number, y: number, deadZone: number): Vec2 {
  const length = Math.sqrt(x * x + y * y);
  const full = x !== 0 && y !== 0 ? FULL_DIAGONAL : 1;
  const tilt = Math.min((length - deadZone) / (1 - deadZone), full);
  return tilt > 0 ? [(x / length) * tilt, (y / length) * tilt] : [0, 0];
}
