import { type ArenaOffer, listOffers } from '@hillock/arena';
import { takePress } from '@hillock/input';
import type { Match } from '@hillock/rounds';
import { menuButton, type Panel } from '@hillock/ui';
import { grid, text } from '../menus/parts';
import type { Page, Session } from '../page';
import { titleCase, type Viewer, viewSheet } from './parts';

/** Each person's own shop, inside their own view. A purchase is a command in their next input. */
export function shopMenu(viewer: Viewer, match: Match, halfTime: string | false): Panel {
  const { page, arena, seat, player, person } = viewer;
  const offers = listOffers(arena, player).filter(({ refusal }) => refusal !== 'wrong-side');
  const items = offers.map((offer) => {
    const { item, price, refusal, refundCommand } = offer;
    const command = refundCommand ?? (refusal === null ? offer.command : null);
    const trade = (): unknown => command !== null && person.commands.push(command);
    return menuButton(`buy-${seat}-${item}`, titleCase(item), trade, {
      // Never disabled, or a purchase would throw the focus off the list.
      className: command === null ? 'offer refused' : 'offer',
      valueText: refundCommand ? 'Refund' : refusal === 'already-owned' ? 'Owned' : `$${price}`,
      height: undefined,
      children: [text(describeOffer(offer, match), 'blurb', 16, { anchor: 'bottom' })],
    });
  });
  const title = `${halfTime ? 'Half time' : 'Shop'} · $${match.players[player].money}`;
  const sheet = viewSheet(`shop-${seat}`, 4, [
    text(title, 'title shop-title', 20),
    halfTime !== false &&
      text(halfTime, 'caption urgent', 16, { id: `half-time-${seat}`, live: true }),
    { ...grid(2, 36, items), gap: 4 },
    // The focus starts here, so that a stray jump buys nothing.
    menuButton(`ready-${seat}`, 'Done', () => closeShop(page, seat), {
      height: 28,
      autofocus: true,
    }),
  ]);
  return { ...sheet, players: [seat] };
}

export function closeShop(page: Page, seat: number): void {
  page.people[seat].shopping = false;
  // The button that closed it would also jump, or drop the bomb.
  for (const action of ['jump', 'dropBomb']) takePress(page.seats, action, seat);
}

/** Opens the shops as a buy phase begins and shuts them as it ends. Use opens and shuts one. */
export function updateShops(page: Page, { state: arena, locals }: Session): void {
  const isBuying = arena.phase === 'playing' && arena.match?.phase === 'buy';
  for (const seat of locals.keys()) {
    const person = page.people[seat];
    if (takePress(page.seats, 'use', seat)) person.shopping = !person.shopping;
    if (!isBuying || !page.isBuying) person.shopping = isBuying;
  }
  page.isBuying = isBuying;
}

function describeOffer({ weapon, gives }: ArenaOffer, { rules }: Match): string {
  if (weapon) return `${weapon.damage} damage every ${weapon.interval} s`;
  if (gives === 'kit') return `Defuse in ${rules.kitDefuseTime} s, not ${rules.defuseTime}`;
  return `Stops ${rules.armorShare * 100}% of each hit`;
}
