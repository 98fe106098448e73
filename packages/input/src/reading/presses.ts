import { forgetUnread, release } from '../devices/source';
import { checkSeat, checkSeats, findAction } from '../seats/arguments';
import { listSources, type Seats } from '../seats/seats';
import { isDown, openReading, sourcesOf } from './reading';

/**
 * Whether an action was pressed since this was last asked. With no `seat` it asks of every device,
 * seated or not, which suits pausing.
 */
export function takePress(seats: Seats, action: string, seat?: number): boolean {
  const slot = findAction('takePress', seats, action);
  if (seat !== undefined) checkSeat('takePress', seats, seat);
  let wasUntaken = false;
  for (const { presses } of sourcesOf(openReading(seats, seat), slot)) {
    const press = presses[slot];
    if (!press?.isUntaken) continue;
    press.isUntaken = false;
    wasUntaken = true;
  }
  return wasUntaken;
}

/** Whether an action is held now: at `seat`, or with no seat on any device. */
export function isHeld(seats: Seats, action: string, seat?: number): boolean {
  const slot = findAction('isHeld', seats, action);
  if (seat !== undefined) checkSeat('isHeld', seats, seat);
  return isDown(openReading(seats, seat), slot);
}

/**
 * Forgets every unread press and drag, and ignores what is held until it is released, except for
 * movement. Call it when the screen changes, so the press that starts a game is not also a jump.
 */
export function discardPresses(seats: Seats): void {
  checkSeats('discardPresses', seats);
  for (const source of listSources(seats)) {
    forgetUnread(source);
    for (const control of source.controls.values()) control.muted = control.down;
  }
}

/** Lets go of everything, as when the window loses focus. Seats stay taken. */
export function releaseAll(seats: Seats): void {
  checkSeats('releaseAll', seats);
  for (const source of listSources(seats)) {
    forgetUnread(source);
    // A gamepad's controls are kept, so that a muted button stays muted when it is polled again.
    if (source.pad) source.stale = true;
    else source.controls.forEach(release);
  }
}
