import type { EventQueue, Vec3 } from '@hillock/core';
import type { Hill, PowerUps } from '@hillock/koth-hill';
import type { Body } from '@hillock/physics';
import type { Match } from '@hillock/rounds';
import type { ArenaEvent } from './events';
import type { ArenaMap, ArenaObstacle, ArenaSite } from './map';
import type { ArenaRules } from './rules';

/** Ticks in a second. */
export const ARENA_TICK_RATE = 60;

/** Which game an arena plays. */
export type ArenaMode = 'hill' | 'defuse';

/** Where an arena is between one game and the next. */
export type ArenaPhase = 'menu' | 'playing' | 'game-over';

/** A whole game. Read it to draw; change it through `stepArena`. */
export interface Arena {
  readonly mode: ArenaMode;
  /** How many times it has been stepped, in any phase. A new game does not reset it. */
  readonly tick: number;
  readonly phase: ArenaPhase;
  /** A player's index, or a team's where there are teams. `null` until then, and for a draw. */
  readonly winner: number | null;
  /** People first, then bots. */
  readonly players: readonly ArenaPlayer[];
  readonly enemies: readonly ArenaEnemy[];
  readonly projectiles: readonly ArenaProjectile[];
  /** The map's boxes, for drawing. The one whose role is `hill` follows the hill. */
  readonly obstacles: readonly ArenaObstacle[];
  /** `null` in Defuse. */
  readonly hill: Hill | null;
  /** `null` in Defuse. */
  readonly powerUps: PowerUps | null;
  /** `null` in hill mode. `match.players[i]` is `players[i]`, with the id `String(i)`. */
  readonly match: Match | null;
  /** Where the bomb can be planted. Empty in hill mode. */
  readonly sites: readonly ArenaSite[];
  readonly rules: ArenaRules;
  readonly map: ArenaMap;
  readonly events: EventQueue<ArenaEvent>;
}

/** A person's or a bot's character. */
export interface ArenaPlayer {
  /** Draw it at `interpolateBody(body, alpha)`, from `@hillock/physics`. */
  readonly body: Body;
  readonly yaw: number;
  readonly pitch: number;
  /** The aim before the last tick, for drawing between ticks. Yaw wraps at ±π. */
  readonly previousYaw: number;
  readonly previousPitch: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly alive: boolean;
  /** Seconds until a dead player returns. 0 while alive, and in Defuse. */
  readonly respawnIn: number;
  /** Without teams, the player's own index. It indexes `hill.scores` and `match.score`. */
  readonly team: number;
  /** Whether a bot is playing the seat now. */
  readonly bot: boolean;
  /** The name of the weapon in hand: `blaster`, or one bought in Defuse. */
  readonly weapon: string;
  /** In this game. */
  readonly kills: number;
  readonly deaths: number;
}

/** A hazard that chases and shoots the players. */
export interface ArenaEnemy {
  readonly id: number;
  readonly body: Body;
  readonly yaw: number;
  readonly pitch: number;
  readonly health: number;
}

/** A shot in flight. */
export interface ArenaProjectile {
  readonly id: number;
  /** The index of the player who fired it, or a negative number for an enemy. */
  readonly owner: number;
  readonly position: Readonly<Vec3>;
  /** Where it was before the last tick, for drawing between ticks. */
  readonly previousPosition: Readonly<Vec3>;
  readonly velocity: Readonly<Vec3>;
}
