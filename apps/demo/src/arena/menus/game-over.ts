import { listStandings } from '@hillock/arena';
import { describeAction, takePress } from '@hillock/input';
import { menuButton, menuRow, type Panel } from '@hillock/ui';
import { HOLD_SECONDS, isReplaying } from '../highlight';
import { scoreRows } from '../hud/scoreboard';
import { voteLine } from '../online/wording';
import {
  type Highlight,
  listSeatsInPlay,
  nameOfTeam,
  type Page,
  type Session,
  setSession,
} from '../page';
import { hasTeams, PAPER, SEAT_COLORS } from '../palette';
import { settings } from '../settings';
import { startGame } from './lobby';
import { mainButton, sheet, text } from './parts';
import { watchGame } from './replay';

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

/** The result, to one side of the replay. */
export function gameOverMenu(page: Page, session: Session, highlight: Highlight): Panel {
  const { winner, match } = session.confirmedState;
  const score = match ? ` ${Math.max(...match.score)}–${Math.min(...match.score)}` : '';
  const outcome = winner === null ? 'A draw' : `${nameOfTeam(session, winner)} wins${score}`;
  const verdict = describeOwnResult(page, session);
  // No button works at first, so that someone who is still running and jumping sees who won.
  const disabled = highlight.age < HOLD_SECONDS;
  const rows = [
    text(verdict ?? outcome, 'title subheading winner', 36, {
      id: 'winner',
      live: true,
      vars: { color: winner === null ? PAPER : SEAT_COLORS[winner] },
    }),
    verdict !== null && text(outcome, 'note winner', 20, { id: 'outcome' }),
    ...scoreRows(session, session.confirmedState, 'result'),
    mainButton('again', 'Play again', session.ready, {
      valueText: keyFor(page, 'confirm'),
      margin: [6, 0, 0, 0],
      disabled,
    }),
    canBeHarder(session) &&
      menuButton('harder', 'Harder bots', () => playHarder(page), {
        valueText: keyFor(page, 'use'),
        disabled,
      }),
    menuRow([
      menuButton('watch', 'Replay', () => watchGame(page, session), { disabled }),
      menuButton('quit', 'Menu', () => setSession(page, null), { disabled }),
    ]),
    session.room !== null && voteLine(session),
  ];
  const place: Panel = { anchor: page.wide ? 'left' : 'bottom', margin: 20 };
  const result = sheet(page, 'game-over', 310, rows, place);
  const tag = text('Last moments', 'title replay', 30, {
    anchor: 'top-right',
    width: 190,
    margin: 20,
  });
  return { children: [isReplaying(highlight) && { safeArea: true, children: [tag] }, result] };
}

/** Acts on the key for harder bots. */
export function steerGameOver(page: Page, session: Session, { age }: Highlight): void {
  if (takePress(page.seats, 'use') && age >= HOLD_SECONDS && canBeHarder(session)) playHarder(page);
}

/** How it went for the people here, if it went alike for them all. */
function describeOwnResult(page: Page, { confirmedState: arena, locals }: Session): string | null {
  const teams = new Set(listSeatsInPlay(page).map((seat) => arena.players[locals[seat]].team));
  const own = listStandings(arena).find(({ team }) => teams.has(team));
  if (!own || teams.size > 1 || arena.winner === null) return null;
  if (own.team === arena.winner) return 'You win';
  return hasTeams(arena) ? 'You lose' : `You came ${PLACES[own.place - 1]}`;
}

function canBeHarder({ room, state }: Session): boolean {
  return !room && settings.values.botSkill !== 'hard' && state.players.some(({ bot }) => bot);
}

function playHarder(page: Page): void {
  settings.set({ botSkill: settings.values.botSkill === 'easy' ? 'normal' : 'hard' });
  startGame(page);
}

function keyFor(page: Page, action: string): string {
  const [seat = 0] = listSeatsInPlay(page);
  return page.seats.list[seat].device === 'touch' ? '' : describeAction(page.seats, seat, action);
}
