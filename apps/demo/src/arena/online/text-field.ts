import { getWidget, type Ui } from '@hillock/ui';
import { element } from '../../shell/dom';
import { button, type Part } from '../menus/widgets';

/** `ui` has no text entry, so this is the browser's own field laid over one of its buttons. */
export interface TextField {
  readonly input: HTMLInputElement;
  /** Pressing it moves into the field. Enter, Escape, up and down move out. */
  readonly part: Part;
  /** Follows the button, and hides when that is not shown. */
  place(ui: Ui): void;
}

/** Pixels of the button, before scaling, that are left for its label, and round the field. */
const LABEL_WIDTH = 64;
const INSET = 4;

export function createTextField(id: string, label: string): TextField {
  const input = document.body.appendChild(element('input', 'text-field'));
  Object.assign(input, { id, ariaLabel: label, hidden: true, spellcheck: false, tabIndex: -1 });
  input.autocomplete = 'off';
  input.addEventListener('focus', () => input.select());
  input.addEventListener('keydown', ({ key, isComposing }) => {
    if (!isComposing && /^(Enter|Escape|ArrowUp|ArrowDown)$/.test(key)) input.blur();
  });
  // The game takes presses elsewhere for itself, so the browser would leave the focus here.
  addEventListener('pointerdown', ({ target }) => target !== input && input.blur(), true);

  return {
    input,
    part: button(id, label, () => input.focus(), { className: 'control field', grow: 3 }),
    place(ui) {
      const widget = getWidget(ui, id);
      input.hidden = !widget;
      if (!widget) return;
      const { rect, scale } = widget;
      Object.assign(input.style, {
        left: `${rect.x + LABEL_WIDTH * scale}px`,
        top: `${rect.y + INSET * scale}px`,
        width: `${rect.width - (LABEL_WIDTH + INSET) * scale}px`,
        height: `${rect.height - 2 * INSET * scale}px`,
        fontSize: `${14 * scale}px`,
      });
    },
  };
}

/** Returns whether the field's text reached the clipboard. */
export async function copyField({ input }: TextField): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // A page served over plain HTTP to another machine has no `clipboard`.
    input.select();
    const isCopied = document.execCommand('copy');
    input.blur();
    return isCopied;
  }
}
