import { deepFreeze } from '@hillock/core/internal';
import type { Tuning } from '@hillock/physics';
import type { Rules as MatchRules } from '@hillock/rounds';

/** How well a bot plays. */
export type BotSkill = 'easy' | 'normal' | 'hard';

/** How a weapon shoots. */
export interface ArenaWeapon {
  /** Seconds from one shot to the next. */
  readonly interval: number;
  /** Of the shot, in m/s. */
  readonly speed: number;
  readonly damage: number;
  /** The level speed that a hit adds to its victim, in m/s. */
  readonly knockback: number;
}

/** What can differ from seat to seat. */
export interface ArenaPlayerRules {
  readonly health: number;
  readonly tuning: Partial<Tuning>;
  readonly botSkill: BotSkill;
}

/** The rules of the hill; `@hillock/koth-hill` gives their meaning. */
export interface ArenaHillRules {
  readonly winningScore: number;
  readonly pointTime: number;
  readonly moveEvery: number;
  readonly contest: 'blocked' | 'holder' | 'shared';
  /** Seconds. `Infinity` is none, and so is the `null` that JSON makes of it. */
  readonly timeLimit: number;
}

/** How enemies move and shoot. */
export interface ArenaEnemyRules {
  readonly health: number;
  readonly tuning: Partial<Tuning>;
  readonly gun: ArenaWeapon;
  /** Metres within which it notices a player, starts to strafe, and fires. */
  readonly sightRange: number;
  readonly strafeRange: number;
  readonly fireRange: number;
}

/** Every rule of an arena. `health`, `tuning` and `botSkill` are for all seats. */
export interface ArenaRules extends ArenaPlayerRules {
  /** By seat: what differs for that one. */
  readonly players: readonly (Partial<ArenaPlayerRules> | null | undefined)[];
  /** By seat: its team, from 0. `null` is all against all on the hill, and turn about in Defuse. */
  readonly teams: readonly number[] | null;
  /** Seconds. */
  readonly respawnTime: number;
  /** Seconds after a game ends before a jump starts the next. */
  readonly restartDelay: number;
  /** Seconds at the start of a hill game in which players can only look about. */
  readonly countdown: number;
  /** The `blaster` that everyone carries. */
  readonly gun: ArenaWeapon;
  /** How the shop's weapons shoot, by item name. */
  readonly weapons: Readonly<Record<string, ArenaWeapon>>;
  readonly enemy: ArenaEnemyRules;
  readonly hill: ArenaHillRules;
  /** For `@hillock/rounds`. Sides swap one round short of `roundsToWin` unless `halfLength` is set. */
  readonly match: Partial<MatchRules>;
}

/** Any of the rules. Groups are laid over their defaults key by key. */
export interface ArenaRuleOptions
  extends Partial<Omit<ArenaRules, 'gun' | 'weapons' | 'enemy' | 'hill'>> {
  readonly gun?: Partial<ArenaWeapon>;
  readonly weapons?: Readonly<Record<string, Partial<ArenaWeapon>>>;
  readonly enemy?: Partial<Omit<ArenaEnemyRules, 'gun'>> & { readonly gun?: Partial<ArenaWeapon> };
  readonly hill?: Partial<ArenaHillRules>;
}

export const SKILLS = ['easy', 'normal', 'hard'] as const;

/** What `createArena` uses for a rule that is left out. */
export const defaultArenaRules: ArenaRules = /* @__PURE__ */ deepFreeze({
  health: 100,
  tuning: {},
  botSkill: 'normal',
  players: [],
  teams: null,
  respawnTime: 3,
  restartDelay: 0,
  countdown: 0,
  gun: { interval: 0.4, speed: 15, damage: 10, knockback: 8 },
  weapons: {
    pistol: { interval: 0.4, speed: 24, damage: 14, knockback: 4 },
    rifle: { interval: 0.2, speed: 32, damage: 12, knockback: 2 },
    sniper: { interval: 1.4, speed: 80, damage: 80, knockback: 8 },
  },
  enemy: {
    health: 50,
    tuning: { maxSpeed: 3, acceleration: 10, friction: 3, jumpSpeed: 8 },
    gun: { interval: 2, speed: 12, damage: 10, knockback: 8 },
    sightRange: 20,
    strafeRange: 2,
    fireRange: 12,
  },
  hill: { winningScore: 10, pointTime: 1, moveEvery: 15, contest: 'blocked', timeLimit: Infinity },
  // At most nine rounds of at most 66 s, so a match is over within ten minutes.
  match: {
    roundsToWin: 5,
    overtime: { halfLength: 1, roundsToWin: 1, money: 10_000 },
    buyTime: 8,
    roundTime: 35,
    plantTime: 2,
    bombTime: 20,
    defuseTime: 6,
    kitDefuseTime: 3,
    blastRadius: 12,
    blastDamage: 250,
  },
});
