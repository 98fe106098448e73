import {
  createArena,
  defaultArenaMap,
  defaultArenaOptions,
  defaultArenaRules,
  drainEvents,
  listStandings,
  loadArena,
  raycastArena,
  saveArena,
  startArena,
  stepArena,
} from '@hillock/arena';
import { shooterTuning } from '@hillock/physics';
import { basicRules } from '@hillock/rounds';
import { expect, test } from 'vitest';
import { ofType, playOut, run, started } from './play';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const BOW = {
  weapons: { bow: { damage: 70 } },
  match: { shop: { ...basicRules.shop, bow: { price: 5 } } },
};

test.each([
  [{ bot: 3 }, 'bots'],
  [{ rules: { weapons: { rifel: { damage: 1 } } } }, 'rifle'],
  [{ rules: { gun: { damge: 1 } } }, 'damage'],
  [{ rules: { hill: { winScore: 1 } } }, 'winningScore'],
  [{ rules: { match: { bombtime: 1 } } }, 'bombTime'],
  [{ rules: { players: [{ tuning: { maxspeed: 1 } }] } }, 'maxSpeed'],
  [{ rules: { enemy: { gun: { sped: 1 } } } }, 'speed'],
  [{ map: { spawn: [] } }, 'spawns'],
  [{ map: { sites: [{ center: [0, 0, 0], raduis: 1 }] } }, 'radius'],
  [{ map: { obstacles: [{ ...defaultArenaMap.obstacles[0], type: 'solid' }] } }, 'kind'],
])('the slip in %j is refused, with what was meant', (options, meant) => {
  for (const mode of ['hill', 'defuse']) {
    expect(() => createArena({ players: 2, mode, ...options })).toThrow(`"${meant}"`);
  }
});

test.each(['hill', 'defuse'])(
  'defaults, and all that a %s arena hands out, come back through JSON',
  (mode) => {
    const bytesWith = (options) => saveArena(createArena({ ...options, players: 2, mode }));
    const defaults = throughJson({
      ...defaultArenaOptions,
      rules: defaultArenaRules,
      map: defaultArenaMap,
    });
    expect(bytesWith(defaults)).toEqual(bytesWith({}));

    const own = { ...BOW, tuning: shooterTuning, hill: { moveEvery: Infinity } };
    const arena = createArena({ players: 2, mode, rules: own });
    expect(bytesWith(throughJson({ rules: arena.rules, map: arena.map }))).toEqual(
      saveArena(arena),
    );
    expect(loadArena(saveArena(arena)).rules).toEqual(arena.rules);
  },
);

test('one who drains every tick loses no event, however many a tick makes', () => {
  const enemy = {
    gun: { interval: 0, damage: 0, knockback: 0, speed: 1000 },
    fireRange: 99,
    sightRange: 99,
  };
  const arena = started({ players: 8, enemies: 64, rules: { enemy, gun: enemy.gun } });
  const counts = Array.from(
    { length: 10 },
    () => run(arena, 1, Array(8).fill({ shoot: true })).length,
  );
  expect(Math.max(...counts)).toBeGreaterThan(128);
  expect(arena.events.dropped).toBe(0);
});

test('in a countdown players can only look, and the hill waits', () => {
  const arena = createArena({ players: 1, bots: 1, rules: { countdown: 3 } });
  startArena(arena);
  const events = drainEvents(arena);
  const before = structuredClone(arena.players.map(({ body }) => body.position));
  events.push(...run(arena, 90, [{ moveZ: -1, shoot: true, pitchDelta: 0.01 }]));
  expect(loadArena(saveArena(arena)).countdown).toBe(1.5);
  events.push(...run(arena, 90));
  expect(events.map(({ type, secondsLeft }) => secondsLeft ?? type)).toEqual([
    'started',
    3,
    2,
    1,
    0,
  ]);
  expect(arena.players.map(({ body }) => body.position)).toEqual(before);
  expect([arena.players[0].pitch, arena.hill.timeToMove]).toEqual([expect.closeTo(0.9), 15]);
  stepArena(arena, [{ moveZ: -1 }]);
  expect(arena.players[0].body.position).not.toEqual(before[0]);
});

test('a player who spawns behind cover looks past it', () => {
  const arena = createArena({ players: 1 });
  const { yaw } = arena.players[0];
  expect(raycastArena(arena, [-12, 0.5, -12], [-Math.sin(yaw), 0, -Math.cos(yaw)], 10)).toBeNull();
  expect(Math.abs(yaw + (3 * Math.PI) / 4)).toBeLessThan(0.7);
});

test('standings give each team a place, and equal scores share one', () => {
  const arena = started({
    players: 5,
    rules: { teams: [0, 1, 2, 2, 3], hill: { winningScore: 3 } },
  });
  arena.players[1].body.position = [0, 0.75, 0];
  run(arena, 70);
  arena.players[1].body.position = [0, 0, 9];
  arena.players[3].body.position = [0, 0.75, 0];
  expect(ofType(playOut(arena), 'game-over')).toMatchObject([{ winner: 2 }]);
  expect(listStandings(arena).map(({ player, place, score }) => [player, place, score])).toEqual([
    [2, 1, 3],
    [3, 1, 3],
    [1, 2, 1],
    [0, 3, 0],
    [4, 3, 0],
  ]);
});
