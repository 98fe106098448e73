import { emit, type Result } from '@hillock/core';
import { checkList, OK, refuse } from '@hillock/core/internal';
import {
  type Control,
  type Device,
  KEYBOARD,
  KEYBOARD2,
  NO_SEAT,
  type Source,
} from '../devices/source';
import { checkSeat, findAction, findSeat } from '../seats/arguments';
import type { SeatEvent, Seats } from '../seats/seats';
import { isMenuAction } from './actions';
import { copyControls } from './bindings';
import { setInputSettings, setSeatSettings } from './change-settings';
import { resolveControl } from './control-names';
import { chosenBindings, controlsFor, kindOf, ownsKey } from './links';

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
  checkList('bindAction', 'controls', controls);
  if (device === null) return refuse('empty-seat');
  if (device === 'touch') return refuse('not-rebindable');
  const copy = copyControls('bindAction', 'controls', kindOf(device), controls);
  choose(seats, device, seat, action, copy);
  return OK;
}

/** Gives a seat the game's bindings back. The two sets of keys trade keys, so they reset together. */
export function resetBindings(seats: Seats, seat: number): void {
  const { device } = findSeat('resetBindings', seats, seat);
  seats.internal.outcomes[seat] = undefined;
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

/**
 * Stops waiting for a control, and reports `rebind-cancelled` if the seat was waiting. Call it
 * when the list of bindings closes.
 */
export function cancelRebind(seats: Seats, seat: number): void {
  checkSeat('cancelRebind', seats, seat);
  const action = seats.internal.rebinding[seat];
  seats.internal.outcomes[seat] = undefined;
  if (action === undefined) return;
  seats.internal.rebinding[seat] = undefined;
  emit(seats, { type: 'rebind-cancelled', seat, action });
}

/** The action that a seat is waiting to rebind, or `null`. */
export function getRebinding(seats: Seats, seat: number): string | null {
  checkSeat('getRebinding', seats, seat);
  return seats.internal.rebinding[seat] ?? null;
}

/** The set of keys that waits to be bound to `code`, if one does and may have it. */
export function findCapturer(seats: Seats, code: string): Source | undefined {
  if (resolveControl('keyboard', code)[0] !== code) return undefined;
  return waitingKeys(seats).find((own) => {
    // The neighbour at the same keyboard plays on, and keeps their keys and the mouse.
    const other = neighbourOf(seats, own);
    const isTheirMouse = other.device === 'keyboard' && /^(Mouse|Wheel)/.test(code);
    return other.seat === NO_SEAT || !(isTheirMouse || ownsKey(seats, other, code));
  });
}

/** Whether a press of `code` would end a rebinding. */
export function endsRebind(seats: Seats, code: string): boolean {
  if (code === CANCEL_KEY) return seats.internal.rebinding.some(Boolean);
  return findCapturer(seats, code) !== undefined;
}

/** Offers a key to the seats that wait for one, and says whether it was spent. */
export function captureKey(seats: Seats, code: string): boolean {
  const { rebinding } = seats.internal;
  if (code === CANCEL_KEY && rebinding.some(Boolean)) {
    for (const seat of seats.list.keys()) cancelRebind(seats, seat);
    return true;
  }
  const own = findCapturer(seats, code);
  if (own) finishRebind(seats, own, code, neighbourOf(seats, own));
  else {
    for (const waiting of waitingKeys(seats)) {
      if (!ownsKey(seats, neighbourOf(seats, waiting), code)) continue;
      const { seat } = waiting;
      const action = rebinding[seat] as string;
      report(seats, seat, { type: 'rebind-refused', seat, action, control: code });
    }
  }
  return own !== undefined;
}

function waitingKeys(seats: Seats): Source[] {
  const { sources, rebinding } = seats.internal;
  return [sources[KEYBOARD], sources[KEYBOARD2]].filter(({ seat }) => rebinding[seat]);
}

function neighbourOf(seats: Seats, keys: Source): Source {
  return seats.internal.sources[keys.device === 'keyboard' ? KEYBOARD2 : KEYBOARD];
}

/** Offers a gamepad's press to its seat, and says whether it was spent. */
export function capturePad(seats: Seats, source: Source, control: Control): boolean {
  if (!seats.internal.rebinding[source.seat]) return false;
  if (control.name === CANCEL_BUTTON && source.pad?.standard) cancelRebind(seats, source.seat);
  else finishRebind(seats, source, control.name);
  return true;
}

function finishRebind(seats: Seats, source: Source, control: string, otherKeys?: Source): void {
  const { slots, rebinding } = seats.internal;
  const { device, seat } = source;
  const action = rebinding[seat] as string;
  const inMenu = isMenuAction(slots.indexOf(action));
  const freed = controlsFor(seats, device, seat, action).filter((name) => name !== control);
  const displaced: string[] = [];
  const displacedNeighbour: string[] = [];

  for (const [index, rival] of slots.entries()) {
    const stillSteersMenus = device === 'keyboard' && !inMenu && isMenuAction(index);
    if (otherKeys && !stillSteersMenus && unbind(seats, otherKeys, rival, control, [])) {
      displacedNeighbour.push(rival);
    }
    // Menus and play are never read together, so Space can be both jump and confirm.
    if (rival === action || isMenuAction(index) !== inMenu) continue;
    if (unbind(seats, source, rival, control, freed.slice(0, 1))) displaced.push(rival);
  }
  choose(seats, device, seat, action, [control]);
  rebinding[seat] = undefined;
  const neighbour = displacedNeighbour.length > 0 && { displacedNeighbour };
  report(seats, seat, { type: 'rebound', seat, action, control, displaced, ...neighbour });
}

function report(seats: Seats, seat: number, outcome: SeatEvent): void {
  seats.internal.outcomes[seat] = outcome;
  emit(seats, outcome);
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
    seats.internal.slots.includes(name),
  );
  const chosen = { ...Object.fromEntries(kept), [action]: controls };
  if (kindOf(device) === 'gamepad') setSeatSettings(seats, seat, { gamepad: chosen });
  else setInputSettings(seats, { ...seats.settings, [device]: chosen });
}
