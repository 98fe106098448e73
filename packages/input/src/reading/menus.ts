import { toFlicks, type Vec2 } from '@hillock/core';
import { checkDt, checkObject } from '@hillock/core/internal';
import { BACK, CONFIRM, MENU } from '../bindings/actions';
import type { PadAxis } from '../devices/source';
import { checkSeats } from '../seats/arguments';
import type { MenuRepeat, Seats } from '../seats/seats';
import {
  advanceReader,
  fitToSeats,
  openReading,
  type Reading,
  removeDeadZone,
  strongest,
  wasPressed,
} from './reading';

/** A way to move in a menu. */
export type MenuDirection = 'up' | 'down' | 'left' | 'right';

/** What one player does to a menu in one frame. `steerUi` of `@hillock/ui` takes it as it is. */
export interface MenuInput {
  /** Set when a direction is pressed, and again at each repeat while it is held. */
  direction: MenuDirection | null;
  /** Pressed since the last read. */
  confirm: boolean;
  /** Pressed since the last read. */
  back: boolean;
  /** While the right stick is pushed: its tilt times `dt`, with y down. */
  scroll?: Vec2;
}

/** In the order of the slots in `MENU`. */
const DIRECTIONS: readonly MenuDirection[] = ['left', 'right', 'up', 'down'];

/** Each seat's menu input, up to the highest seat taken. Call it once a frame while a menu is up. */
export function readMenus(seats: Seats, dt: number, out: MenuInput[] = []): MenuInput[] {
  fitToSeats('readMenus', seats, dt, out, createMenuInput);
  const lastRead = advanceReader(seats, 'menus', dt);
  for (let seat = 0; seat < out.length; seat++) {
    const { menuRepeat } = seats.internal.states[seat];
    readMenu(openReading(seats, seat, lastRead), menuRepeat, dt, out[seat]);
  }
  return out;
}

/** The menu input of all devices together, seated or not: for a screen that anyone may steer. */
export function readAnyMenu(
  seats: Seats,
  dt: number,
  out: MenuInput = createMenuInput(),
): MenuInput {
  checkSeats('readAnyMenu', seats);
  checkDt('readAnyMenu', dt);
  checkObject('readAnyMenu', 'out', out);
  const lastRead = advanceReader(seats, 'anyMenu', dt);
  readMenu(openReading(seats, undefined, lastRead), seats.internal.anyMenuRepeat, dt, out);
  return out;
}

function createMenuInput(): MenuInput {
  return { direction: null, confirm: false, back: false };
}

function readMenu(reading: Reading, repeat: MenuRepeat, dt: number, out: MenuInput): void {
  const slot = stepDirection(reading, repeat, dt);
  out.direction = slot === undefined ? null : DIRECTIONS[MENU.indexOf(slot)];
  out.confirm = wasPressed(reading, CONFIRM);
  out.back = wasPressed(reading, BACK);
  const scroll = readScroll(reading, dt);
  if (scroll || out.scroll) out.scroll = scroll;
}

/** The slot of the direction that is pressed, or that repeats, in this frame. */
function stepDirection(reading: Reading, repeat: MenuRepeat, dt: number): number | undefined {
  const { repeatDelay, repeatInterval } = reading.seats.internal.tuning;
  const pressed = findPressed(reading, repeat.slot);
  if (pressed !== undefined || repeat.slot === undefined || firmness(reading, repeat.slot) === 0) {
    // After a release, a direction that is still held takes over, after a full delay.
    repeat.slot = pressed ?? MENU.find((slot) => firmness(reading, slot) > 0);
    repeat.wait = toFlicks(repeatDelay);
    return pressed;
  }
  repeat.wait -= toFlicks(dt);
  if (repeat.wait > 0) return undefined;
  // A long frame gives one step, not a burst.
  const interval = Math.max(1, toFlicks(repeatInterval));
  repeat.wait = interval + (repeat.wait % interval);
  return repeat.slot;
}

/** The direction that is newly pressed. A slanted stick counts only where it leans most. */
function findPressed(reading: Reading, held: number | undefined): number | undefined {
  let best: number | undefined;
  for (const slot of MENU) {
    if (!wasPressed(reading, slot)) continue;
    if (best === undefined || firmness(reading, slot) > firmness(reading, best)) best = slot;
  }
  if (best === undefined || held === undefined) return best;
  const amount = firmness(reading, best);
  return amount > 0 && amount < firmness(reading, held) ? undefined : best;
}

/** How firmly a direction is held, in whole percent. */
function firmness(reading: Reading, slot: number): number {
  const control = strongest(reading, slot);
  return control?.down ? Math.round(control.value * 100) : 0;
}

/** The right stick scrolls whatever the game binds it to, since menus and play are apart. */
function readScroll({ seats, sources }: Reading, dt: number): Vec2 | undefined {
  const { deadZone } = seats.internal.tuning;
  for (const { pad, stale } of sources) {
    if (!pad || stale) continue;
    const tilt = removeDeadZone(tiltOf(pad.axes[2]), tiltOf(pad.axes[3]), deadZone);
    if (tilt[0] !== 0 || tilt[1] !== 0) return [tilt[0] * dt, tilt[1] * dt];
  }
  return undefined;
}

function tiltOf(axis: PadAxis | undefined): number {
  if (axis?.kind !== 'Axis') return 0;
  const [less, more] = axis.controls;
  return less.muted || more.muted ? 0 : more.value - less.value;
}
