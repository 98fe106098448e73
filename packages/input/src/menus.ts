import { toFlicks } from '@hillock/core';
import { checkDt, checkObject } from '@hillock/core/internal';
import { checkSeats, fitReading } from './arguments';
import { BACK, CONFIRM, MENU } from './bindings';
import type { Seats } from './seats';
import { ANYONE, BY_ANY_MENU, BY_MENU, strongest, takeUnread } from './sources';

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
}

/** The direction being held, or −1, and the flicks until it repeats. */
export interface Repeater {
  direction: number;
  wait: number;
}

const DIRECTIONS: readonly MenuDirection[] = ['left', 'right', 'up', 'down'];

/** Each seat's menu input, up to the highest seat taken. Call it once a frame while a menu is up. */
export function readMenus(seats: Seats, dt: number, out: MenuInput[] = []): MenuInput[] {
  checkSeats('readMenus', seats);
  checkDt('readMenus', dt);
  fitReading('readMenus', seats, out, createMenuInput);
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
