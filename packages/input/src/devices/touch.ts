import { checkNumber, clamp } from '@hillock/core/internal';
import { checkSeats, findAction, findStick } from '../seats/arguments';
import type { Seats } from '../seats/seats';
import { press } from './press';
import { NO_SEAT, release, TOUCH } from './source';

/** A finger went down on the on-screen button of an action. */
export function touchDown(seats: Seats, action: string): void {
  const index = findAction('touchDown', seats, action);
  const source = seats.internal.sources[TOUCH];
  const [control] = source.bound[index];
  if (control.down) return;
  control.value = 1;
  control.down = true;
  press(seats, source, control, true);
}

/** The finger left the on-screen button of an action. */
export function touchUp(seats: Seats, action: string): void {
  const index = findAction('touchUp', seats, action);
  release(seats.internal.sources[TOUCH].bound[index][0]);
}

/**
 * Sets an on-screen stick: `move`, `look`, or one of the game's axes or angles. Full tilt has
 * length 1, and y is down. A firm push takes a seat.
 */
export function touchStick(seats: Seats, stick: string, x: number, y: number): void {
  const parts = findStick('touchStick', 'stick', seats, stick);
  checkNumber('touchStick', 'x', x);
  checkNumber('touchStick', 'y', y);
  const source = seats.internal.sources[TOUCH];
  const length = Math.max(1, Math.hypot(x, y));
  const amounts = [-x, x, -y, y];
  for (const [way, slot] of parts.entries()) {
    const [control] = source.bound[slot];
    const wasDown = control.down;
    control.value = clamp(amounts[way] / length, 0, 1);
    control.down = control.value >= 0.5;
    if (!control.down) control.muted = false;
    else if (!wasDown) press(seats, source, control, true);
  }
}

/** A finger dragged the view by pixels. */
export function touchLook(seats: Seats, dx: number, dy: number): void {
  checkSeats('touchLook', seats);
  checkNumber('touchLook', 'dx', dx, -1e9, 1e9);
  checkNumber('touchLook', 'dy', dy, -1e9, 1e9);
  const { sources, tuning } = seats.internal;
  if (sources[TOUCH].seat === NO_SEAT) return;
  sources[TOUCH].dragX += dx * tuning.touchSpeed;
  sources[TOUCH].dragY += dy * tuning.touchSpeed;
}
