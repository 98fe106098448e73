// The three deadlines that the bomb can reach.

import { emit } from '@hillock/core';
import { applyBlast } from '../combat/damage';
import { pay } from '../economy/pay';
import { endRound } from '../match/round';
import { enterPhase, type MatchState } from '../match/state';
import { playerOf } from '../players/lookup';
import { stopAction } from './handling';

export function finishPlant(match: MatchState): void {
  const { bomb, rules } = match;
  const player = finishAction(match, rules.plantReward);
  bomb.state = 'planted';
  bomb.carrier = null;
  enterPhase(match, 'planted', rules.bombTime);
  emit(match, { type: 'planted', player, site: bomb.site as number, position: [...bomb.position] });
}

export function finishDefuse(match: MatchState): void {
  const player = finishAction(match, match.rules.defuseReward);
  match.bomb.state = 'defused';
  emit(match, { type: 'defused', player });
  endRound(match, 'defend', 'defused');
}

export function explode(match: MatchState): void {
  match.bomb.state = 'exploded';
  emit(match, { type: 'exploded', position: [...match.bomb.position] });
  stopAction(match, 'round-ended');
  applyBlast(match);
  endRound(match, 'attack', 'explosion');
}

function finishAction(match: MatchState, reward: number): string {
  const id = match.internal.action.player;
  match.action = null;
  pay(match, playerOf(match, id), reward);
  return id;
}
