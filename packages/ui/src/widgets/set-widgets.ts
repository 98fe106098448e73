import { checkList, checkObject, checkSlips, checkString, type Keys } from '@hillock/core/internal';
import { addPath, checkPlayer, uiLimits } from '../checks';
import { reviewFocus } from '../focus/focus';
import { reviewPointers } from '../pointers/pointer';
import { createPaneCopies, type PaneCopies } from '../scrolling/read-panes';
import { reviewScrollers } from '../scrolling/scrollers';
import { findWidget, type Ui } from '../ui';
import { reindex } from './id-index';
import { readValue, readWidget } from './read-widget';
import {
  createRecord,
  hasValue,
  NO_PROPS,
  OTHER_WIDGET_NAMES,
  type Widget,
  type WidgetProps,
  type WidgetRecord,
  type WidgetState,
} from './widget';

// biome-ignore format: what the ui hands out is among them
const PLACEMENT_KEYS: Keys<Omit<Widget & WidgetState, keyof WidgetProps>> = {
  id: 0, rect: 0, clip: 0, scale: 0, pane: 0, innerPane: 0, rowIndex: 0, fraction: 0, scroll: 0,
};

/**
 * Replaces the widgets, back to front, as often as every frame. Focus, presses, values and
 * scrolling follow the ids. A duplicate id or a bad field throws, and the previous widgets stay.
 */
export function setWidgets(ui: Ui, widgets: readonly Readonly<Widget>[]): void {
  checkList('setWidgets', 'widgets', widgets, 0, uiLimits.widgets);
  checkPlayer('setWidgets', ui.pointerPlayer, 'ui.pointerPlayer');
  const { internal } = ui;
  const next = internal.spare;
  const panes = createPaneCopies();
  const sameIds = readAll(ui, widgets, next, panes);
  if (!sameIds) reindex(internal.ids, next);

  internal.spare = internal.records;
  internal.records = next;
  (ui as { widgets: Ui['widgets'] }).widgets = next;
  if (internal.modals.length > 0) internal.modals.length = 0;
  const scrolling: number[] = [];
  for (let i = 0; i < next.length; i++) {
    if (next[i].modal) internal.modals.push(i);
    if (next[i].scroll) scrolling.push(i);
  }
  internal.panes = [...panes.all.values()];
  reviewScrollers(ui, scrolling);
  reviewFocus(ui);
  reviewPointers(ui);
}

/** The widget with an id as the ui holds it, or `null`. Valid until the next `setWidgets`. */
export function getWidget(ui: Ui, id: string): WidgetState | null {
  return ui.widgets[findWidget(ui, checkString('getWidget', 'id', id))] ?? null;
}

/** Copies the widgets into `next`, and says whether they have the last list's ids in its order. */
function readAll(
  ui: Ui,
  widgets: readonly Widget[],
  next: WidgetRecord[],
  panes: PaneCopies,
): boolean {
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
      // `layoutPanels` has looked for slips in what it makes.
      if (widgets[i].innerPane === undefined) checkFields(ui, widgets[i], i);
      readWidget(widgets[i], next[i], panes);
      if (hasValue(next[i]))
        readValue(widgets[i], next[i], inPlace ? records[i] : findRecord(ui, id));
    }
  } catch (error) {
    checkObject('setWidgets', `widgets[${i}]`, widgets[i]);
    throw addPath(error, 'setWidgets', `widgets[${i}]`, widgets[i].id);
  }
  return sameIds;
}

function checkFields(ui: Ui, widget: Widget, index: number): void {
  const { soundKeys } = ui.internal;
  for (const key in widget) {
    if (key === 'id' || key === 'rect' || key === 'label' || soundKeys.has(key)) continue;
    const known = { ...NO_PROPS, ...PLACEMENT_KEYS };
    checkSlips('setWidgets', `widgets[${index}]`, { [key]: true }, known, OTHER_WIDGET_NAMES);
    soundKeys.add(key);
  }
}

function findRecord(ui: Ui, id: string): WidgetRecord | undefined {
  const index = findWidget(ui, id);
  return index < 0 ? undefined : ui.internal.records[index];
}
