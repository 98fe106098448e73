// A text field has the page's focus as soon as it has the player's, with one exception. Someone who
// steers with letter keys would be caught in it, so for them it rests until it is activated.
import { setText, stopEditing, submitText } from '../controls/text';
import { getFocus } from '../focus/focus';
import { moveFocus } from '../focus/move-focus';
import { findWidget, type Ui } from '../ui';

export interface TextFields {
  /** Whether the field that has the player's focus should take what is typed. */
  takesTyping(id: string): boolean;
  /** Call it with the player's focus at each update, before `takesTyping`. */
  notice(id: string | null): void;
  /** Takes the keys away from the focused field, until it is activated. */
  rest(): void;
}

export function listenToTextFields(
  ui: Ui,
  root: HTMLElement,
  steers: () => boolean,
  refocus: () => void,
  signal: AbortSignal,
): TextFields {
  let focused: string | null = null;
  let isResting = false;
  let steersByLetter = false;

  function notice(id: string | null): void {
    if (id !== focused) isResting = steersByLetter;
    focused = id;
  }

  function rest(): void {
    notice(getFocus(ui, ui.pointerPlayer));
    if (ui.widgets[findWidget(ui, focused)]?.role !== 'text') return;
    isResting = true;
    stopEditing(ui, ui.pointerPlayer);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const id = fieldOf(event);
    // Safari ends a composition before its Enter, and marks that with the code 229.
    if (id === undefined || event.isComposing || event.keyCode === 229) return;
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
    const id = fieldOf(event);
    if (id !== undefined)
      setText(ui, id, (event.target as HTMLInputElement).value, ui.pointerPlayer);
  }

  /** A click into the element itself wakes it. */
  function onFocus(event: Event): void {
    const id = fieldOf(event);
    if (id === undefined) return;
    notice(id);
    if (!takesTyping(id)) isResting = false;
  }

  function takesTyping(id: string): boolean {
    return !isResting || ui.internal.players[ui.pointerPlayer]?.editing === id;
  }

  function noteSteering(event: Event): void {
    steersByLetter =
      fieldOf(event) === undefined && /^\p{L}$/u.test((event as KeyboardEvent).key ?? '');
  }

  function fieldOf(event: Event): string | undefined {
    const target = event.composedPath()[0] as HTMLElement;
    const isField = target.localName === 'input' && root.contains(target);
    return isField ? target.parentElement?.dataset.id : undefined;
  }

  const early = { signal, capture: true };
  root.ownerDocument.addEventListener('keydown', noteSteering, early);
  root.ownerDocument.addEventListener('pointerdown', noteSteering, early);
  root.addEventListener('keydown', onKeyDown, { signal });
  root.addEventListener('input', onInput, { signal });
  root.addEventListener('focusin', onFocus, { signal });
  return { takesTyping, notice, rest };
}
