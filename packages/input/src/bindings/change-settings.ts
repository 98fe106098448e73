import { deepFreeze, type Unlocked } from '@hillock/core/internal';
import { checkRecord, overlay } from '../checks';
import { checkSeat, checkSeats } from '../seats/arguments';
import { listSources, type Seats } from '../seats/seats';
import { linkBindings } from './links';
import { copySettings, type InputSettingsPatch, type SeatSettings } from './settings';

/** Replaces all the settings, so `{}` resets them. Unknown actions are kept and do nothing. */
export function setInputSettings(seats: Seats, settings: InputSettingsPatch): void {
  checkSeats('setInputSettings', seats);
  applySettings('setInputSettings', seats, settings);
}

/** Changes some of one seat's settings. */
export function setSeatSettings(seats: Seats, seat: number, changes: Partial<SeatSettings>): void {
  checkSeat('setSeatSettings', seats, seat);
  checkRecord('setSeatSettings', 'changes', changes);
  const all = seats.settings.seats.map((own, i) => (i === seat ? overlay(own, changes) : own));
  applySettings('setSeatSettings', seats, { ...seats.settings, seats: all });
}

function applySettings(fn: string, seats: Seats, settings: InputSettingsPatch): void {
  (seats as Unlocked<Seats>).settings = deepFreeze(copySettings(fn, settings, seats.list.length));
  for (const source of listSources(seats)) linkBindings(seats, source);
}
