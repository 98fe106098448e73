import { clearEvents, createRandom, toFlicks } from '@hillock/core';
import {
  checkInteger,
  checkKeys,
  checkMaxEvents,
  checkSeed,
  type Keys,
} from '@hillock/core/internal';
import { MAX_PLAYERS } from '../limits';
import { endEffect } from './effects';
import { defaultPowerUpsOptions, type PowerUpsOptions, readPowerUpRules } from './rules';
import {
  checkPowerUps,
  emptyPowerUps,
  type PowerUps,
  type PowerUpsState,
  resizeEffects,
  syncSpots,
} from './state';

/** Starts with every spot empty and no effect held. */
export function createPowerUps(options: PowerUpsOptions): PowerUps {
  const fn = 'createPowerUps';
  const known: Keys<PowerUpsOptions> = { ...defaultPowerUpsOptions, players: 0, maxEvents: 0 };
  checkKeys(fn, 'options', options, known);
  const { players, maxEvents, seed = defaultPowerUpsOptions.seed } = options;
  checkInteger(fn, 'players', players, 1, MAX_PLAYERS);
  checkMaxEvents(fn, maxEvents);
  const random = createRandom(checkSeed(fn, seed));
  const powerUps = emptyPowerUps(readPowerUpRules(options), random, maxEvents);
  resizeEffects(powerUps, players);
  resetPowerUps(powerUps);
  return powerUps;
}

/**
 * Starts again in place, and empties the event queue.
 * With a `seed` it plays as new power-ups of that seed; without, the random sequence goes on.
 */
export function resetPowerUps(powerUps: PowerUps, seed?: number | string): void {
  checkPowerUps('resetPowerUps', powerUps);
  const { internal } = powerUps;
  if (seed !== undefined) internal.random = createRandom(checkSeed('resetPowerUps', seed));
  for (let player = 0; player < powerUps.players; player++) endEffect(powerUps, player, 'removed');
  for (const [i, stock] of internal.stocks.entries()) {
    stock.kind = null;
    stock.left = toFlicks(internal.rules.spots[i].delay);
    stock.isFirst = true;
  }
  syncSpots(powerUps);
  clearEvents(powerUps);
}

/** Changes the number of seats, 1 to 64. The effects of seats that go are ended. */
export function setPowerUpPlayers(powerUps: PowerUps, players: number): void {
  checkPowerUps('setPowerUpPlayers', powerUps);
  checkInteger('setPowerUpPlayers', 'players', players, 1, MAX_PLAYERS);
  for (let gone = players; gone < powerUps.players; gone++) endEffect(powerUps, gone, 'removed');
  resizeEffects(powerUps as PowerUpsState, players);
}
