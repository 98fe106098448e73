import { checkList, checkObject, checkSlips, checkString, reject } from '@hillock/core/internal';
import { addPath, checkPlayer, uiLimits } from '../checks';
import { reviewFocus } from '../focus/focus';
import { reviewPointers } from '../pointers';
import type { PaneCopies } from '../scrolling/read-panes';
import { reviewScrollers } from '../scrolling/scrollers';
import { findRecord, type Ui } from '../ui';
import { readValue, readWidget } from './read-widget';
import {
  createRecord,
  hasValue,
  OTHER_WIDGET_NAMES,
  PROP_KEYS,
  type Widget,
  type WidgetRecord,
  type WidgetState,
} from './widget';

// What only the ui writes passes as a host's own field does: `action` is no slip for `fraction`.
const PLACEMENT_KEYS = { id: 0, rect: 0, clip: 0, scale: 0, rowIndex: 0 };
/**
 * Looking for slips makes a widget take half as long again. So it is done when an id appears, and
 * after that for a few widgets a call, in turn, so that each is seen again within this many calls.
 */
const RECHECK_CALLS = 100;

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
  readAll(ui, widgets, panes);
  const { places } = internal;
  if (places.size > next.length) {
    for (const [id, { index }] of places) if (next[index]?.id !== id) places.delete(id);
  }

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

/** Copies the widgets into the spare list, and notes the place of each id. */
function readAll(ui: Ui, widgets: readonly Widget[], panes: PaneCopies): void {
  const { records, spare: next } = ui.internal;
  while (next.length < widgets.length) next.push(createRecord());
  if (next.length > widgets.length) next.length = widgets.length;

  const turn = ui.internal.nextRecheck < widgets.length ? ui.internal.nextRecheck : 0;
  const turnEnd = turn + Math.ceil(widgets.length / RECHECK_CALLS);
  let i = 0;
  try {
    for (; i < widgets.length; i++) {
      const widget = widgets[i];
      const id = checkString('setWidgets', 'id', widget?.id);
      const inPlace = i < records.length && records[i].id === id;
      const before = inPlace ? records[i] : moveId(ui, widgets, i);
      if (!before || (i >= turn && i < turnEnd)) checkFields(ui, widget, i);
      next[i].id = id;
      readWidget(widget, next[i], panes);
      if (hasValue(next[i])) readValue(widget, next[i], before);
    }
  } catch (error) {
    ui.internal.places = new Map(records.map(({ id }, index) => [id, { index }]));
    checkObject('setWidgets', `widgets[${i}]`, widgets[i]);
    throw addPath(error, 'setWidgets', `widgets[${i}]`, widgets[i].id);
  }
  ui.internal.nextRecheck = turnEnd;
}

/** Notes the place of an id that is new or has moved. Returns the widget that had it until now. */
function moveId(ui: Ui, widgets: readonly Widget[], index: number): WidgetRecord | undefined {
  const { places, records } = ui.internal;
  const { id } = widgets[index];
  const place = places.get(id);
  if (!place) {
    places.set(id, { index });
    return undefined;
  }
  if (widgets[place.index]?.id === id) reject('setWidgets', 'id', 'unique', id, 'string');
  const before = records[place.index];
  place.index = index;
  return before;
}

function checkFields({ internal: { soundKeys } }: Ui, widget: Widget, index: number): void {
  for (const key in widget) {
    if (widget[key as keyof Widget] === undefined || soundKeys.has(key)) continue;
    const known = { ...PROP_KEYS, ...PLACEMENT_KEYS };
    checkSlips('setWidgets', `widgets[${index}]`, { [key]: true }, known, OTHER_WIDGET_NAMES);
    soundKeys.add(key);
  }
}
