import { checkBoolean, checkInteger, checkList, checkOneOf, reject } from '@hillock/core/internal';
import { inputLimits } from './limits';
import type { Seat, Seats } from './seats';
import type { Device } from './sources';

export function checkSeats(fn: string, seats: Seats): void {
  if (!seats?.internal?.sources) reject(fn, 'seats', 'what createSeats returns', seats, 'state');
}

export function checkSeat(fn: string, seats: Seats, seat: number): number {
  checkSeats(fn, seats);
  return checkInteger(fn, 'seat', seat, 0, seats.list.length - 1);
}

export function findSeat(fn: string, seats: Seats, seat: number): Seat {
  checkSeat(fn, seats, seat);
  return seats.list[seat];
}

/** The number of a known action. */
export function findAction(fn: string, seats: Seats, action: string): number {
  checkSeats(fn, seats);
  const { actions } = seats.internal;
  return actions.indexOf(checkOneOf(fn, 'action', action, actions));
}

export function checkDevice(fn: string, device: Device): void {
  const known =
    typeof device === 'string' && /^(keyboard2?|touch|gamepad(0|[1-9]\d*))$/.test(device);
  if (!known || padIndex(device) >= inputLimits.gamepads) {
    const pads = `"gamepad0" to "gamepad${inputLimits.gamepads - 1}"`;
    reject(fn, 'device', `"keyboard", "keyboard2", "touch" or ${pads}`, device, 'string');
  }
}

/** The `Gamepad.index` in a device's name, or −1. */
export function padIndex(device: Device): number {
  return device.startsWith('gamepad') ? Number(device.slice(7)) : -1;
}

/** Checks what every by-seat reading needs, and fits `out` to the seats up to the highest taken. */
export function fitReading<T>(fn: string, seats: Seats, out: T[], create: () => T): void {
  checkList(fn, 'out', out);
  checkBoolean(fn, 'seats.joinable', seats.joinable);
  checkBoolean(fn, 'seats.splitKeyboard', seats.splitKeyboard);
  let count = seats.list.length;
  while (count > 0 && !seats.list[count - 1].taken) count--;
  for (let seat = 0; seat < count; seat++) out[seat] ??= create();
  if (out.length !== count) out.length = count;
}
