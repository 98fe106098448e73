import { listOffers } from '@hillock/arena';
import { discardPresses, takePress } from '@hillock/input';
import type { Match } from '@hillock/rounds';
import { menuButton, type Panel } from '@hillock/ui';
import { text } from '../menus/parts';
import type { Page, Session } from '../page';
import { titleCase, type Viewer, viewSheet } from './parts';

const BLURBS: Record<string, string> = { kit: 'Defuse kit' };

/** Each person's own shop, inside their own view. A purchase is a command in their next input. */
export function shopMenu({ page, arena, seat, player, person }: Viewer, match: Match): Panel {
  const offers = listOffers(arena, player).filter(({ refusal }) => refusal !== 'wrong-side');
  const items = offers.map(({ item, price, command, refusal }) =>
    menuButton(
      `buy-${seat}-${item}`,
      BLURBS[item] ?? titleCase(item),
      () => refusal === null && person.commands.push(command),
      {
        // Never disabled, or a purchase would throw the focus off the list.
        className: refusal === null ? 'offer' : 'offer refused',
        valueText: refusal === 'already-owned' ? 'Owned' : `$${price}`,
        height: undefined,
      },
    ),
  );
  const close = (): void => {
    person.shopping = false;
    if (page.session?.locals.length === 1) discardPresses(page.seats);
  };
  return viewSheet(`shop-${seat}`, {
    players: [seat],
    gap: 4,
    children: [
      text(`Shop · $${match.players[player].money}`, 'title shop-title', 20),
      {
        layout: 'grid',
        columns: 2,
        rowHeight: 30,
        height: 'fit',
        gap: 4,
        children: items.map((item, i) => ({ ...item, autofocus: i === 0 })),
      },
      menuButton(`ready-${seat}`, 'Done', close, { height: 28 }),
    ],
  });
}

/** Opens the shops as a buy phase begins and shuts them as it ends. Use opens one again. */
export function updateShops(
  page: Page,
  { state: arena, locals }: Session,
  wasBuying: boolean,
): boolean {
  const isBuying = arena.phase === 'playing' && arena.match?.phase === 'buy';
  for (const seat of locals.keys()) {
    const person = page.people[seat];
    const asked = takePress(page.seats, 'use', seat);
    person.shopping = isBuying && (!wasBuying || asked || person.shopping);
  }
  return isBuying;
}
