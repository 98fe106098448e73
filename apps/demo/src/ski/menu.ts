// The card that comes up over a ride that is paused or over.
import type { MenuInput } from '@hillock/input';
import { element, key } from '../shell/dom';

export interface MenuItem {
  label: string;
  /** It may return a new label. */
  choose(): unknown;
}

export interface Menu {
  readonly card: HTMLElement;
  /** The first item is the one that Enter chooses. */
  open(title: string, detail: string, items: MenuItem[]): void;
  close(): void;
  steer(input: MenuInput, elapsed: number): void;
}

/** A stick that was steering is seldom level, so at first it does not move the menu's focus. */
const SECONDS_DEAF = 0.4;

/** `opener` is hidden while the menu is up. */
export function createMenu(opener: HTMLElement): Menu {
  const card = Object.assign(element('section', 'ride-menu panel'), {
    role: 'dialog',
    hidden: true,
  });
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
    card,
    open(title, detail, items) {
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
      opener.hidden = true;
      buttons[0].focus();
      openFor = 0;
      wasPressed = false;
    },
    close() {
      card.hidden = true;
      opener.hidden = false;
      card.replaceChildren();
    },
    steer({ direction, confirm }, elapsed) {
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
