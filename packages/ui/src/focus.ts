import { emit, type Result } from '@hillock/core';
import { checkString, OK, refuse } from '@hillock/core/internal';
import {
  canUse,
  type FocusRefusal,
  findAutofocus,
  findObstacle,
  nextUsable,
  topModal,
} from './access';
import { checkPlayer, findWidget, type Ui } from './ui';
import { activate } from './values';

export interface PlayerFocus {
  id: string | null;
  /** The modal that holds the player. */
  modal: string | null;
  /** The focus to give back in each modal that is covered, and under `null`, outside them all. */
  readonly covered: Map<string | null, string | null>;
}

/** The id of the widget that a player has focused, or `null`. */
export function getFocus(ui: Ui, player = 0): string | null {
  return ui.internal.players[checkPlayer('getFocus', player)]?.id ?? null;
}

/** The players whose focus is on a widget, lowest first. They replace the contents of `out`. */
export function getFocusingPlayers(ui: Ui, id: string, out: number[] = []): number[] {
  checkString('getFocusingPlayers', 'id', id);
  const { players } = ui.internal;
  if (out.length > 0) out.length = 0;
  for (let player = 0; player < players.length; player++) {
    if (players[player]?.id === id) out.push(player);
  }
  return out;
}

/** The id of the topmost modal that holds a player, or `null`. */
export function getModal(ui: Ui, player = 0): string | null {
  return idAt(ui, topModal(ui, checkPlayer('getModal', player)));
}

/** Puts a player's focus on a widget, or clears it. A refusal changes nothing. */
export function setFocus(ui: Ui, id: string | null, player = 0): Result<FocusRefusal> {
  checkPlayer('setFocus', player);
  const index = id === null ? -1 : findWidget(ui, checkString('setFocus', 'id', id));
  const obstacle = id === null ? undefined : findObstacle(ui, index, player);
  if (obstacle) return refuse(obstacle);
  placeFocus(ui, player, index);
  return OK;
}

/** Moves a player's focus on in list order, and round. With no focus it takes the first. */
export function focusNext(ui: Ui, player = 0): void {
  checkPlayer('focusNext', player);
  placeFocus(ui, player, nextUsable(ui, player, focusIndex(ui, player), 1));
}

/** Moves a player's focus back in list order, and round. With no focus it takes the last. */
export function focusPrevious(ui: Ui, player = 0): void {
  checkPlayer('focusPrevious', player);
  placeFocus(ui, player, nextUsable(ui, player, focusIndex(ui, player), -1));
}

/** Activates the widget that a player has focused, if any. A toggle flips, and a choice moves on. */
export function activateFocus(ui: Ui, player = 0): void {
  const index = focusIndex(ui, checkPlayer('activateFocus', player));
  if (index >= 0) activate(ui, index, player, null);
}

export function focusIndex(ui: Ui, player: number): number {
  return findWidget(ui, ui.internal.players[player]?.id ?? null);
}

/** Focuses the widget at `index`, or nothing at −1. */
export function placeFocus(ui: Ui, player: number, index: number): void {
  const { players } = ui.internal;
  players[player] ??= { id: null, modal: getModal(ui, player), covered: new Map() };
  const previous = players[player].id;
  const id = idAt(ui, index);
  if (id === previous) return;
  players[player].id = id;
  emit(ui, { type: 'focus-changed', id, player, previous });
}

/** After new widgets: follows modals in and out, and clears any focus that has lost its widget. */
export function reviewFocus(ui: Ui): void {
  const { players } = ui.internal;
  for (let player = 0; player < players.length; player++) {
    const focus = players[player];
    if (!focus) continue;
    const modal = getModal(ui, player);
    if (modal !== focus.modal) changeModal(ui, player, focus, modal);
    else if (!canUse(ui, focusIndex(ui, player), player)) placeFocus(ui, player, -1);
  }
}

function changeModal(ui: Ui, player: number, focus: PlayerFocus, modal: string | null): void {
  const { covered } = focus;
  const returning = modal === null || covered.has(modal);
  let index = findWidget(ui, covered.get(modal) ?? null);
  covered.set(focus.modal, focus.id).delete(modal);
  for (const id of covered.keys()) {
    if (id !== null && !ui.widgets[findWidget(ui, id)]?.modal) covered.delete(id);
  }
  focus.modal = modal;

  // A widget that is in reach on both sides of the change keeps the focus, unless one is owed.
  if (!canUse(ui, index, player)) index = focusIndex(ui, player);
  if (!canUse(ui, index, player)) index = -1;
  if (index < 0 && !returning && focus.id !== null) {
    index = findAutofocus(ui, player);
    if (index < 0) index = nextUsable(ui, player, -1, 1);
  }
  placeFocus(ui, player, index);
}

function idAt(ui: Ui, index: number): string | null {
  return index < 0 ? null : ui.widgets[index].id;
}
