// What must hold between the fields of a saved match for play to go on from it.
import { toFlicks } from '@hillock/core';
import { actionFlicks } from '../bomb/handling';
import { attackersIn, halfOf, isDecided } from '../match/schedule';
import type { PlayerRecord } from '../players/fields';
import type { SavedMatch } from './fields';

type Problem = string | false;

export function checkSavedMatch(saved: SavedMatch): Problem {
  return checkRoster(saved) || checkProgress(saved) || checkBomb(saved) || checkAction(saved);
}

function checkRoster({ rules, players, roster, positions, phase }: SavedMatch): Problem {
  const { startMoney, maxMoney, maxHealth, maxArmor } = rules.numbers;
  if (startMoney > maxMoney) return 'startMoney is above maxMoney';
  if (roster.length !== players || positions.length !== players) {
    return 'the lists of players differ in length';
  }
  for (let i = 0; i < players; i++) {
    const { id, connected, money, health, armor, receipt, wounds } = roster[i];
    for (let j = 0; j < i; j++) if (roster[j].id === id) return 'two players share an id';
    if (money > maxMoney || health > maxHealth || armor > maxArmor) return 'a player has too much';
    if (health > 0 && !connected) return 'a disconnected player is alive';
    if (receipt && (phase !== 'buy' || receipt.armor > maxArmor)) return 'a receipt is not valid';
    for (const { from } of wounds) {
      if (!roster.some((other) => other.id === from)) return 'a wound comes from no player';
    }
  }
  return false;
}

function checkProgress(saved: SavedMatch): Problem {
  const { rules, phase, paused, clock, round, score, lossCounts } = saved;
  const { numbers, halfLength, overtime } = rules;
  if (Math.max(numbers.startLossCount, lossCounts[0], lossCounts[1]) > numbers.maxLossCount) {
    return 'a loss count is above its cap';
  }
  const played = score[0] + score[1];
  const fits = played === (phase === 'post-round' ? round : round - 1);
  if (!fits && !(phase === 'finished' && played === round))
    return 'the score does not fit the round';
  if (phase === 'finished') return (clock > 0 || paused) && 'a finished match has a clock';
  if (isDecided({ halfLength, overtime, roundsToWin: numbers.roundsToWin }, played, score)) {
    return 'the match should be over';
  }
  return clock > toFlicks(numbers[PHASE_TIMES[phase]]) && 'the clock does not fit the phase';
}

const PHASE_TIMES = {
  buy: 'buyTime',
  live: 'roundTime',
  planted: 'bombTime',
  'post-round': 'postRoundTime',
} as const;

function checkBomb(saved: SavedMatch): Problem {
  const { rules, roster, phase, bombState, carrier, site } = saved;
  const isLoose = bombState === 'carried' || bombState === 'dropped';
  if ((bombState === 'carried') !== (carrier !== null)) return 'the bomb does not fit its carrier';
  if (carrier !== null && !isLiving(saved, roster[carrier], true)) {
    return 'the carrier is no living attacker';
  }
  if (site !== null && site >= rules.sites.length) return 'the site does not exist';
  if ((site === null) !== (isLoose && saved.action === null))
    return 'the site does not fit the bomb';
  const fits =
    phase === 'buy' || phase === 'live' ? isLoose : phase !== 'planted' || bombState === 'planted';
  return !fits && 'the bomb does not fit the phase';
}

function checkAction(saved: SavedMatch): Problem {
  const { rules, roster, phase, carrier, action } = saved;
  if (action === null) return false;
  const player = roster[action.player];
  const isPlant = phase === 'live' && action.player === carrier;
  const isDefuse = phase === 'planted' && isLiving(saved, player, false);
  if (!isPlant && !isDefuse) return 'the player cannot be planting or defusing';
  const length = actionFlicks(rules.numbers, isPlant ? 'plant' : 'defuse', player.hasKit);
  return action.left > length && 'the action has too long to go';
}

function isLiving(saved: SavedMatch, player: PlayerRecord | undefined, attacks: boolean): boolean {
  const attackingTeam = attackersIn(halfOf(saved.rules, saved.round), saved.firstAttackers);
  return player !== undefined && player.health > 0 && (player.team === attackingTeam) === attacks;
}
