import { describeAction } from '@hillock/input';
import { menuButton, type Panel } from '@hillock/ui';
import { type Highlight, isReplaying } from '../highlight';
import { scoreRows } from '../hud/scoreboard';
import { voteLine } from '../online/wording';
import { nameOfTeam, type Page, type Session, setSession } from '../page';
import { SEAT_COLORS } from '../palette';
import { mainButton, sheet, text } from './parts';

/** The result, to one side of the replay. */
export function gameOverMenu(page: Page, session: Session, highlight: Highlight): Panel {
  const { winner, match, rules } = session.confirmedState;
  const headline = winner === null ? 'A draw' : `${nameOfTeam(session, winner)} wins`;
  const score = match ? ` ${Math.max(...match.score)}–${Math.min(...match.score)}` : '';
  const key = page.seats.list[0].device === 'touch' ? '' : describeAction(page.seats, 0, 'confirm');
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
      ...scoreRows(session, session.confirmedState, 'result'),
      // Disabled at first, so that someone who is still hammering jump sees who won.
      mainButton('again', 'Play again', session.ready, {
        valueText: key,
        margin: [6, 0, 0, 0],
        disabled: highlight.age < Math.max(rules.restartDelay, 1),
      }),
      menuButton('quit', 'Menu', () => setSession(page, null)),
      session.room !== null && voteLine(session),
    ],
    { anchor: page.wide ? 'left' : 'bottom', margin: 20 },
  );
  const tag = text('Replay', 'title replay', 30, { anchor: 'top-right', width: 130, margin: 20 });
  return { children: [isReplaying(highlight) && { safeArea: true, children: [tag] }, result] };
}
