import { emit, type Result } from '@hillock/core';
import { OK, refuse } from '@hillock/core/internal';
import { checkMatch, type Match } from '../match/state';
import { findPlayer, playerOf } from '../players/lookup';
import type { PlayerState, Receipt } from '../players/player';
import { entryOf, type ShopGear } from '../rules/rules';
import { pay } from './pay';

type ShopRefusal = 'unknown-player' | 'unknown-item' | 'wrong-phase' | 'dead';

/** Why an item cannot be bought. */
export type BuyRefusal = ShopRefusal | 'wrong-side' | 'already-owned' | 'insufficient-funds';

/** Why an item cannot be given back. */
export type RefundRefusal = ShopRefusal | 'not-refundable';

/** Buys `item` for a player, in the buy phase. A refusal changes nothing. */
export function buy(match: Match, id: string, item: string): Result<BuyRefusal> {
  checkMatch('buy', match);
  const verdict = canBuy(match, id, item);
  if (!verdict.ok) return verdict;

  const player = playerOf(match, id);
  const { price, gives } = match.rules.shop[item];
  const { armor, hasHelmet, internal } = player;
  const receipt = internal.receipt ?? { items: [], armor, hasHelmet };
  internal.receipt = { ...receipt, items: [...receipt.items, item] };
  player.money -= price;
  if (gives === 'weapon') player.weapons = [...player.weapons, item];
  else if (gives === 'kit') player.hasKit = true;
  else wearArmor(match, player, gives);
  emit(match, { type: 'bought', player: id, item, price });
  return OK;
}

/** What `buy` would answer. It changes nothing. */
export function canBuy(match: Match, id: string, item: string): Result<BuyRefusal> {
  checkMatch('canBuy', match);
  const player = findShopper(match, id, item);
  if (typeof player === 'string') return refuse(player);
  const { price, gives, side } = match.rules.shop[item];
  if (side !== null && side !== player.side) return refuse('wrong-side');
  if (owns(match, player, item, gives)) return refuse('already-owned');
  return player.money < price ? refuse('insufficient-funds') : OK;
}

/** Undoes a purchase of this buy phase at its full price. */
export function refund(match: Match, id: string, item: string): Result<RefundRefusal> {
  checkMatch('refund', match);
  const verdict = canRefund(match, id, item);
  if (!verdict.ok) return verdict;

  const player = playerOf(match, id);
  const { price, gives } = match.rules.shop[item];
  const receipt = player.internal.receipt as Receipt;
  const items = receipt.items.filter((bought) => bought !== item);
  player.internal.receipt = items.length > 0 ? { ...receipt, items } : null;
  pay(match, player, price);
  if (gives === 'weapon') player.weapons = player.weapons.filter((weapon) => weapon !== item);
  if (gives === 'kit') player.hasKit = false;
  // Two kinds of armor overlap, so go back to what was worn and put on what is still paid for.
  player.armor = receipt.armor;
  player.hasHelmet = receipt.hasHelmet;
  for (const kept of items) wearArmor(match, player, entryOf(match.rules.shop, kept)?.gives);
  emit(match, { type: 'refunded', player: id, item, price });
  return OK;
}

/** What `refund` would answer. It changes nothing. */
export function canRefund(match: Match, id: string, item: string): Result<RefundRefusal> {
  checkMatch('canRefund', match);
  const player = findShopper(match, id, item);
  if (typeof player === 'string') return refuse(player);
  return player.internal.receipt?.items.includes(item) ? OK : refuse('not-refundable');
}

function findShopper(match: Match, id: string, item: string): PlayerState | ShopRefusal {
  const player = findPlayer(match, id);
  if (!player) return 'unknown-player';
  if (!entryOf(match.rules.shop, item)) return 'unknown-item';
  if (match.phase !== 'buy') return 'wrong-phase';
  return player.alive ? player : 'dead';
}

function owns({ rules }: Match, player: PlayerState, item: string, gives: ShopGear): boolean {
  if (gives === 'weapon') return player.weapons.includes(item);
  if (gives === 'kit') return player.hasKit;
  return player.armor === rules.maxArmor && (gives === 'armor' || player.hasHelmet);
}

function wearArmor({ rules }: Match, player: PlayerState, gives: ShopGear | undefined): void {
  if (gives === 'armor' || gives === 'armor-helmet') player.armor = rules.maxArmor;
  if (gives === 'armor-helmet') player.hasHelmet = true;
}
