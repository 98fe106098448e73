import { nameArenaMode } from '@hillock/arena/maps';
import { menuButton, menuField, menuRow, type Panel } from '@hillock/ui';
import { mapButton } from '../menus/maps';
import { mainButton, sheet, text } from '../menus/parts';
import type { Page, Session } from '../page';
import { SEAT_COLORS, TEAM_NAMES } from '../palette';
import { modeChoice, readRoomMode, voteLine } from './wording';

let copied = '';

/** A private room before its first game: the link to share, and who has come. */
export function waitingRoom(page: Page, session: Session): Panel {
  const { roster } = session;
  const [mode, map] = readRoomMode(roster);
  const isReady = roster.people[session.locals[0]]?.ready;
  return sheet(page, 'waiting-room', 600, [
    text('Private room', 'title heading', 46),
    text('Send friends this link, and choose a seat. Bots take the rest.', 'note', 24),
    menuRow([
      menuField('link', 'Link', location.href, () => {}, { readOnly: true, grow: 3 }),
      menuButton('copy', copied === location.href ? 'Copied' : 'Copy', copyLink),
    ]),
    modeChoice(mode, (next) => session.setMode(nameArenaMode(next, map))),
    mapButton(page, map, (next) => session.setMode(nameArenaMode(mode, next))),
    {
      layout: 'grid',
      columns: roster.people.length > 4 && page.wide ? 4 : 2,
      rowHeight: 46,
      height: 'fit',
      gap: 6,
      margin: [4, 0],
      children: roster.people.map((_, seat) => seatCard(session, seat)),
    },
    mainButton('ready', isReady ? 'Waiting for the others' : 'Ready', session.ready),
    menuButton('leave', 'Leave', session.leave),
    voteLine(session),
  ]);
}

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    copied = location.href;
  } catch {
    // A page served over plain HTTP to another machine has no `clipboard`.
    document.querySelector<HTMLInputElement>('[data-id=link] input')?.select();
    if (document.execCommand('copy')) copied = location.href;
  }
}

/** In Defuse a seat is a team. Pressing another's asks them to swap. */
function seatCard({ roster, takeSeat }: Session, seat: number): Panel {
  const person = roster.people[seat];
  const team = readRoomMode(roster)[0] === 'defuse' ? seat % 2 : null;
  const wantsOurs = person?.wantsSeat === roster.seat;
  const state = wantsOurs
    ? 'Asks to swap'
    : person?.away
      ? 'Away'
      : person?.ready
        ? 'Ready'
        : 'Not ready';
  const details = [
    team !== null && TEAM_NAMES[team],
    seat === roster.seat && 'You',
    person ? state : 'Free seat',
  ];
  return menuButton(`seat-${seat}`, person?.name ?? `Bot ${seat + 1}`, () => takeSeat(seat), {
    valueText: details.filter(Boolean).join(' · '),
    className: person ? 'seat guest taken' : 'seat guest',
    height: undefined,
    vars: { color: SEAT_COLORS[team ?? seat] },
  });
}
