// What the demo adds to the pieces of `@hillock/ui`.
import { menuButton, menuChoice, menuSheet, type Panel, type PanelChild } from '@hillock/ui';
import type { Page } from '../page';
import { CHOICES, type Settings, settings } from '../settings';

export const touchScreen: MediaQueryList = matchMedia('(pointer: coarse)');

/** A finger has no Escape key. */
export function hasPauseButton({ seats }: Page): boolean {
  return touchScreen.matches || seats.list.some(({ device }) => device === 'touch');
}

export function text(
  label: string,
  className: string,
  height: number | 'fit',
  more?: Panel,
): Panel {
  return { role: 'label', label, className, height, ...more };
}

/** A line of news, which a screen reader says when it changes. */
export function note(id: string, words: string): Panel {
  return text(words, 'note', 'fit', { id, live: true });
}

export function grid(columns: number, rowHeight: number | undefined, children: Panel[]): Panel {
  return { layout: 'grid', columns, rowHeight, height: 'fit', gap: 6, children };
}

/** The button that a screen is for. Everyone's focus starts there. */
export function mainButton(
  id: string,
  label: string,
  onActivate: (seat: number) => void,
  more?: Panel,
): Panel {
  return menuButton(id, label, onActivate, { className: 'main', autofocus: true, ...more });
}

/** A choice among the values of a stored setting. */
export function setting(key: keyof Settings, label: string): Panel {
  const choose = (value: unknown): void => settings.set({ [key]: value });
  return menuChoice(key, label, CHOICES[key], settings.values[key], choose);
}

/** A mouse can hit small rows, so for one a sheet shrinks before it scrolls. */
export function sheet(
  page: Page,
  id: string,
  maxWidth: number,
  children: PanelChild[],
  more?: Panel,
): Panel {
  const scaling = {
    size: page.wide ? [800, 570] : [390, 640],
    min: touchScreen.matches ? 1 : 0.5,
    max: 1.4,
  };
  return menuSheet(id, children, { maxWidth, scaling, ...more });
}
