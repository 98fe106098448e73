import { emit, type Result } from '@hillock/core';
import { OK, refuse } from '@hillock/core/internal';
import { giveBomb, stopAction } from '../bomb/handling';
import { halfMoney, payRound } from '../economy/pay';
import { MAX_HISTORY } from '../limits';
import { firstAlive, sideOf } from '../players/lookup';
import { otherTeam, setHealth, stripGear } from '../players/player';
import type { TeamSide } from '../rules/rules';
import type { RoundEnd } from './events';
import { attackersIn, blockOf, halfOf, isDecided, leaderOf } from './schedule';
import { checkMatch, enterPhase, isFighting, type Match, type MatchState } from './state';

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

export function startHalf(match: MatchState): void {
  syncHalf(match);
  match.lossCounts.fill(match.rules.startLossCount);
  for (const player of match.players) {
    player.side = sideOf(match, player.team);
    player.money = halfMoney(match);
    player.internal.receipt = null;
    stripGear(player);
  }
}

export function syncHalf(match: MatchState): void {
  const half = halfOf(match.rules, match.round);
  match.attackingTeam = attackersIn(half, match.internal.firstAttackers);
  match.overtime = blockOf(half);
}

export function startRound(match: MatchState): void {
  const { rules, bomb, round, attackingTeam } = match;
  for (const player of match.players) {
    setHealth(player, player.connected ? rules.maxHealth : 0);
    if (player.internal.wounds.length > 0) player.internal.wounds = [];
  }
  match.internal.attackerDeaths = 0;
  bomb.state = 'dropped';
  bomb.carrier = bomb.site = null;
  bomb.remaining = rules.bombTime;
  const carrier = firstAlive(match, 'attack');
  if (carrier) giveBomb(match, carrier);
  enterPhase(match, 'buy', rules.buyTime);
  emit(match, { type: 'round-started', round, attackingTeam });
}

export function goLive(match: MatchState): void {
  for (const player of match.players) player.internal.receipt = null;
  if (!match.players.some((player) => player.alive)) {
    finishMatch(match);
    return;
  }
  enterPhase(match, 'live', match.rules.roundTime);
  emit(match, { type: 'round-live', round: match.round });
  endIfWipedOut(match);
}

export function endIfWipedOut(match: MatchState): void {
  if (!isFighting(match)) return;
  if (!firstAlive(match, 'defend')) endRound(match, 'attack', 'elimination');
  else if (match.phase === 'live' && !firstAlive(match, 'attack')) {
    endRound(match, 'defend', 'elimination');
  }
}

export function endRound(match: MatchState, side: TeamSide, reason: RoundEnd): void {
  const { rules, round, score, attackingTeam } = match;
  const team = side === 'attack' ? attackingTeam : otherTeam(attackingTeam);
  stopAction(match, 'round-ended');
  score[team]++;
  payRound(match, team, reason);
  match.history = [...match.history.slice(1 - MAX_HISTORY), { round, team, side, reason }];
  emit(match, { type: 'round-won', round, team, side, reason });
  if (isDecided(rules, round, score)) finishMatch(match);
  else enterPhase(match, 'post-round', rules.postRoundTime);
}

export function nextRound(match: MatchState): void {
  match.round++;
  openRound(match, halfOf(match.rules, match.round) !== halfOf(match.rules, match.round - 1));
}

/** Starts `match.round`, and announces what a new half changes. */
function openRound(match: MatchState, isNewHalf: boolean): void {
  const { attackingTeam, overtime } = match;
  if (isNewHalf) startHalf(match);
  if (match.overtime !== overtime) {
    emit(match, { type: 'overtime-started', overtime: match.overtime });
  }
  if (match.attackingTeam !== attackingTeam) {
    emit(match, { type: 'sides-swapped', attackingTeam: match.attackingTeam });
  }
  startRound(match);
}

function finishMatch(match: MatchState): void {
  const score: [number, number] = [...match.score];
  const team = leaderOf(score);
  match.winner = team;
  match.paused = false;
  enterPhase(match, 'finished', 0);
  emit(match, team === null ? { type: 'match-drawn', score } : { type: 'match-won', team, score });
}
