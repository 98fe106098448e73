import { describeAction } from '@hillock/input';
import { type Highlight, isReplaying } from '../highlight';
import { scoreRows } from '../hud/scoreboard';
import { nameOfTeam, type Page, setSession } from '../page';
import { SEAT_COLORS } from '../palette';
import type { Session } from '../session';
import { button, mainButton, type Part, sheet, text } from './widgets';

/** The result, to one side of the replay. */
export function gameOverMenu(page: Page, session: Session, highlight: Highlight): Part {
  const { winner, match, rules } = session.settled;
  const headline = winner === null ? 'A draw' : `${nameOfTeam(session, winner)} wins`;
  const score = match ? ` ${Math.max(...match.score)}–${Math.min(...match.score)}` : '';
  const key = page.seats.list[0].device === 'touch' ? '' : describeAction(page.seats, 0, 'confirm');
  const again = (): void => {
    page.wantsRestart = true;
  };
  const result = sheet(
    page,
    'game-over',
    310,
    [
      text(headline + score, 'title subheading winner', 40, {
        id: 'winner',
        live: true,
        vars: { color: SEAT_COLORS[winner ?? 6] },
      }),
      ...scoreRows(session, session.settled, 'result'),
      // Disabled at first, so that someone who is still hammering jump sees who won.
      mainButton('again', 'Play again', again, {
        valueText: key,
        margin: [6, 0, 0, 0],
        disabled: highlight.age < Math.max(rules.restartDelay, 1),
      }),
      button('quit', 'Menu', () => setSession(page, null)),
    ],
    { anchor: page.wide ? 'left' : 'bottom', margin: 20 },
  );
  const tag = text('Replay', 'title replay', 30, { anchor: 'top-right', width: 130, margin: 20 });
  return { children: [isReplaying(highlight) && { safeArea: true, children: [tag] }, result] };
}
