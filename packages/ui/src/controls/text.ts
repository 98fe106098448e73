// Text fields, and what the keys of the on-screen keyboard do to them.
import { emit, type Result } from '@hillock/core';
import { checkString, OK, refuse } from '@hillock/core/internal';
import { checkPlayer } from '../checks';
import { type FocusRefusal, findObstacle } from '../focus/access';
import { findRecord, findWidget, type PlayerFocus, type Ui } from '../ui';
import type { WidgetRecord } from '../widgets/widget';
import { changeValue } from './values';

/** Gives a text field what a player has typed, cut to its `maxLength`. `/dom` does this for you. */
export function setText(
  ui: Ui,
  id: string,
  text: string,
  player = 0,
): Result<FocusRefusal | 'not-editable'> {
  const index = findWidget(ui, checkString('setText', 'id', id));
  checkString('setText', 'text', text);
  const obstacle = findObstacle(ui, index, checkPlayer('setText', player));
  if (obstacle) return refuse(obstacle);
  const field = ui.internal.records[index];
  if (field.role !== 'text' || field.readOnly) return refuse('not-editable');
  changeValue(ui, field, player, cut(text, field.maxLength));
  return OK;
}

/** Ends a player's editing, as Enter does. */
export function submitText(ui: Ui, id: string, player: number): void {
  stopEditing(ui, player);
  emit(ui, { type: 'activated', id, player, pointer: null, submitted: true });
}

export function stopEditing(ui: Ui, player: number): void {
  const focus = ui.internal.players[player];
  if (focus) Object.assign(focus, { editing: null, shift: false });
}

/** The field that a player is editing and may change. */
export function findEditedField(ui: Ui, player: number): WidgetRecord | undefined {
  const field = findRecord(ui, ui.internal.players[player]?.editing ?? null);
  return field?.role === 'text' && !field.readOnly && !field.disabled ? field : undefined;
}

/** The id of a player's on-screen keyboard, with which those of its keys start. */
export function keyboardId(player: number): string {
  return `keyboard-${player}:`;
}

export function pressKey(ui: Ui, key: WidgetRecord, player: number, focus: PlayerFocus): void {
  const field = findEditedField(ui, player);
  if (!field) return;
  const name = key.id.slice(keyboardId(player).length);
  const text = String(field.value);
  if (name === 'done') submitText(ui, field.id, player);
  else if (name === 'delete') changeValue(ui, field, player, [...text].slice(0, -1).join(''));
  else if (name !== 'shift') {
    const longer = text + (name === 'space' ? ' ' : key.label);
    if (longer === cut(longer, field.maxLength)) changeValue(ui, field, player, longer);
  }
  focus.shift = name === 'shift' && !focus.shift;
}

/** Counts UTF-16 code units, as a browser does, and leaves no half of a pair. */
function cut(text: string, maxLength = Infinity): string {
  return text.length > maxLength ? text.slice(0, maxLength).replace(/[\ud800-\udbff]$/, '') : text;
}
