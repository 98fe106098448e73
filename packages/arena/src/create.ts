import { createEventQueue, createRandom, type Random } from '@hillock/core';
import {
  checkKeys,
  checkMaxEvents,
  checkSeed,
  type Keys,
  reserveEvents,
} from '@hillock/core/internal';
import { routesOf } from './bots/routes';
import { createPlayer } from './characters/players';
import { resetGame } from './game';
import { createArenaMatch } from './modes/defuse';
import { createArenaHill, createArenaPowerUps } from './modes/hill';
import { FN } from './setup/groups';
import { checkWeaponNames } from './setup/read-rules';
import {
  type ArenaOptions,
  defaultArenaOptions,
  GAME_KEYS,
  readSetup,
  type Setup,
} from './setup/setup';
import { createShots } from './shots/pool';
import { buildStage } from './stage/stage';
import type { Arena, ArenaState } from './state';

/** Every shot in flight may land in one tick, with two events each. This leaves room for the rest. */
const EVENTS_A_TICK = 4096;

/** Creates an arena in its menu. Bad options, rules or maps throw, with the cause. */
export function createArena(options: ArenaOptions): Arena {
  const keys: Keys<ArenaOptions> = { players: 0, bots: 0, ...GAME_KEYS };
  checkKeys(FN, 'options', options, keys, { level: 'map' });
  const { seed = defaultArenaOptions.seed, maxEvents } = options;
  checkSeed(FN, seed);
  checkMaxEvents(FN, maxEvents);
  const setup = readSetup(options);
  checkWeaponNames(options.rules);

  const arena = emptyArena(setup, createRandom(`${seed} arena`), maxEvents);
  if (setup.mode === 'defuse') {
    arena.match = createArenaMatch(setup, options.rules?.match);
  } else {
    arena.hill = createArenaHill(setup, seed);
    arena.powerUps = createArenaPowerUps(setup, seed);
  }
  resetGame(arena);
  // Now, and not in the middle of the first tick.
  for (const player of arena.players) if (player.bot) routesOf(arena, player);
  return arena;
}

/** An arena with no game, for `createArena` or a load to fill in. */
export function emptyArena(setup: Setup, random: Random, maxEvents?: number): ArenaState {
  const shots = createShots();
  const stage = buildStage(setup.map);
  const arena: ArenaState = {
    mode: setup.mode,
    tick: 0,
    phase: 'menu',
    winner: null,
    countdown: 0,
    players: Array.from({ length: setup.seats }, (_, i) => createPlayer(setup, i)),
    enemies: [],
    projectiles: shots.list,
    obstacles: stage.obstacles,
    hill: null,
    powerUps: null,
    match: null,
    sites: [],
    rules: setup.rules,
    map: setup.map,
    events: createEventQueue(maxEvents),
    internal: {
      setup,
      random,
      restartWait: 0,
      countdownTicks: 0,
      playedTicks: 0,
      firstEnemy: 1,
      shots,
      stage,
      purses: [],
      bodies: Array.from({ length: setup.seats + setup.enemies }, () => null),
    },
  };
  reserveEvents(arena, EVENTS_A_TICK);
  return arena;
}
