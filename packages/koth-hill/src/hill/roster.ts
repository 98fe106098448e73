import { emit, type Result } from '@hillock/core';
import { checkInteger, OK, refuse, reject } from '@hillock/core/internal';
import { MAX_PLAYERS } from '../limits';
import { checkHill, type Hill, type HillState } from './state';

/** Seats a player, 0 to 63, in an empty or a new seat. `team` is for a hill with teams only. */
export function joinHill(hill: Hill, player: number, team?: number): Result<'already-joined'> {
  checkHill('joinHill', hill);
  checkInteger('joinHill', 'player', player, 0, MAX_PLAYERS - 1);
  if (hill.rules.hasTeams) checkInteger('joinHill', 'team', team as number, 0, MAX_PLAYERS - 1);
  else if (team !== undefined) reject('joinHill', 'team', 'left out on a hill without teams', team);
  if (isSeated(hill, player)) return refuse('already-joined');
  seat(hill as HillState, player, team ?? player);
  return OK;
}

/** Empties a player's seat. A lone player's score goes with them; a team's stays. */
export function leaveHill(hill: Hill, player: number): Result<'unknown-player'> {
  checkHill('leaveHill', hill);
  checkInteger('leaveHill', 'player', player, 0, MAX_PLAYERS - 1);
  if (!isSeated(hill, player)) return refuse('unknown-player');
  const state = hill as HillState;
  const team = state.teams[player] as number;
  state.teams[player] = null;
  if (state.winner !== null || state.teams.includes(team)) return OK;

  state.internal.earned[team] = state.progress[team] = 0;
  if (!state.rules.hasTeams) state.scores[team] = 0;
  if (state.holder === team) dropHolder(state);
  return OK;
}

/** With no team the seat is left empty. */
export function seat(hill: HillState, player: number, team: number | null): void {
  while (hill.teams.length <= player) hill.teams.push(null);
  // Adding 0 turns −0 into 0, as a save does.
  hill.teams[player] = team === null ? null : team + 0;
  while (hill.scores.length <= (team ?? 0)) {
    hill.scores.push(0);
    hill.progress.push(0);
    hill.internal.earned.push(0);
  }
}

export function dropHolder(hill: HillState): void {
  emit(hill, { type: 'lost', team: hill.holder as number });
  hill.holder = null;
}

function isSeated(hill: Hill, player: number): boolean {
  return player < hill.teams.length && hill.teams[player] !== null;
}
