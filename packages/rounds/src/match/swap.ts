import type { Result } from '@hillock/core';
import { OK, refuse } from '@hillock/core/internal';
import { otherTeam } from '../players/player';
import { goLive, openRound } from './round';
import { attackersIn, halfOf } from './schedule';
import { checkMatch, type Match, type MatchState } from './state';

/**
 * Swaps the sides between rounds, and resets money, gear and loss counts as half time does. A buy
 * phase starts again; after a round, the next begins at once. Half time still swaps when it is due.
 */
export function swapSides(match: Match): Result<'wrong-phase'> {
  checkMatch('swapSides', match);
  if (match.phase !== 'buy' && match.phase !== 'post-round') return refuse('wrong-phase');

  const state = match as MatchState;
  const { internal } = state;
  if (state.phase === 'post-round') state.round++;
  const due = attackersIn(halfOf(state.rules, state.round), internal.firstAttackers);
  if (due === state.attackingTeam) internal.firstAttackers = otherTeam(internal.firstAttackers);
  openRound(state, true);
  if (internal.clock === 0 && !state.paused) goLive(state);
  return OK;
}
