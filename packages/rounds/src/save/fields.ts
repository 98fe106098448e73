import type { SavedFields } from '@hillock/core';
import { MAX_HISTORY, MAX_PLAYERS } from '../limits';
import { PLAYER, TEAM } from '../players/fields';
import { SIDES } from '../rules/rules';
import { AMOUNT, ROUND, RULE_FIELDS, RULE_FIELDS_V1, TIME } from '../rules/stored';

const PAIR = { list: AMOUNT, minLength: 2, maxLength: 2 } as const;

const RESULT = {
  round: ROUND,
  team: TEAM,
  side: { oneOf: SIDES },
  reason: { oneOf: ['elimination', 'time', 'explosion', 'defused'] },
} as const;

const PLAY = {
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

export const FIELDS = /* @__PURE__ */ Object.assign(
  { rules: { fixed: { fields: RULE_FIELDS } }, firstAttackers: TEAM } as const,
  PLAY,
);

export const FIELDS_V1 = /* @__PURE__ */ Object.assign(
  { rules: { fields: RULE_FIELDS_V1 } } as const,
  PLAY,
);

/** In version 1, team 0 attacked first and the explosion hurt nobody. */
export function upgradeFromV1(saved: SavedFields<typeof FIELDS_V1>): SavedMatch {
  const blast = { blastRadius: 0, blastDamage: 500 };
  return { ...saved, rules: { ...saved.rules, blast }, firstAttackers: 0 };
}

export type SavedMatch = SavedFields<typeof FIELDS>;
