// The layout of version 1, which is frozen, and how it becomes that of version 2.
import { randomFormat, type SavedFields } from '@hillock/core';
import { hillFormat, powerUpsFormat } from '@hillock/koth-hill';
import { bodyFormat } from '@hillock/physics';
import { matchFormat } from '@hillock/rounds';
import { BOX_MAP_FIELDS } from '../map/format';
import { MAX_ENEMIES, MAX_ITEMS, MAX_PLAYERS } from '../setup/limits';
import { CONTESTS } from '../setup/read-rules';
import { SKILLS } from '../setup/rules';
import { MODES } from '../setup/setup';
import { ANGLE, COUNT, ENEMY, HEALTH, PHASE, PITCH, type SavedArena, SHOTS } from './fields';

const UNBOUNDED = { type: 'f64', min: 0, max: Infinity } as const;

const TUNING = {
  fields: {
    gravity: 'f64',
    jumpSpeed: 'f64',
    maxSpeed: 'f64',
    acceleration: 'f64',
    friction: 'f64',
    airJumps: 'u16',
    landingTolerance: 'f64',
    stepHeight: 'f64',
    coyoteTime: 'f64',
    jumpBuffer: 'f64',
    jumpCut: 'f64',
    maxSlope: 'f64',
  },
} as const;

const WEAPON = {
  fields: { interval: 'f64', speed: 'f64', damage: 'f64', knockback: 'f64' },
} as const;

const SKILL = { oneOf: SKILLS } as const;

const RULES = {
  health: 'u32',
  tuning: TUNING,
  botSkill: SKILL,
  players: {
    list: { nullable: { fields: { health: 'u32', tuning: TUNING, botSkill: SKILL } } },
    maxLength: MAX_PLAYERS,
  },
  teams: { nullable: { list: 'u8', maxLength: MAX_PLAYERS } },
  respawnTime: 'f64',
  restartDelay: 'f64',
  gun: WEAPON,
  enemy: {
    fields: {
      health: 'u32',
      tuning: TUNING,
      gun: WEAPON,
      sightRange: 'f64',
      strafeRange: 'f64',
      fireRange: 'f64',
    },
  },
  hill: {
    fields: {
      winningScore: UNBOUNDED,
      pointTime: UNBOUNDED,
      moveEvery: UNBOUNDED,
      contest: { oneOf: CONTESTS },
      timeLimit: UNBOUNDED,
    },
  },
} as const;

const SETUP = {
  mode: { oneOf: MODES },
  people: 'u8',
  seats: 'u8',
  enemies: 'u8',
  map: { fields: BOX_MAP_FIELDS },
  rules: { fields: RULES },
  weapons: {
    list: { fields: { name: { type: 'string', maxLength: 64 }, weapon: WEAPON } },
    maxLength: MAX_ITEMS,
  },
} as const;

const BRAIN = {
  wait: 'u8',
  stun: 'u8',
  target: 'u8',
  error: ANGLE,
  waypoint: { type: 'vec3', min: -1000, max: 1000 },
  intent: { oneOf: ['pass', 'stand', 'use'] },
  bias: 'u8',
} as const;

const PLAYER = {
  body: bodyFormat,
  yaw: ANGLE,
  pitch: PITCH,
  health: HEALTH,
  bot: 'bool',
  kills: COUNT,
  deaths: COUNT,
  cooldown: COUNT,
  respawn: COUNT,
  slot: 'u8',
  brain: { fields: BRAIN },
} as const;

export const V1_FIELDS = {
  setup: { fields: SETUP },
  random: randomFormat,
  restartWait: COUNT,
  firstEnemy: COUNT,
  shots: { fields: SHOTS },
  tick: 'u53',
  phase: PHASE,
  winner: { nullable: 'u8' },
  players: { list: { fields: PLAYER }, maxLength: MAX_PLAYERS },
  enemies: { list: { fields: ENEMY }, maxLength: MAX_ENEMIES },
  hill: { nullable: hillFormat },
  powerUps: { nullable: powerUpsFormat },
  match: { nullable: matchFormat },
} as const;

export function upgradeFromV1(saved: SavedFields<typeof V1_FIELDS>): SavedArena {
  const { weapons: named, map, rules, ...seating } = saved.setup;
  const weapons = Object.fromEntries(named.map(({ name, weapon }) => [name, weapon]));
  return {
    ...saved,
    setup: {
      ...seating,
      map: { ...map, hills: [], times: null, jump: null, parts: [], routes: null },
      rules: JSON.stringify({ ...rules, weapons }),
    },
    countdownTicks: 0,
    playedTicks: 0,
    level: null,
    players: saved.players.map(({ bot, brain, ...player }) => ({
      ...player,
      stranded: 0,
      brain: bot
        ? { ...brain, intent: brain.intent === 'use' ? 'use' : 'stand', trip: null, stalled: 0 }
        : null,
    })),
  };
}
