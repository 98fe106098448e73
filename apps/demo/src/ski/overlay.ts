// What is shown over the slope: the figures, the hint at the start, and the menu.
import type { MenuInput } from '@hillock/input';
import { element, setText } from '../shell/dom';

export interface MenuItem {
  label: string;
  /** It may return a new label. */
  choose(): unknown;
}

export interface Menu {
  title: string;
  detail: string;
  /** The first is the one that Enter chooses. */
  items: MenuItem[];
}

export interface Overlay {
  showFigures(distance: number, best: number, speed: number): void;
  showHint(visible: boolean): void;
  openMenu(menu: Menu): void;
  closeMenu(): void;
  steerMenu(input: MenuInput, elapsed: number): void;
}

/** A stick that was steering is seldom level, so at first it does not move the menu's focus. */
const SECONDS_DEAF = 0.4;

const key = (name: string): HTMLElement => element('kbd', '', name);

export function createOverlay(parent: HTMLElement, pause: () => void): Overlay {
  const distance = element('output', 'ride-distance title');
  const best = element('output', 'ride-best');
  const speed = element('output', 'ride-speed');
  // They change every frame, which is too often to be read aloud.
  for (const figure of [distance, best, speed]) figure.ariaLive = 'off';
  const pauseButton = element('button', 'ride-pause button', 'Menu');
  pauseButton.onclick = pause;
  const hint = element(
    'div',
    'ride-hint panel',
    element('p', 'for-keys', key('←'), ' ', key('→'), ' or a stick to steer'),
    element('p', 'for-touch', 'Hold the left or right side to steer'),
    element('p', 'hint', 'Tap to nudge. Hold to carve and slow down.'),
    element('p', 'hint for-keys', 'Or hold the mouse on either side. ', key('Esc'), ' pauses.'),
  );
  const card = element('section', 'ride-menu panel');
  card.role = 'dialog';
  card.hidden = true;
  parent.append(
    element('div', 'ride-figures panel', distance, best, speed),
    pauseButton,
    hint,
    card,
  );

  let buttons: HTMLButtonElement[] = [];
  let openFor = 0;
  // A finger that was steering lifts over the menu, which a browser may take for a tap on it.
  let wasPressed = false;
  card.onpointerdown = () => {
    wasPressed = true;
  };
  const dropStrayClick = (event: MouseEvent): void => {
    if (event.detail > 0 && !wasPressed) event.stopPropagation();
  };
  card.addEventListener('click', dropStrayClick, { capture: true });

  return {
    showFigures(metres, bestMetres, metresPerSecond) {
      setText(distance, `${Math.floor(metres)} m`);
      setText(best, `Best ${Math.floor(bestMetres)} m`);
      setText(speed, `${Math.round(metresPerSecond * 3.6)} km/h`);
    },
    showHint(visible) {
      hint.classList.toggle('gone', !visible);
    },
    openMenu({ title, detail, items }) {
      buttons = items.map(createButton);
      buttons[0].classList.add('primary');
      card.ariaLabel = title;
      const keys = [key('↑'), ' ', key('↓'), ' and ', key('Enter')];
      card.replaceChildren(
        element('h1', 'title', title),
        element('p', 'ride-detail', detail),
        element('div', 'ride-choices', ...buttons),
        element('p', 'hint for-keys', ...keys, ', or stick and south button'),
      );
      card.hidden = false;
      pauseButton.hidden = true;
      buttons[0].focus();
      openFor = 0;
      wasPressed = false;
    },
    closeMenu() {
      card.hidden = true;
      pauseButton.hidden = false;
      card.replaceChildren();
    },
    steerMenu({ direction, confirm }, elapsed) {
      openFor += elapsed;
      const at = Math.max(0, buttons.indexOf(document.activeElement as HTMLButtonElement));
      const step = direction === 'down' ? 1 : direction === 'up' ? -1 : 0;
      if (confirm) buttons[at].click();
      else if (step && openFor > SECONDS_DEAF) buttons.at((at + step) % buttons.length)?.focus();
    },
  };
}

function createButton({ label, choose }: MenuItem): HTMLButtonElement {
  const button = element('button', 'button', label);
  button.onclick = async () => {
    const relabelled = await choose();
    if (typeof relabelled === 'string') button.textContent = relabelled;
  };
  return button;
}
