import type { Vec3 } from '@hillock/core';
import type { RouteFollower } from '@hillock/navigation';
import type { BotSkill } from '../setup/rules';

/** All that a bot remembers. It is saved, and the bot decides from it and the arena alone. */
export interface Brain {
  /** Ticks until it thinks again. */
  wait: number;
  /** Ticks until it recovers from a hit and steers again. */
  stun: number;
  /** An index into the arena's bodies, or `NOBODY`. */
  target: number;
  /** Radians by which its aim is off until it next thinks. */
  error: number;
  /** Drawn at each spawn, to settle choices that it must keep to, such as which site. */
  bias: number;
  /** Where it is going: along its `trip` if it has one, and otherwise straight there. */
  waypoint: Vec3;
  intent: Intent;
  trip: Trip | null;
  /** Ticks for which it has been getting nowhere. */
  stalled: number;
}

export interface Trip {
  follower: RouteFollower;
  /** The top speed for which the follower steers. A power-up changes the bot's own. */
  maxSpeed: number;
}

export const NOBODY = 255;
export const MAX_BIAS = 255;

/** At its waypoint a bot stands, jumps up to its height, or holds `use`. */
export const INTENTS = ['stand', 'climb', 'use'] as const;
export type Intent = (typeof INTENTS)[number];

/** What a bot wants, before it knows the way. */
export interface Plan {
  readonly goal: Vec3;
  readonly intent: Intent;
  /** The width of the ground over which it moves about once it is there, to be hard to hit. */
  readonly spread: number;
}

/** What sets the levels apart. */
export interface Skill {
  /** The mean ticks between thoughts. */
  readonly reaction: number;
  /** Ticks for which a hit stops it steering, so that knockback tells. */
  readonly stun: number;
  /** Radians a tick. */
  readonly turn: number;
  /** The worst error of its aim, in radians. */
  readonly error: number;
  /** The share of a target's motion that it allows for. */
  readonly lead: number;
  /** The share of thoughts after which it holds its fire. */
  readonly hesitation: number;
  /** The share of its top speed that it uses. */
  readonly pace: number;
  /** How many seconds early it may leave for the next hill. */
  readonly foresight: number;
  /** Metres that it goes out of its way for a power-up. */
  readonly detour: number;
}

export const SKILL_LEVELS: Readonly<Record<BotSkill, Skill>> = {
  easy: {
    reaction: 30,
    stun: 45,
    turn: 0.04,
    error: 0.3,
    lead: 0,
    hesitation: 0.5,
    pace: 0.7,
    foresight: 1,
    detour: 4,
  },
  normal: {
    reaction: 18,
    stun: 24,
    turn: 0.09,
    error: 0.12,
    lead: 0.6,
    hesitation: 0.15,
    pace: 0.95,
    foresight: 4,
    detour: 8,
  },
  hard: {
    reaction: 12,
    stun: 14,
    turn: 0.2,
    error: 0.03,
    lead: 1,
    hesitation: 0,
    pace: 1,
    foresight: 15,
    detour: 10,
  },
};

export function createBrain(): Brain {
  return {
    wait: 0,
    stun: 0,
    target: NOBODY,
    error: 0,
    bias: 0,
    waypoint: [0, 0, 0],
    intent: 'stand',
    trip: null,
    stalled: 0,
  };
}
