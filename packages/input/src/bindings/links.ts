// Which controls work which action: the player's choice, or else the game's.

import { controlOf, type Device, isBound, type Source } from '../devices/source';
import { findSource, type Seats } from '../seats/seats';
import { isMenuAction } from './actions';
import { type Bindings, lookUp } from './bindings';
import { type BindingsKind, canFire, D_PAD } from './control-names';

/** A device at a seat, connected or not. */
export type Player = Pick<Source, 'device' | 'seat'>;

export function controlsFor(seats: Seats, player: Player, action: string): readonly string[] {
  const { device } = player;
  if (device === 'touch') return [action];
  const kind = kindOf(device);
  const chosen = lookUp(chosenBindings(seats, player), action);
  const working = chosen?.filter((name) => canFire(kind, name)) ?? [];
  // An action whose stored controls are all unknown goes back to the game's.
  if (working.length > 0 || chosen?.length === 0) return working;
  const controls = lookUp(seats.internal.bindings[kind], action) ?? [];
  // A game names the standard D-pad, and means whatever D-pad there is.
  const hat = findSource(seats, device)?.pad?.axes.find((axis) => axis.kind === 'Hat');
  return hat ? controls.map((name) => hat.controls[D_PAD.indexOf(name)]?.name ?? name) : controls;
}

export function kindOf(device: Device): BindingsKind {
  return device === 'keyboard' || device === 'keyboard2' ? device : 'gamepad';
}

export function chosenBindings(seats: Seats, { device, seat }: Player): Bindings {
  const kind = kindOf(device);
  return kind === 'gamepad' ? (seats.settings.seats[seat]?.gamepad ?? {}) : seats.settings[kind];
}

/** Brings `source.bound` up to date with the settings and the source's seat. */
export function linkBindings(seats: Seats, source: Source): void {
  source.bound = seats.internal.slots.map((action) =>
    controlsFor(seats, source, action).map((name) => controlOf(source, name)),
  );
  if (source.device === 'keyboard') keepMenuKeys(seats, source);
}

/** An arrow that the first set plays with is no longer the second's, but must still steer menus. */
function keepMenuKeys(seats: Seats, keyboard: Source): void {
  const inMenus = keyboard.bound.filter((_, slot) => isMenuAction(slot)).flat();
  for (const [slot, action] of seats.internal.slots.entries()) {
    if (!isMenuAction(slot)) continue;
    for (const name of controlsFor(seats, seats.internal.secondKeys, action)) {
      if (!isBound(keyboard, name)) continue;
      const control = controlOf(keyboard, name);
      if (!inMenus.includes(control)) keyboard.bound[slot].push(control);
    }
  }
}

/** A key that both sets bind belongs to the first. */
export function ownsKey(seats: Seats, keys: Source, code: string): boolean {
  const first = seats.internal.keyboard;
  return isBound(keys, code) && (keys === first || !isBound(first, code));
}
