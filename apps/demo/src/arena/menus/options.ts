import { menuButton, menuToggle, type Panel } from '@hillock/ui';
import { sound } from '../../shell/sound';
import { closeMenu, type Page } from '../page';
import { setting, sheet, text } from './parts';

/** The rules of the next game, and how any game looks and sounds. */
export function rulesMenu(page: Page): Panel {
  const rules =
    page.lobby.mode === 'hill'
      ? [
          setting('winningScore', 'Points to win'),
          setting('moveEvery', 'Hill moves every'),
          setting('contest', 'When contested'),
          setting('timeLimit', 'Time limit'),
          setting('hillTeams', 'Teams'),
          setting('enemies', 'Enemies'),
        ]
      : [setting('roundsToWin', 'Rounds to win'), setting('defuseTeams', 'Teams')];
  return sheet(page, 'options-menu', 500, [
    text('Options', 'title subheading', 28),
    ...[...rules, ...displayOptions()].map((part, i) => ({ ...part, autofocus: i === 0 })),
    menuButton('done', 'Done', () => closeMenu(page)),
  ]);
}

export function displayOptions(): Panel[] {
  return [
    menuToggle('sound', 'Sound', !sound.values.muted, (on) => sound.set({ muted: !on })),
    setting('graphics', 'Graphics'),
    setting('timing', 'Frame times'),
  ];
}
