import { emit, type Result, toFlicks } from '@hillock/core';
import { checkDt, OK, refuse } from '@hillock/core/internal';
import { stopAction } from '../bomb/handling';
import { applyBlast } from '../combat/damage';
import { pay } from '../economy/pay';
import { playerOf } from '../players/lookup';
import { endRound, goLive, nextRound } from './round';
import {
  checkMatch,
  enterPhase,
  type Match,
  type MatchState,
  reserveRoomForEvents,
  syncTimers,
} from './state';

/** Plays `dt` seconds, cut at every deadline inside them. */
export function stepMatch(match: Match, dt: number): void {
  checkMatch('stepMatch', match);
  checkDt('stepMatch', dt);
  if (match.paused) return;
  const state = match as MatchState;
  const { internal } = state;
  let left = toFlicks(dt);
  for (let deadlines = 1; state.phase !== 'finished'; deadlines++) {
    let span = Math.min(left, internal.clock);
    if (state.action !== null) {
      span = Math.min(span, internal.actionLeft);
      internal.actionLeft -= span;
    }
    internal.clock -= span;
    left -= span;
    syncTimers(state);
    if (internal.clock > 0 && (state.action === null || internal.actionLeft > 0)) return;
    reserveRoomForEvents(state, deadlines);
    meetDeadline(state);
  }
}

/** Stops every clock. Players can still buy and move, but not fight or handle the bomb. */
export function pauseMatch(match: Match): Result<'wrong-phase'> {
  checkMatch('pauseMatch', match);
  return setPaused(match as MatchState, true);
}

/** Starts the clocks again. */
export function resumeMatch(match: Match): Result<'wrong-phase'> {
  checkMatch('resumeMatch', match);
  return setPaused(match as MatchState, false);
}

function setPaused(match: MatchState, paused: boolean): Result<'wrong-phase'> {
  if (match.phase === 'finished') return refuse('wrong-phase');
  if (match.paused !== paused) emit(match, { type: paused ? 'paused' : 'resumed' });
  match.paused = paused;
  return OK;
}

function meetDeadline(match: MatchState): void {
  // The order settles exact ties: the explosion beats a defuse, and a plant beats the round clock.
  if (match.phase === 'planted' && match.internal.clock === 0) explode(match);
  else if (match.phase === 'planted') finishDefuse(match);
  else if (match.action !== null && match.internal.actionLeft === 0) finishPlant(match);
  else if (match.phase === 'live') endRound(match, 'defend', 'time');
  else if (match.phase === 'buy') goLive(match);
  else nextRound(match);
}

function finishPlant(match: MatchState): void {
  const { bomb, rules } = match;
  const player = finishAction(match, rules.plantReward);
  bomb.state = 'planted';
  bomb.carrier = null;
  enterPhase(match, 'planted', rules.bombTime);
  emit(match, { type: 'planted', player, site: bomb.site as number, position: [...bomb.position] });
}

function finishDefuse(match: MatchState): void {
  const player = finishAction(match, match.rules.defuseReward);
  match.bomb.state = 'defused';
  emit(match, { type: 'defused', player });
  endRound(match, 'defend', 'defused');
}

function explode(match: MatchState): void {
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
