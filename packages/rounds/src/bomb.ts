import { emit, type Result, toFlicks } from '@hillock/core';
import { checkVector, OK, refuse } from '@hillock/core/internal';
import type { ReadonlyVec3 } from 'gl-matrix';
import type { CancelReason } from './events';
import { type BombAction, checkMatch, type Match, type MatchState, showTimers } from './match';
import { findPlayer, type MatchPlayer, type PlayerState } from './players';
import { isWithin, place } from './positions';
import type { Rules, TeamSide } from './rules/rules';

/** Why a player cannot plant, defuse, pick up or drop the bomb. */
export type BombRefusal =
  | 'unknown-player'
  | 'wrong-phase'
  | 'paused'
  | 'dead'
  | 'wrong-side'
  | 'bomb-unavailable'
  | 'out-of-range'
  | 'busy';

/** Moves a player, dead or alive, in any phase. Drifting too far cancels a plant or defuse. */
export function setPosition(
  match: Match,
  id: string,
  position: ReadonlyVec3,
): Result<'unknown-player'> {
  checkMatch('setPosition', match);
  checkVector('setPosition', 'position', position, 3);
  const player = findPlayer(match, id);
  if (!player) return refuse('unknown-player');
  const state = match as MatchState;
  place(player.position, position);
  if (state.bomb.carrier === id) place(state.bomb.position, position);
  if (state.action?.player !== id) return OK;
  if (!isWithin(position, state.internal.actionStart, state.rules.maxDrift)) {
    stopAction(state, 'moved');
  }
  return OK;
}

/** Begins to plant. It takes the bomb, a site and `plantTime` without moving. */
export function startPlant(match: Match, id: string): Result<BombRefusal> {
  checkMatch('startPlant', match);
  const player = findHandler(match, id, match.phase === 'live', 'attack');
  if (typeof player === 'string') return refuse(player);
  if (match.bomb.carrier !== id) return refuse('bomb-unavailable');
  const site = match.rules.sites.findIndex(({ center, radius }) =>
    isWithin(player.position, center, radius),
  );
  if (site < 0) return refuse('out-of-range');
  if (match.action) return refuse('busy');

  const state = match as MatchState;
  state.bomb.site = site;
  const { remaining } = beginAction(state, 'plant', player);
  emit(match, { type: 'plant-started', player: id, site, duration: remaining });
  return OK;
}

/** Begins to defuse. One defender does it at a time, within `defuseReach` of the bomb. */
export function startDefuse(match: Match, id: string): Result<BombRefusal> {
  checkMatch('startDefuse', match);
  const player = findHandler(match, id, match.phase === 'planted', 'defend');
  if (typeof player === 'string') return refuse(player);
  const { bomb, rules } = match;
  if (!isWithin(player.position, bomb.position, rules.defuseReach)) return refuse('out-of-range');
  if (match.action) return refuse('busy');

  const { remaining } = beginAction(match as MatchState, 'defuse', player);
  emit(match, { type: 'defuse-started', player: id, duration: remaining });
  return OK;
}

/** Stops a player's plant or defuse, and loses its progress. With none under way it does nothing. */
export function cancelAction(match: Match, id: string): Result<'unknown-player'> {
  checkMatch('cancelAction', match);
  if (!findPlayer(match, id)) return refuse('unknown-player');
  if (match.action?.player === id) stopAction(match as MatchState, 'cancelled');
  return OK;
}

/** Gives the dropped bomb to an attacker within `pickUpReach` of it. */
export function pickUpBomb(match: Match, id: string): Result<BombRefusal> {
  checkMatch('pickUpBomb', match);
  const player = findHandler(match, id, isBeforePlant(match), 'attack');
  if (typeof player === 'string') return refuse(player);
  const { bomb, rules } = match;
  if (bomb.state !== 'dropped') return refuse('bomb-unavailable');
  if (!isWithin(player.position, bomb.position, rules.pickUpReach)) return refuse('out-of-range');

  giveBomb(match as MatchState, player);
  emit(match, { type: 'bomb-picked-up', player: id });
  return OK;
}

/** Puts the bomb down where its carrier stands. It cancels a plant. */
export function dropBomb(match: Match, id: string): Result<BombRefusal> {
  checkMatch('dropBomb', match);
  const player = findHandler(match, id, isBeforePlant(match), 'attack');
  if (typeof player === 'string') return refuse(player);
  if (match.bomb.carrier !== id) return refuse('bomb-unavailable');
  letGo(match as MatchState, player, 'bomb-dropped');
  return OK;
}

export function giveBomb({ bomb }: MatchState, player: MatchPlayer): void {
  bomb.state = 'carried';
  bomb.carrier = player.id;
  place(bomb.position, player.position);
}

/** Ends whatever a player is doing with the bomb, carrying it included. */
export function letGo(match: MatchState, { id }: MatchPlayer, reason: CancelReason): void {
  const { bomb } = match;
  if (match.action?.player === id) stopAction(match, reason);
  if (bomb.carrier !== id) return;
  bomb.state = 'dropped';
  bomb.carrier = null;
  emit(match, { type: 'bomb-dropped', player: id, position: [...bomb.position] });
}

export function stopAction(match: MatchState, reason: CancelReason): void {
  if (match.action === null) return;
  const { type, player } = match.action;
  match.action = null;
  if (type === 'plant') match.bomb.site = null;
  emit(match, { type: 'action-cancelled', player, action: type, reason });
}

export function beginAction(
  match: MatchState,
  type: BombAction['type'],
  player: MatchPlayer,
): BombAction {
  const { internal } = match;
  internal.action.type = type;
  internal.action.player = player.id;
  internal.actionLeft = internal.actionLength = actionFlicks(match.rules, type, player.hasKit);
  place(internal.actionStart, player.position);
  match.action = internal.action;
  showTimers(match);
  return match.action;
}

export function actionFlicks(
  rules: Pick<Rules, 'plantTime' | 'defuseTime' | 'kitDefuseTime'>,
  type: BombAction['type'],
  hasKit: boolean,
): number {
  if (type === 'plant') return toFlicks(rules.plantTime);
  return toFlicks(hasKit ? Math.min(rules.kitDefuseTime, rules.defuseTime) : rules.defuseTime);
}

function findHandler(
  match: Match,
  id: string,
  isRightPhase: boolean,
  side: TeamSide,
): PlayerState | BombRefusal {
  const player = findPlayer(match, id);
  if (!player) return 'unknown-player';
  if (!isRightPhase) return 'wrong-phase';
  if (match.paused) return 'paused';
  if (!player.alive) return 'dead';
  return player.side === side ? player : 'wrong-side';
}

function isBeforePlant({ phase }: Match): boolean {
  return phase === 'buy' || phase === 'live';
}
