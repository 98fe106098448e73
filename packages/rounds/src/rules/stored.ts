// The rules as a saved format holds them: tables become lists.
import type { SavedFields } from '@hillock/core';
import { deepFreeze } from '@hillock/core/internal';
import { MAX_ITEMS, MAX_SITES } from '../limits';
import {
  AMOUNT,
  BLAST_RANGES,
  DISTANCE,
  OVERTIME_RANGES,
  ROUND,
  RULE_RANGES,
  WEAPON_RANGES,
  ZONE_RANGES,
} from './ranges';
import { GEAR, type MatchRules, SIDES } from './rules';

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
  const { halfLength, lossCountDrop, payTimeoutSurvivors, overtime, zoneScale } = rules;
  return {
    numbers: rules,
    blast: rules,
    halfLength,
    lossCountDrop,
    payTimeoutSurvivors,
    overtime,
    zoneScale,
    sites: rules.sites as StoredRules['sites'],
    shop: Object.entries(rules.shop).map(([name, item]) => ({ name, item })),
    weapons: Object.entries(rules.weapons).map(([name, hit]) => ({
      name,
      hit,
      killReward: hit.killReward,
    })),
  };
}

export function fromStored({
  numbers,
  blast,
  sites,
  shop,
  weapons,
  ...rest
}: StoredRules): MatchRules {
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
