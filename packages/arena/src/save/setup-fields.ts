// The layout of a setup. Its numbers are loose here, because a load checks them as `createArena` does.
import type { Field } from '@hillock/core';
import type { Tuning } from '@hillock/physics';
import { MAX_ITEMS, MAX_OBSTACLES, MAX_PLAYERS, MAX_POINTS } from '../setup/limits';
import { KINDS, ROLES } from '../setup/read-map';
import { CONTESTS } from '../setup/read-rules';
import { SKILLS } from '../setup/rules';
import { MODES } from '../setup/setup';

const POINTS = { list: 'vec3', maxLength: MAX_POINTS } as const;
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
  } satisfies Partial<Record<keyof Tuning, Field>>,
} as const;

const WEAPON = {
  fields: { interval: 'f64', speed: 'f64', damage: 'f64', knockback: 'f64' },
} as const;

const SKILL = { oneOf: SKILLS } as const;

const MAP = {
  obstacles: {
    list: {
      fields: { center: 'vec3', size: 'vec3', kind: { oneOf: KINDS }, role: { oneOf: ROLES } },
    },
    maxLength: MAX_OBSTACLES,
  },
  bounds: { fields: { minX: 'f64', maxX: 'f64', minZ: 'f64', maxZ: 'f64' } },
  spawns: POINTS,
  powerUps: POINTS,
  enemySpawns: POINTS,
  attackSpawns: POINTS,
  defendSpawns: POINTS,
  sites: { list: { fields: { center: 'vec3', radius: 'f64' } }, maxLength: MAX_POINTS },
} as const;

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

export const SETUP_FIELDS = {
  mode: { oneOf: MODES },
  people: 'u8',
  seats: 'u8',
  enemies: 'u8',
  map: { fields: MAP },
  rules: { fields: RULES },
  weapons: {
    list: { fields: { name: { type: 'string', maxLength: 64 }, weapon: WEAPON } },
    maxLength: MAX_ITEMS,
  },
} as const;
