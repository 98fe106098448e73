import { emit, type Result } from '@hillock/core';
import { checkNumber, checkObject, checkOneOf, refuse } from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { releaseBomb } from '../bomb/handling';
import { pay } from '../economy/pay';
import { MAX_AMOUNT } from '../limits';
import type { Blow } from '../match/events';
import { endIfWipedOut } from '../match/round';
import { checkMatch, isFighting, type Match, type MatchState } from '../match/state';
import { findPlayer } from '../players/lookup';
import { type PlayerState, setHealth, stripGear } from '../players/player';
import { entryOf, HIT_ZONES, type HitZone } from '../rules/rules';
import { type Loss, lossToDamage, lossToHit } from './armor';

/** Why damage does not count. Friendly fire is `wrong-side`. */
export type DamageRefusal =
  'unknown-player' | 'unknown-item' | 'wrong-phase' | 'paused' | 'dead' | 'wrong-side';

/** `damage` is what got past the armor, even where it is more than the health that was left. */
export type DamageResult = Result<
  DamageRefusal,
  { readonly damage: number; readonly armorDamage: number; readonly killed: boolean }
>;

/** Deals plain damage, of which armor takes its share. An `attacker` of `null` is the world. */
export function applyDamage(
  match: Match,
  hit: { attacker: string | null; victim: string; amount: number },
): DamageResult {
  checkMatch('applyDamage', match);
  checkObject('applyDamage', 'hit', hit);
  const amount = checkNumber('applyDamage', 'amount', hit.amount, 0);
  const blow = { attacker: hit.attacker, victim: hit.victim, weapon: null, zone: null };
  const victim = findVictim(match, blow, true);
  if (typeof victim === 'string') return refuse(victim);
  return hurt(match as MatchState, victim, blow, lossToDamage(match.rules, victim, amount));
}

/** Deals a weapon's damage to one zone. The attacker need not own the weapon. */
export function applyHit(
  match: Match,
  hit: { attacker: string | null; victim: string; weapon: string; zone: HitZone },
): DamageResult {
  checkMatch('applyHit', match);
  checkObject('applyHit', 'hit', hit);
  const { rules } = match;
  const zone = checkOneOf('applyHit', 'zone', hit.zone, HIT_ZONES);
  const blow = { attacker: hit.attacker, victim: hit.victim, weapon: hit.weapon, zone };
  const victim = findVictim(match, blow, entryOf(rules.weapons, blow.weapon) !== undefined);
  if (typeof victim === 'string') return refuse(victim);
  const loss = lossToHit(rules, victim, rules.weapons[blow.weapon], zone);
  return hurt(match as MatchState, victim, blow, loss);
}

/** Hurts everyone within `blastRadius` of the bomb. The explosion has already decided the round. */
export function applyBlast(match: MatchState): void {
  const { rules, bomb } = match;
  for (const victim of match.players) {
    const distance = vec3.distance(victim.position, bomb.position);
    if (!victim.alive || distance >= rules.blastRadius) continue;
    const amount = Math.ceil(rules.blastDamage * (1 - distance / rules.blastRadius));
    const blow = { attacker: null, victim: victim.id, weapon: null, zone: null };
    hurt(match, victim, blow, lossToDamage(rules, victim, amount));
  }
}

function findVictim(match: Match, blow: Blow, isKnownWeapon: boolean): PlayerState | DamageRefusal {
  const victim = findPlayer(match, blow.victim);
  const attacker = blow.attacker === null ? null : findPlayer(match, blow.attacker);
  if (victim === undefined || attacker === undefined) return 'unknown-player';
  if (!isKnownWeapon) return 'unknown-item';
  if (!isFighting(match)) return 'wrong-phase';
  if (match.paused) return 'paused';
  if (!victim.alive || attacker?.alive === false) return 'dead';
  return attacker?.team === victim.team ? 'wrong-side' : victim;
}

function hurt(match: MatchState, victim: PlayerState, blow: Blow, loss: Loss): DamageResult {
  const { damage, armorDamage } = loss;
  victim.armor -= armorDamage;
  setHealth(victim, Math.max(victim.health - damage, 0));
  emit(match, { type: 'damaged', ...blow, damage, armorDamage, health: victim.health });
  if (!victim.alive) kill(match, victim, blow);
  else if (blow.attacker !== null) noteWound(victim, blow.attacker, damage);
  return { ok: true, damage, armorDamage, killed: !victim.alive };
}

function noteWound({ internal }: PlayerState, from: string, damage: number): void {
  const earlier = internal.wounds.find((wound) => wound.from === from);
  const total = Math.min(damage + (earlier?.damage ?? 0), MAX_AMOUNT);
  const others = internal.wounds.filter((wound) => wound !== earlier);
  internal.wounds = [...others, { from, damage: total }];
}

function kill(match: MatchState, victim: PlayerState, blow: Blow): void {
  const { rules, internal } = match;
  const killer = blow.attacker === null ? undefined : findPlayer(match, blow.attacker);
  const weaponReward = blow.weapon === null ? null : rules.weapons[blow.weapon].killReward;
  const reward = killer ? (weaponReward ?? rules.killReward) : 0;
  if (killer) {
    killer.kills = oneMore(killer.kills);
    pay(match, killer, reward);
  }
  const assisting = match.players.filter(
    (player) => player !== killer && damageFrom(victim, player.id) >= rules.assistDamage,
  );
  for (const player of assisting) player.assists = oneMore(player.assists);
  if (victim.side === 'attack') internal.attackerDeaths = oneMore(internal.attackerDeaths);
  victim.deaths = oneMore(victim.deaths);
  victim.internal.wounds = [];
  stripGear(victim);
  emit(match, { type: 'killed', ...blow, assists: assisting.map(({ id }) => id), reward });
  releaseBomb(match, victim, 'died');
  if (match.bomb.state !== 'exploded') endIfWipedOut(match);
}

function damageFrom({ internal }: PlayerState, id: string): number {
  return internal.wounds.find((wound) => wound.from === id)?.damage ?? 0;
}

function oneMore(tally: number): number {
  return Math.min(tally + 1, MAX_AMOUNT);
}
