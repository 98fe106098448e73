import { isMuted, setMuted } from '../../shell/sound';
import { closeMenu, type Page } from '../page';
import { button, type Part, setting, sheet, text, toggle } from './widgets';

/** The rules of the next game, and how any game looks and sounds. */
export function rulesMenu(page: Page): Part {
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
  return sheet(page, 'options-menu', 420, [
    text('Options', 'title subheading', 28),
    ...[...rules, ...displayOptions()].map((part, i) => ({
      ...part,
      height: 32,
      autofocus: i === 0,
    })),
    button('done', 'Done', () => closeMenu(page)),
  ]);
}

export function displayOptions(): Part[] {
  return [
    toggle('sound', 'Sound', !isMuted(), (on) => setMuted(!on)),
    setting('graphics', 'Graphics'),
    setting('timing', 'Frame times'),
  ];
}
