import { emit } from '@hillock/core';
import { checkInteger, checkString, clamp } from '@hillock/core/internal';
import { checkPlayer } from '../checks';
import { findRecord, type Ui } from '../ui';
import { hasValue, storeValue, type WidgetRecord, type WidgetValue } from '../widgets/widget';

/** How many presses take a slider with no step from end to end. */
const FREE_STEPS = 20;
/** A value that is within this share of a step is on it. */
const STEP_SLACK = 1e-7;

/** The value of a toggle, slider, choice or text field. `null` for any other id. */
export function getValue(ui: Ui, id: string): WidgetValue | null {
  return findRecord(ui, checkString('getValue', 'id', id))?.value ?? null;
}

/**
 * Moves the value that a player has focused by whole steps, and says whether it has a value. A
 * slider stops at its ends, a choice goes round, and a toggle is on for up and off for down.
 */
export function adjustFocus(ui: Ui, steps: number, player = 0): boolean {
  checkInteger('adjustFocus', 'steps', steps, -1e9, 1e9);
  const focus = ui.internal.players[checkPlayer('adjustFocus', player)];
  const widget = findRecord(ui, focus?.id ?? null);
  if (!widget || !hasValue(widget) || widget.role === 'text') return false;
  if (steps !== 0) changeValue(ui, widget, player, stepValue(widget, steps));
  return true;
}

/** Puts a slider at a share of its range, on the nearest step. */
export function slideTo(ui: Ui, widget: WidgetRecord, player: number, share: number): void {
  const { min, max, step } = widget;
  const free = min + clamp(share, 0, 1) * (max - min);
  const nearest = step ? onStep(widget, Math.round((free - min) / step), step) : free;
  // The top of the range can be reached even where it is not on a step.
  const isAtTop = share >= 1 || max - free < Math.abs(nearest - free);
  changeValue(ui, widget, player, isAtTop ? max : nearest);
}

export function stepValue(widget: WidgetRecord, steps: number): WidgetValue {
  const { role, options, min, max, value, step = (max - min) / FREE_STEPS } = widget;
  if (role === 'toggle') return steps > 0;
  if (options) {
    const count = options.length;
    return options[(options.indexOf(String(value)) + (steps % count) + count) % count];
  }
  if (max === min) return min;
  // From between two steps, the first move is to the neighbouring one.
  const position = (Number(value) - min) / step;
  const start = steps > 0 ? Math.floor(position + STEP_SLACK) : Math.ceil(position - STEP_SLACK);
  return onStep(widget, start + steps, step);
}

/** The value `count` steps up, rounded to 15 significant digits: three steps of 0.1 are 0.3. */
function onStep({ min, max }: WidgetRecord, count: number, step: number): number {
  const digits = 14 - Math.floor(Math.log10(Math.max(Math.abs(min), Math.abs(max), 1e-80)));
  return clamp(Number((min + count * step).toFixed(Math.max(0, digits))), min, max) + 0;
}

export function changeValue(
  ui: Ui,
  widget: WidgetRecord,
  player: number,
  value: WidgetValue,
): void {
  if (value === widget.value) return;
  storeValue(widget, value);
  emit(ui, { type: 'changed', id: widget.id, player, value });
}
