// The layout of an arena's save.
import { type Format, randomFormat, type SavedFields } from '@hillock/core';
import { hillFormat, powerUpsFormat } from '@hillock/koth-hill';
import { routeFollowerFormat } from '@hillock/navigation';
import { bodyFormat, type Level, levelChangesFormat, projectilesFormat } from '@hillock/physics';
import { matchFormat } from '@hillock/rounds';
import { INTENTS } from '../bots/brain';
import { MAP_FIELDS } from '../map/format';
import { MAX_COUNT, MAX_ENEMIES, MAX_EXTENT, MAX_PITCH, MAX_PLAYERS } from '../setup/limits';
import { MODES } from '../setup/setup';

// Version 1 shares the exported parts, and is frozen: give it a copy of one before you change it.
export const ANGLE = { type: 'f64', min: -4, max: 4 } as const;
export const PITCH = { type: 'f64', min: -1.2, max: MAX_PITCH } as const;
export const HEALTH = { type: 'f64', min: 0 } as const;
export const COUNT = { type: 'u32', max: MAX_COUNT } as const;
export const PHASE = { oneOf: ['menu', 'playing', 'game-over'] } as const;

export const SETUP = {
  mode: { oneOf: MODES },
  people: 'u8',
  seats: 'u8',
  enemies: 'u8',
  map: { fields: MAP_FIELDS },
  /** As JSON, so that a rule or a tuning can gain keys with no new version. */
  rules: { type: 'string', maxLength: 100_000 },
} as const;

const BRAIN = {
  wait: 'u8',
  stun: 'u8',
  target: 'u8',
  error: ANGLE,
  bias: 'u8',
  waypoint: { type: 'vec3', min: -4000, max: MAX_EXTENT },
  intent: { oneOf: INTENTS },
  trip: {
    nullable: {
      fields: { follower: routeFollowerFormat, maxSpeed: { type: 'f64', min: 0, max: 1e9 } },
    },
  },
  stalled: 'u16',
} as const;

const PLAYER = {
  body: bodyFormat,
  yaw: ANGLE,
  pitch: PITCH,
  health: HEALTH,
  kills: COUNT,
  deaths: COUNT,
  cooldown: COUNT,
  respawn: COUNT,
  slot: 'u8',
  stranded: { type: 'u16', max: 60_000 },
  /** Null while a person plays the seat. */
  brain: { nullable: { fields: BRAIN } },
} as const;

export const ENEMY = {
  body: bodyFormat,
  yaw: ANGLE,
  pitch: ANGLE,
  health: HEALTH,
  index: 'u8',
  cooldown: COUNT,
} as const;

export const SHOTS = {
  pool: projectilesFormat,
  knockbacks: { list: { type: 'f64', min: 0, max: 1000 } },
} as const;

/** As much of a level's saved changes as the arena checks. */
export interface SavedLevel {
  readonly slots: readonly { generation: number; box: { extras: object | null } | null }[];
}

export const FIELDS = {
  setup: { fixed: { fields: SETUP } },
  tick: 'u53',
  phase: PHASE,
  winner: { nullable: 'u8' },
  random: randomFormat,
  restartWait: COUNT,
  countdownTicks: COUNT,
  playedTicks: 'u53',
  firstEnemy: COUNT,
  shots: { fields: SHOTS },
  /** Null unless the map has movers. */
  level: { nullable: /* @__PURE__ */ forAnyLevel(levelChangesFormat) },
  players: { list: { fields: PLAYER }, maxLength: MAX_PLAYERS },
  enemies: { list: { fields: ENEMY }, maxLength: MAX_ENEMIES },
  hill: { nullable: hillFormat },
  powerUps: { nullable: powerUpsFormat },
  match: { nullable: matchFormat },
} as const;

export type SavedArena = SavedFields<typeof FIELDS>;

/** Physics looks for the saved meshes in the level that is being replaced, which may be another map's. */
function forAnyLevel(format: Format<Level>): Format<Level, SavedLevel> {
  const { write, read } = (format as Format<Level, SavedLevel>).internal;
  return { ...format, internal: { write, read: (cursor) => read(cursor, undefined) } };
}
