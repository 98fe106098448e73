import {
  checkList,
  checkObject,
  checkSlips,
  checkString,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { addPath, checkPlayer, uiLimits } from '../checks';
import { reviewFocus } from '../focus/focus';
import { reviewPointers } from '../pointers';
import type { PaneCopies } from '../scrolling/read-panes';
import { reviewScrollers } from '../scrolling/scrollers';
import { findRecord, findWidget, type Ui } from '../ui';
import { readValue, readWidget } from './read-widget';
import {
  createRecord,
  hasValue,
  OTHER_WIDGET_NAMES,
  PROP_KEYS,
  type Widget,
  type WidgetState,
} from './widget';

// biome-ignore format: what the ui hands out is among them
const PLACEMENT_KEYS: Keys<Omit<Widget & WidgetState, keyof typeof PROP_KEYS>> = {
  id: 0, rect: 0, clip: 0, scale: 0, pane: 0, innerPane: 0, rowIndex: 0, fraction: 0, scroll: 0,
};
/**
 * Looking for slips makes a widget take half as long again. So it is done when an id appears, and
 * after that for this many widgets a call, in turn.
 */
const RECHECKED = 4;

/**
 * Replaces the widgets, back to front, as often as every frame. Focus, presses, values and
 * scrolling follow the ids. A duplicate id or a bad field throws, and the previous widgets stay.
 */
export function setWidgets(ui: Ui, widgets: readonly Readonly<Widget>[]): void {
  checkList('setWidgets', 'widgets', widgets, 0, uiLimits.widgets);
  checkPlayer('setWidgets', ui.pointerPlayer, 'ui.pointerPlayer');
  const { internal } = ui;
  const next = internal.spare;
  const panes: PaneCopies = { list: [] };
  const sameIds = readAll(ui, widgets, panes);
  if (!sameIds) reindex(ui, next);

  internal.spare = internal.records;
  internal.records = next;
  (ui as { widgets: Ui['widgets'] }).widgets = next;
  internal.panes = panes.list;
  internal.modals = [];
  for (let i = 0; i < next.length; i++) if (next[i].modal) internal.modals.push(i);
  reviewScrollers(ui);
  reviewFocus(ui);
  reviewPointers(ui);
}

/** The widget with an id as the ui holds it, or `null`. Valid until the next `setWidgets`. */
export function getWidget(ui: Ui, id: string): WidgetState | null {
  return findRecord(ui, checkString('getWidget', 'id', id)) ?? null;
}

/** Copies the widgets into the spare list, and says whether they have the last list's ids in its order. */
function readAll(ui: Ui, widgets: readonly Widget[], panes: PaneCopies): boolean {
  const { records, spare: next } = ui.internal;
  let sameIds = widgets.length === records.length;
  while (next.length < widgets.length) next.push(createRecord());
  if (next.length > widgets.length) next.length = widgets.length;

  const turn = ui.internal.nextRecheck < widgets.length ? ui.internal.nextRecheck : 0;
  let i = 0;
  try {
    for (; i < widgets.length; i++) {
      const widget = widgets[i];
      const id = checkString('setWidgets', 'id', widget?.id);
      const inPlace = i < records.length && records[i].id === id;
      sameIds &&= inPlace;
      const isNew = !inPlace && findWidget(ui, id) < 0;
      if (isNew || (i >= turn && i < turn + RECHECKED)) checkFields(ui, widget, i);
      next[i].id = id;
      readWidget(widget, next[i], panes);
      if (hasValue(next[i])) readValue(widget, next[i], inPlace ? records[i] : findRecord(ui, id));
    }
  } catch (error) {
    checkObject('setWidgets', `widgets[${i}]`, widgets[i]);
    throw addPath(error, 'setWidgets', `widgets[${i}]`, widgets[i].id);
  }
  ui.internal.nextRecheck = turn + RECHECKED;
  return sameIds;
}

function checkFields({ internal: { soundKeys } }: Ui, widget: Widget, index: number): void {
  for (const key in widget) {
    if (widget[key as keyof Widget] === undefined || soundKeys.has(key)) continue;
    const known = { ...PROP_KEYS, ...PLACEMENT_KEYS };
    checkSlips('setWidgets', `widgets[${index}]`, { [key]: true }, known, OTHER_WIDGET_NAMES);
    soundKeys.add(key);
  }
}

/** Follows a new list. A duplicate id throws, and every id keeps the index that it had. */
function reindex(ui: Ui, widgets: readonly WidgetState[]): void {
  const { indices } = ui.internal;
  for (let i = 0; i < widgets.length; i++) {
    const { id } = widgets[i];
    const known = indices.get(id);
    if (known === i) continue;
    if (known !== undefined && widgets[known]?.id === id) {
      reindex(ui, ui.widgets);
      reject('setWidgets', `widgets[${Math.max(i, known)}].id`, 'unique', id, 'string');
    }
    indices.set(id, i);
  }
  if (indices.size === widgets.length) return;
  for (const [id, index] of indices) if (widgets[index]?.id !== id) indices.delete(id);
}
