import { clearEvents, createRandom, toFlicks } from '@hillock/core';
import {
  checkInteger,
  checkMaxEvents,
  checkNumberList,
  checkPositive,
  checkSeed,
  setVector,
} from '@hillock/core/internal';
import { MAX_PLAYERS, MAX_SCALE } from '../limits';
import { planMove } from './placement';
import { seat } from './roster';
import { checkHillKeys, defaultHillOptions, type HillOptions, readHillRules } from './rules';
import { checkHill, emptyHill, type Hill, type HillState, syncScale, syncTimers } from './state';

/** Starts a game. It throws when a hill that should move has nowhere to go. */
export function createHill(options: HillOptions): Hill {
  checkHillKeys(options);
  const { players, teams, maxEvents, seed = defaultHillOptions.seed } = options;
  checkInteger('createHill', 'players', players, 1, MAX_PLAYERS);
  checkMaxEvents('createHill', maxEvents);
  if (teams !== undefined) {
    checkNumberList('createHill', 'teams', teams as ArrayLike<number>);
    checkInteger('createHill', 'teams.length', teams.length, players, players);
  }

  const random = createRandom(checkSeed('createHill', seed));
  const hill = emptyHill(readHillRules(options), random, maxEvents);
  for (let player = 0; player < players; player++) {
    const team = teams ? teams[player] : player;
    if (team !== null) checkInteger('createHill', `teams[${player}]`, team, 0, MAX_PLAYERS - 1);
    seat(hill, player, team);
  }
  if (!startGame(hill)) {
    const remedy = hill.rules.spots.length > 0 ? 'add to spots' : 'change bounds, avoid or size';
    throw new RangeError(
      `createHill: the hill has no room to move: ${remedy}, or set moveEvery to Infinity`,
    );
  }
  return hill;
}

/**
 * Starts a new game in place, with the same rules and players, and empties the event queue.
 * With a `seed` it plays as a new hill of that seed; without, the random sequence goes on.
 */
export function resetHill(hill: Hill, seed?: number | string): void {
  checkHill('resetHill', hill);
  if (seed !== undefined) hill.internal.random = createRandom(checkSeed('resetHill', seed));
  startGame(hill as HillState);
  clearEvents(hill);
}

/** Sets the hill's width and depth to `scale` times the base size. */
export function setHillScale(hill: Hill, scale: number): void {
  checkHill('setHillScale', hill);
  hill.internal.scale = checkPositive('setHillScale', 'scale', scale, MAX_SCALE);
  syncScale(hill as HillState);
}

/** Returns whether the hill has room to move. */
function startGame(hill: HillState): boolean {
  const { rules, internal } = hill;
  hill.scores.fill(0);
  hill.holder = hill.winner = null;
  hill.contested = hill.overtime = false;
  setVector(hill.center, rules.center);
  internal.earned.fill(0);
  internal.scale = 1;
  internal.untilMove = toFlicks(rules.moveEvery);
  internal.untilLimit = toFlicks(rules.timeLimit);
  const start = rules.spots.findIndex((spot) => spot.every((x, axis) => x === rules.center[axis]));
  internal.nextSpot = start < 0 ? null : start;
  syncScale(hill);
  syncTimers(hill);
  return planMove(hill);
}
