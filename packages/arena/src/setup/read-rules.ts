import {
  checkInteger,
  checkKeys,
  checkObject,
  checkOneOf,
  checkString,
  reject,
  reviveInfinity,
} from '@hillock/core/internal';
import { createTuning, defaultTuning, type Tuning } from '@hillock/physics';
import { basicRules, type Rules as MatchRules } from '@hillock/rounds';
import type { ArenaMapTimes } from '../map/map';
import { checkNumbers, delegate, FN, overlay, readList } from './groups';
import { MAX_ITEMS, MAX_PLAYERS, MAX_SECONDS } from './limits';
import {
  type ArenaEnemyRules,
  type ArenaHillRules,
  type ArenaPlayerRules,
  type ArenaRuleOptions,
  type ArenaRules,
  type ArenaWeapon,
  defaultArenaRules,
  SKILLS,
} from './rules';

/** A seat's rules with a whole tuning. */
export interface ArenaSeatRules extends ArenaPlayerRules {
  readonly tuning: Tuning;
}

/** The rules that an arena plays by: checked and filled in. */
export interface ArenaRulesInForce extends Omit<ArenaRules, 'match'> {
  readonly tuning: Tuning;
  /** `null` for a seat that has no rules of its own. */
  readonly players: readonly (ArenaSeatRules | null)[];
  readonly enemy: ArenaEnemyRules & { readonly tuning: Tuning };
  /** In Defuse, `arena.match.rules`. */
  readonly match?: MatchRules;
}

export const MAX_AMOUNT = 1e6;
export const CONTESTS = ['blocked', 'holder', 'shared'] as const;
const MAX_MOTION = 1000;

export function readRules(
  options: ArenaRuleOptions | undefined,
  seats: number,
  isDefuse: boolean,
  times: ArenaMapTimes | null,
): ArenaRulesInForce {
  const defaults = defaultArenaRules;
  const health = options?.match?.maxHealth ?? defaults.health;
  const rules = overlay('rules', { ...defaults, health }, options);
  checkNumbers('rules', rules, ['respawnTime', 'restartDelay', 'countdown'], 0, MAX_SECONDS);
  checkKeys(FN, 'rules.match', rules.match, basicRules);
  const everyone = readSeat('rules', rules, defaultTuning);
  const gun = readWeapon('rules.gun', defaults.gun, rules.gun);
  const weapons = readWeapons(rules.weapons, gun);

  return {
    ...everyone,
    players: readList('rules.players', rules.players, 0, seats, (name, own) =>
      own === null || own === undefined
        ? null
        : readSeat(name, overlay(name, everyone, own), everyone.tuning),
    ),
    teams: readTeams(rules.teams, seats, isDefuse),
    respawnTime: rules.respawnTime,
    restartDelay: rules.restartDelay,
    countdown: rules.countdown,
    gun,
    weapons: isDefuse ? weapons : {},
    enemy: readEnemy(rules.enemy),
    hill: readHill(options?.hill, times?.moveEvery ?? defaults.hill.moveEvery),
  };
}

/** A save is not held to this, since older ones may hold a weapon that nobody could buy. */
export function checkWeaponNames(options: ArenaRuleOptions | undefined): void {
  const known = { ...defaultArenaRules.weapons, ...(options?.match?.shop ?? basicRules.shop) };
  checkKeys(FN, 'rules.weapons', options?.weapons ?? {}, known, { blaster: 'rules.gun' });
}

function readSeat(name: string, rules: ArenaPlayerRules, base: Tuning): ArenaSeatRules {
  return {
    health: checkInteger(FN, `${name}.health`, rules.health, 1, MAX_AMOUNT),
    tuning: readTuning(`${name}.tuning`, base, rules.tuning),
    botSkill: checkOneOf(FN, `${name}.botSkill`, rules.botSkill, SKILLS),
  };
}

function readTuning(name: string, base: Tuning, given: Partial<Tuning>): Tuning {
  const tuning = overlay(name, base, given);
  // Where physics allows no limit at all, such as on the speed of a fall, it has the last word.
  const isLimited = (key: keyof Tuning) => Number.isFinite(defaultTuning[key]);
  const limited = (Object.keys(tuning) as (keyof Tuning)[]).filter(isLimited);
  checkNumbers(name, tuning as Record<keyof Tuning, number>, limited, 0, MAX_MOTION);
  return delegate(name, () => createTuning(tuning));
}

function readWeapon(name: string, base: ArenaWeapon, given: unknown): ArenaWeapon {
  const weapon = overlay(name, base, given);
  checkNumbers(name, weapon, ['interval'], 0, MAX_SECONDS);
  checkNumbers(name, weapon, ['speed'], 1, MAX_MOTION);
  checkNumbers(name, weapon, ['damage'], 0, MAX_AMOUNT);
  checkNumbers(name, weapon, ['knockback'], 0, MAX_MOTION);
  return weapon;
}

function readWeapons(given: ArenaRules['weapons'], gun: ArenaWeapon): ArenaRules['weapons'] {
  checkObject(FN, 'rules.weapons', given);
  const defaults = new Map(Object.entries(defaultArenaRules.weapons));
  const weapons = Object.entries({ ...defaultArenaRules.weapons, ...given });
  checkInteger(FN, 'the number of rules.weapons', weapons.length, 0, MAX_ITEMS);
  return Object.fromEntries(
    weapons.map(([name, weapon]) => [
      checkString(FN, 'a key of rules.weapons', name, 64),
      readWeapon(`rules.weapons.${name}`, defaults.get(name) ?? gun, weapon),
    ]),
  );
}

function readHill(given: unknown, moveEvery: number): ArenaHillRules {
  const name = 'rules.hill';
  const hill = overlay(name, { ...defaultArenaRules.hill, moveEvery }, given);
  for (const key of ['winningScore', 'moveEvery', 'timeLimit'] as const) {
    hill[key] = reviveInfinity(hill[key]);
  }
  checkNumbers(name, hill, ['winningScore', 'pointTime', 'moveEvery', 'timeLimit'], 0, Infinity);
  checkOneOf(FN, `${name}.contest`, hill.contest, CONTESTS);
  return hill;
}

function readTeams(given: ArenaRules['teams'], seats: number, isDefuse: boolean): number[] | null {
  if (given === null) return isDefuse ? Array.from({ length: seats }, (_, i) => i % 2) : null;
  const teams = readList('rules.teams', given, seats, seats, (name, team) =>
    checkInteger(FN, name, team, 0, isDefuse ? 1 : MAX_PLAYERS - 1),
  );
  if (isDefuse && !teams.includes(1 - teams[0])) {
    reject(FN, 'rules.teams', 'a list with both 0 and 1', teams.join(), 'string');
  }
  return teams;
}

function readEnemy(given: unknown): ArenaRulesInForce['enemy'] {
  const name = 'rules.enemy';
  const defaults = defaultArenaRules.enemy;
  const enemy = overlay(name, defaults, given);
  checkNumbers(name, enemy, ['sightRange', 'strafeRange', 'fireRange'], 0, MAX_AMOUNT);
  checkInteger(FN, `${name}.health`, enemy.health, 1, MAX_AMOUNT);
  return {
    ...enemy,
    tuning: readTuning(`${name}.tuning`, { ...defaultTuning, ...defaults.tuning }, enemy.tuning),
    gun: readWeapon(`${name}.gun`, defaults.gun, enemy.gun),
  };
}
