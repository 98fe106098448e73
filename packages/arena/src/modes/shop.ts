import { emit, type Result } from '@hillock/core';
import { OK, refuse } from '@hillock/core/internal';
import { buy, canBuy, canRefund, dropBomb, type Match, refund } from '@hillock/rounds';
import { MAX_ITEMS } from '../setup/limits';
import type { ArenaWeapon } from '../setup/rules';
import { syncWeapon, weaponNamed } from '../shots/launch';
import { type Arena, type ArenaState, type PlayerState, playerOf } from '../state';
import { groundBomb } from './bomb';

/** The values of an input's `command`. They are for Defuse. */
export const arenaCommands: {
  readonly dropBomb: number;
  readonly nextWeapon: number;
  /** The blaster. Add 1 for the first weapon bought, 2 for the second, and so on. */
  readonly weapon: number;
  /** The first item of the shop. Add an item's place in `listOffers`. */
  readonly buy: number;
  /** Likewise, to give back what was bought in this buy phase. */
  readonly refund: number;
} = /* @__PURE__ */ Object.freeze({ dropBomb: 1, nextWeapon: 2, weapon: 32, buy: 64, refund: 128 });

/** One item of the shop, as one player sees it now. */
export interface ArenaOffer {
  readonly item: string;
  readonly price: number;
  readonly gives: 'weapon' | 'armor' | 'armor-helmet' | 'kit';
  /** How it shoots, if it is a weapon. */
  readonly weapon: ArenaWeapon | null;
  /** The `command` that buys it. */
  readonly command: number;
  /** Why it cannot be bought now, or `null` when it can. */
  readonly refusal: string | null;
  /** The `command` that gives it back, or `null` when it cannot be. */
  readonly refundCommand: number | null;
}

/** The shop for a player's menu. It is empty in hill mode. */
export function listOffers(arena: Arena, player: number): ArenaOffer[] {
  const { id } = playerOf('listOffers', arena, player).internal;
  const { match, phase } = arena;
  if (!match) return [];
  return shopOf(match).map((item, i) => {
    const verdict = phase === 'playing' ? canBuy(match, id, item) : refuse('wrong-phase');
    const { price, gives = 'weapon' } = match.rules.shop[item];
    return {
      item,
      price,
      gives,
      weapon: gives === 'weapon' ? weaponNamed(arena, item) : null,
      command: arenaCommands.buy + i,
      refusal: verdict.ok ? null : verdict.reason,
      refundCommand: canRefund(match, id, item).ok ? arenaCommands.refund + i : null,
    };
  });
}

export function shopOf(match: Match): string[] {
  return Object.keys(match.rules.shop).slice(0, MAX_ITEMS);
}

export function runCommand(arena: ArenaState, player: PlayerState, command: number): void {
  const { tick } = arena;
  const { index } = player.internal;
  const result = tryCommand(arena, player, command);
  if (result.ok) syncWeapon(arena, player);
  else emit(arena, { type: 'refused', tick, player: index, command, reason: result.reason });
}

function tryCommand(arena: ArenaState, player: PlayerState, command: number): Result {
  const { match } = arena;
  const { internal } = player;
  if (!match) return refuse('unknown-command');
  const owner = match.players[internal.index];

  if (command === arenaCommands.dropBomb) {
    groundBomb(arena, match, player);
    return dropBomb(match, internal.id);
  }
  if (command === arenaCommands.nextWeapon) {
    internal.slot = (internal.slot + 1) % (owner.weapons.length + 1);
    return OK;
  }
  if (command >= arenaCommands.weapon && command < arenaCommands.buy) {
    if (command - arenaCommands.weapon > owner.weapons.length) return refuse('unknown-item');
    internal.slot = command - arenaCommands.weapon;
    return OK;
  }
  if (command < arenaCommands.buy || command >= arenaCommands.refund + MAX_ITEMS) {
    return refuse('unknown-command');
  }
  const owned = owner.weapons.length;
  const result =
    command < arenaCommands.refund
      ? buy(match, internal.id, shopOf(match)[command - arenaCommands.buy])
      : refund(match, internal.id, shopOf(match)[command - arenaCommands.refund]);
  if (owner.weapons.length !== owned) internal.slot = Math.min(owner.weapons.length, MAX_ITEMS);
  return result;
}
