import { deepFreeze, type Unlocked } from '@hillock/core/internal';
import { checkSeat, checkSeats } from '../seats/arguments';
import { listSources, type Seats } from '../seats/seats';
import { linkBindings } from './links';
import {
  copySeatSettings,
  copySettings,
  type InputSettingsPatch,
  type SeatSettings,
} from './settings';

/** Replaces all the settings, so `{}` resets them. Unknown actions are kept and do nothing. */
export function setInputSettings(seats: Seats, settings: InputSettingsPatch): void {
  checkSeats('setInputSettings', seats);
  const copy = copySettings('setInputSettings', settings, seats.list.length);
  (seats as Unlocked<Seats>).settings = deepFreeze(copy);
  for (const source of listSources(seats)) linkBindings(seats, source);
}

/** Changes some of one seat's settings. */
export function setSeatSettings(seats: Seats, seat: number, changes: Partial<SeatSettings>): void {
  checkSeat('setSeatSettings', seats, seat);
  const keeps = (name: string): boolean => !!seats.settings.unknownControls?.includes(name);
  const all = [...seats.settings.seats];
  all[seat] = copySeatSettings('setSeatSettings', 'changes', changes, all[seat], keeps);
  setInputSettings(seats, { ...seats.settings, seats: all });
}
