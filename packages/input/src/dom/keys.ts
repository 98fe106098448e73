import { endsRebind } from '../bindings/capture';
import { setKeyLabels } from '../bindings/labels';
import { isKeyBound, keyDown, keyUp } from '../devices/keyboard';
import type { Seats } from '../seats/seats';

/** Only Chromium has this. */
interface LayoutNavigator {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> };
}

const PRESSABLE =
  'button, summary, input:is([type=button], [type=submit], [type=reset], [type=checkbox], [type=file], [type=color])';
const STEPPED = 'input:is([type=range], [type=radio])';
const STEPPING_KEY = /^(Arrow\w+|Page\w+|Home|End|Space|Enter|NumpadEnter|Tab)$/;

export function listenToKeys(seats: Seats, view: Window, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    // Autofill sends key events with no code.
    if (!event.code || event.defaultPrevented || belongsToPage(event)) return;
    if (isShortcut(seats, event)) return;
    if (endsRebind(seats, event.code) || isKeyBound(seats, event.code)) event.preventDefault();
    keyDown(seats, event.code, event.repeat);
  }

  function onKeyToBind(event: KeyboardEvent): void {
    if (event.code && endsRebind(seats, event.code)) onKeyDown(event);
  }

  // A key that is being rebound is taken on its way down, before a menu can act on it. Any other is
  // taken last, so whatever uses it first can keep it from the game with `preventDefault`.
  const early = { signal, capture: true };
  view.addEventListener('keydown', onKeyToBind, early);
  view.addEventListener('keydown', onKeyDown, { signal });
  view.addEventListener('keyup', (event) => event.code && keyUp(seats, event.code), early);

  (view.navigator as LayoutNavigator).keyboard
    ?.getLayoutMap?.()
    .then((labels) => setKeyLabels(seats, labels))
    // A frame may be refused the layout. The labels are then those of a US keyboard.
    .catch(() => {});
}

/** Whether the key is typed into a field, or works the page's focused button, link or slider. */
function belongsToPage(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Partial<HTMLElement>;
  if (event.isComposing || target.isContentEditable) return true;
  if (target.matches?.('a[href]')) return /^(Enter|NumpadEnter|Tab)$/.test(event.code);
  if (target.matches?.(PRESSABLE)) return /^(Space|Enter|NumpadEnter|Tab)$/.test(event.code);
  if (target.matches?.(STEPPED)) return STEPPING_KEY.test(event.code);
  return target.matches?.('input, textarea, select') === true;
}

/** Ctrl+S is the browser's, unless the game has a use for Ctrl. */
function isShortcut(seats: Seats, event: KeyboardEvent): boolean {
  return ['Control', 'Alt', 'Meta'].some((key) => {
    if (!event.getModifierState(key) || event.code.startsWith(key)) return false;
    return !isKeyBound(seats, `${key}Left`) && !isKeyBound(seats, `${key}Right`);
  });
}
