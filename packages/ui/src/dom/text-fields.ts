// A text field has the page's focus as soon as it has the player's, with one exception. Someone who
// steers with letter keys would be caught in it, so for them it rests until it is activated.
import { setText, stopEditing, submitText } from '../controls/text';
import { getFocus } from '../focus/focus';
import { moveFocus } from '../focus/move-focus';
import { findRecord, type Ui } from '../ui';
import type { Overlay } from './overlay';

/** Safari ends a composition before its Enter, and marks that key with this code. */
const IME_KEY_CODE = 229;

export interface TextFields {
  /** Hears where the player's focus is, and says whether a field there should take what is typed. */
  takesTyping(id: string | null): boolean;
  /** Takes the keys away from the focused field, until it is activated. */
  rest(): void;
}

export function listenToTextFields(
  ui: Ui,
  { root, signal }: Overlay,
  steers: () => boolean,
  refocus: () => void,
): TextFields {
  let focused: string | null = null;
  let isResting = false;
  let steersByLetter = false;

  function follow(id: string | null): void {
    if (id !== focused) isResting = steersByLetter;
    focused = id;
  }

  function rest(): void {
    follow(getFocus(ui, ui.pointerPlayer));
    if (findRecord(ui, focused)?.role !== 'text') return;
    isResting = true;
    stopEditing(ui, ui.pointerPlayer);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const id = fieldOf(root, event);
    if (id === undefined || event.isComposing || event.keyCode === IME_KEY_CODE) return;
    const direction = event.key === 'ArrowUp' ? 'up' : event.key === 'ArrowDown' ? 'down' : null;
    if (!direction && event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    // Seats repeat a direction that was held on the way in for themselves.
    if (event.repeat && !(direction && steers())) return;
    if (direction) moveFocus(ui, direction, ui.pointerPlayer);
    else if (event.key === 'Enter') submitText(ui, id, ui.pointerPlayer);
    else rest();
    refocus();
  }

  function onInput(event: Event): void {
    const id = fieldOf(root, event);
    const { value } = event.target as HTMLInputElement;
    if (id !== undefined) setText(ui, id, value, ui.pointerPlayer);
  }

  /** A click into the element itself wakes it. */
  function onFocus(event: Event): void {
    const id = fieldOf(root, event);
    if (id !== undefined && !takesTyping(id)) isResting = false;
  }

  function takesTyping(id: string | null): boolean {
    follow(id);
    return !isResting || ui.internal.players[ui.pointerPlayer]?.editing === id;
  }

  function noteSteering(event: Event): void {
    steersByLetter =
      fieldOf(root, event) === undefined && /^\p{L}$/u.test((event as KeyboardEvent).key ?? '');
  }

  const early = { signal, capture: true };
  root.ownerDocument.addEventListener('keydown', noteSteering, early);
  root.ownerDocument.addEventListener('pointerdown', noteSteering, early);
  root.addEventListener('keydown', onKeyDown, { signal });
  root.addEventListener('input', onInput, { signal });
  root.addEventListener('focusin', onFocus, { signal });
  return { takesTyping, rest };
}

/** The id of the text field whose `<input>` an event came from. */
function fieldOf(root: HTMLElement, event: Event): string | undefined {
  const target = event.composedPath()[0] as HTMLElement;
  const isField = target.localName === 'input' && root.contains(target);
  return isField ? target.parentElement?.dataset.id : undefined;
}
