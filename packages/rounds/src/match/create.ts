import { clearEvents } from '@hillock/core';
import { checkKeys, checkList, checkMaxEvents, type Keys, reject } from '@hillock/core/internal';
import { MAX_PLAYERS } from '../limits';
import { readTeam, type Team } from '../players/player';
import { addPlayer, type Entrant, readEntrant } from '../players/roster';
import { readRules } from '../rules/read';
import type { Rules } from '../rules/rules';
import { toStored } from '../rules/stored';
import { goLive, startHalf, startRound } from './round';
import { checkMatch, emptyMatch, type Match, type MatchState } from './state';

/** What `createMatch` needs. */
export interface MatchOptions {
  /** 2 to 64, with unique ids and someone on each team. */
  players: readonly Entrant[];
  /** Laid over `basicRules`. A key replaces its whole value. */
  rules?: Partial<Rules>;
  /** The team that attacks first. The default is 0. */
  attackingTeam?: Team;
  /** How many undrained events are kept. The default grows with the players and the shop. */
  maxEvents?: number;
}

const OPTION_KEYS: Keys<MatchOptions> = { players: 0, rules: 0, attackingTeam: 0, maxEvents: 0 };

/** Starts a match in the buy phase of round 1. Bad rules or a bad roster throw. */
export function createMatch(options: MatchOptions): Match {
  checkKeys('createMatch', 'options', options, OPTION_KEYS);
  const { players, rules: changes = {}, attackingTeam = 0, maxEvents } = options;
  checkList('createMatch', 'players', players, 2, MAX_PLAYERS);
  const firstAttackers = readTeam('createMatch', 'attackingTeam', attackingTeam);
  checkMaxEvents('createMatch', maxEvents);
  const rules = readRules(changes);
  const match = emptyMatch(rules, toStored(rules), maxEvents);
  match.internal.firstAttackers = firstAttackers;
  for (const [i, given] of players.entries()) {
    const entrant = readEntrant('createMatch', `players[${i}]`, given);
    if (match.internal.byId.has(entrant.id)) {
      reject('createMatch', `players[${i}].id`, 'unique', entrant.id, 'string');
    }
    addPlayer(match, entrant);
  }
  if (players.every(({ team }) => team === players[0].team)) {
    throw new RangeError(`createMatch: players must have someone on team ${1 - players[0].team}`);
  }
  resetMatch(match);
  return match;
}

/** Starts again from round 1 with the same rules, players and first attackers. It drops undrained events. */
export function resetMatch(match: Match): void {
  checkMatch('resetMatch', match);
  const state = match as MatchState;
  state.round = 1;
  state.score.fill(0);
  state.winner = state.action = null;
  state.paused = false;
  state.history = [];
  state.bomb.position.fill(0);
  for (const player of state.players) {
    player.kills = player.deaths = player.assists = 0;
    player.position.fill(0);
  }
  clearEvents(state);
  startHalf(state);
  startRound(state);
  if (state.internal.clock === 0) goLive(state);
}
