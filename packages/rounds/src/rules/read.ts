import {
  checkBoolean,
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  checkObject,
  checkOneOf,
  checkPositive,
  checkSlips,
  checkVector,
  deepFreeze,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { MAX_ITEMS, MAX_SITES } from '../limits';
import { checkItemNames } from './names';
import { basicRules } from './presets';
import {
  type BombSite,
  GEAR,
  type MatchRules,
  type Rules,
  type ShopItem,
  SIDES,
  type WeaponDamage,
} from './rules';
import {
  AMOUNT,
  BLAST_RANGES,
  DISTANCE,
  OVERTIME_RANGES,
  type Range,
  ROUND,
  RULE_RANGES,
  WEAPON_RANGES,
  ZONE_RANGES,
} from './stored';

const FN = 'createMatch';
const SITE_KEYS: Keys<BombSite> = { center: true, radius: true };
const ITEM_KEYS: Keys<ShopItem> = { price: true, gives: true, side: true };
const WEAPON_KEYS: Keys<WeaponDamage> = { damage: true, penetration: true, killReward: true };

/**
 * Lays `changes` over `basicRules`, checks the result and copies it. Items, weapons and sites may
 * carry fields of the host's own, such as an icon, which are left out of the copy.
 */
export function readRules(changes: Partial<Rules>): MatchRules {
  checkRecord('rules', changes);
  checkKeys(FN, 'rules', changes, basicRules);
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const rules: Required<Rules> = { ...basicRules, ...Object.fromEntries(given) };
  const numbers = readNumbers('rules', rules, RULE_RANGES);
  checkInteger(FN, 'rules.startMoney', rules.startMoney, 0, rules.maxMoney);
  checkInteger(FN, 'rules.startLossCount', rules.startLossCount, 0, rules.maxLossCount);
  checkList(FN, 'rules.sites', rules.sites, 0, MAX_SITES);
  const { overtime, payTimeoutSurvivors } = rules;
  if (overtime !== null) checkKeys(FN, 'rules.overtime', overtime, OVERTIME_RANGES);
  checkKeys(FN, 'rules.zoneScale', rules.zoneScale, ZONE_RANGES);
  const shop = readTable('rules.shop', rules.shop, readItem);
  const weapons = readTable('rules.weapons', rules.weapons, readWeapon);
  checkItemNames(changes, { shop, weapons });
  return deepFreeze({
    ...numbers,
    ...readNumbers('rules', rules, BLAST_RANGES),
    halfLength: readNullable('rules.halfLength', rules.halfLength, ROUND),
    lossCountDrop: readNullable('rules.lossCountDrop', rules.lossCountDrop, AMOUNT),
    payTimeoutSurvivors: checkBoolean(FN, 'rules.payTimeoutSurvivors', payTimeoutSurvivors),
    overtime: overtime === null ? null : readNumbers('rules.overtime', overtime, OVERTIME_RANGES),
    zoneScale: readNumbers('rules.zoneScale', rules.zoneScale, ZONE_RANGES),
    sites: Array.from(rules.sites, (site, i) => readSite(`rules.sites[${i}]`, site)),
    shop,
    weapons,
  });
}

function checkRecord(path: string, value: object): void {
  checkObject(FN, path, value);
  if (Symbol.iterator in value) reject(FN, path, 'a plain object', value, 'record');
}

function readNumbers<Key extends string>(
  path: string,
  values: Readonly<Record<NoInfer<Key>, number>>,
  ranges: Readonly<Record<Key, Range>>,
): Record<Key, number> {
  checkObject(FN, path, values);
  const keys = Object.keys(ranges) as Key[];
  const entries = keys.map((key) => [key, readNumber(`${path}.${key}`, values[key], ranges[key])]);
  return Object.fromEntries(entries);
}

/** Adding 0 turns −0 into 0, as a save does. */
function readNumber(path: string, value: number, { type, min, max }: Range): number {
  if (type === 'u32') return checkInteger(FN, path, value, min, max) + 0;
  return min > 0 ? checkPositive(FN, path, value, max) : checkNumber(FN, path, value, min, max) + 0;
}

function readNullable(path: string, value: number | null, range: Range): number | null {
  return value === null ? null : readNumber(path, value, range);
}

function readSite(path: string, site: BombSite): BombSite {
  checkSlips(FN, path, site, SITE_KEYS, { position: 'center' });
  const { center, radius } = site;
  checkVector(FN, `${path}.center`, center, 3);
  return {
    center: [center[0], center[1], center[2]],
    radius: readNumber(`${path}.radius`, radius, DISTANCE),
  };
}

function readTable<Given, Entry>(
  path: string,
  table: Readonly<Record<string, Given>>,
  readEntry: (path: string, given: Given, name: string) => Entry,
): Record<string, Entry> {
  checkRecord(path, table);
  const names = Object.keys(table);
  checkInteger(FN, `the size of ${path}`, names.length, 0, MAX_ITEMS);
  return Object.fromEntries(
    names.map((name) => [name, readEntry(`${path}.${name}`, table[name], name)]),
  );
}

function readItem(path: string, item: ShopItem, name: string): Required<ShopItem> {
  checkSlips(FN, path, item, ITEM_KEYS, { cost: 'price', team: 'side' });
  const { price, gives = GEAR.find((gear) => gear === name) ?? 'weapon', side = null } = item;
  return {
    price: readNumber(`${path}.price`, price, AMOUNT),
    gives: checkOneOf(FN, `${path}.gives`, gives, GEAR),
    side: side === null ? null : checkOneOf(FN, `${path}.side`, side, SIDES),
  };
}

function readWeapon(path: string, weapon: WeaponDamage): Required<WeaponDamage> {
  checkSlips(FN, path, weapon, WEAPON_KEYS);
  return {
    ...readNumbers(path, weapon, WEAPON_RANGES),
    killReward: readNullable(`${path}.killReward`, weapon.killReward ?? null, AMOUNT),
  };
}
