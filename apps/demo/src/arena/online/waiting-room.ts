import type { Connection, Roster } from 'server/client';
import { button, mainButton, type Part, row, sheet, text } from '../menus/widgets';
import type { Page } from '../page';
import { SEAT_COLORS } from '../palette';
import { copyField, createTextField } from './text-field';
import { describeVote, RECONNECTING } from './wording';

/** A private room before its first game: the link to share, and who has come. */
export interface WaitingRoom {
  menu(page: Page, connection: Connection, roster: Roster): Part;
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
    menu(page, connection, roster) {
      const isReady = roster.people[roster.seat]?.ready;
      const status = connection.status === 'open' ? describeVote(roster) : RECONNECTING;
      return sheet(page, 'waiting-room', 500, [
        text('Private room', 'title heading', 46),
        text('Send friends this link. Bots take the seats that are left.', 'note', 24),
        row(34, link.part, button('copy', copyLabel, copy)),
        {
          layout: 'grid',
          columns: 2,
          rowHeight: 46,
          height: 'fit',
          gap: 6,
          margin: [4, 0],
          children: roster.people.map((_, seat) => seatCard(roster, seat)),
        },
        mainButton('ready', isReady ? 'Waiting for the others' : 'Ready', connection.sendReady),
        button('leave', 'Leave', connection.leave),
        text(status, 'note message', 22, { id: 'vote', live: true }),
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

function seatCard({ mode, people, seat: own }: Roster, seat: number): Part {
  const person = people[seat];
  const state = person?.away ? 'Away' : person?.ready ? 'Ready' : 'Not ready';
  return {
    id: `seat-${seat}`,
    role: 'label',
    label: person?.name ?? `Bot ${seat + 1}`,
    valueText: person ? `${seat === own ? 'You · ' : ''}${state}` : 'Free seat',
    className: person ? 'seat guest taken' : 'seat guest',
    vars: { color: SEAT_COLORS[mode === 'defuse' ? seat % 2 : seat] },
  };
}
