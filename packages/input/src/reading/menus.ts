import { toFlicks, type Vec2 } from '@hillock/core';
import { checkDt, checkObject } from '@hillock/core/internal';
import { BACK, CONFIRM, MENU } from '../bindings/actions';
import { watchAxes } from '../devices/pad-axes';
import { ANYONE, BY_ANY_MENU, BY_MENU, type PadAxis } from '../devices/source';
import { checkSeats } from '../seats/arguments';
import type { Seats } from '../seats/seats';
import { beginReading, removeDeadZone, strongest, takeUnread } from './state';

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

const DIRECTIONS: readonly MenuDirection[] = ['left', 'right', 'up', 'down'];

/** Each seat's menu input, up to the highest seat taken. Call it once a frame while a menu is up. */
export function readMenus(seats: Seats, dt: number, out: MenuInput[] = []): MenuInput[] {
  beginReading('readMenus', seats, dt, out, createMenuInput);
  watchAxes(seats, dt, BY_MENU);
  for (let seat = 0; seat < out.length; seat++) readMenu(seats, seat, dt, out[seat]);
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
  watchAxes(seats, dt, BY_ANY_MENU);
  readMenu(seats, ANYONE, dt, out);
  return out;
}

function createMenuInput(): MenuInput {
  return { direction: null, confirm: false, back: false };
}

function readMenu(seats: Seats, seat: number, dt: number, out: MenuInput): void {
  const { repeaters, tuning } = seats.internal;
  const reader = seat === ANYONE ? BY_ANY_MENU : BY_MENU;
  const repeater = repeaters[seat === ANYONE ? seats.list.length : seat];
  out.confirm = takeUnread(seats, seat, CONFIRM, reader);
  out.back = takeUnread(seats, seat, BACK, reader);
  out.direction = null;
  readScroll(seats, seat, dt, out);

  const pressed = takeDirection(seats, seat, reader, repeater.direction);
  if (pressed >= 0) {
    repeater.direction = pressed;
    repeater.wait = toFlicks(tuning.repeatDelay);
    out.direction = DIRECTIONS[pressed];
    return;
  }
  if (repeater.direction < 0 || push(seats, seat, repeater.direction) === 0) {
    // A direction that is still held takes over, after a full delay.
    repeater.direction = heldDirection(seats, seat);
    repeater.wait = toFlicks(tuning.repeatDelay);
    return;
  }
  repeater.wait -= toFlicks(dt);
  if (repeater.wait > 0) return;
  // A long frame gives one step, not a burst.
  const interval = Math.max(1, toFlicks(tuning.repeatInterval));
  repeater.wait = interval + (repeater.wait % interval);
  out.direction = DIRECTIONS[repeater.direction];
}

/** The right stick scrolls whatever the game binds it to, since menus and play are apart. */
function readScroll(seats: Seats, seat: number, dt: number, out: MenuInput): void {
  const { sources, tuning, scratch } = seats.internal;
  if (out.scroll) out.scroll = undefined;
  for (const { pad, seat: own, stale } of sources) {
    if (!pad || stale || (own !== seat && seat !== ANYONE)) continue;
    const tilt = removeDeadZone(tiltOf(pad.axes[2]), tiltOf(pad.axes[3]), tuning.deadZone, scratch);
    if (tilt[0] !== 0 || tilt[1] !== 0) out.scroll = [tilt[0] * dt, tilt[1] * dt];
  }
}

function tiltOf(axis: PadAxis | undefined): number {
  if (axis?.kind !== 'Axis') return 0;
  const [less, more] = axis.controls;
  return less.muted || more.muted ? 0 : more.value - less.value;
}

/** The direction newly pressed, or −1. A slanted stick counts only where it leans most. */
function takeDirection(seats: Seats, seat: number, reader: number, held: number): number {
  let best = -1;
  for (let direction = 0; direction < 4; direction++) {
    if (!takeUnread(seats, seat, MENU + direction, reader)) continue;
    if (best < 0 || push(seats, seat, direction) > push(seats, seat, best)) best = direction;
  }
  if (best < 0 || held < 0) return best;
  const amount = push(seats, seat, best);
  return amount > 0 && amount < push(seats, seat, held) ? -1 : best;
}

function heldDirection(seats: Seats, seat: number): number {
  for (let direction = 0; direction < 4; direction++) {
    if (push(seats, seat, direction) > 0) return direction;
  }
  return -1;
}

/** How firmly a direction is held, in whole percent. */
function push(seats: Seats, seat: number, direction: number): number {
  const control = strongest(seats, seat, MENU + direction);
  return control?.down ? Math.round(control.value * 100) : 0;
}
