import {
  createEventQueue,
  type EventQueue,
  type Random,
  toFlicks,
  toSeconds,
  type Vec3,
} from '@hillock/core';
import { copyOf, reject, type Unlocked } from '@hillock/core/internal';
import { MAX_PLAYERS } from '../limits';
import type { Ground } from './room';
import type { HillRules } from './rules';

/** What happened to the hill. Without teams, `team` is the player's own index. */
export type HillEvent =
  | { type: 'captured'; team: number }
  | { type: 'contested'; teams: number[]; holder: number | null }
  | { type: 'lost'; team: number }
  | { type: 'scored'; team: number; score: number }
  | { type: 'moved'; from: Vec3; center: Vec3; nextCenter: Vec3 }
  | { type: 'overtime' }
  | { type: 'won'; team: number; score: number; reason: 'score' | 'time' };

/** A game of King of the Hill. It is itself a `{ center, size }` box. */
export interface Hill {
  readonly rules: HillRules;
  /** Each player's team, or `null` for an empty seat. Without teams, player `i` is team `i`. */
  readonly teams: readonly (number | null)[];
  /** Each team's points. */
  readonly scores: readonly number[];
  /** Each team's way to its next point, from 0 to 1. */
  readonly progress: readonly number[];
  readonly holder: number | null;
  /** Whether more than one team is on the hill. */
  readonly contested: boolean;
  readonly winner: number | null;
  readonly center: Readonly<Vec3>;
  readonly size: Readonly<Vec3>;
  readonly nextCenter: Readonly<Vec3>;
  /** Seconds until the hill moves, or `Infinity`. */
  readonly timeToMove: number;
  /** Seconds until the time limit, or `Infinity`. */
  readonly timeLeft: number;
  /** Whether the time limit passed with no winner. */
  readonly overtime: boolean;
  readonly events: EventQueue<HillEvent>;
  /** Not API: it may change in any release. */
  readonly internal: {
    random: Random;
    scale: number;
    /** Flicks, as are the two countdowns. */
    earned: number[];
    untilMove: number;
    untilLimit: number;
    nextSpot: number | null;
    /** A cache of what follows from the rules. */
    ground: Ground | undefined;
    /** 1 for each team that is on the hill in this step. */
    present: Uint8Array;
  };
}

export type HillState = Unlocked<Hill>;

export function checkHill(fn: string, hill: Hill, name = 'hill'): void {
  if (!hill?.internal?.earned) reject(fn, name, 'a hill', hill, 'state');
}

/** A hill with no players, for `createHill` or a load to fill in. */
export function emptyHill(rules: HillRules, random: Random, maxEvents?: number): HillState {
  return {
    rules,
    teams: [],
    scores: [],
    progress: [],
    holder: null,
    contested: false,
    winner: null,
    center: copyOf(rules.center),
    size: copyOf(rules.size),
    nextCenter: copyOf(rules.center),
    timeToMove: Infinity,
    timeLeft: Infinity,
    overtime: false,
    events: createEventQueue(maxEvents),
    internal: {
      random,
      scale: 1,
      earned: [],
      untilMove: Infinity,
      untilLimit: Infinity,
      nextSpot: null,
      ground: undefined,
      present: new Uint8Array(MAX_PLAYERS),
    },
  };
}

/** Brings the fields that a HUD reads into line with the timers. */
export function syncTimers(hill: HillState): void {
  const { earned, untilMove, untilLimit } = hill.internal;
  const pointTime = toFlicks(hill.rules.pointTime);
  for (let team = 0; team < earned.length; team++) hill.progress[team] = earned[team] / pointTime;
  hill.timeToMove = toSeconds(untilMove);
  hill.timeLeft = toSeconds(untilLimit);
}

export function syncScale({ size, rules, internal }: HillState): void {
  size[0] = rules.size[0] * internal.scale;
  size[1] = rules.size[1];
  size[2] = rules.size[2] * internal.scale;
}
