import type { SavedFields } from '@hillock/core';
import { MAX_AMOUNT, MAX_HISTORY, MAX_ITEMS, MAX_PLAYERS } from '../limits';
import { AMOUNT, ROUND, TIME } from '../rules/ranges';
import { SIDES } from '../rules/rules';
import { RULE_FIELDS } from '../rules/stored';

const TEAM = { oneOf: [0, 1] } as const;
const HEALTH = { type: 'f64', min: 0, max: MAX_AMOUNT } as const;
const ITEMS = { list: 'string', maxLength: MAX_ITEMS } as const;
const PAIR = { list: AMOUNT, minLength: 2, maxLength: 2 } as const;

const PLAYER = {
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

const RESULT = {
  round: ROUND,
  team: TEAM,
  side: { oneOf: SIDES },
  reason: { oneOf: ['elimination', 'time', 'explosion', 'defused'] },
} as const;

export const FIELDS = {
  rules: { constant: { fields: RULE_FIELDS } },
  history: { constant: { list: { fields: RESULT }, maxLength: MAX_HISTORY } },
  players: { type: 'u8', max: MAX_PLAYERS },
  roster: { list: { constant: { fields: PLAYER } }, maxLength: MAX_PLAYERS },
  positions: { list: 'vec3', maxLength: MAX_PLAYERS },
  phase: { oneOf: ['buy', 'live', 'planted', 'post-round', 'finished'] },
  paused: 'bool',
  clock: 'flicks',
  round: ROUND,
  score: PAIR,
  lossCounts: PAIR,
  attackerDeaths: AMOUNT,
  bombState: { oneOf: ['carried', 'dropped', 'planted', 'defused', 'exploded'] },
  /** An index into the roster, as is the action's player. */
  carrier: { nullable: 'u8' },
  bombPosition: 'vec3',
  fuse: TIME,
  site: { nullable: 'u8' },
  action: { nullable: { fields: { player: 'u8', left: 'flicks', start: 'vec3' } } },
} as const;

export type SavedMatch = SavedFields<typeof FIELDS>;
export type PlayerRecord = SavedFields<typeof PLAYER>;
