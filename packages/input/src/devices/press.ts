import type { Unlocked } from '@hillock/core/internal';
import { joinSeat } from '../seats/seating';
import { type Seats, sharesKeys } from '../seats/seats';
import { type Control, NO_SEAT, recordPress, type Source } from './source';

/** A control has just gone down. The press takes a seat or else works its actions, never both. */
export function press(seats: Seats, source: Source, control: Control, mayJoin: boolean): void {
  const player = playerOf(seats, source, control);
  noteUse(seats, player);
  const wantsSeat = mayJoin && seats.joinable && player.seat === NO_SEAT;
  if (wantsSeat && joinSeat(seats, player.device).ok) control.muted = true;
  if (!control.muted) recordPress(source, control, ++seats.internal.lastPress);
}

/** The device that a press counts for. It is another only between the two sets of keys. */
function playerOf(seats: Seats, source: Source, control: Control): Source {
  const { keyboard, secondKeys, tuning } = seats.internal;
  if (secondKeys.seat !== NO_SEAT) return source;
  const hasRoom = seats.joinable && seats.list.some(({ taken }) => !taken);
  if (control.name === tuning.splitKey && hasRoom && keyboard.seat !== NO_SEAT) return secondKeys;
  return source === secondKeys && sharesKeys(seats) ? keyboard : source;
}

export function noteUse(seats: Seats, source: Source): void {
  (seats as Unlocked<Seats>).lastDevice = source.device;
}
