import { nextUsable } from '../focus/access';
import { focusNext, focusPrevious, getFocus, getModal } from '../focus/focus';
import { steerUi, type UiSteering } from '../focus/steer';
import type { Ui } from '../ui';
import type { Mirror } from './mirror';
import type { Overlay } from './overlay';

const STEERING: Readonly<Record<string, UiSteering | undefined>> = {
  ArrowUp: { direction: 'up' },
  ArrowDown: { direction: 'down' },
  ArrowLeft: { direction: 'left' },
  ArrowRight: { direction: 'right' },
  Enter: { confirm: true },
  ' ': { confirm: true },
  Escape: { back: true },
  PageUp: { scroll: [0, -0.25] },
  PageDown: { scroll: [0, 0.25] },
};

export function listenToKeys(
  ui: Ui,
  { root, element, signal }: Overlay,
  mirror: Mirror,
  steers: () => boolean,
): void {
  const page = root.ownerDocument;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    const [target] = event.composedPath();
    const onWidget = mirror.idOf(event) !== undefined;
    if (!onWidget && target !== element && target !== page.body) return;
    if (event.key === 'Tab') onTab(event, onWidget);
    else if (steers() && (target as Element).localName !== 'input') onSteeringKey(event);
  }

  function onTab(event: KeyboardEvent, onWidget: boolean): void {
    const player = ui.pointerPlayer;
    if (getModal(ui, player) !== null) {
      (event.shiftKey ? focusPrevious : focusNext)(ui, player);
      event.preventDefault();
      mirror.refocus();
    } else if (onWidget) {
      // The browser moves the focus, so Tab can also leave the game. The game must not see it.
      event.stopPropagation();
    }
  }

  function onSteeringKey(event: KeyboardEvent): void {
    const player = ui.pointerPlayer;
    const steering = STEERING[event.key];
    if (!steering || (steering.scroll && ui.internal.scrollers.size === 0)) return;
    const engaged = (): boolean => getFocus(ui, player) !== null || getModal(ui, player) !== null;
    // With nothing to steer, the key is the game's. Steering with no input applies `autofocus`.
    steerUi(ui, {}, player);
    if (!engaged() && !(steering.direction && nextUsable(ui, player, -1, 1) >= 0)) return;
    event.preventDefault();
    if (steering.direction || steering.scroll || !event.repeat) steerUi(ui, steering, player);
    mirror.refocus();
  }

  // On the document, this comes before the game's listeners on the window.
  page.addEventListener('keydown', onKeyDown, { signal });
}
