import { checkNumber, clamp } from '@hillock/core/internal';
import { checkSeats, findAction, findStick } from '../seats/arguments';
import type { Seats } from '../seats/seats';
import { press } from './press';
import { NO_SEAT } from './source';

/** The tilt at which one way of a stick counts as pressed. */
const FIRM_PUSH = 0.5;

/** A finger went down on the on-screen button of an action. */
export function touchDown(seats: Seats, action: string): void {
  push(seats, findAction('touchDown', seats, action), 1);
}

/** The finger left the on-screen button of an action. */
export function touchUp(seats: Seats, action: string): void {
  push(seats, findAction('touchUp', seats, action), 0);
}

/**
 * Sets an on-screen stick: `move`, `look`, or one of the game's axes or angles. Full tilt has
 * length 1, and y is down. A firm push takes a seat.
 */
export function touchStick(seats: Seats, stick: string, x: number, y: number): void {
  const parts = findStick('touchStick', 'stick', seats, stick);
  checkNumber('touchStick', 'x', x);
  checkNumber('touchStick', 'y', y);
  const length = Math.max(1, Math.hypot(x, y));
  const amounts = [-x, x, -y, y];
  for (const [way, slot] of parts.entries()) push(seats, slot, clamp(amounts[way] / length, 0, 1));
}

/** A finger dragged the view by pixels. */
export function touchLook(seats: Seats, dx: number, dy: number): void {
  checkSeats('touchLook', seats);
  checkNumber('touchLook', 'dx', dx, -1e9, 1e9);
  checkNumber('touchLook', 'dy', dy, -1e9, 1e9);
  const { touch, tuning } = seats.internal;
  if (touch.seat === NO_SEAT) return;
  touch.dragX += dx * tuning.touchSpeed;
  touch.dragY += dy * tuning.touchSpeed;
}

function push(seats: Seats, slot: number, amount: number): void {
  const source = seats.internal.touch;
  const [control] = source.bound[slot];
  const wasDown = control.down;
  control.value = amount;
  control.down = amount >= FIRM_PUSH;
  if (!control.down) control.muted = false;
  else if (!wasDown) press(seats, source, control, true);
}
