import {
  createArena,
  createArenaGame,
  defaultArenaMap,
  defaultArenaOptions,
  defaultArenaRules,
  listOffers,
  loadArena,
  saveArena,
  stepArena,
} from '@hillock/arena';
import { arenaMaps } from '@hillock/arena/maps';
import { shooterTuning } from '@hillock/physics';
import { basicRules } from '@hillock/rounds';
import { expect, test } from 'vitest';
import { FLOOR, HILL } from './levels';
import { run, started } from './play';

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

test.each([
  [undefined, /options/],
  [{}, /players.*undefined/],
  [{ players: 0 }, /players \+ bots.* 0/],
  [{ players: 5, bots: 4 }, /players \+ bots.* 9/],
  [{ players: 1, enemies: 65 }, /enemies.* 65/],
  [{ players: 1, seed: NaN }, /seed.* NaN/],
  [{ players: 1, mode: 'tag' }, /mode.*"hill".*"defuse"/],
  [{ players: 1, mode: 'defuse' }, /players \+ bots.* 2 .* 8/],
  [{ players: 2, mode: 'defuse', rules: { teams: [1, 1] } }, /rules.teams/],
  [{ players: 2, mode: 'defuse', rules: { match: { bombTime: -1 } } }, /rules.match.bombTime/],
  [{ players: 2, mode: 'defuse', rules: { match: { sites: [] } } }, /rules.match.sites.length/],
  [{ players: 1, map: { jump: 0 } }, /map.jump/],
  [{ players: 1, rules: null }, /rules/],
  [{ players: 1, rules: { helth: 5 } }, /"helth".*"health"/],
  [{ players: 1, rules: { players: [{ health: 0 }] } }, /rules.players\[0\].health.* 0/],
  [{ players: 1, rules: { tuning: { airJumps: 0.5 } } }, /rules.tuning.airJumps.* 0.5/],
  [{ players: 1, rules: { gun: { speed: Infinity } } }, /rules.gun.speed.* Infinity/],
  [{ players: 1, rules: { hill: { winningScore: 0 } } }, /rules.hill.winningScore.* 0/],
  [{ players: 1, map: { obstacles: [FLOOR] } }, /map.obstacles.*hill.* 0/],
  [{ players: 1, map: { obstacles: [FLOOR, HILL, HILL] } }, /map.obstacles.*hill.* 2/],
  [{ players: 1, map: { obstacles: [HILL] } }, /map.obstacles.*floor/],
  [{ players: 1, map: { obstacles: [FLOOR, { ...HILL, kind: 'solid' }] } }, /obstacles\[1\].kind/],
  [{ players: 1, map: { obstacles: [{ ...FLOOR, size: [1, NaN, 1] }] } }, /\[0\].size\[1\] .* NaN/],
  [{ players: 2, map: { spawns: [[0, 0, 9]] } }, /map.spawns.length.* 1/],
  [{ players: 1, map: { spawns: [[8, 0, 8]] } }, /map.spawns\[0\].*map.obstacles\[11\]/],
  [{ players: 1, map: { spawns: [[28, 0, 0]] } }, /map.spawns\[0\].*map.bounds/],
  [{ players: 1, map: { powerUps: [[0, 1, -20]] } }, /map.powerUps\[0\].*map.bounds/],
  [
    { players: 2, mode: 'defuse', map: { sites: [{ center: [25, 0, 0], radius: 1 }] } },
    /map.sites\[0\].*map.bounds/,
  ],
  [
    { players: 1, map: { obstacles: [{ ...FLOOR, size: [20, 1, 20] }, HILL] } },
    /map.bounds.minX.*-10/,
  ],
  [{ players: 1, map: { spawns: [[0, -3, 0]] } }, /map.spawns\[0\].*ground/],
  [{ players: 1, map: { obstacles: [FLOOR, { ...HILL, size: [45, 1, 35] }] } }, /rules.hill/],
])('bad options are refused with the cause: %j', (options, message) => {
  expect(() => createArena(options)).toThrow(message);
  expect(() => createArena(options)).toThrow(/^createArena: /);
});

test('a slip in a kind of room is refused before any room is made', () => {
  expect(() => createArenaGame({ modes: { duel: { rule: {} } } })).toThrow(/duel.*"rules"/);
});

test('the defaults are frozen throughout', () => {
  expect([defaultArenaMap.obstacles[0].size, defaultArenaRules.gun].every(Object.isFrozen)).toBe(
    true,
  );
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

test.each(['hill', 'defuse'])(
  'a %s arena on a built map is made again from its rules and map',
  (mode) => {
    const arena = createArena({ players: 2, mode, map: arenaMaps.tower });
    const again = createArena({
      players: 2,
      mode,
      ...throughJson({ rules: arena.rules, map: arena.map }),
    });
    expect(Buffer.compare(saveArena(again), saveArena(arena))).toBe(0);
  },
);

test('rules that are handed back take a change, and so do an arena’s boxes, sites and weapons', () => {
  const arena = createArena({ players: 2, mode: 'defuse' });
  const { rules, obstacles, sites } = arena;
  const gun = listOffers(arena, 0)[1].weapon;
  const changed = createArena({
    players: 2,
    mode: 'defuse',
    rules: { ...rules, health: 30, gun },
    map: { obstacles, sites: sites.slice(1) },
  });
  expect(changed.match.rules).toEqual({
    ...arena.match.rules,
    maxHealth: 30,
    sites: sites.slice(1),
  });
  expect([changed.rules.gun, changed.obstacles]).toEqual([
    defaultArenaRules.weapons.rifle,
    obstacles,
  ]);
});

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

test.each([
  ['position', '5'],
  ['velocity', null],
])('a %s that a host has set to %o is refused before the tick begins', (key, value) => {
  const arena = createArena({ players: 1 });
  arena.players[0].body[key][0] = value;
  expect(() => stepArena(arena, [])).toThrow(new RegExp(`^stepArena: body.${key}`));
  expect(arena.tick).toBe(0);
});
