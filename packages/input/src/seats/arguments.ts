import { checkInteger, checkOneOf, reject } from '@hillock/core/internal';
import { LOOK, MOVE, OTHER_ACTION_NAMES, type Parts } from '../bindings/actions';
import { inputLimits } from '../checks';
import type { Device } from '../devices/source';
import type { Seat, Seats } from './seats';

export function checkSeats(fn: string, seats: Seats): void {
  if (!seats?.internal?.pads) reject(fn, 'seats', 'what createSeats returns', seats, 'state');
}

export function checkSeat(fn: string, seats: Seats, seat: number): Seat {
  checkSeats(fn, seats);
  return seats.list[checkInteger(fn, 'seat', seat, 0, seats.list.length - 1)];
}

/** The slot of a known action. */
export function findAction(fn: string, seats: Seats, action: string): number {
  checkSeats(fn, seats);
  const { slots } = seats.internal;
  return slots.indexOf(checkOneOf(fn, 'action', action, slots, OTHER_ACTION_NAMES));
}

/** The slots of a stick's parts: `move`, `look`, or one of the game's axes or angles. */
export function findStick(fn: string, name: string, seats: Seats, stick: string): Parts {
  checkSeats(fn, seats);
  const own = seats.internal.ownActions.filter(({ parts }) => parts.length > 1);
  const sticks = [{ name: 'move', parts: MOVE }, { name: 'look', parts: LOOK }, ...own];
  const names = sticks.map((each) => each.name);
  return sticks[names.indexOf(checkOneOf(fn, name, stick, names))].parts;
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
