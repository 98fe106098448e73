import type { Vec3 } from '@hillock/core';
import type { Team } from '../players/player';
import type { HitZone, TeamSide } from '../rules/rules';

/** How a round was won. */
export type RoundEnd = 'elimination' | 'time' | 'explosion' | 'defused';

/** Why a plant or defuse stopped short. */
export type CancelReason = 'cancelled' | 'moved' | 'died' | 'left' | 'bomb-dropped' | 'round-ended';

/** Who hurt whom. `attacker` is `null` for the world; `weapon` and `zone` for `applyDamage`. */
export interface Blow {
  attacker: string | null;
  victim: string;
  weapon: string | null;
  zone: HitZone | null;
}

/** What happened in a match. Players are named by id. */
export type MatchEvent =
  | { type: 'round-started'; round: number; attackingTeam: Team }
  | { type: 'round-live'; round: number }
  | { type: 'round-won'; round: number; team: Team; side: TeamSide; reason: RoundEnd }
  | { type: 'sides-swapped'; attackingTeam: Team }
  | { type: 'overtime-started'; overtime: number }
  | { type: 'match-won'; team: Team; score: [number, number] }
  | { type: 'match-drawn'; score: [number, number] }
  | { type: 'bought'; player: string; item: string; price: number }
  | { type: 'refunded'; player: string; item: string; price: number }
  | ({ type: 'damaged'; damage: number; armorDamage: number; health: number } & Blow)
  | ({ type: 'killed'; assists: string[]; reward: number } & Blow)
  | { type: 'bomb-dropped'; player: string; position: Vec3 }
  | { type: 'bomb-picked-up'; player: string }
  | { type: 'plant-started'; player: string; site: number; duration: number }
  | { type: 'defuse-started'; player: string; duration: number }
  | { type: 'action-cancelled'; player: string; action: 'plant' | 'defuse'; reason: CancelReason }
  | { type: 'planted'; player: string; site: number; position: Vec3 }
  | { type: 'defused'; player: string }
  | { type: 'exploded'; position: Vec3 }
  | { type: 'player-joined'; player: string; team: Team }
  | { type: 'player-left'; player: string; team: Team }
  | { type: 'player-disconnected'; player: string }
  | { type: 'player-reconnected'; player: string }
  | { type: 'paused' }
  | { type: 'resumed' };
