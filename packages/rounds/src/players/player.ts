import type { Vec3 } from '@hillock/core';
import { checkInteger, type Unlocked } from '@hillock/core/internal';
import type { TeamSide } from '../rules/rules';
import type { PlayerRecord } from './fields';

/** One of the two teams, which take turns to attack. */
export type Team = 0 | 1;

/** A live view of one player. */
export interface MatchPlayer {
  readonly id: string;
  readonly team: Team;
  readonly side: TeamSide;
  /** False between `disconnectPlayer` and `reconnectPlayer`. */
  readonly connected: boolean;
  readonly alive: boolean;
  readonly health: number;
  readonly armor: number;
  readonly hasHelmet: boolean;
  readonly hasKit: boolean;
  /** The weapons owned, in the order bought. A change makes a new list. */
  readonly weapons: readonly string[];
  readonly money: number;
  readonly position: Readonly<Vec3>;
  readonly kills: number;
  readonly deaths: number;
  readonly assists: number;
  /** Not API: it may change in any release. */
  readonly internal: {
    receipt: Receipt | null;
    wounds: readonly Wound[];
    /** A cache for saves. */
    record: PlayerRecord | null;
  };
}

/** What was bought in this buy phase, and the armor worn before it. */
export interface Receipt {
  readonly items: readonly string[];
  readonly armor: number;
  readonly hasHelmet: boolean;
}

/** The damage taken from one opponent in this round. */
export interface Wound {
  readonly from: string;
  readonly damage: number;
}

export type PlayerState = Unlocked<MatchPlayer>;

export function createPlayer(id: string, team: Team): PlayerState {
  return {
    id,
    team,
    side: 'attack',
    connected: true,
    alive: false,
    health: 0,
    armor: 0,
    hasHelmet: false,
    hasKit: false,
    weapons: [],
    money: 0,
    position: [0, 0, 0],
    kills: 0,
    deaths: 0,
    assists: 0,
    internal: { receipt: null, wounds: [], record: null },
  };
}

export function setHealth(player: PlayerState, health: number): void {
  player.health = health;
  player.alive = health > 0;
}

export function stripGear(player: PlayerState): void {
  player.armor = 0;
  player.hasHelmet = player.hasKit = false;
  player.weapons = [];
}

export function readTeam(fn: string, name: string, team: Team): Team {
  return checkInteger(fn, name, team, 0, 1) === 0 ? 0 : 1;
}

export function otherTeam(team: Team): Team {
  return team === 0 ? 1 : 0;
}
