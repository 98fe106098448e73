import { emit } from '@hillock/core';
import { checkInteger, copyOf } from '@hillock/core/internal';
import {
  applyDamage,
  basicRules,
  createMatch,
  type Match,
  type Rules,
  setPosition,
  stepMatch,
  type Team,
} from '@hillock/rounds';
import { spawnEnemies } from '../characters/enemies';
import { killPlayer, spawnPlayer } from '../characters/players';
import type { ArenaDeathCause } from '../events';
import type { ArenaSite } from '../map/map';
import { delegate, FN, overlay } from '../setup/groups';
import { MAX_ITEMS } from '../setup/limits';
import { defaultArenaRules } from '../setup/rules';
import type { Setup } from '../setup/setup';
import { clearShots } from '../shots/launch';
import { type ArenaState, DT, type PlayerState } from '../state';
import { groundBomb } from './bomb';
import { passOnMatch } from './pay';

export function createArenaMatch({ map, rules }: Setup, given: Partial<Rules> | undefined): Match {
  const name = 'rules.match';
  const times = map.times && { roundTime: map.times.roundTime, bombTime: map.times.bombTime };
  const base = { ...basicRules, ...defaultArenaRules.match, ...times };
  const own = { ...overlay(name, base, given), maxHealth: rules.health, sites: map.sites };
  if (given?.halfLength === undefined && own.roundsToWin > 1) own.halfLength = own.roundsToWin - 1;
  const players = (rules.teams as Team[]).map((team, i) => ({ id: String(i), team }));
  const match = delegate(name, () => createMatch({ players, rules: own }));
  const items = Object.keys(match.rules.shop).length;
  checkInteger(FN, `the number of items in ${name}.shop`, items, 0, MAX_ITEMS);
  return match;
}

/** Updates what is derived from the match. */
export function syncMatch(arena: ArenaState, match: Match): void {
  arena.sites = match.rules.sites as ArenaSite[];
  if (arena.rules.match !== match.rules) {
    arena.rules = Object.freeze({ ...arena.rules, match: match.rules });
  }
  arena.internal.purses = match.players.map(({ money }) => money);
}

/** Clears the map and lines the teams up, facing each other. */
export function setUpRound(arena: ArenaState, match: Match): void {
  const { attackSpawns, defendSpawns } = arena.map;
  for (const [i, player] of arena.players.entries()) {
    const { id, rank } = player.internal;
    const isAttacker = match.players[i].side === 'attack';
    const spawn = (isAttacker ? attackSpawns : defendSpawns)[rank];
    player.internal.slot = Math.min(player.internal.slot, match.players[i].weapons.length);
    spawnPlayer(arena, player, spawn, (isAttacker ? defendSpawns : attackSpawns)[rank]);
    setPosition(match, id, player.body.position);
  }
  spawnEnemies(arena);
  clearShots(arena);
}

export function stepDefuseGame(arena: ArenaState, match: Match): void {
  const { players, tick } = arena;
  for (const { alive, body, internal } of players) {
    if (alive) setPosition(match, internal.id, body.position);
  }
  noticeDamage(arena, match, 'host');
  const { round } = match;
  const wasPlanted = match.phase === 'planted';
  stepMatch(match, DT);
  if (wasPlanted && match.bomb.state === 'exploded') noticeDamage(arena, match, 'blast');
  passOnMatch(arena, match);
  if (match.round === round) return;
  setUpRound(arena, match);
  for (const [player, { body }] of players.entries()) {
    emit(arena, { type: 'respawned', tick, player, position: copyOf(body.position) });
  }
}

/** Deals damage through the match, where armor takes its share. Returns the health lost. */
export function damageInMatch(
  arena: ArenaState,
  match: Match,
  victim: PlayerState,
  damage: number,
  attacker: number | null,
): number {
  // The match gives everyone the same health, so a seat with more takes less from each hit.
  const toughness = victim.maxHealth / match.rules.maxHealth;
  groundBomb(arena, match, victim);
  const result = applyDamage(match, {
    attacker: attacker === null ? null : arena.players[attacker].internal.id,
    victim: victim.internal.id,
    amount: damage / toughness,
  });
  if (!result.ok) return 0;
  syncHealth(match, victim);
  return result.damage * toughness;
}

/** For damage that the match was dealt without the arena's knowing. */
function noticeDamage(arena: ArenaState, match: Match, cause: ArenaDeathCause): void {
  for (const player of arena.players) {
    if (!player.alive) continue;
    syncHealth(match, player);
    if (player.health === 0) killPlayer(arena, player, cause);
  }
}

function syncHealth({ players, rules }: Match, player: PlayerState): void {
  const left = players[player.internal.index].health * (player.maxHealth / rules.maxHealth);
  player.health = Math.min(left, player.maxHealth);
}
