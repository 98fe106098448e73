// What is shown over the slope: the figures, the hint at the start, and the menu.
import { element, key, setText } from '../shell/dom';
import { createMenu, type Menu } from './menu';
import type { Scene } from './view';

export interface Overlay {
  show(scene: Scene, withHint: boolean): void;
  readonly menu: Menu;
}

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
  const menu = createMenu(pauseButton);
  const figures = element('div', 'ride-figures panel', distance, best, speed);
  parent.append(figures, pauseButton, hint, menu.card);

  return {
    show({ run, record }, withHint) {
      setText(distance, `${Math.floor(run.distance)} m`);
      setText(best, `Best ${Math.floor(Math.max(record, run.distance))} m`);
      setText(speed, `${Math.round(Math.hypot(...run.skier.velocity) * 3.6)} km/h`);
      hint.classList.toggle('gone', !withHint);
    },
    menu,
  };
}
