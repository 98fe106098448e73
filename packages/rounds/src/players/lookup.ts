import { reject } from '@hillock/core/internal';
import { checkMatch, type Match, type MatchState } from '../match/state';
import type { TeamSide } from '../rules/rules';
import type { MatchPlayer, PlayerState, Team } from './player';

/** The player with this id. It throws for an unknown one: ask `hasPlayer` about a client's word. */
export function getPlayer(match: Match, id: string): MatchPlayer {
  checkMatch('getPlayer', match);
  return findPlayer(match, id) ?? reject('getPlayer', 'id', 'a player of the match', id, 'string');
}

/** Whether the match has a player with this id, connected or not. */
export function hasPlayer(match: Match, id: string): boolean {
  checkMatch('hasPlayer', match);
  return match.internal.byId.has(id);
}

export function findPlayer(match: Match, id: string): PlayerState | undefined {
  return match.internal.byId.get(id);
}

/** For an id that has been checked. */
export function playerOf(match: Match, id: string): PlayerState {
  return findPlayer(match, id) as PlayerState;
}

export function sideOf(match: Match, team: Team): TeamSide {
  return team === match.attackingTeam ? 'attack' : 'defend';
}

export function firstAlive(match: MatchState, side: TeamSide): PlayerState | undefined {
  return match.players.find((player) => player.alive && player.side === side);
}
