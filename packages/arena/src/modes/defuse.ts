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
import { spawnEnemies } from '../enemies';
import { passOn } from '../events';
import { killPlayer, spawnPlayer } from '../players';
import { delegate, FN, overlay } from '../setup/groups';
import { MAX_ITEMS } from '../setup/limits';
import { defaultArenaRules } from '../setup/rules';
import type { Setup } from '../setup/setup';
import { clearShots } from '../shots';
import { type ArenaState, DT, type PlayerState } from '../state';
import { groundBomb } from './bomb';

export function createArenaMatch({ map, rules }: Setup, given: Partial<Rules> | undefined): Match {
  const name = 'rules.match';
  const base = { ...basicRules, ...defaultArenaRules.match };
  const own = { ...overlay(name, base, given), maxHealth: rules.health, sites: map.sites };
  if (given?.halfLength === undefined && own.roundsToWin > 1) own.halfLength = own.roundsToWin - 1;
  const players = (rules.teams as Team[]).map((team, i) => ({ id: String(i), team }));
  const match = delegate(name, () => createMatch({ players, rules: own }));
  const items = Object.keys(match.rules.shop).length;
  checkInteger(FN, `the number of items in ${name}.shop`, items, 0, MAX_ITEMS);
  return match;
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
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (!player.alive) continue;
    setPosition(match, player.internal.id, player.body.position);
    // The host may have dealt damage through the match itself.
    showHealth(match, player);
    if (player.health === 0) killPlayer(arena, player, null);
  }
  const { round } = match;
  stepMatch(match, DT);
  passOn(arena, match);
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
  showHealth(match, victim);
  return result.damage * toughness;
}

function showHealth({ players, rules }: Match, player: PlayerState): void {
  const left = players[player.internal.index].health * (player.maxHealth / rules.maxHealth);
  player.health = Math.min(left, player.maxHealth);
}
