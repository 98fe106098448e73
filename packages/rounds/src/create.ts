import { clearEvents } from '@hillock/core';
import { checkList, checkMaxEvents, checkObject, reject } from '@hillock/core/internal';
import { MAX_PLAYERS } from './limits';
import { checkMatch, emptyMatch, type Match, type MatchState } from './match';
import { addPlayer, checkEntrant, type Entrant } from './roster';
import { goLive, startHalf, startRound } from './round';
import { readRules } from './rules/read';
import type { Rules } from './rules/rules';
import { toStored } from './rules/stored';

/** What `createMatch` needs. */
export interface MatchOptions {
  /** 2 to 64, with unique ids and someone on each team. */
  players: readonly Entrant[];
  /** Laid over `basicRules`. A key replaces its whole value. */
  rules?: Partial<Rules>;
  /** How many undrained events are kept. The default is 128. */
  maxEvents?: number;
}

/** Starts a match in the buy phase of round 1. Bad rules or a bad roster throw. */
export function createMatch(options: MatchOptions): Match {
  checkObject('createMatch', 'options', options);
  const { players, rules: changes = {}, maxEvents } = options;
  checkList('createMatch', 'players', players, 2, MAX_PLAYERS);
  checkMaxEvents('createMatch', maxEvents);
  const rules = readRules(changes);
  const match = emptyMatch(rules, toStored(rules), maxEvents);
  for (const [i, entrant] of players.entries()) {
    checkEntrant('createMatch', `players[${i}]`, entrant);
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

/** Starts again from round 1 with the same rules and players, and drops undrained events. */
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
    player.internal.receipt = null;
  }
  clearEvents(state);
  startHalf(state);
  startRound(state);
  if (state.internal.clock === 0) goLive(state);
}
