import { emit, type Result } from '@hillock/core';
import { OK, refuse } from '@hillock/core/internal';
import { checkSeat, findAction, findSeat } from './arguments';
import { copyControls, isControlName } from './bindings';
import type { Seats } from './seats';
import { setInputSettings, setSeatSettings } from './settings';
import {
  type Control,
  chosenBindings,
  controlsFor,
  type Device,
  isMenuAction,
  KEYBOARD,
  KEYBOARD2,
  kindOf,
  NO_SEAT,
  ownsKey,
  type Source,
} from './sources';

type RebindRefusal = 'empty-seat' | 'not-rebindable';

const CANCEL_KEY = 'Escape';
/** Start, on a standard gamepad. */
const CANCEL_BUTTON = 'Button9';

/** Sets the controls of an action on a seat's device. Other actions keep theirs. */
export function bindAction(
  seats: Seats,
  seat: number,
  action: string,
  controls: readonly string[],
): Result<RebindRefusal> {
  const { device } = findSeat('bindAction', seats, seat);
  findAction('bindAction', seats, action);
  const copy = copyControls('bindAction', 'controls', controls);
  if (device === null) return refuse('empty-seat');
  if (device === 'touch') return refuse('not-rebindable');
  choose(seats, device, seat, action, copy);
  return OK;
}

/** Gives a seat the game's bindings back. The two sets of keys trade keys, so they reset together. */
export function resetBindings(seats: Seats, seat: number): void {
  const { device } = findSeat('resetBindings', seats, seat);
  if (device?.startsWith('keyboard')) setInputSettings(seats, { seats: seats.settings.seats });
  else setSeatSettings(seats, seat, { gamepad: {} });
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
  const { device, connected } = findSeat('startRebind', seats, seat);
  findAction('startRebind', seats, action);
  if (device === null) return refuse('empty-seat');
  if (device === 'touch') return refuse('not-rebindable');
  if (!connected) return refuse('disconnected');
  cancelRebind(seats, seat);
  seats.internal.rebinding[seat] = action;
  return OK;
}

/** Stops waiting for a control, and reports `rebind-cancelled` if the seat was waiting. */
export function cancelRebind(seats: Seats, seat: number): void {
  checkSeat('cancelRebind', seats, seat);
  const action = seats.internal.rebinding[seat];
  if (action === undefined) return;
  seats.internal.rebinding[seat] = undefined;
  emit(seats, { type: 'rebind-cancelled', seat, action });
}

/** The action that a seat is waiting to rebind, or `null`. */
export function getRebinding(seats: Seats, seat: number): string | null {
  checkSeat('getRebinding', seats, seat);
  return seats.internal.rebinding[seat] ?? null;
}

export function isCapturingKeys(seats: Seats): boolean {
  const { sources, rebinding } = seats.internal;
  return !!(rebinding[sources[KEYBOARD].seat] ?? rebinding[sources[KEYBOARD2].seat]);
}

/** Offers a key to the seats that wait for one, and says whether it was spent. */
export function captureKey(seats: Seats, code: string): boolean {
  const { sources, rebinding } = seats.internal;
  if (code === CANCEL_KEY && rebinding.some(Boolean)) {
    for (const seat of seats.list.keys()) cancelRebind(seats, seat);
    return true;
  }
  if (!isControlName(code) || code === 'Unidentified') return false;
  for (const [own, other] of [
    [sources[KEYBOARD], sources[KEYBOARD2]],
    [sources[KEYBOARD2], sources[KEYBOARD]],
  ]) {
    // The neighbour at the same keyboard plays on, and keeps their keys.
    const isNeighbours = other.seat !== NO_SEAT && ownsKey(seats, other, code);
    if (!rebinding[own.seat] || isNeighbours) continue;
    finishRebind(seats, own, code, other);
    return true;
  }
  return false;
}

/** Offers a gamepad's press to its seat, and says whether it was spent. */
export function capturePad(seats: Seats, source: Source, control: Control): boolean {
  if (!seats.internal.rebinding[source.seat]) return false;
  if (control.name === CANCEL_BUTTON && source.pad?.standard) cancelRebind(seats, source.seat);
  else finishRebind(seats, source, control.name);
  return true;
}

function finishRebind(seats: Seats, source: Source, control: string, otherKeys?: Source): void {
  const { actions, rebinding } = seats.internal;
  const { device, seat } = source;
  const action = rebinding[seat] as string;
  const inMenu = isMenuAction(actions.indexOf(action));
  const freed = controlsFor(seats, device, seat, action).filter((name) => name !== control);
  const displaced: string[] = [];

  for (const [index, rival] of actions.entries()) {
    const stillSteersMenus = device === 'keyboard' && !inMenu && isMenuAction(index);
    if (otherKeys && !stillSteersMenus) unbind(seats, otherKeys, rival, control, []);
    // Menus and play are never read together, so Space can be both jump and confirm.
    if (rival === action || isMenuAction(index) !== inMenu) continue;
    if (unbind(seats, source, rival, control, freed.slice(0, 1))) displaced.push(rival);
  }
  choose(seats, device, seat, action, [control]);
  rebinding[seat] = undefined;
  emit(seats, { type: 'rebound', seat, action, control, displaced });
}

/** Takes a control from an action that has it. If that leaves none, the action gets `spare`. */
function unbind(
  seats: Seats,
  { device, seat }: Source,
  action: string,
  control: string,
  spare: string[],
): boolean {
  const controls = controlsFor(seats, device, seat, action);
  if (!controls.includes(control)) return false;
  const rest = controls.filter((name) => name !== control);
  choose(seats, device, seat, action, rest.length > 0 ? rest : spare);
  return true;
}

function choose(
  seats: Seats,
  device: Device,
  seat: number,
  action: string,
  controls: string[],
): void {
  // Choices for actions that the game no longer has are dropped here, so they cannot pile up.
  const kept = Object.entries(chosenBindings(seats, device, seat)).filter(([name]) =>
    seats.internal.actions.includes(name),
  );
  const chosen = { ...Object.fromEntries(kept), [action]: controls };
  if (kindOf(device) === 'gamepad') setSeatSettings(seats, seat, { gamepad: chosen });
  else setInputSettings(seats, { ...seats.settings, [device]: chosen });
}
