import { drainEvents, type EventQueue, emit, type HasEvents, type Random } from '@hillock/core';
import { checkInteger, reject, type Unlocked } from '@hillock/core/internal';
import type { Hill, PowerUps } from '@hillock/koth-hill';
import type { NavMesh } from '@hillock/navigation';
import type { Body, Tuning } from '@hillock/physics';
import type { Match } from '@hillock/rounds';
import type { Brain, Skill } from './bots/brain';
import type { ArenaEvent } from './events';
import type { ArenaMap, ArenaObstacle, ArenaSite } from './map/map';
import type { ArenaRulesInForce, ArenaSeatRules } from './setup/read-rules';
import type { ArenaMode, Setup } from './setup/setup';
import type { ArenaProjectile, Shots } from './shots/pool';
import type { Stage } from './stage/stage';

/** Ticks in a second. */
export const ARENA_TICK_RATE = 60;

export const DT = 1 / 60;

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
  /** Seconds until players can move, at the start of a game whose rules have a `countdown`. */
  readonly countdown: number;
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
  readonly rules: ArenaRulesInForce;
  /** A frozen copy, less the lists that this arena has no use for. */
  readonly map: Required<ArenaMap>;
  readonly events: EventQueue<ArenaEvent>;
  /** Not API: it may change in any release. */
  readonly internal: {
    setup: Setup;
    random: Random;
    /** Ticks until a jump can start the next game. */
    restartWait: number;
    countdownTicks: number;
    /** The ticks of play in all games so far. Lifts and turntables go by it. */
    playedTicks: number;
    /** The id of this game's first enemy. */
    firstEnemy: number;
    shots: Shots;

    // Derived from the fields above.
    stage: Stage;
    /** Each player's money, as far as events have told of it. */
    purses: number[];
    /** Each player's and then each enemy's, `null` while dead. */
    bodies: (Body | null)[];
  };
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
  /** Not API: it may change in any release. */
  readonly internal: {
    /** Ticks until the gun is ready. */
    cooldown: number;
    /** Ticks until the player returns. */
    respawn: number;
    /** 0 for the blaster, then the weapons in the order bought. */
    slot: number;
    /** Ticks for which the player has been where there is no way back from. */
    stranded: number;
    brain: Brain;

    // Derived from the setup.
    index: number;
    id: string;
    /** The player's place within the team. */
    rank: number;
    rules: ArenaSeatRules;
    skill: Skill;
    /** The seat's tuning with any power-up. */
    tuning: Tuning;
    /** Undefined until it is first needed. */
    routes: NavMesh | null | undefined;
  };
}

/** A hazard that chases and shoots the players. */
export interface ArenaEnemy {
  readonly id: number;
  readonly body: Body;
  readonly yaw: number;
  readonly pitch: number;
  /** One with none left is gone on the next tick. */
  readonly health: number;
  /** Not API: it may change in any release. */
  readonly internal: {
    /** Among the enemies that its game began with. */
    index: number;
    cooldown: number;
  };
}

export type PlayerState = Unlocked<ArenaPlayer>;
export type EnemyState = Unlocked<ArenaEnemy>;

export interface ArenaState extends Unlocked<Arena> {
  players: PlayerState[];
  enemies: EnemyState[];
}

export function stateOf(fn: string, arena: Arena): ArenaState {
  if (!arena?.internal?.stage) reject(fn, 'arena', 'an arena', arena, 'arena');
  return arena as ArenaState;
}

export function playerOf(fn: string, arena: Arena, index: number): PlayerState {
  const { players } = stateOf(fn, arena);
  return players[checkInteger(fn, 'player', index, 0, players.length - 1)];
}

export function toTicks(seconds: number): number {
  return Math.round(seconds * ARENA_TICK_RATE);
}

/** Whether shots count: always on the hill, and in Defuse while a round is being played. */
export function isFighting({ match }: Arena): boolean {
  return !match || match.phase === 'live' || match.phase === 'planted';
}

/** Moves the events of the hill or the power-ups to the arena's queue. */
export function passOn(arena: ArenaState, source: HasEvents<object>): void {
  for (const event of drainEvents(source)) emitNow(arena, event);
}

export function emitNow(arena: ArenaState, event: object): void {
  emit(arena, Object.assign(event, { tick: arena.tick }) as ArenaEvent);
}
