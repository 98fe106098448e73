import { emit, type Result } from '@hillock/core';
import { refuse } from '@hillock/core/internal';
import { linkBindings } from '../bindings/links';
import { cancelRebind } from '../bindings/rebinding';
import { type Device, forgetUnread, NO_SEAT, type Source } from '../devices/source';
import { checkDevice, checkSeat, checkSeats, padIndex } from './arguments';
import { EMPTY_SEAT, findSource, type Seats, sharesKeys } from './seats';

/**
 * Puts a device in a seat, joinable or not. Whoever sat there leaves, and the device leaves any
 * other seat. The seat of a gamepad that is not connected waits for it.
 */
export function assignSeat(seats: Seats, seat: number, device: Device): void {
  checkSeat('assignSeat', seats, seat);
  checkDevice('assignSeat', device);
  const previous = seatOf(seats, device);
  if (previous === seat) return;
  if (previous !== NO_SEAT) leaveSeat(seats, previous);
  leaveSeat(seats, seat);

  const source = findSource(seats, device);
  Object.assign(seats.list[seat], { taken: true, device });
  if (source) {
    connectSeat(seats, seat, source);
    muteHeld(source);
  } else {
    seats.internal.states[seat].awaited = { index: padIndex(device) };
  }
  const { secondKeys } = seats.internal;
  if (device === 'keyboard' && secondKeys.seat === NO_SEAT) {
    forgetUnread(secondKeys);
    muteHeld(secondKeys);
  }
  emit(seats, { type: 'joined', seat, device });
}

/** Gives a device the first free seat, joinable or not. One that has a seat keeps it. */
export function joinSeat(seats: Seats, device: Device): Result<'no-free-seat', { seat: number }> {
  checkSeats('joinSeat', seats);
  checkDevice('joinSeat', device);
  let seat = seatOf(seats, device);
  if (seat === NO_SEAT) seat = seats.list.findIndex(({ taken }) => !taken);
  if (seat < 0) return refuse('no-free-seat');
  assignSeat(seats, seat, device);
  return { ok: true, seat };
}

/** Empties a seat. The other seats keep their numbers. */
export function leaveSeat(seats: Seats, seat: number): void {
  const { device } = checkSeat('leaveSeat', seats, seat);
  if (device === null) return;
  disconnectSeat(seats, seat);
  const state = seats.internal.states[seat];
  state.awaited = undefined;
  state.angles.fill(0);
  Object.assign(seats.list[seat], EMPTY_SEAT);
  emit(seats, { type: 'left', seat, device });
}

/**
 * Tidies a lobby: frees each seat whose gamepad is unplugged, and moves the later players up so
 * that no seat below a taken one is empty. With `splitKey`, whoever is left alone at the keyboard
 * gets all of it. Returns the number of players.
 */
export function compactSeats(seats: Seats): number {
  checkSeats('compactSeats', seats);
  const isKeyboardFree = seats.internal.keyboard.seat === NO_SEAT && sharesKeys(seats);
  let count = 0;
  for (const [seat, { device, connected }] of seats.list.entries()) {
    if (device && connected) {
      assignSeat(seats, count++, device === 'keyboard2' && isKeyboardFree ? 'keyboard' : device);
    }
    if (seat >= count) leaveSeat(seats, seat);
  }
  return count;
}

/** What is held as a device sits down does nothing until it is released, but for a stick. */
function muteHeld(source: Source): void {
  for (const control of source.controls.values()) {
    control.muted = control.down && !control.name.startsWith('Axis');
  }
}

function seatOf(seats: Seats, device: Device): number {
  return findSource(seats, device)?.seat ?? seats.list.findIndex((seat) => seat.device === device);
}

export function connectSeat(seats: Seats, seat: number, source: Source): void {
  Object.assign(seats.list[seat], { connected: true, device: source.device });
  Object.assign(seats.internal.states[seat], { source, awaited: undefined });
  source.seat = seat;
  forgetUnread(source);
  linkBindings(seats, source);
}

export function disconnectSeat(seats: Seats, seat: number): void {
  cancelRebind(seats, seat);
  Object.assign(seats.list[seat], { connected: false });
  seats.internal.rumbles.delete(seat);
  const { source } = seats.internal.states[seat];
  if (!source) return;
  seats.internal.states[seat].source = undefined;
  source.seat = NO_SEAT;
  forgetUnread(source);
  linkBindings(seats, source);
}
