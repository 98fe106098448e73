import { createEventQueue, createRandom, type Random } from '@hillock/core';
import { checkMaxEvents, checkNumber, checkObject } from '@hillock/core/internal';
import { type BoxId, createProjectiles } from '@hillock/physics';
import { resetGame } from './game';
import { buildStage } from './level';
import { createArenaMatch } from './modes/defuse';
import { createArenaHill, createArenaPowerUps } from './modes/hill';
import { createPlayer } from './players';
import { FN } from './setup/groups';
import type { ArenaSite } from './setup/map';
import { type ArenaOptions, defaultArenaOptions, readSetup, type Setup } from './setup/setup';
import { createShots } from './shots';
import type { Arena, ArenaState } from './state';
import { vector } from './vectors';

/** Creates an arena in its menu. Bad options, rules or maps throw, with the cause. */
export function createArena(options: ArenaOptions): Arena {
  checkObject(FN, 'options', options);
  const { seed = defaultArenaOptions.seed, maxEvents = defaultArenaOptions.maxEvents } = options;
  if (typeof seed !== 'string') checkNumber(FN, 'seed', seed);
  checkMaxEvents(FN, maxEvents);
  const setup = readSetup(options);

  const arena = emptyArena(setup, createRandom(`${seed} arena`), maxEvents);
  if (setup.mode === 'defuse') {
    arena.match = createArenaMatch(setup, options.rules?.match);
    arena.sites = arena.match.rules.sites as ArenaSite[];
  } else {
    arena.hill = createArenaHill(setup, seed);
    arena.powerUps = createArenaPowerUps(setup, seed);
  }
  resetGame(arena);
  return arena;
}

/** An arena with no game, for `createArena` or a load to fill in. */
export function emptyArena(setup: Setup, random: Random, maxEvents?: number): ArenaState {
  const shots = createShots();
  const stage = buildStage(setup.map);
  return {
    mode: setup.mode,
    tick: 0,
    phase: 'menu',
    winner: null,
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
      firstEnemy: 1,
      shots,
      stage,
      grid: undefined,
      bodies: Array.from({ length: setup.seats + setup.enemies }, () => null),
      drained: [],
      occupants: [],
      contenders: [],
      move: { moveX: 0, moveZ: 0, jump: false, jumpHeld: false, drop: false },
      hit: { box: 0 as BoxId, distance: 0, point: vector(), normal: vector() },
      tracer: createProjectiles({ capacity: 1 }),
      origin: vector(),
      direction: vector(),
      goal: vector(),
      from: [0.5, 0.5],
      to: [0.5, 0.5],
    },
  };
}
