// The press that a seat waits for after `startRebind`.
import { emit } from '@hillock/core';
import { type Control, NO_SEAT, type Pad, type Source } from '../devices/source';
import type { SeatEvent, Seats } from '../seats/seats';
import { isMenuAction } from './actions';
import { resolveControl } from './control-names';
import { controlsFor, ownsKey } from './links';
import { cancelRebind, choose } from './rebinding';

const CANCEL_KEY = 'Escape';
/** Start, on a standard gamepad. */
const CANCEL_BUTTON = 'Button9';

/** A device that waits for a control, and the action that is to have it. */
interface Capture {
  readonly source: Source;
  readonly action: string;
}

/** Offers a key to the seats that wait for one, and says whether it was spent. */
export function captureKey(seats: Seats, code: string): boolean {
  if (cancelsAll(seats, code)) {
    for (const seat of seats.list.keys()) cancelRebind(seats, seat);
    return true;
  }
  const capture = findCapture(seats, code);
  if (capture) {
    finishRebind(seats, capture, code);
    return true;
  }
  for (const { source, action } of waitingKeys(seats)) {
    if (!ownsKey(seats, neighbourOf(seats, source), code)) continue;
    report(seats, { type: 'rebind-refused', seat: source.seat, action, control: code });
  }
  return false;
}

/** Offers a gamepad's press to its seat, and says whether it was spent. */
export function capturePad(seats: Seats, source: Pad, { name }: Control): boolean {
  const action = seats.internal.states[source.seat]?.rebinding;
  if (action === undefined) return false;
  if (name === CANCEL_BUTTON && source.pad.standard) cancelRebind(seats, source.seat);
  else finishRebind(seats, { source, action }, name);
  return true;
}

/** Whether a press of `code` would end a rebinding. */
export function endsRebind(seats: Seats, code: string): boolean {
  return cancelsAll(seats, code) || findCapture(seats, code) !== undefined;
}

/** The set of keys that waits to be bound to `code`, if one does and may have it. */
export function findCapture(seats: Seats, code: string): Capture | undefined {
  return waitingKeys(seats).find(({ source }) => {
    if (!resolveControl('keyboard', code).includes(code)) return false;
    // The neighbour at the same keyboard plays on, and keeps their keys and the mouse.
    const other = neighbourOf(seats, source);
    const isTheirMouse = other.device === 'keyboard' && /^(Mouse|Wheel)/.test(code);
    return other.seat === NO_SEAT || !(isTheirMouse || ownsKey(seats, other, code));
  });
}

function cancelsAll(seats: Seats, code: string): boolean {
  return code === CANCEL_KEY && seats.internal.states.some(({ rebinding }) => rebinding);
}

function waitingKeys({ internal }: Seats): Capture[] {
  return [internal.keyboard, internal.secondKeys].flatMap((source) => {
    const action = internal.states[source.seat]?.rebinding;
    return action === undefined ? [] : { source, action };
  });
}

function neighbourOf({ internal }: Seats, keys: Source): Source {
  return keys === internal.keyboard ? internal.secondKeys : internal.keyboard;
}

function finishRebind(seats: Seats, { source, action }: Capture, control: string): void {
  const { slots, states } = seats.internal;
  const { device, seat } = source;
  const neighbour = source.pad ? undefined : neighbourOf(seats, source);
  const inMenu = isMenuAction(slots.indexOf(action));
  const freed = controlsFor(seats, source, action).filter((name) => name !== control);
  const displaced: string[] = [];
  const displacedNeighbour: string[] = [];

  for (const [slot, rival] of slots.entries()) {
    const stillSteersMenus = device === 'keyboard' && !inMenu && isMenuAction(slot);
    if (neighbour && !stillSteersMenus && unbind(seats, neighbour, rival, control, [])) {
      displacedNeighbour.push(rival);
    }
    // Menus and play are never read together, so Space can be both jump and confirm.
    if (rival === action || isMenuAction(slot) !== inMenu) continue;
    if (unbind(seats, source, rival, control, freed.slice(0, 1))) displaced.push(rival);
  }
  choose(seats, source, action, [control]);
  states[seat].rebinding = undefined;
  const others = displacedNeighbour.length > 0 && { displacedNeighbour };
  report(seats, { type: 'rebound', seat, action, control, displaced, ...others });
}

/** Takes a control from an action that has it. If that leaves none, the action gets `spare`. */
function unbind(
  seats: Seats,
  source: Source,
  action: string,
  control: string,
  spare: string[],
): boolean {
  const controls = controlsFor(seats, source, action);
  if (!controls.includes(control)) return false;
  const rest = controls.filter((name) => name !== control);
  choose(seats, source, action, rest.length > 0 ? rest : spare);
  return true;
}

function report(seats: Seats, outcome: SeatEvent & { seat: number }): void {
  seats.internal.states[outcome.seat].outcome = outcome;
  emit(seats, outcome);
}
