// Six bots, some enemies and two people who press everything play one game after another.

import {
  arenaFormat,
  createArena,
  drainEvents,
  loadArena,
  saveArena,
  stepArena,
} from '@hillock/arena';
import { arenaMaps } from '@hillock/arena/maps';
import { between, listOf, oneIn, pick } from './dice';

const COMMANDS = [1, 2, 33, 64, 65, 66, 67, 128];
const SKILLS = listOf(8, (seat) => ({ botSkill: ['hard', 'normal', 'easy'][seat % 3] }));

export const hillArenaGame = createArenaGame({
  minutes: 5,
  options: { mode: 'hill', enemies: 4, rules: { players: SKILLS, health: 50 } },
  atLeast: {
    hit: 300,
    died: 30,
    'enemy-died': 2,
    scored: 30,
    moved: 10,
    collected: 5,
    'game-over': 1,
  },
});

export const defuseGame = createArenaGame({
  minutes: 8,
  options: { mode: 'defuse', enemies: 1, rules: { players: SKILLS, match: { buyTime: 2 } } },
  atLeast: {
    hit: 300,
    died: 30,
    bought: 30,
    planted: 2,
    'round-won': 8,
    'sides-swapped': 1,
    'game-over': 1,
  },
});

export const towerGame = createArenaGame({
  minutes: 1,
  map: 'tower',
  options: { mode: 'hill', enemies: 1, rules: { players: SKILLS, countdown: 1 } },
  atLeast: { hit: 50, jumped: 20, moved: 1 },
});

export const islandsGame = createArenaGame({
  minutes: 1,
  map: 'islands',
  options: { mode: 'defuse', rules: { players: SKILLS, match: { buyTime: 1 } } },
  atLeast: { hit: 20, died: 3, paid: 8, 'round-won': 1 },
});

function createArenaGame({ minutes, map = 'yard', options, atLeast }) {
  return {
    ticks: minutes * 3600,
    create: () =>
      createArena({ players: 2, bots: 6, seed: 'proof', map: arenaMaps[map], ...options }),
    step(arena, { tick, random, noteEvents }) {
      const isAway = tick % 1200 > 300;
      stepArena(arena, [mash(random), { ...mash(random), bot: isAway }]);
      noteEvents(drainEvents(arena));
    },
    save: saveArena,
    saveTick: arenaFormat.saveTick,
    load: loadArena,
    atLeast,
  };
}

function mash(random) {
  return {
    moveX: between(random, -1, 1),
    moveZ: between(random, -1, 0.2),
    yawDelta: between(random, -0.1, 0.1),
    pitchDelta: between(random, -0.02, 0.02),
    jump: oneIn(random, 40),
    jumpHeld: oneIn(random, 2),
    shoot: oneIn(random, 2),
    use: oneIn(random, 2),
    command: oneIn(random, 30) ? pick(random, COMMANDS) : 0,
  };
}
