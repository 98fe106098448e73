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
  /** Seconds; `Infinity` for none. */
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
  /** The `blaster` that everyone carries. */
  readonly gun: ArenaWeapon;
  /** How the shop's weapons shoot, by item name. */
  readonly weapons: Readonly<Record<string, ArenaWeapon>>;
  readonly enemy: ArenaEnemyRules;
  readonly hill: ArenaHillRules;
  /** Laid over the `basicRules` of `@hillock/rounds`. */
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
