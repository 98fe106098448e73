import { drainEvents, emit } from '@hillock/core';
import { findRecord, type Ui, type UiEvent } from '../ui';
import { keyboardId, pressKey } from './text';
import { changeValue, stepValue } from './values';

/** Presses the widget at `index`: a toggle flips, and a choice moves by `steps`. */
export function activate(
  ui: Ui,
  index: number,
  player: number,
  pointer: number | null,
  steps = 1,
): void {
  const widget = ui.internal.records[index];
  const focus = ui.internal.players[player];
  if (widget.role === 'toggle') changeValue(ui, widget, player, !widget.value);
  if (widget.role === 'choice') changeValue(ui, widget, player, stepValue(widget, steps));
  if (widget.role === 'text' && focus) focus.editing = widget.id;
  emit(ui, { type: 'activated', id: widget.id, player, pointer });
  if (focus?.editing && widget.id.startsWith(keyboardId(player))) {
    pressKey(ui, widget, player, focus);
  }
}

/**
 * Takes the ui's events, as `drainEvents` does, and for each calls its widget's `onActivate` or
 * `onChange`, or its modal's `onBack`.
 */
export function handleUiEvents(ui: Ui, out: UiEvent[] = []): UiEvent[] {
  for (const event of drainEvents(ui, out)) {
    if (event.type === 'activated') findRecord(ui, event.id)?.onActivate?.(event.player);
    if (event.type === 'changed') findRecord(ui, event.id)?.onChange?.(event.value, event.player);
    if (event.type === 'back') findRecord(ui, event.modal)?.onBack?.(event.player);
  }
  return out;
}
