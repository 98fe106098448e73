import { defineFormat, type Format, type SourceFields } from '@hillock/core';
import { beginAction } from '../bomb/handling';
import { syncHalf } from '../match/round';
import { leaderOf } from '../match/schedule';
import {
  checkMatch,
  emptyMatch,
  type Match,
  type MatchState,
  reserveRoomForEvents,
  syncTimers,
} from '../match/state';
import { playerOf, sideOf } from '../players/lookup';
import { createPlayer } from '../players/player';
import { place } from '../players/positions';
import type { Entrant } from '../players/roster';
import { fromStored } from '../rules/stored';
import { checkSavedMatch } from './check';
import { FIELDS, FIELDS_V1, type SavedMatch, upgradeFromV1 } from './fields';
import { applyRecord, recordOf } from './records';

/** The format of a match, to use as a field of `defineFormat`. */
export const matchFormat: Format<
  Match,
  { readonly players: number; readonly roster: readonly Entrant[] }
> = /* @__PURE__ */ defineFormat<typeof FIELDS, Match>({
  tag: 'MTCH',
  version: 2,
  name: 'Match',
  fields: FIELDS,
  capture,
  check: checkSavedMatch,
  restore,
  upgrades: { 1: { fields: FIELDS_V1, upgrade: upgradeFromV1 } },
});

/** The match as bytes: a view of `out` when it fits. */
export function saveMatch(match: Match, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  checkMatch('saveMatch', match);
  return matchFormat.save(match, out);
}

/** Reads a saved match, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadMatch(bytes: Uint8Array, into?: Match): Match {
  if (into !== undefined) checkMatch('loadMatch', into, 'into');
  return matchFormat.load(bytes, into);
}

function capture(match: Match): SourceFields<typeof FIELDS> {
  const { players, bomb, action, internal } = match as MatchState;
  const indexOf = (id: string): number => players.indexOf(playerOf(match, id));
  return {
    rules: internal.storedRules,
    firstAttackers: internal.firstAttackers,
    history: match.history,
    players: players.length,
    roster: players.map(recordOf),
    positions: players.map(({ position }) => position),
    phase: match.phase,
    paused: match.paused,
    clock: internal.clock,
    round: match.round,
    score: match.score,
    lossCounts: match.lossCounts,
    attackerDeaths: internal.attackerDeaths,
    bombState: bomb.state,
    carrier: bomb.carrier === null ? null : indexOf(bomb.carrier),
    bombPosition: bomb.position,
    fuse: bomb.remaining,
    site: bomb.site,
    action: action && {
      player: indexOf(action.player),
      left: internal.actionLeft,
      start: internal.actionStart,
    },
  };
}

function restore(saved: SavedMatch, into: Match | undefined): Match {
  const match =
    (into as MatchState | undefined) ?? emptyMatch(fromStored(saved.rules), saved.rules);
  const { internal } = match;
  if (internal.storedRules !== saved.rules) match.rules = fromStored(saved.rules);
  internal.storedRules = saved.rules;
  internal.firstAttackers = saved.firstAttackers;
  internal.clock = saved.clock;
  internal.attackerDeaths = saved.attackerDeaths;
  match.history = saved.history;
  match.phase = saved.phase;
  match.paused = saved.paused;
  match.round = saved.round;
  match.winner = saved.phase === 'finished' ? leaderOf(saved.score) : null;
  for (let team = 0; team < 2; team++) {
    match.score[team] = saved.score[team];
    match.lossCounts[team] = saved.lossCounts[team];
  }
  syncHalf(match);
  restorePlayers(match, saved);
  restoreBomb(match, saved);
  syncTimers(match);
  reserveRoomForEvents(match, 0);
  return match;
}

/** A player who is in both keeps the object that the host may hold. */
function restorePlayers(match: MatchState, { roster, positions }: SavedMatch): void {
  const { players } = match;
  const { byId } = match.internal;
  if (players.length !== roster.length || roster.some(({ id }, i) => id !== players[i].id)) {
    const seated = roster.map(({ id, team }) => byId.get(id) ?? createPlayer(id, team));
    players.splice(0, players.length, ...seated);
    byId.clear();
    for (const player of players) byId.set(player.id, player);
  }
  for (let i = 0; i < players.length; i++) {
    applyRecord(players[i], roster[i]);
    players[i].side = sideOf(match, players[i].team);
    place(players[i].position, positions[i]);
  }
}

function restoreBomb(match: MatchState, saved: SavedMatch): void {
  const { bomb, players, internal } = match;
  bomb.state = saved.bombState;
  bomb.carrier = saved.carrier === null ? null : players[saved.carrier].id;
  bomb.remaining = saved.fuse;
  bomb.site = saved.site;
  place(bomb.position, saved.bombPosition);
  match.action = null;
  if (saved.action === null) return;
  beginAction(match, saved.phase === 'live' ? 'plant' : 'defuse', players[saved.action.player]);
  internal.actionLeft = saved.action.left;
  place(internal.actionStart, saved.action.start);
}
