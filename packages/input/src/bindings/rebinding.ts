import { emit, type Result } from '@hillock/core';
import { checkList, OK, refuse } from '@hillock/core/internal';
import { inputLimits } from '../checks';
import { checkSeat, findAction } from '../seats/arguments';
import type { Seats } from '../seats/seats';
import { copyControls } from './bindings';
import { setInputSettings, setSeatSettings } from './change-settings';
import { chosenBindings, kindOf, type Player } from './links';

type RebindRefusal = 'empty-seat' | 'not-rebindable';

/** Sets the controls of an action on a seat's device. Other actions keep theirs. */
export function bindAction(
  seats: Seats,
  seat: number,
  action: string,
  controls: readonly string[],
): Result<RebindRefusal> {
  const { device } = checkSeat('bindAction', seats, seat);
  findAction('bindAction', seats, action);
  checkList('bindAction', 'controls', controls);
  if (device === null) return refuse('empty-seat');
  if (device === 'touch') return refuse('not-rebindable');
  const copy = copyControls('bindAction', 'controls', kindOf(device), controls);
  choose(seats, { device, seat }, action, copy);
  return OK;
}

/** Gives a seat the game's bindings back. The two sets of keys trade keys, so they reset together. */
export function resetBindings(seats: Seats, seat: number): void {
  const { device } = checkSeat('resetBindings', seats, seat);
  seats.internal.states[seat].outcome = undefined;
  if (!device?.startsWith('keyboard')) setSeatSettings(seats, seat, { gamepad: {} });
  else setInputSettings(seats, { ...seats.settings, keyboard: {}, keyboard2: {} });
}

/**
 * Binds an action to the next control pressed on a seat's device, and reports `rebound`. That press
 * does nothing else. Escape or Start cancels.
 */
export function startRebind(
  seats: Seats,
  seat: number,
  action: string,
): Result<RebindRefusal | 'disconnected'> {
  const { device, connected } = checkSeat('startRebind', seats, seat);
  findAction('startRebind', seats, action);
  if (device === null) return refuse('empty-seat');
  if (device === 'touch') return refuse('not-rebindable');
  if (!connected) return refuse('disconnected');
  cancelRebind(seats, seat);
  seats.internal.states[seat].rebinding = action;
  return OK;
}

/**
 * Stops waiting for a control, and reports `rebind-cancelled` if the seat was waiting. Call it
 * when the list of bindings closes.
 */
export function cancelRebind(seats: Seats, seat: number): void {
  checkSeat('cancelRebind', seats, seat);
  const state = seats.internal.states[seat];
  const action = state.rebinding;
  state.rebinding = state.outcome = undefined;
  if (action !== undefined) emit(seats, { type: 'rebind-cancelled', seat, action });
}

/** The action that a seat is waiting to rebind, or `null`. */
export function getRebinding(seats: Seats, seat: number): string | null {
  checkSeat('getRebinding', seats, seat);
  return seats.internal.states[seat].rebinding ?? null;
}

/** Records a player's choice of controls in the settings. */
export function choose(seats: Seats, player: Player, action: string, controls: string[]): void {
  const { device, seat } = player;
  let entries = Object.entries({ ...chosenBindings(seats, player), [action]: controls });
  // Choices for actions that the game does not have are kept until they leave no room.
  if (entries.length > inputLimits.actions) {
    entries = entries.filter(([name]) => seats.internal.slots.includes(name));
  }
  const chosen = Object.fromEntries(entries);
  if (kindOf(device) === 'gamepad') setSeatSettings(seats, seat, { gamepad: chosen });
  else setInputSettings(seats, { ...seats.settings, [device]: chosen });
}
