import { drainEvents, emit } from '@hillock/core';
import type { Match } from '@hillock/rounds';
import type { ArenaPayReason } from '../events';
import { type ArenaState, emitNow } from '../state';

/** Moves the match's events to the arena's queue, each followed by the money that it brought. */
export function passOnMatch(arena: ArenaState, match: Match): void {
  const { players, rules } = match;
  const { purses } = arena.internal;
  const events = drainEvents(match);
  // With no pause after a round, its pay is gone before anyone could see it.
  const isNewHalf = events.some(
    ({ type }) => type === 'sides-swapped' || type === 'overtime-started',
  );

  for (const event of events) {
    emitNow(arena, event);
    switch (event.type) {
      case 'bought':
      case 'refunded':
        purses[Number(event.player)] += event.type === 'bought' ? -event.price : event.price;
        break;
      case 'killed':
        if (event.attacker === null) break;
        reportPay(arena, match, Number(event.attacker), 'kill', event.reward);
        break;
      case 'planted':
        reportPay(arena, match, Number(event.player), 'plant', rules.plantReward);
        break;
      case 'defused':
        reportPay(arena, match, Number(event.player), 'defuse', rules.defuseReward);
        break;
      case 'round-won':
        for (const [seat, { team }] of players.entries()) {
          if (!isNewHalf) reportPay(arena, match, seat, team === event.team ? 'win' : 'loss');
        }
        break;
      case 'round-started':
        for (const seat of players.keys()) reportPay(arena, match, seat, 'new-half');
    }
  }
}

/** Reports the money that no event has told of yet, up to `most`. A full purse takes less. */
function reportPay(
  arena: ArenaState,
  match: Match,
  player: number,
  reason: ArenaPayReason,
  most = Infinity,
): void {
  const { purses } = arena.internal;
  const amount = Math.min(match.players[player].money - purses[player], most);
  if (amount === 0 || (amount < 0 && reason !== 'new-half')) return;
  purses[player] += amount;
  emit(arena, { type: 'paid', tick: arena.tick, player, amount, reason });
}
