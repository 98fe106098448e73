// Who may use what.
import type { Ui } from '../ui';
import { isControl, type WidgetState } from '../widgets/widget';

/** Why a player cannot use a widget. */
export type FocusRefusal =
  'unknown-widget' | 'not-focusable' | 'disabled' | 'not-allowed' | 'behind-modal';

/** What keeps a player from the widget at `index`, if anything does. */
export function findObstacle(ui: Ui, index: number, player: number): FocusRefusal | undefined {
  if (index < 0) return 'unknown-widget';
  const widget = ui.widgets[index];
  if (!isControl(widget)) return 'not-focusable';
  if (widget.disabled) return 'disabled';
  if (!concerns(widget, player)) return 'not-allowed';
  return index < topModal(ui, player) ? 'behind-modal' : undefined;
}

export function canUse(ui: Ui, index: number, player: number): boolean {
  return findObstacle(ui, index, player) === undefined;
}

/** Whether a widget of any role is for this player, and no modal covers it. */
export function isInReach(ui: Ui, index: number, player: number): boolean {
  return concerns(ui.widgets[index], player) && index >= topModal(ui, player);
}

/** The index of the topmost modal that holds a player, or −1. */
export function topModal(ui: Ui, player: number): number {
  const { modals } = ui.internal;
  for (let i = modals.length - 1; i >= 0; i--) {
    if (concerns(ui.widgets[modals[i]], player)) return modals[i];
  }
  return -1;
}

/** The first widget that a player can use, going round from beside `from`, or −1. */
export function nextUsable(ui: Ui, player: number, from: number, step: 1 | -1): number {
  const count = ui.widgets.length;
  const start = from < 0 && step < 0 ? 0 : from;
  for (let i = 1; i <= count; i++) {
    const index = (start + i * step + count) % count;
    if (canUse(ui, index, player)) return index;
  }
  return -1;
}

/** The first `autofocus` widget that a player can use, or −1. */
export function findAutofocus(ui: Ui, player: number): number {
  return ui.widgets.findIndex(({ autofocus }, index) => autofocus && canUse(ui, index, player));
}

function concerns({ players }: WidgetState, player: number): boolean {
  return players === undefined || players.includes(player);
}
