import type { Vec3 } from '@hillock/core';
import type { HillEvent, PowerUpEvent } from '@hillock/koth-hill';
import type { MatchEvent } from '@hillock/rounds';

/**
 * Everything that an arena reports, each with the `tick` on which it happened. The events of the
 * hill, the power-ups and the match keep their own types; the match names player `i` as `String(i)`.
 */
export type ArenaEvent = (ArenaOwnEvent | HillEvent | PowerUpEvent | MatchEvent) & {
  readonly tick: number;
};

/** What killed someone. `host` is damage that your own code dealt through `arena.match`. */
export type ArenaDeathCause = 'shot' | 'fall' | 'blast' | 'host';

/** Why money came. At a `new-half` everyone's is reset, so the amount may be negative. */
export type ArenaPayReason = 'kill' | 'plant' | 'defuse' | 'win' | 'loss' | 'new-half';

/** A `player` is an index into `arena.players`; an `enemy` and a `projectile` are ids. */
export type ArenaOwnEvent =
  | { readonly type: 'started' }
  | { readonly type: 'countdown'; readonly secondsLeft: number }
  | { readonly type: 'game-over'; readonly winner: number | null }
  | {
      readonly type: 'jumped';
      readonly player: number;
      readonly position: Vec3;
      readonly inAir: boolean;
    }
  | {
      readonly type: 'landed';
      readonly player: number;
      readonly position: Vec3;
      /** How fast the player was falling, in m/s. */
      readonly speed: number;
    }
  | {
      readonly type: 'fired';
      /** Who fired: one of `player` and `enemy` is `null`. */
      readonly player: number | null;
      readonly enemy: number | null;
      readonly projectile: number;
      readonly weapon: string;
      /** The muzzle. */
      readonly position: Vec3;
      readonly direction: Vec3;
    }
  | {
      readonly type: 'hit';
      /** Who was hit: one of `player` and `enemy` is `null`. */
      readonly player: number | null;
      readonly enemy: number | null;
      /** The player who fired, or `null` for an enemy. */
      readonly attacker: number | null;
      readonly projectile: number;
      readonly damage: number;
      /** A shield took the damage and the knockback. */
      readonly absorbed: boolean;
      readonly point: Vec3;
      /** The way the shot was flying. */
      readonly direction: Vec3;
    }
  | {
      readonly type: 'impact';
      readonly projectile: number;
      readonly point: Vec3;
      readonly normal: Vec3;
    }
  | {
      readonly type: 'died' | 'enemy-died';
      /** Who died: `player` for `died` and `enemy` for `enemy-died`. The other is `null`. */
      readonly player: number | null;
      readonly enemy: number | null;
      /** The player who did it, if one did. */
      readonly killer: number | null;
      readonly cause: ArenaDeathCause;
      readonly position: Vec3;
    }
  | { readonly type: 'respawned' | 'rescued'; readonly player: number; readonly position: Vec3 }
  | {
      readonly type: 'paid';
      readonly player: number;
      readonly amount: number;
      readonly reason: ArenaPayReason;
    }
  | { readonly type: 'seat-changed'; readonly player: number; readonly bot: boolean }
  | {
      readonly type: 'refused';
      readonly player: number;
      readonly command: number;
      readonly reason: string;
    };
