// The element that stands for one widget. Whatever was last written to it is remembered, so a
// frame in which nothing changed never touches the page.

import { canUse, topModal } from '../focus/access';
import { getFocusingPlayers } from '../focus/focus';
import { isHovered, isPressed } from '../pointers';
import type { Rect } from '../rects/rect';
import { AXES, barOf } from '../scrolling/pane';
import type { Ui } from '../ui';
import { hasValue, isControl, stopsPointer, type WidgetState } from '../widgets/widget';

type Written = string | number | boolean | undefined;

interface Painted {
  readonly element: HTMLElement;
  /** By the name of an attribute, a style or a part. */
  readonly written: Map<string, Written>;
}

/** A text field's own element, which brings IME, paste and a phone's keyboard. */
interface TextInput extends Painted {
  readonly element: HTMLInputElement;
  /** Writing to an element in the middle of a composition would end it. */
  isComposing: boolean;
}

export interface WidgetNode extends Painted {
  readonly label: HTMLElement;
  readonly value: HTMLElement;
  input?: TextInput;
  /** By axis, once its widget has scrolled. */
  readonly bars: HTMLElement[];
  vars?: WidgetState['vars'];
}

export function createWidgetNode(page: Document, id: string, elementId: string): WidgetNode {
  const element = page.createElement('div');
  element.id = elementId;
  element.dataset.id = id;
  element.style.cssText = 'position:absolute;box-sizing:border-box;touch-action:none';
  const label = addSpan(element, 'label');
  const value = addSpan(element, 'value');
  value.ariaHidden = 'true';
  return { element, label, value, bars: [], written: new Map() };
}

function addSpan(parent: HTMLElement, part: string): HTMLElement {
  const span = parent.appendChild(parent.ownerDocument.createElement('span'));
  span.className = `hillock-${part}`;
  return span;
}

/** `owns` is the ids of a dialog's elements. */
export function paintWidget(ui: Ui, index: number, node: WidgetNode, owns?: string): void {
  const widget = ui.widgets[index];
  const inert = index < topModal(ui, ui.pointerPlayer);
  paintBox(node, widget);
  paintMeaning(node, widget);
  paintValue(node, widget);
  paintVars(node, widget.vars);
  setAttribute(node, 'inert', inert);
  setAttribute(node, 'aria-owns', owns);
  const isUsable = canUse(ui, index, ui.pointerPlayer);
  // Tab goes straight into a text field's own element.
  setAttribute(node, 'tabindex', isUsable ? (widget.role === 'text' ? -1 : 0) : undefined);
  paintInput(node, widget, isUsable);
  paintBars(node, widget, inert);

  const players = getFocusingPlayers(ui, widget.id);
  setAttribute(node, 'data-focus', players.length > 0 && players.join(' '));
  setStyle(node, '--focus-count', players.length);
  setAttribute(node, 'data-hover', isHovered(ui, widget.id));
  setAttribute(node, 'data-pressed', isPressed(ui, widget.id));
}

function paintInput(node: WidgetNode, widget: WidgetState, isUsable: boolean): void {
  if (widget.role !== 'text') {
    node.input?.element.remove();
    node.input = undefined;
    return;
  }
  node.input ??= createTextInput(node.element);
  const { input } = node;
  setAttribute(input, 'aria-label', widget.label || widget.id);
  setAttribute(input, 'placeholder', widget.placeholder);
  setAttribute(input, 'maxlength', widget.maxLength);
  setAttribute(input, 'readonly', widget.readOnly || !isUsable);
  setAttribute(input, 'disabled', widget.disabled);
  setAttribute(input, 'tabindex', !isUsable && -1);
  const { element, isComposing } = input;
  if (!isComposing && element.value !== widget.value) element.value = String(widget.value);
}

function createTextInput(parent: HTMLElement): TextInput {
  const element = parent.appendChild(parent.ownerDocument.createElement('input'));
  Object.assign(element, { className: 'hillock-input', autocomplete: 'off', spellcheck: false });
  element.style.cssText =
    'box-sizing:border-box;min-width:0;max-width:100%;touch-action:none;-webkit-user-select:text;user-select:text';
  const input = { element, written: new Map(), isComposing: false };
  for (const type of ['compositionstart', 'compositionend']) {
    element.addEventListener(type, () => {
      input.isComposing = type === 'compositionstart';
    });
  }
  return input;
}

function paintBars(node: WidgetNode, { scroll, rect }: WidgetState, inert: boolean): void {
  for (const axis of AXES) {
    const bar = scroll ? barOf(scroll, axis) : null;
    if (bar) node.bars[axis] ??= addSpan(node.element, 'bar');
    if (!node.bars[axis]) continue;
    const style = styleBar(bar, rect, inert);
    if (isNew(node, `bar ${axis}`, style)) node.bars[axis].style.cssText = style;
  }
}

/** The rows are later siblings of their panel, so a bar is raised over them unless a modal is up. */
function styleBar(bar: Rect | null, panel: Rect, inert: boolean): string {
  if (!bar) return 'display:none';
  return (
    `position:absolute;left:${bar.x - panel.x}px;top:${bar.y - panel.y}px;` +
    `width:${bar.width}px;height:${bar.height}px;border-radius:99px;` +
    `background:var(--hillock-bar,#8889);z-index:${inert ? 'auto' : 1}`
  );
}

function paintBox(node: WidgetNode, widget: WidgetState): void {
  const { rect, clip, className } = widget;
  setStyle(node, 'left', rect.x, 'px');
  setStyle(node, 'top', rect.y, 'px');
  setStyle(node, 'width', rect.width, 'px');
  setStyle(node, 'height', rect.height, 'px');
  setStyle(node, 'clip-path', clip && clipPath(rect, clip));
  setStyle(node, '--scale', widget.scale);
  setStyle(node, 'pointer-events', stopsPointer(widget) ? 'auto' : undefined);
  if (isNew(node, 'class', className)) {
    node.element.className = `hillock-widget ${className}`.trim();
  }
}

/** Insets go negative where the clip is the larger, which leaves room for outlines and shadows. */
function clipPath(rect: Rect, clip: Rect): string {
  const right = rect.x + rect.width - clip.x - clip.width;
  const bottom = rect.y + rect.height - clip.y - clip.height;
  return `inset(${clip.y - rect.y}px ${right}px ${bottom}px ${clip.x - rect.x}px)`;
}

function paintMeaning(node: WidgetNode, widget: WidgetState): void {
  const { role, label, disabled, modal } = widget;
  setAttribute(node, 'role', ariaRole(widget));
  setAttribute(node, 'aria-label', ariaLabel(widget));
  setAttribute(node, 'aria-disabled', disabled && isControl(widget) && 'true');
  setAttribute(node, 'data-role', role);
  setAttribute(node, 'data-disabled', disabled);
  setAttribute(node, 'data-modal', modal);
  // A panel's label names it, and is not shown.
  const text = role === 'panel' ? '' : label;
  if (isNew(node, 'label text', text)) node.label.textContent = text;
}

/** A label is its own text, and a text field's name is on its `<input>`. */
function ariaLabel({ id, role, label }: WidgetState): string | undefined {
  if (role === 'label' || role === 'text') return undefined;
  return label || (role === 'panel' ? undefined : id);
}

function ariaRole({ role, label, modal, live }: WidgetState): string | undefined {
  if (role === 'text') return undefined;
  if (role === 'label') return live ? 'status' : undefined;
  if (role === 'panel') return modal ? 'dialog' : label ? 'img' : undefined;
  // A choice is steered as a slider is, and reads out its option as the value's text.
  return role === 'toggle' ? 'switch' : role === 'button' ? 'button' : 'slider';
}

function paintValue(node: WidgetNode, widget: WidgetState): void {
  const { role, value, valueText, options, track } = widget;
  const ranged = role === 'slider' || role === 'choice';
  const word = typeof value === 'boolean' ? String(value) : value;
  const shown = valueText ?? (ranged ? word : '');
  if (isNew(node, 'value text', shown)) node.value.textContent = String(shown);
  setAttribute(node, 'aria-description', ranged ? undefined : valueText);
  const position = options ? options.indexOf(String(value)) : value;
  setAttribute(node, 'data-value', word);
  setAttribute(node, 'aria-checked', role === 'toggle' && word);
  setAttribute(node, 'aria-valuemin', ranged && widget.min);
  setAttribute(node, 'aria-valuemax', ranged && widget.max);
  setAttribute(node, 'aria-valuenow', ranged && position);
  setAttribute(node, 'aria-valuetext', ranged && shown);
  setStyle(node, '--fraction', hasValue(widget) ? widget.fraction : undefined);
  setStyle(node, '--track-start', role === 'slider' || track ? (track?.[0] ?? 0) : undefined);
  setStyle(node, '--track-end', role === 'slider' || track ? (track?.[1] ?? 1) : undefined);
}

function paintVars(node: WidgetNode, vars: WidgetState['vars']): void {
  const { style } = node.element;
  for (const name in node.vars) if (vars?.[name] === undefined) style.removeProperty(`--${name}`);
  for (const name in vars) {
    const value = vars[name];
    if (value === undefined || value === node.vars?.[name]) continue;
    style.setProperty(`--${name}`, String(value));
  }
  node.vars = vars;
}

/** `true` sets an attribute with no value, and `false` or `undefined` removes it. */
function setAttribute(node: Painted, name: string, value: Written): void {
  if (!isNew(node, name, value === false ? undefined : value)) return;
  if (value === undefined || value === false) node.element.removeAttribute(name);
  else node.element.setAttribute(name, value === true ? '' : String(value));
}

function setStyle(node: Painted, name: string, value: Written, unit = ''): void {
  if (!isNew(node, name, value)) return;
  node.element.style.setProperty(name, value === undefined ? '' : `${value}${unit}`);
}

/** Records a value, and says whether it differs from the last under that name. */
function isNew({ written }: Painted, name: string, value: Written): boolean {
  if (written.get(name) === value) return false;
  written.set(name, value);
  return true;
}
