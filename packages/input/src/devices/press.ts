import type { Unlocked } from '@hillock/core/internal';
import { joinSeat } from '../seats/seating';
import { type Seats, sharesKeys } from '../seats/seats';
import { type Control, KEYBOARD, KEYBOARD2, NO_SEAT, recordPress, type Source } from './source';

/** A control has just gone down. The press takes a seat or else works its actions, never both. */
export function press(seats: Seats, source: Source, control: Control, mayJoin: boolean): void {
  const { sources, tuning } = seats.internal;
  const [keyboard, secondKeys] = [sources[KEYBOARD], sources[KEYBOARD2]];
  let player = source;
  if (secondKeys.seat === NO_SEAT) {
    const hasRoom = seats.joinable && seats.list.some(({ taken }) => !taken);
    const asksToSplit = control.name === tuning.splitKey && hasRoom;
    if (asksToSplit && keyboard.seat !== NO_SEAT) player = secondKeys;
    else if (source === secondKeys && sharesKeys(seats)) player = keyboard;
  }
  noteUse(seats, player);
  const wantsSeat = mayJoin && seats.joinable && player.seat === NO_SEAT;
  if (wantsSeat && joinSeat(seats, player.device).ok) control.muted = true;
  if (!control.muted) recordPress(source, control);
}

export function noteUse(seats: Seats, source: Source): void {
  (seats as Unlocked<Seats>).lastDevice = source.device;
}
