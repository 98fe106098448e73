import {
  defineFormat,
  type Format,
  randomFormat,
  type SavedFields,
  type SourceFields,
} from '@hillock/core';
import { POINT_FIELD, SIZE_FIELD } from '../boxes';
import {
  ABOVE_ZERO,
  MAX_COUNT,
  MAX_KINDS,
  MAX_NAME_LENGTH,
  MAX_PLAYERS,
  MAX_SCALE,
  MAX_SPOTS,
  MAX_TIME,
  MIN_TIME,
} from '../limits';
import { isCountdown, isTime, minRespawnTime } from '../timers';
import {
  adoptRules,
  checkPowerUps,
  emptyPowerUps,
  type PowerUps,
  type PowerUpsState,
  resizeEffects,
  syncEffect,
  syncSpots,
} from './state';

const TIME = { type: 'f64', min: 0, max: Infinity } as const;
const COUNT = { type: 'u16', max: MAX_COUNT } as const;

const KIND = {
  name: { type: 'string', maxLength: MAX_NAME_LENGTH },
  duration: TIME,
  speedScale: { type: 'f64', min: 0, max: MAX_SCALE },
  airJumps: COUNT,
  hillScale: { type: 'f64', min: ABOVE_ZERO, max: MAX_SCALE },
  absorbs: COUNT,
  weight: COUNT,
  color: { type: 'vec3', min: 0, max: 1 },
} as const;

const SPOT = {
  center: POINT_FIELD,
  size: SIZE_FIELD,
  delay: { type: 'f64', min: 0, max: MAX_TIME },
  firstKind: 'u8',
  isFixed: 'bool',
} as const;

const FIELDS = {
  rules: {
    fixed: {
      fields: {
        kinds: { list: { fields: KIND }, minLength: 1, maxLength: MAX_KINDS },
        spots: { list: { fields: SPOT }, maxLength: MAX_SPOTS },
        stayTime: TIME,
        respawnTime: TIME,
      },
    },
  },
  random: randomFormat,
  players: { type: 'u8', min: 1, max: MAX_PLAYERS },
  stocks: {
    list: { fields: { kind: { nullable: 'u8' }, left: TIME, isFirst: 'bool' } },
    maxLength: MAX_SPOTS,
  },
  // Most players hold nothing, which takes one byte.
  effects: {
    list: { nullable: { fields: { kind: 'u8', left: TIME, hits: COUNT } } },
    maxLength: MAX_PLAYERS,
  },
} as const;

type SavedPowerUps = SavedFields<typeof FIELDS>;

/** The format of power-ups, to use as a field of `defineFormat`. */
export const powerUpsFormat: Format<PowerUps, { readonly players: number }> =
  /* @__PURE__ */ defineFormat<typeof FIELDS, PowerUps>({
    tag: 'PWUP',
    version: 1,
    name: 'PowerUps',
    fields: FIELDS,
    capture,
    check: (saved) => checkRules(saved) || checkTimers(saved),
    restore,
  });

/** The power-ups as bytes: a view of `out` when it fits. */
export function savePowerUps(powerUps: PowerUps, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  checkPowerUps('savePowerUps', powerUps);
  return powerUpsFormat.save(powerUps, out);
}

/** Reads saved power-ups, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadPowerUps(bytes: Uint8Array, into?: PowerUps): PowerUps {
  if (into !== undefined) checkPowerUps('loadPowerUps', into, 'into');
  return powerUpsFormat.load(bytes, into);
}

function capture({ players, internal }: PowerUps): SourceFields<typeof FIELDS> {
  const { rules, random, stocks } = internal;
  const effects = internal.effects.map(({ kind, left, hits }) =>
    kind === null ? null : { kind, left, hits },
  );
  return { rules, random, players, stocks, effects };
}

function checkRules({ rules }: SavedPowerUps): string | false {
  const { kinds, spots, stayTime, respawnTime } = rules;
  if (!isTime(stayTime, MIN_TIME) || !isTime(respawnTime, minRespawnTime(spots.length))) {
    return 'a time in the rules is out of range';
  }
  for (const kind of kinds) {
    if (!isTime(kind.duration, MIN_TIME)) return 'a duration is out of range';
    if (kinds.find(({ name }) => name === kind.name) !== kind) return 'two kinds share a name';
  }
  for (const { firstKind, isFixed } of spots) {
    if (firstKind >= kinds.length) return 'a spot has an unknown kind';
    if (!isFixed && kinds[firstKind].weight === 0) return 'a spot has no kind to draw';
  }
  return false;
}

function checkTimers({ rules, players, stocks, effects }: SavedPowerUps): string | false {
  if (stocks.length !== rules.spots.length) return 'the lists of spots differ in length';
  if (effects.length !== players) return 'the effects do not match the players';
  for (let i = 0; i < stocks.length; i++) {
    const { kind, left, isFirst } = stocks[i];
    if ((kind ?? 0) >= rules.kinds.length) return 'a spot holds an unknown kind';
    if (isFirst && kind !== null) return 'a spot is stocked before its first power-up';
    const wait = isFirst ? rules.spots[i].delay : rules.respawnTime;
    if (!isCountdown(left, kind === null ? wait : rules.stayTime)) return 'a spot has a bad timer';
  }
  for (const effect of effects) {
    if (effect === null) continue;
    const kind = rules.kinds[effect.kind];
    if (!kind || effect.hits > kind.absorbs || !isCountdown(effect.left, kind.duration)) {
      return 'an effect does not fit its kind';
    }
  }
  return false;
}

function restore(saved: SavedPowerUps, into: PowerUps | undefined): PowerUps {
  const random = saved.random.restore(into?.internal.random);
  const powerUps = (into as PowerUpsState | undefined) ?? emptyPowerUps(saved.rules, random);
  const { rules, stocks, effects } = powerUps.internal;
  if (rules !== saved.rules) adoptRules(powerUps, saved.rules);
  resizeEffects(powerUps, saved.players);
  for (let i = 0; i < stocks.length; i++) {
    stocks[i].kind = saved.stocks[i].kind;
    stocks[i].left = saved.stocks[i].left;
    stocks[i].isFirst = saved.stocks[i].isFirst;
  }
  for (let i = 0; i < effects.length; i++) {
    const held = saved.effects[i];
    effects[i].kind = held ? held.kind : null;
    effects[i].left = held ? held.left : 0;
    effects[i].hits = held ? held.hits : 0;
    syncEffect(saved.rules, effects[i]);
  }
  syncSpots(powerUps);
  return powerUps;
}
