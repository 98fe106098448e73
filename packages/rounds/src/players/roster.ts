import { emit, type Result } from '@hillock/core';
import { checkObject, checkString, OK, refuse } from '@hillock/core/internal';
import { giveBomb, releaseBomb } from '../bomb/handling';
import { halfMoney } from '../economy/pay';
import { MAX_PLAYERS } from '../limits';
import { endIfWipedOut } from '../match/round';
import {
  checkMatch,
  isFighting,
  type Match,
  type MatchState,
  reserveRoomForEvents,
} from '../match/state';
import { findPlayer, firstAlive, sideOf } from './lookup';
import {
  createPlayer,
  type PlayerState,
  readTeam,
  setHealth,
  stripGear,
  type Team,
} from './player';

/** Someone who enters a match. The id can be any string. */
export interface Entrant {
  readonly id: string;
  readonly team: Team;
}

/** Why a player cannot join. */
export type JoinRefusal = 'wrong-phase' | 'already-joined' | 'match-full';

/** Adds a player with the half's starting money. Outside the buy phase they wait for the next. */
export function joinMatch(match: Match, entrant: Entrant): Result<JoinRefusal> {
  checkMatch('joinMatch', match);
  const { id, team } = readEntrant('joinMatch', 'player', entrant);
  if (match.phase === 'finished') return refuse('wrong-phase');
  if (findPlayer(match, id)) return refuse('already-joined');
  if (match.players.length === MAX_PLAYERS) return refuse('match-full');

  const player = addPlayer(match as MatchState, { id, team });
  emit(match, { type: 'player-joined', player: id, team });
  enterRound(match as MatchState, player);
  return OK;
}

/** Removes a player for good, money and tallies included. */
export function leaveMatch(match: Match, id: string): Result<'unknown-player'> {
  checkMatch('leaveMatch', match);
  const player = findPlayer(match, id);
  if (!player) return refuse('unknown-player');
  const state = match as MatchState;
  state.players.splice(state.players.indexOf(player), 1);
  state.internal.byId.delete(id);
  for (const { internal } of state.players) {
    internal.wounds = internal.wounds.filter(({ from }) => from !== id);
  }
  emit(match, { type: 'player-left', player: id, team: player.team });
  exitRound(state, player);
  return OK;
}

/** Takes a player out of play, and keeps their seat, money and tallies for `reconnectPlayer`. */
export function disconnectPlayer(match: Match, id: string): Result<'unknown-player'> {
  checkMatch('disconnectPlayer', match);
  const player = findPlayer(match, id);
  if (!player) return refuse('unknown-player');
  if (!player.connected) return OK;
  emit(match, { type: 'player-disconnected', player: id });
  exitRound(match as MatchState, player);
  return OK;
}

/** Brings a player back: at once in the buy phase, and otherwise for the next round. */
export function reconnectPlayer(match: Match, id: string): Result<'unknown-player'> {
  checkMatch('reconnectPlayer', match);
  const player = findPlayer(match, id);
  if (!player) return refuse('unknown-player');
  if (player.connected) return OK;
  emit(match, { type: 'player-reconnected', player: id });
  enterRound(match as MatchState, player);
  return OK;
}

export function readEntrant(fn: string, name: string, entrant: Entrant): Entrant {
  checkObject(fn, name, entrant);
  const id = checkString(fn, `${name}.id`, entrant.id);
  return { id, team: readTeam(fn, `${name}.team`, entrant.team) };
}

export function addPlayer(match: MatchState, { id, team }: Entrant): PlayerState {
  const player = createPlayer(id, team);
  player.side = sideOf(match, team);
  player.money = halfMoney(match);
  match.players.push(player);
  match.internal.byId.set(id, player);
  reserveRoomForEvents(match, 0);
  return player;
}

function enterRound(match: MatchState, player: PlayerState): void {
  player.connected = true;
  if (match.phase !== 'buy') return;
  // With no attacker to hold it, the bomb may lie anywhere, so the first one in is handed it.
  const takesBomb = player.side === 'attack' && !firstAlive(match, 'attack');
  setHealth(player, match.rules.maxHealth);
  if (!takesBomb) return;
  giveBomb(match, player);
  emit(match, { type: 'bomb-picked-up', player: player.id });
}

function exitRound(match: MatchState, player: PlayerState): void {
  player.connected = false;
  setHealth(player, 0);
  // Otherwise pulling the plug would be a way to save a rifle.
  if (isFighting(match)) stripGear(player);
  releaseBomb(match, player, 'left');
  endIfWipedOut(match);
}
