import {
  createEventQueue,
  type EventQueue,
  FLICKS_PER_SECOND,
  toFlicks,
  type Vec3,
} from '@hillock/core';
import { reject, reserveEvents, type Unlocked } from '@hillock/core/internal';
import type { MatchPlayer, PlayerState, Team } from '../players/player';
import type { MatchRules, TeamSide } from '../rules/rules';
import type { StoredRules } from '../rules/stored';
import type { MatchEvent, RoundEnd } from './events';

/** Where a match stands. */
export type MatchPhase = 'buy' | 'live' | 'planted' | 'post-round' | 'finished';

/** A live view of the one bomb. */
export interface Bomb {
  readonly state: 'carried' | 'dropped' | 'planted' | 'defused' | 'exploded';
  readonly carrier: string | null;
  /** It follows its carrier. */
  readonly position: Readonly<Vec3>;
  /** Seconds on the fuse, which burns only in the `planted` phase. */
  readonly remaining: number;
  /** An index into `rules.sites`, from the start of a plant. */
  readonly site: number | null;
}

/** A live view of a plant or a defuse. There is never more than one at a time. */
export interface BombAction {
  readonly type: 'plant' | 'defuse';
  readonly player: string;
  /** From 0 to 1. */
  readonly progress: number;
  /** Seconds. */
  readonly remaining: number;
}

/** A finished round: the team that won, on which side and how. */
export interface RoundResult {
  readonly round: number;
  readonly team: Team;
  readonly side: TeamSide;
  readonly reason: RoundEnd;
}

/** A bomb-defusal match. Only the functions of this package change it. */
export interface Match {
  readonly rules: MatchRules;
  readonly players: readonly MatchPlayer[];
  readonly phase: MatchPhase;
  readonly paused: boolean;
  /** Seconds left in the phase. In `planted` that is the fuse. */
  readonly timeLeft: number;
  /** From 1. */
  readonly round: number;
  /** Rounds won by team 0 and team 1. */
  readonly score: readonly [number, number];
  /** `null` until the match is over, and after a draw. */
  readonly winner: Team | null;
  readonly attackingTeam: Team;
  /** The block of overtime, from 1, or 0 in regular time. */
  readonly overtime: number;
  /** Each team's loss count, which sets what its next loss pays. */
  readonly lossCounts: readonly [number, number];
  /** The latest 256 rounds, oldest first. A change makes a new list. */
  readonly history: readonly RoundResult[];
  readonly bomb: Bomb;
  readonly action: BombAction | null;
  readonly events: EventQueue<MatchEvent>;
  /** Not API: it may change in any release. */
  readonly internal: {
    storedRules: StoredRules;
    byId: Map<string, PlayerState>;
    /** Flicks left in the phase. */
    clock: number;
    attackerDeaths: number;
    /** The team that attacks in the first half. */
    firstAttackers: Team;
    /** What `action` points to while there is one. */
    action: Unlocked<BombAction>;
    /** Flicks, as is `actionLength`. */
    actionLeft: number;
    actionLength: number;
    actionStart: Vec3;
  };
}

export interface MatchState extends Unlocked<Match> {
  players: PlayerState[];
  bomb: Unlocked<Bomb>;
}

const MAX_HITS_A_STEP = 128;
const MAX_EVENTS_A_DEADLINE = 8;

export function checkMatch(fn: string, match: Match, name = 'match'): void {
  if (!match?.internal?.byId) reject(fn, name, 'a match', match, 'state');
}

/** A match with no players, for `createMatch` or a load to fill in. */
export function emptyMatch(
  rules: MatchRules,
  storedRules: StoredRules,
  maxEvents?: number,
): MatchState {
  return {
    rules,
    players: [],
    phase: 'buy',
    paused: false,
    timeLeft: 0,
    round: 1,
    score: [0, 0],
    winner: null,
    attackingTeam: 0,
    overtime: 0,
    lossCounts: [0, 0],
    history: [],
    bomb: { state: 'dropped', carrier: null, position: [0, 0, 0], remaining: 0, site: null },
    action: null,
    events: createEventQueue(maxEvents),
    internal: {
      storedRules,
      byId: new Map(),
      clock: 0,
      attackerDeaths: 0,
      firstAttackers: 0,
      action: { type: 'plant', player: '', progress: 0, remaining: 0 },
      actionLeft: 0,
      actionLength: 0,
      actionStart: [0, 0, 0],
    },
  };
}

/** Between two drains each player can buy and return the whole shop, and empty a gun into others. */
export function reserveRoomForEvents(match: Match, deadlines: number): void {
  const eachPlayer = 2 * match.internal.storedRules.shop.length + MAX_HITS_A_STEP;
  reserveEvents(match, match.players.length * eachPlayer + deadlines * MAX_EVENTS_A_DEADLINE);
}

export function enterPhase(match: MatchState, phase: MatchPhase, seconds: number): void {
  match.phase = phase;
  match.internal.clock = toFlicks(seconds);
  syncTimers(match);
}

/** Brings the fields that a HUD reads into line with the timers. */
export function syncTimers(match: MatchState): void {
  const { clock, action, actionLeft, actionLength } = match.internal;
  match.timeLeft = clock / FLICKS_PER_SECOND;
  if (match.phase === 'planted') match.bomb.remaining = match.timeLeft;
  if (match.action === null) return;
  action.remaining = actionLeft / FLICKS_PER_SECOND;
  action.progress = actionLength > 0 ? (actionLength - actionLeft) / actionLength : 1;
}

export function isFighting({ phase }: Match): boolean {
  return phase === 'live' || phase === 'planted';
}
