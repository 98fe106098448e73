import {
  createEventQueue,
  type EventQueue,
  type Random,
  toSeconds,
  type Vec3,
} from '@hillock/core';
import { reject, reserveEvents, setVector, type Unlocked } from '@hillock/core/internal';
import type { Agenda } from './agenda';
import { kindTable, type PowerUpKind } from './kinds';
import type { PowerUpRules } from './rules';

/** Why an effect ended. `removed` is the host's doing. */
export type PowerUpEnd = 'time' | 'replaced' | 'death' | 'absorbed' | 'removed';

/** What happened to a power-up. `spot` is an index, or `null` for one that the host granted. */
export type PowerUpEvent =
  | { type: 'spawned'; spot: number; kind: string }
  | { type: 'expired'; spot: number; kind: string }
  | { type: 'collected'; spot: number | null; kind: string; player: number }
  | { type: 'ended'; player: number; kind: string; reason: PowerUpEnd };

/** A place where power-ups appear, for drawing. */
export interface PowerUpSpot {
  readonly center: Readonly<Vec3>;
  readonly size: Readonly<Vec3>;
  /** What waits there, or `null` while it is empty. */
  readonly kind: string | null;
  /** Seconds until it expires or, while empty, until the next appears. */
  readonly remaining: number;
}

/** A live view of a player's effect. Once the effect is over, it shows no time and no boost. */
export interface ActivePowerUp {
  readonly kind: string;
  /** Seconds. */
  readonly remaining: number;
  readonly speedScale: number;
  readonly airJumps: number;
}

/** The power-ups of one game: those that wait on spots, and the effects that players hold. */
export interface PowerUps {
  readonly players: number;
  readonly spots: readonly PowerUpSpot[];
  /** The kinds by name, with their colours. */
  readonly kinds: Readonly<Record<string, PowerUpKind>>;
  readonly events: EventQueue<PowerUpEvent>;
  /** Not API: it may change in any release. */
  readonly internal: {
    rules: PowerUpRules;
    random: Random;
    stocks: Stock[];
    effects: Effect[];
    /** Kept for the next step in which something falls due. */
    agenda?: Agenda;
  };
}

export type PowerUpsState = Unlocked<PowerUps>;

/** What is on a spot. Here and in an effect, `kind` is an index and `left` is flicks. */
export interface Stock {
  kind: number | null;
  left: number;
  /** Whether the spot's first power-up is still to come. */
  isFirst: boolean;
}

export interface Effect {
  kind: number | null;
  left: number;
  /** Hits that it can still absorb. */
  hits: number;
  readonly view: Unlocked<ActivePowerUp>;
}

export function checkPowerUps(fn: string, powerUps: PowerUps, name = 'powerUps'): void {
  if (!powerUps?.internal?.stocks) reject(fn, name, 'power-ups', powerUps, 'state');
}

/** Power-ups with no players, for `createPowerUps` or a load to fill in. */
export function emptyPowerUps(
  rules: PowerUpRules,
  random: Random,
  maxEvents?: number,
): PowerUpsState {
  const powerUps: PowerUpsState = {
    players: 0,
    spots: [],
    kinds: {},
    events: createEventQueue(maxEvents),
    internal: { rules, random, stocks: [], effects: [] },
  };
  adoptRules(powerUps, rules);
  return powerUps;
}

export function adoptRules(powerUps: PowerUpsState, rules: PowerUpRules): void {
  const { spots, internal } = powerUps;
  internal.rules = rules;
  powerUps.kinds = kindTable(rules.kinds);
  for (const [i, { center, size }] of rules.spots.entries()) {
    // In the order of the saved fields, V8 would give both one shape, and a step takes a fifth longer.
    internal.stocks[i] ??= { left: Infinity, kind: null, isFirst: true };
    spots[i] ??= { center: [0, 0, 0], size: [1, 1, 1], kind: null, remaining: Infinity };
    setVector(spots[i].center as Vec3, center);
    setVector(spots[i].size as Vec3, size);
  }
  spots.length = internal.stocks.length = rules.spots.length;
}

export function resizeEffects(powerUps: PowerUpsState, players: number): void {
  const { effects } = powerUps.internal;
  while (effects.length > players) effects.pop();
  while (effects.length < players) {
    const view = { kind: '', remaining: 0, speedScale: 1, airJumps: 0 };
    effects.push({ kind: null, left: 0, hits: 0, view });
  }
  powerUps.players = players;
  reserveRoomForEvents(powerUps, 0);
}

/**
 * Between two drains each spot can be taken, which ends one effect and begins another, each player
 * can be granted a few and lose them, and each deadline can fill a spot that is taken at once.
 */
export function reserveRoomForEvents(powerUps: PowerUps, deadlines: number): void {
  reserveEvents(powerUps, 2 * powerUps.spots.length + 8 * powerUps.players + 3 * deadlines);
}

export function syncSpots({ spots, internal }: PowerUps): void {
  for (let i = 0; i < spots.length; i++) {
    const { kind, left } = internal.stocks[i];
    const spot = spots[i] as Unlocked<PowerUpSpot>;
    spot.kind = kind === null ? null : internal.rules.kinds[kind].name;
    spot.remaining = toSeconds(left);
  }
}

export function syncEffect(rules: PowerUpRules, { kind, left, view }: Effect): void {
  const held = kind === null ? undefined : rules.kinds[kind];
  if (held) view.kind = held.name;
  view.remaining = toSeconds(left);
  view.speedScale = held ? held.speedScale : 1;
  view.airJumps = held ? held.airJumps : 0;
}
