// What each number in the rules may be, and the rules as a save holds them: tables become lists.
// `createMatch` and the saved format check against the same ranges.
import type { SavedFields } from '@hillock/core';
import { deepFreeze } from '@hillock/core/internal';
import {
  MAX_AMOUNT,
  MAX_DAMAGE,
  MAX_ITEMS,
  MAX_ROUNDS,
  MAX_SITES,
  MAX_TIME,
  MAX_ZONE_SCALE,
} from '../limits';
import { GEAR, type MatchRules, SIDES } from './rules';

export interface Range {
  readonly type: 'u32' | 'f64';
  readonly min: number;
  readonly max: number;
}

export const AMOUNT = { type: 'u32', min: 0, max: MAX_AMOUNT } as const;
const COUNT = { type: 'u32', min: 1, max: MAX_AMOUNT } as const;
export const ROUND = { type: 'u32', min: 1, max: MAX_ROUNDS } as const;
export const TIME = { type: 'f64', min: 0, max: MAX_TIME } as const;
export const DISTANCE = { type: 'f64', min: 0, max: MAX_AMOUNT } as const;
const SHARE = { type: 'f64', min: 0, max: 1 } as const;
const SCALE = { type: 'f64', min: 0, max: MAX_ZONE_SCALE } as const;

export const RULE_RANGES = {
  buyTime: TIME,
  // The least number above 0.
  roundTime: { type: 'f64', min: 5e-324, max: MAX_TIME },
  bombTime: TIME,
  plantTime: TIME,
  defuseTime: TIME,
  kitDefuseTime: TIME,
  postRoundTime: TIME,
  roundsToWin: COUNT,
  startMoney: AMOUNT,
  maxMoney: AMOUNT,
  killReward: AMOUNT,
  plantReward: AMOUNT,
  defuseReward: AMOUNT,
  winReward: AMOUNT,
  bombWinBonus: AMOUNT,
  lossReward: AMOUNT,
  lossStep: AMOUNT,
  startLossCount: AMOUNT,
  maxLossCount: AMOUNT,
  plantedLossBonus: AMOUNT,
  attackerDeathReward: AMOUNT,
  defuseReach: DISTANCE,
  pickUpReach: DISTANCE,
  maxDrift: DISTANCE,
  maxHealth: COUNT,
  maxArmor: AMOUNT,
  armorShare: SHARE,
  armorWear: SHARE,
  assistDamage: COUNT,
} as const;

export const BLAST_RANGES = { blastRadius: DISTANCE, blastDamage: AMOUNT } as const;
export const OVERTIME_RANGES = { halfLength: ROUND, roundsToWin: ROUND, money: AMOUNT } as const;
export const ZONE_RANGES = { head: SCALE, chest: SCALE, stomach: SCALE, legs: SCALE } as const;
export const WEAPON_RANGES = {
  damage: { type: 'u32', min: 0, max: MAX_DAMAGE },
  penetration: SHARE,
} as const;

const ITEM = {
  price: AMOUNT,
  gives: { oneOf: GEAR },
  side: { nullable: { oneOf: SIDES } },
} as const;

export const RULE_FIELDS_V1 = {
  numbers: { fields: RULE_RANGES },
  halfLength: { nullable: ROUND },
  lossCountDrop: { nullable: AMOUNT },
  payTimeoutSurvivors: 'bool',
  overtime: { nullable: { fields: OVERTIME_RANGES } },
  zoneScale: { fields: ZONE_RANGES },
  sites: { list: { fields: { center: 'vec3', radius: DISTANCE } }, maxLength: MAX_SITES },
  shop: { list: { fields: { name: 'string', item: { fields: ITEM } } }, maxLength: MAX_ITEMS },
  weapons: {
    list: {
      fields: { name: 'string', hit: { fields: WEAPON_RANGES }, killReward: { nullable: AMOUNT } },
    },
    maxLength: MAX_ITEMS,
  },
} as const;

export const RULE_FIELDS = /* @__PURE__ */ Object.assign(
  { blast: { fields: BLAST_RANGES } } as const,
  RULE_FIELDS_V1,
);

export type StoredRules = SavedFields<typeof RULE_FIELDS>;

export function toStored(rules: MatchRules): StoredRules {
  return {
    ...rules,
    numbers: rules,
    blast: rules,
    sites: rules.sites as StoredRules['sites'],
    shop: Object.entries(rules.shop).map(([name, item]) => ({ name, item })),
    weapons: Object.entries(rules.weapons).map(([name, hit]) => ({
      name,
      hit,
      killReward: hit.killReward,
    })),
  };
}

export function fromStored(stored: StoredRules): MatchRules {
  const { numbers, blast, sites, shop, weapons, ...rest } = stored;
  return deepFreeze({
    ...numbers,
    ...blast,
    ...rest,
    sites: sites.map(({ center: [x, y, z], radius }) => ({ center: [x, y, z], radius })),
    shop: Object.fromEntries(shop.map(({ name, item }) => [name, item])),
    weapons: Object.fromEntries(
      weapons.map(({ name, hit, killReward }) => [name, { ...hit, killReward }]),
    ),
  });
}
