import type { SavedFields } from '@hillock/core';
import { MAX_AMOUNT, MAX_ITEMS, MAX_PLAYERS } from '../limits';
import { AMOUNT } from '../rules/stored';

export const TEAM = { oneOf: [0, 1] } as const;
const HEALTH = { type: 'f64', min: 0, max: MAX_AMOUNT } as const;
const ITEMS = { list: 'string', maxLength: MAX_ITEMS } as const;

export const PLAYER = {
  id: 'string',
  team: TEAM,
  connected: 'bool',
  health: HEALTH,
  armor: AMOUNT,
  hasHelmet: 'bool',
  hasKit: 'bool',
  weapons: ITEMS,
  money: AMOUNT,
  kills: AMOUNT,
  deaths: AMOUNT,
  assists: AMOUNT,
  receipt: { nullable: { fields: { items: ITEMS, armor: AMOUNT, hasHelmet: 'bool' } } },
  wounds: { list: { fields: { from: 'string', damage: HEALTH } }, maxLength: MAX_PLAYERS },
} as const;

export type PlayerRecord = SavedFields<typeof PLAYER>;
