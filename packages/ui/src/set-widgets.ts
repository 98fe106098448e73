import { checkList, checkObject, checkString } from '@hillock/core/internal';
import { reviewFocus } from './focus';
import { reindex } from './id-index';
import { reviewPointers } from './pointer';
import { checkPlayer, findWidget, type Ui, uiLimits } from './ui';
import {
  createRecord,
  hasValue,
  locate,
  readValue,
  readWidget,
  type Widget,
  type WidgetRecord,
  type WidgetState,
} from './widget';

/**
 * Replaces the widgets, back to front, as often as every frame. Focus, presses and values follow
 * the ids. A duplicate id or a bad field throws, and the previous widgets stay.
 */
export function setWidgets(ui: Ui, widgets: readonly Readonly<Widget>[]): void {
  checkList('setWidgets', 'widgets', widgets, 0, uiLimits.widgets);
  checkPlayer('setWidgets', ui.pointerPlayer, 'ui.pointerPlayer');
  const { internal } = ui;
  const next = internal.spare;
  const sameIds = readAll(ui, widgets, next);
  if (!sameIds) reindex(internal.ids, next);

  internal.spare = internal.records;
  internal.records = next;
  (ui as { widgets: Ui['widgets'] }).widgets = next;
  if (internal.modals.length > 0) internal.modals.length = 0;
  for (let i = 0; i < next.length; i++) if (next[i].modal) internal.modals.push(i);
  reviewFocus(ui);
  reviewPointers(ui);
}

/** The widget with an id as the ui holds it, or `null`. Valid until the next `setWidgets`. */
export function getWidget(ui: Ui, id: string): WidgetState | null {
  return ui.widgets[findWidget(ui, checkString('getWidget', 'id', id))] ?? null;
}

/** Copies the widgets into `next`, and says whether they have the last list's ids in its order. */
function readAll(ui: Ui, widgets: readonly Widget[], next: WidgetRecord[]): boolean {
  const { records } = ui.internal;
  let sameIds = widgets.length === records.length;
  while (next.length < widgets.length) next.push(createRecord());
  if (next.length > widgets.length) next.length = widgets.length;

  let i = 0;
  try {
    for (; i < widgets.length; i++) {
      const id = checkString('setWidgets', 'id', widgets[i]?.id);
      const inPlace = i < records.length && records[i].id === id;
      sameIds &&= inPlace;
      next[i].id = id;
      readWidget(widgets[i], next[i]);
      if (hasValue(next[i]))
        readValue(widgets[i], next[i], inPlace ? records[i] : findRecord(ui, id));
    }
  } catch (error) {
    checkObject('setWidgets', `widgets[${i}]`, widgets[i]);
    throw locate(error, `widgets[${i}].`);
  }
  return sameIds;
}

function findRecord(ui: Ui, id: string): WidgetRecord | undefined {
  const index = findWidget(ui, id);
  return index < 0 ? undefined : ui.internal.records[index];
}
