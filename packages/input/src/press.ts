import type { Unlocked } from '@hillock/core/internal';
import { joinSeat } from './seating';
import type { Seats } from './seats';
import { type Control, KEYBOARD, NO_SEAT, recordPress, type Source } from './sources';

/** A control has just gone down. The press takes a seat or else works its actions, never both. */
export function press(seats: Seats, source: Source, control: Control, mayJoin: boolean): void {
  const sharesKeyboard =
    source.device === 'keyboard2' && source.seat === NO_SEAT && !seats.splitKeyboard;
  const player = sharesKeyboard ? seats.internal.sources[KEYBOARD] : source;
  noteUse(seats, player);
  const wantsSeat = mayJoin && seats.joinable && player.seat === NO_SEAT;
  if (wantsSeat && joinSeat(seats, player.device).ok) control.muted = true;
  if (!control.muted) recordPress(source, control);
}

export function noteUse(seats: Seats, source: Source): void {
  (seats as Unlocked<Seats>).lastDevice = source.device;
}
