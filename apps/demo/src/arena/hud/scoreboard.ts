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
    ...listStandings(arena).map(({ player: i, score }) =>
      line(
        nameOf(session, i),
        [match ? `$${match.players[i].money}` : score, players[i].kills, players[i].deaths],
        {
          id: `${id}-${i}`,
          className: 'score-row',
          vars: { color: colorOf(arena, i) },
        },
      ),
    ),
  ];
}
