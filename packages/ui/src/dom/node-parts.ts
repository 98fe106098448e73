// What only some widgets have in their element: an `<input>`, or scroll bars.
import type { Rect } from '../rects/rect';
import type { WidgetState } from '../widgets/widget';

/** A text field's own element, which brings IME, paste and a phone's keyboard. */
export interface TextInput {
  readonly element: HTMLInputElement;
  /** Writing to an element in the middle of a composition would end it. */
  isComposing: boolean;
}

export function createTextInput(parent: HTMLElement): TextInput {
  const element = parent.appendChild(parent.ownerDocument.createElement('input'));
  Object.assign(element, { className: 'hillock-input', autocomplete: 'off', spellcheck: false });
  element.style.cssText =
    'box-sizing:border-box;min-width:0;max-width:100%;touch-action:none;-webkit-user-select:text;user-select:text';
  const input = { element, isComposing: false };
  for (const type of ['compositionstart', 'compositionend']) {
    element.addEventListener(type, () => {
      input.isComposing = type === 'compositionstart';
    });
  }
  return input;
}

export function paintTextInput(input: TextInput, widget: WidgetState, isUsable: boolean): void {
  const { element, isComposing } = input;
  const attributes = {
    'aria-label': widget.label || widget.id,
    placeholder: widget.placeholder,
    maxlength: widget.maxLength?.toString(),
    readonly: widget.readOnly || !isUsable ? '' : undefined,
    disabled: widget.disabled ? '' : undefined,
    tabindex: isUsable ? undefined : '-1',
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  if (!isComposing && element.value !== widget.value) element.value = String(widget.value);
}

export function createBar(parent: HTMLElement): HTMLElement {
  const bar = parent.appendChild(parent.ownerDocument.createElement('span'));
  bar.className = 'hillock-bar';
  return bar;
}

/** The rows are later siblings of their panel, so a bar is raised over them unless a modal is up. */
export function styleBar(bar: Rect | null, panel: Rect, inert: boolean): string {
  if (!bar) return 'display:none';
  return (
    `position:absolute;left:${bar.x - panel.x}px;top:${bar.y - panel.y}px;` +
    `width:${bar.width}px;height:${bar.height}px;border-radius:99px;` +
    `background:var(--hillock-bar,#8889);z-index:${inert ? 'auto' : 1}`
  );
}
