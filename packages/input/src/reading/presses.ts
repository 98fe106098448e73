import { ANYONE, BY_HOST, forgetUnread, release } from '../devices/source';
import { checkSeat, checkSeats, findAction } from '../seats/arguments';
import type { Seats } from '../seats/seats';
import { isDown, takeUnread } from './state';

/**
 * Whether an action was pressed since this was last asked. With no `seat` it asks of every device,
 * seated or not, which suits pausing.
 */
export function takePress(seats: Seats, action: string, seat?: number): boolean {
  const index = findAction('takePress', seats, action);
  const who = seat === undefined ? ANYONE : checkSeat('takePress', seats, seat);
  return takeUnread(seats, who, index, BY_HOST);
}

/** Whether an action is held now: at `seat`, or with no seat on any device. */
export function isHeld(seats: Seats, action: string, seat?: number): boolean {
  const index = findAction('isHeld', seats, action);
  return isDown(seats, seat === undefined ? ANYONE : checkSeat('isHeld', seats, seat), index);
}

/**
 * Forgets every unread press and drag, and ignores what is held until it is released, except for
 * movement. Call it when the screen changes, so the press that starts a game is not also a jump.
 */
export function discardPresses(seats: Seats): void {
  checkSeats('discardPresses', seats);
  for (const source of seats.internal.sources) {
    forgetUnread(source);
    for (const control of source.controls.values()) control.muted = control.down;
  }
}

/** Lets go of everything, as when the window loses focus. Seats stay taken. */
export function releaseAll(seats: Seats): void {
  checkSeats('releaseAll', seats);
  for (const source of seats.internal.sources) {
    forgetUnread(source);
    // A gamepad's controls are kept, so that a muted button stays muted when it is polled again.
    if (source.pad) source.stale = true;
    else source.controls.forEach(release);
  }
}
