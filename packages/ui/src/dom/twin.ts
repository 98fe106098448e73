// The element that stands for one widget. Whatever was last written to it is remembered, so a
// frame in which nothing changed never touches the page.

import { canUse } from '../focus/access';
import { getFocusingPlayers } from '../focus/focus';
import { isHovered, isPressed } from '../pointers/pointer';
import type { Rect } from '../rects/rect';
import { AXES, X } from '../scrolling/pane';
import type { Ui } from '../ui';
import { hasValue, isControl, stopsPointer, type WidgetState } from '../widgets/widget';
import { createBar, createTextInput, paintTextInput, styleBar, type TextInput } from './twin-parts';

type Written = string | number | boolean | undefined;

export interface Twin {
  readonly id: string;
  readonly element: HTMLElement;
  readonly label: HTMLElement;
  readonly value: HTMLElement;
  input: TextInput | undefined;
  /** By axis, once its widget has scrolled. */
  readonly bars: HTMLElement[];
  /** In the order of painting, which is the same at every update. */
  readonly written: Written[];
  /** How far through `written` this update is. */
  at: number;
  /** Whether it shows a value, and so has attributes to remove if its role changes. */
  valued: boolean;
  readonly focusing: number[];
  vars: WidgetState['vars'];
  /** The last update that found its widget. */
  frame: number;
}

export function createTwin(page: Document, id: string, elementId: string): Twin {
  const element = page.createElement('div');
  element.id = elementId;
  element.dataset.id = id;
  element.style.cssText = 'position:absolute;box-sizing:border-box;touch-action:none';
  const [label, value] = ['label', 'value'].map((part) => {
    const span = element.appendChild(page.createElement('span'));
    span.className = `hillock-${part}`;
    return span;
  });
  value.ariaHidden = 'true';
  return {
    id,
    element,
    label,
    value,
    input: undefined,
    bars: [],
    written: [],
    at: 0,
    valued: false,
    focusing: [],
    vars: undefined,
    frame: 0,
  };
}

export function paintTwin(ui: Ui, index: number, twin: Twin, inert: boolean, owns?: string): void {
  const widget = ui.widgets[index];
  twin.at = 0;
  paintBox(twin, widget);
  paintMeaning(twin, widget);
  paintVars(twin, widget.vars);
  setAttribute(twin, 'inert', inert);
  setAttribute(twin, 'aria-owns', owns);
  const isUsable = canUse(ui, index, ui.pointerPlayer);
  // Tab goes straight into a text field's own element.
  setAttribute(twin, 'tabindex', isUsable ? (widget.role === 'text' ? -1 : 0) : undefined);
  paintInput(twin, widget, isUsable);
  paintBars(twin, widget, inert);

  const players = getFocusingPlayers(ui, widget.id, twin.focusing);
  setAttribute(twin, 'data-focus', players.length > 0 && players.join(' '));
  setStyle(twin, '--focus-count', players.length);
  setAttribute(twin, 'data-hover', isHovered(ui, widget.id));
  setAttribute(twin, 'data-pressed', isPressed(ui, widget.id));
  // Last, because it may stop early.
  paintValue(twin, widget);
}

function paintInput(twin: Twin, widget: WidgetState, isUsable: boolean): void {
  if (widget.role === 'text') {
    twin.input ??= createTextInput(twin.element);
    paintTextInput(twin.input, widget, isUsable);
  } else {
    twin.input?.element.remove();
    twin.input = undefined;
  }
}

function paintBars(twin: Twin, { scroll, rect }: WidgetState, inert: boolean): void {
  for (const axis of AXES) {
    const bar = (axis === X ? scroll?.barX : scroll?.barY) ?? null;
    if (bar) twin.bars[axis] ??= createBar(twin.element);
    const style = twin.bars[axis] && styleBar(bar, rect, inert);
    if (isNew(twin, style)) twin.bars[axis].style.cssText = style;
  }
}

function paintBox(twin: Twin, widget: WidgetState): void {
  const { rect, clip, className } = widget;
  setStyle(twin, 'left', rect.x, 'px');
  setStyle(twin, 'top', rect.y, 'px');
  setStyle(twin, 'width', rect.width, 'px');
  setStyle(twin, 'height', rect.height, 'px');
  setStyle(twin, 'clip-path', clip && clipPath(rect, clip));
  setStyle(twin, '--scale', widget.scale);
  setStyle(twin, 'pointer-events', stopsPointer(widget) ? 'auto' : undefined);
  if (isNew(twin, className)) twin.element.className = `hillock-widget ${className}`.trim();
}

/** Insets go negative where the clip is the larger, which leaves room for outlines and shadows. */
function clipPath(rect: Rect, clip: Rect): string {
  const right = rect.x + rect.width - clip.x - clip.width;
  const bottom = rect.y + rect.height - clip.y - clip.height;
  return `inset(${clip.y - rect.y}px ${right}px ${bottom}px ${clip.x - rect.x}px)`;
}

function paintMeaning(twin: Twin, widget: WidgetState): void {
  const { role, label, disabled, modal } = widget;
  const name = isControl(widget)
    ? role !== 'text' && (label || widget.id)
    : role === 'panel' && label;
  setAttribute(twin, 'role', ariaRole(widget));
  setAttribute(twin, 'aria-label', name || undefined);
  setAttribute(twin, 'aria-disabled', disabled && isControl(widget) && 'true');
  setAttribute(twin, 'data-role', role);
  setAttribute(twin, 'data-disabled', disabled);
  setAttribute(twin, 'data-modal', modal);
  // A panel's label names it, and is not shown.
  const text = role === 'panel' ? '' : label;
  if (isNew(twin, text)) twin.label.textContent = text;
}

function ariaRole({ role, label, modal, live }: WidgetState): string | undefined {
  if (role === 'text') return undefined;
  if (role === 'label') return live ? 'status' : undefined;
  if (role === 'panel') return modal ? 'dialog' : label ? 'img' : undefined;
  // A choice is steered as a slider is, and reads out its option as the value's text.
  return role === 'toggle' ? 'switch' : role === 'button' ? 'button' : 'slider';
}

function paintValue(twin: Twin, widget: WidgetState): void {
  const { role, value, valueText, options, track } = widget;
  const ranged = role === 'slider' || role === 'choice';
  const word = typeof value === 'boolean' ? String(value) : value;
  const shown = valueText ?? (ranged ? word : '');
  if (isNew(twin, shown)) twin.value.textContent = String(shown);
  setAttribute(twin, 'aria-description', ranged ? undefined : valueText);
  if (!hasValue(widget) && !twin.valued) return;
  twin.valued = hasValue(widget);

  const position = options ? options.indexOf(value as string) : value;
  setAttribute(twin, 'data-value', word);
  setAttribute(twin, 'aria-checked', role === 'toggle' && word);
  setAttribute(twin, 'aria-valuemin', ranged && widget.min);
  setAttribute(twin, 'aria-valuemax', ranged && widget.max);
  setAttribute(twin, 'aria-valuenow', ranged && position);
  setAttribute(twin, 'aria-valuetext', ranged && shown);
  setStyle(twin, '--fraction', hasValue(widget) ? widget.fraction : undefined);
  setStyle(twin, '--track-start', role === 'slider' || track ? (track?.[0] ?? 0) : undefined);
  setStyle(twin, '--track-end', role === 'slider' || track ? (track?.[1] ?? 1) : undefined);
}

function paintVars(twin: Twin, vars: WidgetState['vars']): void {
  const { style } = twin.element;
  for (const name in twin.vars) if (vars?.[name] === undefined) style.removeProperty(`--${name}`);
  for (const name in vars) {
    const value = vars[name];
    if (value === undefined || value === twin.vars?.[name]) continue;
    style.setProperty(`--${name}`, String(value));
  }
  twin.vars = vars;
}

/** `true` sets an attribute with no value, and `false` or `undefined` removes it. */
function setAttribute(twin: Twin, name: string, value: Written): void {
  if (!isNew(twin, value === false ? undefined : value)) return;
  if (value === undefined || value === false) twin.element.removeAttribute(name);
  else twin.element.setAttribute(name, value === true ? '' : String(value));
}

function setStyle(twin: Twin, name: string, value: string | number | undefined, unit = ''): void {
  if (!isNew(twin, value)) return;
  twin.element.style.setProperty(name, value === undefined ? '' : value + unit);
}

function isNew(twin: Twin, value: Written): boolean {
  const before = twin.written[twin.at];
  twin.written[twin.at++] = value;
  return before !== value;
}
