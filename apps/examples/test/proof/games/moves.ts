// Heroes mash buttons in a room of tiles, with ladders, ice, a conveyor, a lift and walls to jump from.
import { defineFormat } from '@hillock/core';
import * as physics from '@hillock/physics';
import { between, listOf, oneIn, pick } from './dice';

const DT = 1 / 60;
const HEROES = 12;
const TUNING = physics.createTuning({
  ...physics.platformerTuning,
  airJumps: 1,
  liftMomentum: 0.7,
});
const [STANDING, CROUCHING] = [1.4, 0.8].map((height) => [0.6, height, 0.6]);

const SCENERY = physics.boxesFromTiles(
  [
    '######################',
    '#....................#',
    '#....................#',
    '#=H==..#......>>>>.H.#',
    '#.H....#...........H.#',
    '#.H....#...........H.#',
    '#.H........####....H.#',
    '#.H./#.............H.#',
    '########~~~~~~########',
  ],
  {
    '#': {},
    '=': { kind: 'platform' },
    H: { kind: 'ladder' },
    '/': { ramp: '+x' },
    '~': { grip: 0.1 },
    '>': { conveyor: [2.3, 0, 0] },
  },
  { tileSize: 1.1 },
);

const { save, load } = defineFormat({
  tag: 'ROOM',
  version: 1,
  fields: {
    level: physics.levelFormat,
    heroes: { list: physics.bodyFormat, maxLength: HEROES },
    sticks: { list: 'vec2', maxLength: HEROES },
  },
});

export const movesGame = {
  ticks: 4800,
  create() {
    const level = physics.createLevel({ scenery: SCENERY });
    physics.addBox(level, { center: [10, 4, 0], size: [2, 0.3, 1], kind: 'platform' });
    const heroes = listOf(HEROES, (i) =>
      physics.createBody({ position: [2 + i * 1.7, 7, 0], size: STANDING, plane: 'xy' }),
    );
    return { level, heroes, sticks: listOf(HEROES, () => [0, 0]) };
  },
  step({ level, heroes, sticks }, { tick, random, note, count }) {
    const way = tick % 240 < 120 ? 1 : -1;
    physics.setBoxVelocity(level, physics.listBoxes(level).at(-1), [1.3 * way, 0.7 * way, 0]);
    physics.stepLevel(level, DT);
    heroes.forEach((hero, i) => {
      if (oneIn(random, 40))
        sticks[i] = [between(random, -1.5, 1.5), pick(random, [0, 0.7, 1, -1])];
      const [moveX, climb] = sticks[i];
      const buttons = {
        jump: oneIn(random, 45),
        jumpHeld: !oneIn(random, 20),
        dash: oneIn(random, 120),
      };
      const wasOnWall = hero.mode === 'wall';
      physics.stepCharacter(level, hero, { moveX, climb, ...buttons }, DT, TUNING);
      count(hero.mode);
      count('wall-jump', wasOnWall && hero.jumped);
      count('landed', hero.landed);
      count('no-room', !note(physics.resizeBody(level, hero, climb < 0 ? CROUCHING : STANDING)).ok);
    });
    const direction = [between(random, -1, 1), between(random, -1, 1), 0];
    count('ray-hit', note(physics.raycastBodies(heroes, [12, 3, 0], direction, 20)) !== null);
  },
  save,
  load,
  atLeast: {
    wall: 300,
    'wall-jump': 10,
    ladder: 500,
    dash: 1000,
    landed: 300,
    'no-room': 20,
    'ray-hit': 500,
  },
};
