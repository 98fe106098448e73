import type { RoundEnd } from '../match/events';
import type { Match, MatchState } from '../match/state';
import type { PlayerState, Team } from '../players/player';

export function pay({ rules }: Match, player: PlayerState, amount: number): void {
  player.money = Math.min(player.money + amount, rules.maxMoney);
}

/** What a player starts the present half with. */
export function halfMoney({ rules, overtime }: Match): number {
  if (overtime === 0 || rules.overtime === null) return rules.startMoney;
  return Math.min(rules.overtime.money, rules.maxMoney);
}

/** Pays everyone who is connected for the round, then moves the loss counts. */
export function payRound(match: MatchState, winner: Team, reason: RoundEnd): void {
  const { rules, lossCounts } = match;
  const deathPay = rules.attackerDeathReward * match.internal.attackerDeaths;
  const isBombWin = reason === 'explosion' || reason === 'defused';
  const winPay = rules.winReward + (isBombWin ? rules.bombWinBonus : 0);
  for (const player of match.players) {
    if (!player.connected) continue;
    pay(match, player, player.team === winner ? winPay : lossPay(match, player, reason));
    if (player.side === 'defend') pay(match, player, deathPay);
  }
  const loser = 1 - winner;
  lossCounts[loser] = Math.min(lossCounts[loser] + 1, rules.maxLossCount);
  lossCounts[winner] = Math.max(lossCounts[winner] - (rules.lossCountDrop ?? Infinity), 0);
}

function lossPay({ rules, lossCounts }: Match, player: PlayerState, reason: RoundEnd): number {
  if (reason === 'time' && player.alive && !rules.payTimeoutSurvivors) return 0;
  const bonus = reason === 'defused' ? rules.plantedLossBonus : 0;
  return rules.lossReward + rules.lossStep * lossCounts[player.team] + bonus;
}
