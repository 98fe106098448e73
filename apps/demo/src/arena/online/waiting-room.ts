import { nameArenaMode } from '@hillock/arena/maps';
import type { Roster } from '@hillock/online';
import { menuButton, menuField, menuRow, type Panel } from '@hillock/ui';
import { copyAddress } from '../../shell/dom';
import { mapButton } from '../menus/maps';
import { grid, mainButton, sheet, text } from '../menus/parts';
import type { Page, Session } from '../page';
import { SEAT_COLORS, TEAM_NAMES } from '../palette';
import { modeChoice, readRoomMode, voteLine } from './wording';

/** A private room before its first game: the link to share, and who has come. */
export function waitingRoom(page: Page, session: Session, link: { copied: string }): Panel {
  const { roster } = session;
  const copy = async (): Promise<void> => {
    if ((await copyAddress()) || copyField()) link.copied = location.href;
  };
  const [mode, map] = readRoomMode(roster);
  const cards = roster.people.map((_, seat) => seatCard(session, seat));
  const isReady = roster.people[session.locals[0]]?.ready;
  return sheet(page, 'waiting-room', 600, [
    text('Private room', 'title heading', 46),
    text('Send friends this link, and choose a seat. Bots take the rest.', 'note', 24),
    menuRow([
      menuField('link', 'Link', location.href, () => {}, { readOnly: true, grow: 3 }),
      menuButton('copy', link.copied === location.href ? 'Copied' : 'Copy', copy),
    ]),
    modeChoice(mode, (next) => session.setMode(nameArenaMode(next, map))),
    mapButton(page, map, (next) => session.setMode(nameArenaMode(mode, next))),
    { ...grid(cards.length > 4 && page.wide ? 4 : 2, 46, cards), margin: [4, 0] },
    mainButton('ready', isReady ? 'Waiting for the others' : 'Ready', session.ready),
    menuButton('leave', 'Leave', session.leave),
    voteLine(session),
  ]);
}

/** For a page that is served over plain HTTP to another machine. */
function copyField(): boolean {
  document.querySelector<HTMLInputElement>('[data-id=link] input')?.select();
  return document.execCommand('copy');
}

/** In Defuse a seat is a team. Pressing another's asks them to swap. */
function seatCard({ roster, takeSeat }: Session, seat: number): Panel {
  const person = roster.people[seat];
  const team = readRoomMode(roster)[0] === 'defuse' ? seat % 2 : null;
  const details = [
    team !== null && TEAM_NAMES[team],
    seat === roster.seat && 'You',
    describeSeat(roster, seat),
  ];
  return menuButton(`seat-${seat}`, person?.name ?? `Bot ${seat + 1}`, () => takeSeat(seat), {
    valueText: details.filter(Boolean).join(' · '),
    className: person ? 'seat guest taken' : 'seat guest',
    height: undefined,
    vars: { color: SEAT_COLORS[team ?? seat] },
  });
}

function describeSeat(roster: Roster, seat: number): string {
  const person = roster.people[seat];
  if (!person) return 'Free seat';
  if (person.wantsSeat === roster.seat) return 'Asks to swap';
  if (person.away) return 'Away';
  return person.ready ? 'Ready' : 'Not ready';
}
