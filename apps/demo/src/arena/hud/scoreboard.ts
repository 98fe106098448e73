import { type Arena, listStandings } from '@hillock/arena';
import type { Panel } from '@hillock/ui';
import { text } from '../menus/parts';
import { nameOf, type Session } from '../page';
import { colorOf } from '../palette';

/** A heading, then a row for each player, best first. */
export function scoreRows(session: Session, arena: Arena, id: string): Panel[] {
  const { players, hill, match } = arena;
  const line = (name: string, cells: (string | number)[], more: Panel): Panel => ({
    role: 'panel',
    layout: 'row',
    height: 20,
    padding: [0, 4, 0, 10],
    children: [
      text(name, 'cell name', 20),
      ...cells.map((cell) => text(String(cell), name ? 'cell' : 'cell small', 20, { width: 50 })),
    ],
    ...more,
  });
  return [
    line('', [hill ? 'Points' : 'Money', 'Kills', 'Deaths'], { id: `${id}-head` }),
    ...listStandings(arena).map(({ player, score }) => {
      const { kills, deaths } = players[player];
      const cells = [match ? `$${match.players[player].money}` : score, kills, deaths];
      const more = { className: 'score-row', vars: { color: colorOf(arena, player) } };
      return line(nameOf(session, player), cells, { id: `${id}-${player}`, ...more });
    }),
  ];
}
