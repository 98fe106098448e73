import { emit, type ReadonlyVec3, type Result, toFlicks } from '@hillock/core';
import { checkVector, OK, refuse } from '@hillock/core/internal';
import type { CancelReason } from '../match/events';
import {
  type BombAction,
  checkMatch,
  type Match,
  type MatchState,
  syncTimers,
} from '../match/state';
import { findPlayer, playerOf } from '../players/lookup';
import type { MatchPlayer, PlayerState } from '../players/player';
import { isWithin, place } from '../players/positions';
import type { Rules, TeamSide } from '../rules/rules';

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
  const verdict = canPlant(match, id);
  if (!verdict.ok) return verdict;

  const state = match as MatchState;
  const player = playerOf(match, id);
  const site = siteAt(match, player.position);
  state.bomb.site = site;
  const { remaining } = beginAction(state, 'plant', player);
  emit(match, { type: 'plant-started', player: id, site, duration: remaining });
  return OK;
}

/** What `startPlant` would answer, or would if the player stood at `position`. It changes nothing. */
export function canPlant(match: Match, id: string, position?: ReadonlyVec3): Result<BombRefusal> {
  checkQuestion('canPlant', match, position);
  const player = findHandler(match, id, match.phase === 'live', 'attack');
  if (typeof player === 'string') return refuse(player);
  if (match.bomb.carrier !== id) return refuse('bomb-unavailable');
  if (siteAt(match, position ?? player.position) < 0) return refuse('out-of-range');
  return match.action ? refuse('busy') : OK;
}

/** Begins to defuse. One defender does it at a time, within `defuseReach` of the bomb. */
export function startDefuse(match: Match, id: string): Result<BombRefusal> {
  checkMatch('startDefuse', match);
  const verdict = canDefuse(match, id);
  if (!verdict.ok) return verdict;

  const player = playerOf(match, id);
  const { remaining } = beginAction(match as MatchState, 'defuse', player);
  emit(match, { type: 'defuse-started', player: id, duration: remaining });
  return OK;
}

/** What `startDefuse` would answer, or would if the player stood at `position`. It changes nothing. */
export function canDefuse(match: Match, id: string, position?: ReadonlyVec3): Result<BombRefusal> {
  checkQuestion('canDefuse', match, position);
  const player = findHandler(match, id, match.phase === 'planted', 'defend');
  if (typeof player === 'string') return refuse(player);
  const { bomb, rules } = match;
  if (!isWithin(position ?? player.position, bomb.position, rules.defuseReach)) {
    return refuse('out-of-range');
  }
  return match.action ? refuse('busy') : OK;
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
  const verdict = canPickUpBomb(match, id);
  if (!verdict.ok) return verdict;

  giveBomb(match as MatchState, playerOf(match, id));
  emit(match, { type: 'bomb-picked-up', player: id });
  return OK;
}

/** What `pickUpBomb` would answer, or would if the player stood at `position`. It changes nothing. */
export function canPickUpBomb(
  match: Match,
  id: string,
  position?: ReadonlyVec3,
): Result<BombRefusal> {
  checkQuestion('canPickUpBomb', match, position);
  const player = findHandler(match, id, isBeforePlant(match), 'attack');
  if (typeof player === 'string') return refuse(player);
  const { bomb, rules } = match;
  if (bomb.state !== 'dropped') return refuse('bomb-unavailable');
  const isNear = isWithin(position ?? player.position, bomb.position, rules.pickUpReach);
  return isNear ? OK : refuse('out-of-range');
}

/** Puts the bomb down where its carrier stands. It cancels a plant. */
export function dropBomb(match: Match, id: string): Result<BombRefusal> {
  checkMatch('dropBomb', match);
  const player = findHandler(match, id, isBeforePlant(match), 'attack');
  if (typeof player === 'string') return refuse(player);
  if (match.bomb.carrier !== id) return refuse('bomb-unavailable');
  releaseBomb(match as MatchState, player, 'bomb-dropped');
  return OK;
}

export function giveBomb({ bomb }: MatchState, player: MatchPlayer): void {
  bomb.state = 'carried';
  bomb.carrier = player.id;
  place(bomb.position, player.position);
}

/** Ends whatever a player is doing with the bomb, carrying it included. */
export function releaseBomb(match: MatchState, { id }: MatchPlayer, reason: CancelReason): void {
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
  syncTimers(match);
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

function checkQuestion(fn: string, match: Match, position: ReadonlyVec3 | undefined): void {
  checkMatch(fn, match);
  if (position !== undefined) checkVector(fn, 'position', position, 3);
}

function siteAt({ rules }: Match, position: ReadonlyVec3): number {
  return rules.sites.findIndex(({ center, radius }) => isWithin(position, center, radius));
}

/** The player, if nothing that all the bomb's commands ask stands in the way. */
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
