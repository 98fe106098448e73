import type { ArenaMode } from '@hillock/arena';
import { button, mainButton, type Part, row, sheet, text } from '../menus/widgets';
import type { Page, Session } from '../page';
import { SEAT_COLORS, TEAM_NAMES } from '../palette';
import { copyField, createTextField } from './text-field';
import { modeChoice, voteLine } from './wording';

/** A private room before its first game: the link to share, and who has come. */
export interface WaitingRoom {
  menu(page: Page, session: Session): Part;
  update(page: Page): void;
}

export function createWaitingRoom(): WaitingRoom {
  const link = createTextField('link', 'Link');
  link.input.readOnly = true;
  let copyLabel = 'Copy';
  const copy = async (): Promise<void> => {
    copyLabel = (await copyField(link)) ? 'Copied' : 'Not copied';
  };

  return {
    menu(page, session) {
      const { roster } = session;
      const isReady = roster.people[session.locals[0]]?.ready;
      return sheet(page, 'waiting-room', 500, [
        text('Private room', 'title heading', 46),
        text('Send friends this link, and choose a seat. Bots take the rest.', 'note', 24),
        row(34, link.part, button('copy', copyLabel, copy)),
        modeChoice(roster.nextMode as ArenaMode, session.setMode),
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
        button('leave', 'Leave', session.leave),
        voteLine(session),
      ]);
    },
    update(page) {
      link.place(page.ui);
      if (link.input.value === location.href) return;
      link.input.value = location.href;
      copyLabel = 'Copy';
    },
  };
}

/** In Defuse a seat is a team. Pressing another's asks them to swap. */
function seatCard({ roster, takeSeat }: Session, seat: number): Part {
  const person = roster.people[seat];
  const team = roster.nextMode === 'defuse' ? seat % 2 : null;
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
  return button(`seat-${seat}`, person?.name ?? `Bot ${seat + 1}`, () => takeSeat(seat), {
    valueText: details.filter(Boolean).join(' · '),
    className: person ? 'seat guest taken' : 'seat guest',
    height: undefined,
    vars: { color: SEAT_COLORS[team ?? seat] },
  });
}
