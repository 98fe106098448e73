import { emit, type Result } from '@hillock/core';
import { checkString, OK, refuse } from '@hillock/core/internal';
import { checkPlayer } from '../checks';
import { activate } from '../controls/activate';
import { keyboardId, stopEditing } from '../controls/text';
import { revealWidget } from '../scrolling/scroll';
import { findRecord, findWidget, growEvents, type PlayerFocus, type Ui } from '../ui';
import {
  canUse,
  type FocusRefusal,
  findAutofocus,
  findObstacle,
  nextUsable,
  topModal,
} from './access';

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
  if (index < 0) return;
  placeFocus(ui, player, index);
  activate(ui, index, player, null);
}

export function focusIndex(ui: Ui, player: number): number {
  return findWidget(ui, ui.internal.players[player]?.id ?? null);
}

/** Focuses the widget at `index` and scrolls it into view, or focuses nothing at −1. */
export function placeFocus(ui: Ui, player: number, index: number): void {
  holdFocus(ui, player, index);
  if (index >= 0) revealWidget(ui, index);
}

/** The same with no scrolling, which would move a widget from under the pointer that pressed it. */
export function holdFocus(ui: Ui, player: number, index: number): void {
  const { players } = ui.internal;
  if (!players[player]) {
    const modal = getModal(ui, player);
    players[player] = { id: null, modal, covered: new Map(), editing: null, shift: false };
    growEvents(ui);
  }
  const previous = players[player].id;
  const id = idAt(ui, index);
  if (id === previous) return;
  players[player].id = id;
  if (!id?.startsWith(keyboardId(player))) stopEditing(ui, player);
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
    if (id !== null && !findRecord(ui, id)?.modal) covered.delete(id);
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
