import {
  createArena,
  defaultArenaMap,
  defaultArenaRules,
  drainEvents,
  raycastArena,
  saveArena,
  stepArena,
} from '@hillock/arena';
import { createRandom } from '@hillock/core';
import { grantPowerUp } from '@hillock/koth-hill';
import { overlaps } from '@hillock/physics';
import { expect, test } from 'vitest';
import { aimAt, ofType, playOut, randomInput, run, started } from './play';

const isInsideWalls = ([x, y, z]) => Math.abs(x) < 24.001 && y > -1e-6 && Math.abs(z) < 19.001;
const box = (role, kind, center, size) => ({ role, kind, center, size });
const FLOOR = box('floor', 'platform', [0, -0.25, 0], [60, 0.5, 60]);
const HILL = box('hill', 'platform', [0, 0.5, 0], [5, 0.5, 5]);

test('the map has its 14 obstacles', () => {
  const { obstacles } = createArena({ players: 1 });
  const expected = [FLOOR, HILL];
  for (const sign of [-1, 1]) {
    expected.push(
      box('high-platform', 'platform', [12 * sign, 3, 0], [6, 0.5, 4]),
      box('side-ramp', 'platform', [18 * sign, 1.5, 0], [4, 0.5, 3]),
      box('wall', 'solid', [0, 2, 20 * sign], [60, 4, 1]),
      box('wall', 'solid', [25 * sign, 2, 0], [1, 4, 40]),
      box('cover', 'solid', [8 * sign, 1.5, 8], [3, 3, 3]),
      box('cover', 'solid', [8 * sign, 1.5, -8], [3, 3, 3]),
    );
  }
  expect(obstacles).toHaveLength(14);
  expect(obstacles).toEqual(expect.arrayContaining(expected));
});

test.each([
  [99, 8],
  [-99, 8],
  [8, 99],
  [8, -99],
  [99, 99],
])('a double jump from cover toward %i, %i stays inside', (x, z) => {
  const arena = started({ players: 1, rules: { tuning: { maxSpeed: 20, acceleration: 200 } } });
  const [player] = arena.players;
  player.body.position = [8 * Math.sign(x), 3, 8 * Math.sign(z)];
  grantPowerUp(arena.powerUps, 0, 'double-jump');
  let highestAtWall = 0;
  for (let tick = 0; tick < 180; tick++) {
    run(arena, 1, [{ ...aimAt(player, [x, 0, z]), moveZ: -1, jump: tick === 0 || tick === 30 }]);
    const { position, contacts } = player.body;
    if (contacts.some(({ side }) => side === 'wall'))
      highestAtWall = Math.max(highestAtWall, position[1]);
    expect(isInsideWalls(position)).toBe(true);
  }
  expect(highestAtWall).toBeGreaterThan(4);
  expect(player.body.position[1]).toBe(0);
});

test('the hill lands inside the walls, clear of solids and not under a platform', () => {
  const arena = started({ players: 1, rules: { hill: { moveEvery: 0.05 } } });
  const others = arena.obstacles.filter(({ role }) => role !== 'hill' && role !== 'floor');
  const moves = ofType(run(arena, 3000), 'moved');
  expect(moves).toHaveLength(1000);
  for (const { center } of moves) {
    expect(Math.abs(center[0]) <= 22 && Math.abs(center[2]) <= 17).toBe(true);
    expect(others.filter((other) => overlaps(other, { center, size: [5, 99, 5] }))).toEqual([]);
  }
});

test('a ray finds cover, walls and the floor, but no platform or barrier', () => {
  const arena = createArena({ players: 1 });
  expect(raycastArena(arena, [8, 1, 0], [0, 0, 1], 99)).toMatchObject({ distance: 6.5 });
  expect(raycastArena(arena, [0, 3, 0], [1, 0, 0], 99)).toMatchObject({ distance: 24.5 });
  expect(raycastArena(arena, [0, 9, 0], [0, -1, 0], 99)).toMatchObject({ distance: 9 });
  expect(raycastArena(arena, [0, 5, 0], [1, 0, 0], 99)).toBeNull();
});

test('minutes of random inputs keeps everyone inside, out of solids, and the state small', () => {
  const arena = started({ players: 2, enemies: 1, seed: 1, maxEvents: 128 });
  const solids = arena.obstacles.filter(({ role }) => role === 'cover');
  const isAstray = ({ body }) =>
    !isInsideWalls(body.position) || solids.some((solid) => overlaps(solid, body));
  const random = createRandom('an hour');
  const inputs = [];
  for (let tick = 0; tick < 7200 * Number(process.env.HILLOCK_FUZZ ?? 1); tick++) {
    stepArena(arena, inputs);
    if (tick % 10 !== 0) continue;
    inputs[(tick / 10) % 2] = randomInput(random);
    if (arena.players.some(isAstray) || arena.enemies.some(isAstray)) expect.fail(`tick ${tick}`);
    // A save refuses NaN anywhere in the state.
    if (tick % 600 === 0) expect(saveArena(arena).length).toBeLessThan(8000);
  }
  expect(drainEvents(arena)).toHaveLength(128);
});

test('a host can bring a map, which is copied, and a bot plays on it', () => {
  const map = {
    obstacles: [
      FLOOR,
      { ...HILL, center: [0, 1.5, -10] },
      box('cover', 'solid', [0, 2, 0], [30, 4, 1]),
    ],
    spawns: [[0, 0, 10]],
    powerUps: [],
  };
  const arena = started({ players: 0, bots: 1, map, rules: { hill: { moveEvery: Infinity } } });
  map.obstacles[1].center[2] = 99;
  playOut(arena, [], 30);
  expect(arena.obstacles[1].center).toEqual([0, 1.5, -10]);
  expect(arena.players[0].body.position[1]).toBe(1.75);
});

test('a hill that is sunk into the floor still has room to move', () => {
  const map = { obstacles: [FLOOR, { ...HILL, center: [0, 0, 0] }] };
  expect(ofType(run(started({ players: 1, map }), 900), 'moved')).toHaveLength(1);
});

test('walking off a map without walls is a death, and a return', () => {
  const arena = started({ players: 1, map: { obstacles: [FLOOR, HILL] } });
  const events = run(arena, 660, [{ moveZ: 1 }]);
  expect(ofType(events, 'died')).toMatchObject([{ player: 0, killer: null }]);
  expect(ofType(events, 'respawned')).toHaveLength(1);
});

test.each([
  [undefined, /options must be an object/],
  [{}, /players must be a whole number from 0 to 8, got undefined/],
  [{ players: 0 }, /players \+ bots must be a whole number from 1 to 8, got 0/],
  [{ players: 5, bots: 4 }, /players \+ bots .* got 9/],
  [{ players: 1, enemies: 65 }, /enemies .* got 65/],
  [{ players: 1, seed: NaN }, /seed .* got NaN/],
  [{ players: 1, mode: 'tag' }, /mode must be one of "hill", "defuse"/],
  [{ players: 1, mode: 'defuse' }, /players \+ bots .* from 2 to 8/],
  [
    { players: 2, mode: 'defuse', rules: { teams: [1, 1] } },
    /rules.teams must be a list with both/,
  ],
  [{ players: 2, mode: 'defuse', rules: { match: { bombTime: -1 } } }, /rules.match.bombTime must/],
  [{ players: 2, mode: 'defuse', rules: { match: { sites: [] } } }, /rules.match.sites.length/],
  [{ players: 1, rules: null }, /rules must be an object/],
  [{ players: 1, rules: { helth: 5 } }, /"helth".*"health"/],
  [{ players: 1, rules: { players: [{ health: 0 }] } }, /rules.players\[0\].health .* got 0/],
  [{ players: 1, rules: { tuning: { airJumps: 0.5 } } }, /rules.tuning.airJumps .* got 0.5/],
  [{ players: 1, rules: { gun: { speed: Infinity } } }, /rules.gun.speed .* got Infinity/],
  [{ players: 1, rules: { hill: { winningScore: 0 } } }, /rules.hill.winningScore .* got 0/],
  [{ players: 1, map: { obstacles: [FLOOR] } }, /map.obstacles must have one hill, got 0/],
  [{ players: 1, map: { obstacles: [FLOOR, HILL, HILL] } }, /must have one hill, got 2/],
  [{ players: 1, map: { obstacles: [HILL] } }, /map.obstacles has no floor/],
  [{ players: 1, map: { obstacles: [FLOOR, { ...HILL, kind: 'solid' }] } }, /obstacles\[1\].kind/],
  [{ players: 1, map: { obstacles: [{ ...FLOOR, size: [1, NaN, 1] }] } }, /\[0\].size\[1\] .* NaN/],
  [{ players: 2, map: { spawns: [[0, 0, 9]] } }, /map.spawns.length .* got 1/],
  [{ players: 1, map: { spawns: [[8, 0, 8]] } }, /map.spawns\[0\] is inside map.obstacles\[11\]/],
  [{ players: 1, map: { spawns: [[28, 0, 0]] } }, /map.spawns\[0\] is outside map.bounds/],
  [{ players: 1, map: { powerUps: [[0, 1, -20]] } }, /map.powerUps\[0\] is outside map.bounds/],
  [
    { players: 2, mode: 'defuse', map: { sites: [{ center: [25, 0, 0], radius: 1 }] } },
    /map.sites\[0\] is outside map.bounds/,
  ],
  [
    { players: 1, map: { obstacles: [{ ...FLOOR, size: [20, 1, 20] }, HILL] } },
    /map.bounds.minX is past the ground, which ends at -10/,
  ],
  [{ players: 1, map: { spawns: [[0, -3, 0]] } }, /map.spawns\[0\] has no ground under it/],
  [{ players: 1, map: { obstacles: [FLOOR, { ...HILL, size: [45, 1, 35] }] } }, /no room to move/],
])('bad options are refused with the cause: %j', (options, message) => {
  expect(() => createArena(options)).toThrow(message);
  expect(() => createArena(options)).toThrow(/^createArena: /);
});

test.each(['hill', 'defuse'])('the frozen defaults give the default %s arena', (mode) => {
  const given = createArena({ players: 2, mode, map: defaultArenaMap, rules: defaultArenaRules });
  expect(saveArena(given)).toEqual(saveArena(createArena({ players: 2, mode })));
  expect([defaultArenaMap.obstacles[0].size, defaultArenaRules.gun].every(Object.isFrozen)).toBe(
    true,
  );
});
